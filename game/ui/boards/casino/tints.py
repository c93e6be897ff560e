"""The colors of house edges: blue against yellow and red, which the color-blind can tell apart too."""

from fractions import Fraction
from typing import NamedTuple

from game.ui.render.theme import HIGH_EDGE, LEMON, LOSS, LOW_EDGE, MIDDLING_EDGE, SKY


class Tint(NamedTuple):
    """The colors for edges up to a bound."""

    name: str
    bound: Fraction
    felt: str
    ink: str


TINTS = (
    Tint("Blue", Fraction(2, 100), LOW_EDGE, SKY),
    Tint("Yellow", Fraction(7, 100), MIDDLING_EDGE, LEMON),
    Tint("Red", Fraction(1), HIGH_EDGE, LOSS),
)


def edge_tint(share: Fraction) -> Tint:
    """The tint of a house edge."""
    return next(tint for tint in TINTS if share <= tint.bound)
