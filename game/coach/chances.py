"""The exact chance of each way in which a bet can end, worked out from its rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache

from game.rules.bets import Bet, BetKind, BonusProgress, NoWin
from game.rules.dice import THROWS, total, ways
from game.rules.house import House
from game.rules.round import Verdict, judge_come_out

Chances = Mapping[Fraction | NoWin, Fraction]
"""For each price that a bet can win at, and for a loss and a push: its chance. They add up to 1."""

_SURE = Fraction(1)


def row(house: House, name: str) -> Bet:
    """A bet under this house's rules, even if the table does not offer it."""
    return house.all_bets[name]


def follows_point(bet: Bet) -> bool:
    """Whether a bet plays on the table's point: the two line bets and their odds."""
    return bet.number is None and bet.kind in (
        BetKind.PASS,
        BetKind.DONT_PASS,
        BetKind.ODDS,
        BetKind.LAY_ODDS,
    )


@lru_cache(maxsize=4096)
def chances(
    house: House, name: str, point: int | None = None, marks: frozenset[int] = frozenset()
) -> Chances:
    """How a bet ends from here on, given the point and, for a bonus bet, the marks that it has."""
    bet = row(house, name)
    if isinstance(bet.rule, BonusProgress):
        if bet.rule.marks == "totals":
            return _all_before_seven(bet.rule, marks)
        return _points_made(house, name, bet.rule, point, marks)
    branches: list[tuple[Fraction | int, Chances]] = []
    for dice, count in THROWS.items():
        outcome, rolled = bet.rule(dice, point), total(dice)
        if isinstance(outcome, str):
            branches.append((count, chances(house, outcome)))
        elif outcome is not None:
            branches.append((count, {outcome: _SURE}))
        elif point is None and follows_point(bet) and judge_come_out(rolled, house.crapless) is Verdict.POINT:
            branches.append((count, chances(house, name, rolled)))
    return _mix(branches)


def prices(house: House, name: str, point: int | None = None) -> list[Fraction]:
    """The prices that a bet can win at, lowest first."""
    return sorted(outcome for outcome in chances(house, name, point) if isinstance(outcome, Fraction))


def _mix(branches: Iterable[tuple[Fraction | int, Chances]]) -> Chances:
    """Weigh the branches that lead somewhere. A throw that changes nothing is simply left out."""
    mixed: defaultdict[Fraction | NoWin, Fraction] = defaultdict(Fraction)
    for weight, branch in branches:
        for outcome, chance in branch.items():
            mixed[outcome] += weight * chance
    whole = sum(mixed.values())
    return {outcome: share / whole for outcome, share in mixed.items()}


def _all_before_seven(rule: BonusProgress, marks: frozenset[int]) -> Chances:
    """Inclusion and exclusion over the sets of totals that a 7 could beat, grouped by their ways."""
    signs = {0: 1}
    for number in rule.targets - marks:
        for count, sign in list(signs.items()):
            signs[count + ways(number)] = signs.get(count + ways(number), 0) - sign
    win = sum((Fraction(sign * ways(7), ways(7) + count) for count, sign in signs.items()), Fraction())
    return {rule.prices[len(rule.targets)]: win, NoWin.LOSE: 1 - win}


def _points_made(
    house: House, name: str, rule: BonusProgress, point: int | None, marks: frozenset[int]
) -> Chances:
    """Each round ends the hand, adds a mark, or makes a point that is already marked."""
    ended: Chances = {rule.prices.get(len(marks), NoWin.LOSE): _SURE}
    if marks == rule.targets:
        return ended
    branches: list[tuple[Fraction | int, Chances]] = []
    for number in [point] if point else rule.targets:
        weight = Fraction(ways(number), ways(number) + ways(7))
        branches.append((weight * ways(7), ended))
        if point or number not in marks:
            branches.append((weight * ways(number), chances(house, name, None, marks | {number})))
    return _mix(branches)
