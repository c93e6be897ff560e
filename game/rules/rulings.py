"""The ways in which a throw decides a bet. A row of a catalog takes one, and gives it a price."""

from collections.abc import Mapping
from fractions import Fraction

from game.rules.bets import NoWin, Outcome, Rule, true_odds
from game.rules.dice import Dice, total
from game.rules.round import Verdict, judge

EVEN = Fraction(1)


def race(wins: int, loses: int, price: Fraction) -> Rule:
    """One total before another."""
    outcomes: dict[int, Outcome] = {wins: price, loses: NoWin.LOSE}
    return lambda dice, point: outcomes.get(total(dice))


def line_bet(winning: Verdict, crapless: bool = False, travels: str | None = None) -> Rule:
    """A bet on a round: the table's, or, if it `travels`, one of its own that starts with the next roll."""

    def rule(dice: Dice, point: int | None) -> Outcome | None:
        verdict = judge(total(dice), None if travels else point, crapless)
        if verdict is winning:
            return NoWin.PUSH if winning is Verdict.LOST and total(dice) == 12 else EVEN
        if verdict in (Verdict.WON, Verdict.LOST):
            return NoWin.LOSE
        return f"{travels}-{total(dice)}" if travels else None

    return rule


def point_odds(dice: Dice, point: int | None) -> Outcome | None:
    """The table's point before a 7, at true odds."""
    return None if point is None else race(point, 7, true_odds(point))(dice, point)


def point_lay_odds(dice: Dice, point: int | None) -> Outcome | None:
    """A 7 before the table's point, at true odds."""
    return None if point is None else race(7, point, 1 / true_odds(point))(dice, point)


def hard_way(number: int, price: int) -> Rule:
    """A number as a pair, before a 7 or any other way of it."""

    def rule(dice: Dice, point: int | None) -> Outcome | None:
        if total(dice) == number and dice[0] == dice[1]:
            return Fraction(price)
        return NoWin.LOSE if total(dice) in (number, 7) else None

    return rule


def one_roll(*parts: Mapping[int, int]) -> Rule:
    """One roll, with the stake split evenly over parts that each map totals to a price. Pays the net."""

    def rule(dice: Dice, point: int | None) -> Outcome:
        net = Fraction(sum(part.get(total(dice), -1) for part in parts), len(parts))
        return net if net > 0 else NoWin.PUSH if net == 0 else NoWin.LOSE

    return rule
