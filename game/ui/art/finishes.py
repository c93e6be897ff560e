"""What a die's face can be inlaid with. Each has a pattern as well as a color."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Outline = Sequence[tuple[float, float]]
"""A polygon on a face, which runs from -1 to 1 both ways."""


class FinishPattern(NamedTuple):
    """The color of the pips, and the shapes under them, bottom first."""

    pips: str
    layers: tuple[tuple[str, Outline], ...] = ()


def _plate(half: float, radius: float = 0.2) -> Outline:
    """A square with round corners."""
    return [
        (x * (half - radius) + radius * math.cos(angle), y * (half - radius) + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for angle in (math.pi / 2 * (quarter + step / 4) for step in range(5))
    ]


def _star(points: int, outer: float, inner: float, twist: float = 0) -> Outline:
    """A star. A twist bends its points into tongues of flame."""
    return [
        (radius * math.sin(angle), radius * math.cos(angle))
        for point in range(points)
        for radius, step in ((outer, twist), (inner, 0.5))
        for angle in [math.tau * (point + step) / points]
    ]


def _band(low: float, high: float) -> Outline:
    """A diagonal stripe, between two distances from the middle."""
    edge = 0.74
    return [(-edge, -edge + low), (edge - low, edge), (edge - high, edge), (-edge, -edge + high)]


_OCTAGON = [(0.76, 0.4), (0.4, 0.76), (-0.4, 0.76), (-0.76, 0.4)]
_PLATE, _INSET = _plate(0.84), _plate(0.76, 0.14)

STAR = _star(5, 0.62, 0.26)
FINISHES = {
    "plain": FinishPattern("#fffbf0"),
    "gold": FinishPattern(
        "#3a2404",
        (
            ("#c98a1b", _PLATE),
            ("#ffd257", _INSET),
            ("#fff0b0", _band(0.1, 0.5)),
            ("#fff0b0", _band(0.64, 0.74)),
        ),
    ),
    "fire": FinishPattern(
        "#3d0a04",
        (("#ff7420", _PLATE), ("#ffab2e", _star(10, 0.84, 0.52, 0.4)), ("#ffe66b", _star(8, 0.56, 0.3, 0.4))),
    ),
    "jade": FinishPattern(
        "#fffbf0",
        (("#6fe0ac", _PLATE), ("#0f8558", [*_OCTAGON, *((-x, -y) for x, y in _OCTAGON)])),
    ),
    "wild": FinishPattern("#fffbf0", (("#c9a0ff", _PLATE), ("#6a35c9", _INSET))),
}
