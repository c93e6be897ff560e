"""The game's modes, one package each, and the base classes and helpers that they share."""
