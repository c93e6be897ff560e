"""Letting it ride: the rungs of a table, and the purse that each pays."""

from game.modes.hustle.engine.effects import Moment
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import ScoreLine, fire


def is_top_rung(modifiers: Modifiers, table: TableState) -> bool:
    """Whether there is nothing more to ride for."""
    return table.rung >= len(modifiers.purses) - 1


def climb(modifiers: Modifiers, table: TableState) -> None:
    """Move a table up to the highest rung that its score has reached. The House's rounds come one by one."""
    while not (modifiers.rounds or is_top_rung(modifiers, table)) and table.score >= 2 * table.target:
        table.rung += 1
        table.target *= 2


def ride(modifiers: Modifiers, table: TableState, lines: list[ScoreLine] | None = None) -> None:
    """Move a table on to its next rung. The House keeps the pot, and any score beyond a round's target."""
    if modifiers.rounds:
        table.score, table.pot, table.pot_age = min(table.score, table.target), 0, 0
    table.rung += 1
    table.target *= 2
    table.throws += modifiers.ride_throws
    fire(modifiers.on_ride, table, lines)


def purse_of(modifiers: Modifiers, table: TableState, rung: int) -> int:
    """Return the dollars that a rung pays."""
    return (
        0
        if modifiers.rounds
        else _purse_after_effects(modifiers, table, modifiers.purses[rung], Moment.PURSE)
    )


def bust_purse(modifiers: Modifiers, table: TableState) -> int:
    """Return the dollars that a ride pays if it falls short."""
    return _purse_after_effects(modifiers, table, modifiers.bust_purse, Moment.BUST)


def _purse_after_effects(modifiers: Modifiers, table: TableState, dollars: int, moment: Moment) -> int:
    counting = table.copy()
    counting.purse = dollars
    fire(modifiers.triggers[moment], counting)
    return counting.purse
