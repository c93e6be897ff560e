"""What a bet is, and the kinds of rule that decide one. The bets themselves are listed in `catalog`."""

from collections.abc import Callable, Mapping
from enum import Enum
from fractions import Fraction
from typing import Literal, NamedTuple

from game.rules.dice import Dice, total, ways
from game.rules.round import Verdict, judge

COMMISSION_PERCENT = 5


class NoWin(Enum):
    """The ways in which a bet is decided without winning."""

    LOSE = "lose"
    PUSH = "push"


BetResult = Fraction | NoWin | str
"""A win at that price, a loss or a push, or the name of the bet that the stake travels to."""

Rule = Callable[[Dice, int | None], BetResult | None]
"""A function from the dice and the point to a bet's outcome, or to None if the bet is not decided."""


class When(Enum):
    """A moment of the game at which a bet may go up or come down. The value is used in messages."""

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


class BonusRule(NamedTuple):
    """The rule of a bet that collects marks: totals since the last 7, or points made in the hand."""

    marks: Literal["totals", "points"]
    targets: frozenset[int]
    prices: Mapping[int, Fraction]
    """The price for each count of marks that pays."""


class Bet(NamedTuple):
    """The description of one bet: its name, what decides it, and when it may go up and come down."""

    name: str
    title: str
    kind: BetKind
    rule: Rule | BonusRule
    wins: str
    """When it wins, in plain words."""
    number: int | None = None
    opens: When = When.ALWAYS
    comes_down: When = When.ALWAYS
    table_minimum: bool = False
    """Whether the table's minimum applies. Other bets start at $1.00."""
    stays: bool = False
    """Whether the stake stays up after a win."""
    switchable: bool = False
    """Whether it can be called on and off."""
    off_on_come_out: bool = False
    """Whether it is off while the point is off, unless it is called on."""
    flat: str | None = None
    """For odds: the bet that they stand behind."""
    commission_base: Fraction | None = None
    """The share of the stake on which commission is charged."""
    coin: int = 1
    """The smallest sum that the table pays, in cents: 1, or 100 where it pays whole dollars."""
    bought_from: int | None = None
    """For a place bet that the house buys automatically: the stake from which it is paid as a buy bet."""

    def is_bought(self, stake: int) -> bool:
        """Whether the house pays this stake as a buy bet: at true odds, less the commission."""
        return self.bought_from is not None and stake >= self.bought_from

    def paid_at(self, stake: int, price: Fraction) -> Fraction:
        """Return the price at which a stake is paid, given the price in the bet's rule."""
        return true_odds(self.number) if self.number and self.is_bought(stake) else price

    def commission(self, stake: int) -> int:
        """Return the house's commission on a win at this stake."""
        share = EVEN if self.bought_from and self.is_bought(stake) else self.commission_base
        if share is None:
            return 0
        base = in_coins(scaled(stake, share), self.coin)
        cut = in_coins(base * COMMISSION_PERCENT // 100, self.coin)
        return cut if self.coin == 1 else min(max(cut, self.coin), base)

    def winnings(self, stake: int, price: Fraction) -> int:
        """Return what a win at this price adds to the balance."""
        win = scaled(stake, self.paid_at(stake, price) if self.bought_from else price)
        return win - win % self.coin - self.commission(stake)


def in_coins(cents: int, coin: int) -> int:
    """Round down to a whole number of coins."""
    return cents - cents % coin


def scaled(cents: int, ratio: Fraction) -> int:
    """Multiply by a ratio and round down to the cent."""
    top, bottom = ratio.as_integer_ratio()
    return cents * top // bottom


def true_odds(number: int) -> Fraction:
    """Return the fair price of a number coming before a 7."""
    return Fraction(ways(7), ways(number))


def ratio(price: Fraction) -> str:
    """Write a price.

    >>> ratio(Fraction(7, 6))
    '7:6'
    """
    return f"{price.numerator}:{price.denominator}"


EVEN = Fraction(1)


def race(wins: int, loses: int, price: Fraction) -> Rule:
    """Make the rule of a bet that wins if one total comes before another."""
    outcomes: dict[int, BetResult] = {wins: price, loses: NoWin.LOSE}
    return lambda dice, point: outcomes.get(total(dice))


def line_bet(winning: Verdict, crapless: bool = False, travels: str | None = None, barred: int = 12) -> Rule:
    """Make the rule of a line bet. One that `travels` has a round of its own, as a come bet does."""

    def rule(dice: Dice, point: int | None) -> BetResult | None:
        verdict = judge(total(dice), None if travels else point, crapless)
        if verdict is winning:
            return NoWin.PUSH if winning is Verdict.LOST and total(dice) == barred else EVEN
        if verdict in (Verdict.WON, Verdict.LOST):
            return NoWin.LOSE
        return f"{travels}-{total(dice)}" if travels else None

    return rule


def point_odds(dice: Dice, point: int | None) -> BetResult | None:
    """Win at true odds if the point comes before a 7."""
    return None if point is None else race(point, 7, true_odds(point))(dice, point)


def point_lay_odds(dice: Dice, point: int | None) -> BetResult | None:
    """Win at true odds if a 7 comes before the point."""
    return None if point is None else race(7, point, 1 / true_odds(point))(dice, point)


def hard_way(number: int, price: int) -> Rule:
    """Make the rule of a bet that a number comes as a pair, before a 7 or an easy way."""

    def rule(dice: Dice, point: int | None) -> BetResult | None:
        if total(dice) == number and dice[0] == dice[1]:
            return Fraction(price)
        return NoWin.LOSE if total(dice) in (number, 7) else None

    return rule


def one_roll(*parts: Mapping[int, int]) -> Rule:
    """Make the rule of a one-roll bet. The stake is split evenly over parts that map totals to prices."""

    def rule(dice: Dice, point: int | None) -> BetResult:
        net = Fraction(sum(part.get(total(dice), -1) for part in parts), len(parts))
        return net if net > 0 else NoWin.PUSH if net == 0 else NoWin.LOSE

    return rule
