"""Pressing what has just won, and bringing the numbers back down."""

from enum import Enum

from game.rules.bets import Bet, Kind
from game.rules.events import Won
from game.rules.legality import closed
from game.rules.money import DOLLAR
from game.rules.moves import Move
from game.rules.shortcuts import lay_out, proper, set_to, some, unit
from game.rules.table import Step, Table

_PARTS = {"c-and-e": 2, "hi-lo": 2, "horn": 4, "world": 5}
"""The equal parts of a split bet. A horn high has as many as the world."""
_NUMBERS = (Kind.PLACE, Kind.BUY, Kind.BIG)


class PressBy(Enum):
    """How far a press goes. Settings keep the values."""

    UNIT = "unit"
    HALF = "half"
    FULL = "full"
    PARLAY = "parlay"

    @classmethod
    def named(cls, value: str) -> "PressBy":
        """The press that a setting names; in full if it names none."""
        return next((by for by in cls if by.value == value), cls.FULL)


def press(table: Table, last: Step | None, by: PressBy) -> list[Move]:
    """Raise what the last roll paid, up to the table's maximum."""
    winners = some(_winners(table, last), "Nothing that can be pressed won on the last roll.")
    totals = {won.bet: _pressed(table, won, by) for won in winners}
    raised = {name: total for name, total in totals.items() if total > table.bets.get(name, 0)}
    return lay_out(table, some(raised, "What just won is pressed that far already, or is at the maximum."))


def _winners(table: Table, last: Step | None) -> list[Won]:
    """The standing bets that won; failing those the one-roll bets, and failing those the line."""
    rows = table.house.bets
    wins = [event for event in (last.events if last else ()) if isinstance(event, Won) and event.bet in rows]
    wins = [won for won in wins if not closed(table, rows[won.bet])]
    return (
        [won for won in wins if won.stays and won.bet in table.bets]
        or [won for won in wins if rows[won.bet].kind in (Kind.FIELD, Kind.ONE_ROLL)]
        or [won for won in wins if not won.stays and rows[won.bet].number is None and not rows[won.bet].flat]
    )


def _pressed(table: Table, won: Won, by: PressBy) -> int:
    bet = table.house.bets[won.bet]
    size = _size(table, bet)
    if by is PressBy.PARLAY:
        total = max((won.stake + won.net) // size * size, won.stake)
    elif by is PressBy.UNIT:
        total = _up_to(table.bets.get(won.bet, won.stake) + max(size, proper(table, bet, 0)), size)
    else:
        total = _up_to(won.stake + (won.stake if by is PressBy.FULL else won.stake // 2), size)
    return min(total, table.house.maximum // size * size)


def _size(table: Table, bet: Bet) -> int:
    """The step in which a dealer books a bet."""
    parts = _PARTS.get("world" if bet.name.startswith("horn-high") else bet.name, 1)
    return max(unit(table, bet), parts * DOLLAR)


def _up_to(cents: int, size: int) -> int:
    return cents + -cents % size


def regress(table: Table) -> list[Move]:
    """Bring every place, buy and big bet down to the least proper one."""
    rows = table.house.bets
    least = {name: proper(table, rows[name], 0) for name in table.bets if rows[name].kind in _NUMBERS}
    moves = [
        move
        for name, stake in least.items()
        if stake < table.bets[name]
        for move in set_to(table, name, stake)
    ]
    return some(moves, "No place or buy bet is above the minimum.")
