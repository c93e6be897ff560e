"""Sprites that are kept from frame to frame."""

import math
import time
from collections.abc import Callable, Hashable

from game.ui.render.sprite import Sprite

_OVERHEAD = 500
"""What a sprite costs besides its picture, in pixels."""


class OutOfTime(Exception):
    """A sprite had to be made, and `time_left` was spent."""


class SpriteCache:
    """Sprites by key. Once `room` pixels have been asked for, those not among them are dropped."""

    def __init__(self, room: float) -> None:
        self.time_left = math.inf
        """The seconds that may still be spent on making sprites."""
        self._room, self._used = room, 0
        self._recent: dict[Hashable, Sprite] = {}
        self._older: dict[Hashable, Sprite] = {}

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """The sprite with this key, made if need be."""
        sprite = self._recent.get(key)
        if sprite is None:
            sprite = self._older.pop(key, None) or self._make(make)
            self._used += sprite.surface.width * sprite.surface.height + _OVERHEAD
            if self._used > self._room:
                self._older, self._recent, self._used = self._recent, {}, 0
            self._recent[key] = sprite
        return sprite

    def _make(self, make: Callable[[], Sprite]) -> Sprite:
        if self.time_left <= 0:
            raise OutOfTime
        began = time.perf_counter()
        sprite = make()
        self.time_left -= time.perf_counter() - began
        return sprite
