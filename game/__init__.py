"""Craps. The public API is `game.api`."""

__version__ = "1.0.0"
