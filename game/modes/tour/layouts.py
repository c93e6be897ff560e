"""The ready-made layouts of the Casino Tour, and fitting one into a room's limits."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum

from game.rules.bets import Bet, BetKind
from game.rules.legality import why_closed
from game.rules.money import DOLLAR
from game.rules.shortcuts import stake_multiple
from game.rules.table import Table

Plan = tuple[tuple[str, int], ...]
"""Bets in order of importance, each with its percentage of the cap on all bets."""


class BettingStyle(Enum):
    """A way of betting that has a ready-made layout."""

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
    """Return the bets of these styles together."""
    return tuple(share for style in styles for share in _PLANS[style])


def favored(votes: Sequence[tuple[BettingStyle, bool]]) -> tuple[BettingStyle, ...]:
    """Return the side style with the most votes, if any has a vote, and then the main style with the most.

    A vote is a charm's style and whether that charm adds points. Such charms break a tie, and then the
    latest vote does.
    """
    styles = [style for style, _ in votes]
    ranked = sorted(styles, key=lambda style: (styles.count(style), votes.count((style, True))))[::-1]
    sides = [style for style in ranked if style in _ON_THE_SIDE]
    return *sides[:1], next((style for style in ranked if style not in _ON_THE_SIDE), BettingStyle.PASS)


def fit(table: Table, wanted: Plan, cap: int, spare: Callable[[Table, Bet], int]) -> dict[str, int]:
    """Return how far these bets can be raised now, in round sums. `spare` gives the most a bet may gain."""
    layout = {}
    for name, percent in wanted:
        bet, staked = table.house.bets.get(name), table.bets.get(name, 0)
        stake = cap * percent // 100
        if bet is None or stake - staked < DOLLAR or why_closed(table, bet) or _too_late(table, bet):
            continue
        stake = min(stake, staked + min(table.rail, spare(table, bet)))
        stake = min(stake, table.odds_limit(bet)) if bet.flat else stake
        stake -= stake % max(DOLLAR, stake_multiple(table, bet))
        if stake > staked and stake >= table.house.minimum_for(bet):
            layout[name] = stake
            table = table._replace(bets={**table.bets, name: stake})
    return layout


def _too_late(table: Table, bet: Bet) -> bool:
    """Whether this is a pass line bet that is up with the point on, when raising it is a poor bet."""
    return bet.kind is BetKind.PASS and table.point is not None and bet.name in table.bets
