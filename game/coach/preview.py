"""What the next roll would do to the bets that are up."""

from typing import NamedTuple

from game.rules.apply import apply
from game.rules.dice import THROWS, TOTALS, total, ways
from game.rules.events import Settled, Traveled
from game.rules.moves import Roll
from game.rules.table import Table


class NextRollResult(NamedTuple):
    """What one total would do. `low` and `high` are net cents, and differ where the faces matter."""

    total: int
    ways: int
    low: int
    high: int
    bets: frozenset[str]
    """The bets that it decides or moves."""


def next_roll(table: Table) -> dict[int, NextRollResult]:
    """Play all 21 throws on a table, and sum them up by total."""
    results = {}
    for rolled in TOTALS:
        steps = [apply(table, Roll(dice)) for dice in THROWS if table.bets and total(dice) == rolled]
        nets = [step.net for step in steps] or [0]
        bets = (event.bet for step in steps for event in step.events if isinstance(event, Settled | Traveled))
        results[rolled] = NextRollResult(rolled, ways(rolled), min(nets), max(nets), frozenset(bets))
    return results
