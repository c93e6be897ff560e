"""Craps. The public API is `game.api`."""

__version__ = "2.1.0"
