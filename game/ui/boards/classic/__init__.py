"""The board of the three Classic tables."""
