"""Ready layouts: what each way of playing would like on the felt, and how much of that there is room for."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum

from game.rules.bets import Bet, Kind
from game.rules.legality import closed
from game.rules.money import DOLLAR
from game.rules.shortcuts import unit
from game.rules.table import Table

Wishes = Iterable[tuple[str, int]]
"""Bets in order of importance, each with the percentage of the cap that it should have."""


class Style(Enum):
    """A way of playing, with a ready layout."""

    PASS = "pass"
    DONT = "don't"
    PLACE = "place"
    COME = "come"
    HARD = "hard ways"
    FIELD = "field"
    LONG_SHOTS = "long shots"


_LINE = (("pass", 34), ("pass-odds", 100))
_WISHES: Mapping[Style, Wishes] = {
    Style.PASS: _LINE,
    Style.DONT: (("dont-pass", 50), ("dont-pass-odds", 100)),
    Style.PLACE: (("place-6", 20), ("place-8", 20), ("place-5", 17), ("place-9", 17),
                  ("place-4", 17), ("place-10", 17)),
    Style.COME: (("pass", 25), ("come", 25)),
    Style.HARD: (("hard-6", 10), ("hard-8", 10), ("hard-4", 10), ("hard-10", 10), ("pass", 100)),
    Style.FIELD: (("field", 25), ("pass", 25), ("pass-odds", 100)),
    Style.LONG_SHOTS: (("eleven", 4), ("any-craps", 100), ("pass", 34), ("pass-odds", 100)),
}  # fmt: skip


def wishes(style: Style, table: Table) -> Wishes:
    """What a style would bet. Until the rooms open its bets, it plays the line with odds."""
    wanted = _WISHES[style]
    return wanted if all(name in table.house.bets for name, _ in wanted) else _LINE


def fit(table: Table, wanted: Wishes, cap: int, spare: Callable[[Table, Bet], int]) -> dict[str, int]:
    """The totals to which these bets can be raised now, in round sums; `spare` tells what a bet may gain."""
    layout = {}
    for name, percent in wanted:
        bet, staked = table.house.bets.get(name), table.bets.get(name, 0)
        stake = cap * percent // 100
        if bet is None or stake - staked < DOLLAR or closed(table, bet) or _too_late(table, bet):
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
    return bet.kind is Kind.PASS and table.point is not None and bet.name in table.bets
