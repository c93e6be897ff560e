"""How a layer of a place moves."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.ui.render.geometry import Point

_OPACITIES = 8
"""Opacity goes by steps, so that a lamp is repainted a few times a second and not in every frame."""


def _wave(turns: float) -> float:
    return math.sin(math.tau * turns)


_KINDS: dict[str, Callable[[float], tuple[float, float]]] = {
    "still": lambda turns: (0, 1),
    "sway": lambda turns: (_wave(turns), 1),
    "pass": lambda turns: (turns % 1, 1),
    "drift": lambda turns: (turns % 1, abs(_wave(turns / 2))),
    "pulse": lambda turns: (0, 0.62 + 0.38 * _wave(turns + 0.25)),
    "flicker": lambda turns: (0, 0.7 + 0.18 * _wave(turns) + 0.12 * _wave(turns * 4.3)),
}
"""For a number of cycles, the share of the way that a layer has moved, and its opacity."""


class Motion(NamedTuple):
    """A cycle of some kind, `every` so many seconds, which starts `phase` of the way through."""

    kind: str = "still"
    by: Point = (0, 0)
    every: float = 1
    phase: float = 0

    def at(self, clock: float) -> tuple[Point, float]:
        """The layer's offset and opacity."""
        share, opacity = _KINDS[self.kind](clock / self.every + self.phase)
        return (self.by[0] * share, self.by[1] * share), round(opacity * _OPACITIES) / _OPACITIES
