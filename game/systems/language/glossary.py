"""Moved to `suggest`."""

from game.systems.language.suggest import meaning_of

__all__ = ["meaning_of"]
