"""The colours of house edges: blue against yellow and red, which the colour-blind can tell apart too."""

from fractions import Fraction
from typing import NamedTuple

from game.ui.render.theme import LOSS, SKY


class Tint(NamedTuple):
    """The colours for edges up to a bound."""

    name: str
    bound: Fraction
    felt: str
    ink: str


TINTS = (
    Tint("Blue", Fraction(2, 100), "#17509ff0", SKY),
    Tint("Yellow", Fraction(7, 100), "#7a6008f0", "#ffe14d"),
    Tint("Red", Fraction(1), "#8c1c14f0", LOSS),
)


def edge_tint(share: Fraction) -> Tint:
    """The tint of a house edge."""
    return next(tint for tint in TINTS if share <= tint.bound)
