"""The exact chances and house edge of every bet, worked out from its rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.rules.bets import COMMISSION_PERCENT, Bet, BetKind, BonusRule, NoWin, ratio
from game.rules.dice import THROWS, total, ways
from game.rules.house import House
from game.rules.round import Verdict, judge_come_out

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
    """Return the cents that a stake loses on average by its next decision, rounding included."""
    bet, loss = house.all_bets[name], Fraction()
    for outcome, chance in chances(house, name, point, marks).items():
        if isinstance(outcome, Fraction):
            loss -= chance * bet.winnings(stake, outcome)
        elif outcome is NoWin.LOSE:
            loss += chance * (stake + house.held_commission(bet, stake))
    return loss


def edge(house: House, name: str, point: int | None = None, stake: int = _ROUND_STAKE) -> Fraction:
    """Return the house edge per decision. With a point, it is a line bet's edge from that point on.

    With a stake, it is the edge on that sum, the house's rounding included.

    >>> from game.rules.house import HOUSES
    >>> edge(HOUSES["casino"], "pass"), edge(HOUSES["casino"], "pass", 4)
    (Fraction(7, 495), Fraction(1, 3))
    """
    bet = house.all_bets[name]
    loss = expected_loss(house, name, stake, point if follows_point(bet) else None)
    return loss / (stake + house.held_commission(bet, stake))


def percent(edge: Fraction) -> str:
    """Write an edge.

    >>> percent(Fraction(1, 66)), percent(Fraction(-1, 5))
    ('1.52%', '−20.00%')
    """
    return f"{'−' if edge < 0 else ''}{float(abs(edge)):.2%}"


def pays(house: House, name: str) -> str:
    """Write a bet's prices in 24 characters or fewer."""
    bet = house.all_bets[name]
    found = [ratio(bet.paid_at(_ROUND_STAKE, price)) for price in prices(house, name)]
    if bet.commission(_ROUND_STAKE):
        return f"{found[0]} less {COMMISSION_PERCENT}%"
    return ", ".join(found) if len(found) <= 3 else f"{found[0]} to {found[-1]}"


def price_list(house: House) -> list[PriceListRow]:
    """List every bet that a table offers, in the catalog's order."""
    return [
        PriceListRow(name, bet.title, bet.kind, pays(house, name), edge(house, name))
        for name, bet in house.bets.items()
    ]


Chances = Mapping[Fraction | NoWin, Fraction]
"""For each price that a bet can win at, and for a loss and a push: its chance. They add up to 1."""

_SURE = Fraction(1)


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
    """Return the chance of each ending of a bet, given the point and any bonus marks."""
    bet = house.all_bets[name]
    if isinstance(bet.rule, BonusRule):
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
    """Return the prices that a bet can win at, lowest first."""
    return sorted(outcome for outcome in chances(house, name, point) if isinstance(outcome, Fraction))


def _mix(branches: Iterable[tuple[Fraction | int, Chances]]) -> Chances:
    """Return the weighted average of several sets of chances."""
    mixed: defaultdict[Fraction | NoWin, Fraction] = defaultdict(Fraction)
    for weight, branch in branches:
        for outcome, chance in branch.items():
            mixed[outcome] += weight * chance
    whole = sum(mixed.values())
    return {outcome: share / whole for outcome, share in mixed.items()}


def _all_before_seven(rule: BonusRule, marks: frozenset[int]) -> Chances:
    """Find the chance of rolling every missing total before a 7, by inclusion and exclusion."""
    signs = {0: 1}
    for number in rule.targets - marks:
        for count, sign in list(signs.items()):
            signs[count + ways(number)] = signs.get(count + ways(number), 0) - sign
    win = sum((Fraction(sign * ways(7), ways(7) + count) for count, sign in signs.items()), Fraction())
    return {rule.prices[len(rule.targets)]: win, NoWin.LOSE: 1 - win}


def _points_made(
    house: House, name: str, rule: BonusRule, point: int | None, marks: frozenset[int]
) -> Chances:
    """Find the fire bet's chances. Each round ends the hand, adds a mark or repeats one."""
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
