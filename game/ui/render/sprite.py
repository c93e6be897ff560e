"""Sprites, and painting a list of them."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from pygame import Surface

from game.ui.render.theme import Fill


class Wording(NamedTuple):
    """What a sprite of text says, and how."""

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
