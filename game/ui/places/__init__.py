"""The places that scenes stand in, drawn from sprites/places. docs/art.md describes the files."""

from game.ui.places.place import Place

__all__ = ["Place"]
