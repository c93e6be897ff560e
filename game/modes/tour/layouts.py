"""Ready layouts: what each way of playing would like on the felt, and how much of that there is room for."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum

from game.rules.bets import Bet, BetKind
from game.rules.legality import why_closed
from game.rules.money import DOLLAR
from game.rules.shortcuts import unit
from game.rules.table import Table

Plan = tuple[tuple[str, int], ...]
"""Bets in order of importance, each with the percentage of the cap that it should have."""


class BettingStyle(Enum):
    """A way of playing, with a ready layout."""

    PASS = "pass"
    DONT = "don't"
    PLACE = "place"
    COME = "come"
    HARD = "hard ways"
    FIELD = "field"
    LONG_SHOTS = "long shots"


_ON_THE_SIDE = (BettingStyle.HARD, BettingStyle.FIELD, BettingStyle.LONG_SHOTS)
_PLANS: Mapping[BettingStyle, Plan] = {
    BettingStyle.PASS: (("pass", 40), ("pass-odds", 100)),
    BettingStyle.DONT: (("dont-pass", 60), ("dont-pass-odds", 100)),
    BettingStyle.PLACE: (("place-6", 24), ("place-8", 24), ("place-5", 15), ("place-9", 15),
                  ("place-4", 10), ("place-10", 10)),
    BettingStyle.COME: (("pass", 40), ("come", 20)),
    BettingStyle.HARD: (("hard-6", 3), ("hard-8", 3), ("hard-4", 2), ("hard-10", 2)),
    BettingStyle.FIELD: (("field", 10),),
    BettingStyle.LONG_SHOTS: (("eleven", 2), ("any-craps", 2)),
}  # fmt: skip


def plan_for(*styles: BettingStyle) -> Plan:
    """What these styles would bet together."""
    return tuple(share for style in styles for share in _PLANS[style])


def favored(votes: Sequence[tuple[BettingStyle, bool]]) -> tuple[BettingStyle, ...]:
    """The side bet with most votes, if any has one, and then the main style.

    A vote is a style, and whether its charm adds points. Those that do break a tie, and then the latest.
    """
    styles = [style for style, _ in votes]
    ranked = sorted(styles, key=lambda style: (styles.count(style), votes.count((style, True))))[::-1]
    sides = [style for style in ranked if style in _ON_THE_SIDE]
    return *sides[:1], next((style for style in ranked if style not in _ON_THE_SIDE), BettingStyle.PASS)


def fit(table: Table, wanted: Plan, cap: int, spare: Callable[[Table, Bet], int]) -> dict[str, int]:
    """The totals to which these bets can be raised now, in round sums; `spare` tells what a bet may gain."""
    layout = {}
    for name, percent in wanted:
        bet, staked = table.house.bets.get(name), table.bets.get(name, 0)
        stake = cap * percent // 100
        if bet is None or stake - staked < DOLLAR or why_closed(table, bet) or _too_late(table, bet):
            continue
        stake = min(stake, staked + min(table.rail, spare(table, bet)))
        stake = min(stake, table.odds_limit(bet)) if bet.flat else stake
        stake -= stake % max(DOLLAR, unit(table, bet))
        if stake > staked and stake >= table.house.minimum_for(bet):
            layout[name] = stake
            table = table._replace(bets={**table.bets, name: stake})
    return layout


def _too_late(table: Table, bet: Bet) -> bool:
    """A line bet that is already up gains nothing by being raised after the come-out."""
    return bet.kind is BetKind.PASS and table.point is not None and bet.name in table.bets
