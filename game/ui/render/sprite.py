"""Sprites, their cache, and painting a list of them."""

from collections.abc import Callable, Hashable, Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from pygame import Surface

from game.ui.render.theme import Fill

_OVERHEAD = 500
"""The memory that a sprite takes besides its picture, counted in pixels."""


class Wording(NamedTuple):
    """The text that a sprite shows, with its size and color."""

    text: str
    size: float
    fill: Fill


class Sprite:
    """A picture, and its offset from the point that it is placed at.

    `solid`, `words` and `parts` do not change the picture: they let the tests read the screen.
    """

    __slots__ = ("left", "parts", "solid", "surface", "top", "words")

    def __init__(self, surface: Surface, offset: tuple[int, int] | None = None, solid: bool = False) -> None:
        self.surface = surface
        self.left, self.top = offset or (-(surface.width // 2), -(surface.height // 2))
        self.solid = solid
        """Whether it hides what is under it."""
        self.words: Wording | None = None
        self.parts: list[Placed] = []
        """For a layer, the text that was drawn into it."""


Placed = tuple[Sprite, int, int, int]
"""A sprite, the pixel of its top left corner, and its opacity."""


class SpriteCache:
    """Keeps sprites by key. Each time `capacity` pixels have been asked for, the others are dropped."""

    def __init__(self, capacity: float) -> None:
        self._capacity, self._used = capacity, 0
        self._recent: dict[Hashable, Sprite] = {}
        self._older: dict[Hashable, Sprite] = {}

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return the sprite with this key, making it if it is not in the cache."""
        sprite = self._recent.get(key)
        if sprite is None:
            sprite = self._older.pop(key, None) or make()
            self._used += sprite.surface.width * sprite.surface.height + _OVERHEAD
            if self._used > self._capacity:
                self._older, self._recent, self._used = self._recent, {}, 0
            self._recent[key] = sprite
        return sprite


def paint(surface: Surface, placed: Iterable[Placed], dx: int, dy: int) -> None:
    """Blit sprites in order."""
    for alpha, run in groupby(placed, itemgetter(3)):
        blits = [(sprite.surface, (x + dx, y + dy)) for sprite, x, y, _ in run]
        if alpha == 255:
            surface.fblits(blits)
            continue
        for picture, at in blits:
            picture.set_alpha(alpha)
            surface.blit(picture, at)
            picture.set_alpha(255)
