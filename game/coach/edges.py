"""The house edge of every bet, as an exact fraction, and what it costs at a stake."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.coach.chances import chances, follows_point, prices, row
from game.rules.bets import COMMISSION_PERCENT, BetKind, NoWin, ratio
from game.rules.house import House

_ROUND_STAKE = 1_200_000
"""Every price and commission on this many cents comes out whole."""


class PriceListRow(NamedTuple):
    """One line of a table's price list."""

    bet: str
    title: str
    kind: BetKind
    pays: str
    edge: Fraction


@lru_cache(maxsize=4096)
def expected_loss(
    house: House, name: str, stake: int, point: int | None = None, marks: frozenset[int] = frozenset()
) -> Fraction:
    """The cents that this stake loses on average by its next decision, the house's rounding included."""
    bet, loss = row(house, name), Fraction()
    for outcome, chance in chances(house, name, point, marks).items():
        if isinstance(outcome, Fraction):
            loss -= chance * bet.winnings(stake, outcome)
        elif outcome is NoWin.LOSE:
            loss += chance * (stake + house.held(bet, stake))
    return loss


def edge(house: House, name: str, point: int | None = None, stake: int = _ROUND_STAKE) -> Fraction:
    """The house edge per decision, on all that the bet ties up. With a point: a line bet's from here on.

    With a stake, it is the edge on that sum, the house's rounding included.

    >>> from game.rules.house import HOUSES
    >>> edge(HOUSES["casino"], "pass"), edge(HOUSES["casino"], "pass", 4)
    (Fraction(7, 495), Fraction(1, 3))
    """
    bet = row(house, name)
    loss = expected_loss(house, name, stake, point if follows_point(bet) else None)
    return loss / (stake + house.held(bet, stake))


def percent(edge: Fraction) -> str:
    """Write an edge.

    >>> percent(Fraction(1, 66)), percent(Fraction(-1, 5))
    ('1.52%', '−20.00%')
    """
    return f"{'−' if edge < 0 else ''}{float(abs(edge)):.2%}"


def pays(house: House, name: str) -> str:
    """A bet's prices, in 24 characters or fewer."""
    found = [ratio(price) for price in prices(house, name)]
    if row(house, name).commission_base is not None:
        return f"{found[0]} less {COMMISSION_PERCENT}%"
    return ", ".join(found) if len(found) <= 3 else f"{found[0]} to {found[-1]}"


def price_list(house: House) -> list[PriceListRow]:
    """Every bet that a table offers, in the catalog's order."""
    return [
        PriceListRow(name, bet.title, bet.kind, pays(house, name), edge(house, name))
        for name, bet in house.bets.items()
    ]
