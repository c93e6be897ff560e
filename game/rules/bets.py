"""The shape of a bet. The bets themselves are rows in `catalog`."""

from collections.abc import Callable, Mapping
from enum import Enum
from fractions import Fraction
from typing import Literal, NamedTuple

from game.rules.dice import Dice, ways

COMMISSION_PERCENT = 5


class NoWin(Enum):
    """The ways in which a bet is decided without winning."""

    LOSE = "lose"
    PUSH = "push"


Outcome = Fraction | NoWin | str
"""A win at that price, a loss or a push, or the name of the bet that the stake travels to."""

Rule = Callable[[Dice, int | None], Outcome | None]
"""Looks up a throw, given the point. None leaves the bet undecided."""


class When(Enum):
    """A moment of the game; the value ends the sentence "That can be done ..."."""

    ALWAYS = "at any time"
    NEVER = "never"
    POINT_ON = "only while a point is on"
    POINT_OFF = "only while the point is off"
    AFTER_SEVEN = "only before the first roll or straight after a 7"
    NEW_HAND = "only before the first roll or straight after a seven-out"


class BetKind(Enum):
    """A family of bets; the value is its name on screen."""

    PASS = "Pass line"
    DONT_PASS = "Don't pass"
    COME = "Come"
    DONT_COME = "Don't come"
    ODDS = "Odds"
    LAY_ODDS = "Don't odds"
    PLACE = "Place"
    BUY = "Buy"
    LAY = "Lay"
    BIG = "Big 6 and 8"
    HARD = "Hard ways"
    FIELD = "Field"
    ONE_ROLL = "One-roll"
    BONUS = "Bonus"


class BonusProgress(NamedTuple):
    """A bet on gathering marks: totals since the last 7, or points made in the hand."""

    marks: Literal["totals", "points"]
    targets: frozenset[int]
    prices: Mapping[int, Fraction]
    """The price for each count of marks that pays."""


class Bet(NamedTuple):
    """One row of a table's catalog."""

    name: str
    title: str
    kind: BetKind
    rule: Rule | BonusProgress
    wins: str
    """When it wins, in plain words."""
    number: int | None = None
    opens: When = When.ALWAYS
    comes_down: When = When.ALWAYS
    major: bool = False
    """Held to the table's minimum; the others go down to $1.00."""
    stays: bool = False
    """The stake stays up after a win."""
    switchable: bool = False
    """Can be called on and off."""
    sleeps: bool = False
    """Off while the point is off, unless called on."""
    flat: str | None = None
    """For odds: the bet that they stand behind."""
    commission_base: Fraction | None = None
    """The share of the stake on which commission is charged."""
    commission_percent: int = COMMISSION_PERCENT
    coin: int = 1
    """The smallest sum that its table pays, in cents."""

    def commission(self, stake: int) -> int:
        """The house's cut of a win at this stake."""
        if self.commission_base is None:
            return 0
        base = in_coins(scaled(stake, self.commission_base), self.coin)
        cut = in_coins(base * self.commission_percent // 100, self.coin)
        return cut if self.coin == 1 else min(max(cut, self.coin), base)

    def winnings(self, stake: int, price: Fraction) -> int:
        """What a win at this price adds to the balance."""
        win = scaled(stake, price)
        return win - win % self.coin - self.commission(stake)


def in_coins(cents: int, coin: int) -> int:
    """Round down to a whole number of coins."""
    return cents - cents % coin


def scaled(cents: int, ratio: Fraction) -> int:
    """Multiply by a ratio and round down to the cent."""
    top, bottom = ratio.as_integer_ratio()
    return cents * top // bottom


def true_odds(number: int) -> Fraction:
    """The fair price of a number coming before a 7."""
    return Fraction(ways(7), ways(number))


def ratio(price: Fraction) -> str:
    """Write a price.

    >>> ratio(Fraction(7, 6))
    '7:6'
    """
    return f"{price.numerator}:{price.denominator}"
