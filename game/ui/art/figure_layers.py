"""A drawing in sprites/people, taken apart into its layers."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from game.ui.render import shapes
from game.ui.render.assets import drawing
from game.ui.render.geometry import Box, around
from game.ui.render.sprite import Sprite

WHOLE = Box(0, 0, 360, 300)
"""The box that every character is drawn in."""
RAIL = 268
"""The y at which all but the hands are cut off."""

_GROUP = re.compile(r'^<g id="([\w-]+)"([^>]*)>.*?^</g>', re.MULTILINE | re.DOTALL)


class FigureLayer(NamedTuple):
    """A group of shapes, the box that holds them, and the point that they may turn about."""

    svg: str
    box: Box
    pivot: tuple[float, ...]

    def turned(self, degrees: float) -> "FigureLayer":
        """The layer, turned clockwise."""
        x, y = self.pivot
        sweep = (self.box.h + self.box.w / 2) * math.sin(math.radians(abs(degrees)))
        return FigureLayer(
            f'<g transform="rotate({degrees} {x} {y})">{self.svg}</g>', self.box.grown(sweep), (x, y)
        )

    def sprite(self, scale: float, cut_at: float = RAIL) -> Sprite:
        """The layer at so many pixels a unit, to be placed by the corner of the character's box."""
        left, top = math.floor(self.box.x * scale), math.floor(self.box.y * scale)
        right, bottom = math.ceil(self.box.right * scale), math.ceil(min(self.box.bottom, cut_at) * scale)
        moved = f'<g transform="translate({-left} {-top}) scale({scale})">{self.svg}</g>'
        return Sprite(shapes.vector(moved, (max(1, right - left), max(1, bottom - top))), (left, top))


class FigureDrawing(NamedTuple):
    """A character's layers by their ids, and the square that a portrait shows."""

    layers: dict[str, FigureLayer]
    face: Box


@lru_cache(maxsize=16)
def drawing_of(name: str) -> FigureDrawing:
    """Read a character's SVG."""
    source = drawing(f"people/{name}")
    layers = {
        group[1]: FigureLayer(
            group[0].replace(' display="none"', ""), Box(*_data(group[2], "box")), _data(group[2], "pivot")
        )
        for group in _GROUP.finditer(source)
    }
    x, y, radius = _data(source, "face")
    return FigureDrawing(layers, around((x, y), 2 * radius, 2 * radius))


def _data(markup: str, attribute: str) -> tuple[float, ...]:
    found = re.search(f'data-{attribute}="(.*?)"', markup)
    return tuple(map(float, found[1].split())) if found else ()
