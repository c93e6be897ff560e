"""Asks about a number with no name that starts each hand, and may be the shooter's seat."""

from collections.abc import Sequence

from game.records.roll_logs import reasons
from game.records.roll_logs.choice import taken_as_roll
from game.records.roll_logs.columns.sample import TableSample
from game.records.roll_logs.hands import are_hands
from game.records.roll_logs.table import Cell, Row
from game.records.roll_logs.trends import steps_between

_FEWEST_HANDS = 3
_TOO_MANY_RISING = 4
"""Seats rise as the dice go round the table. First rolls seldom do for this many hands."""


def set_aside_column_of_seats(sample: TableSample) -> None:
    """`3,6,8,7` over `5,4,9,7`, with a shooter to a row."""
    first = next(iter(sample.remaining), None)
    if first is None or first.name or len(first.filled) < len(sample.rows):
        return
    if _start_with_seats(sample, sample.remaining_cells()):
        sample.set_aside([first], reasons.LABEL)


def row_of_seats(sample: TableSample) -> Row | None:
    """The first row, if it has the seats of a table with a shooter to a column."""
    columns = sample.remaining
    is_full = all(column.cells[0].numeric for column in columns)
    return (
        sample.rows[0] if is_full and _start_with_seats(sample, [each.filled for each in columns]) else None
    )


def _start_with_seats(sample: TableSample, hands: Sequence[Sequence[Cell]]) -> bool:
    """Whether the first numbers are seats. Raises Ambiguous if they may be, and the player has not said."""
    seats = [
        first.number for first, *_ in hands if first.number and not any(roll.faces for roll in first.rolls)
    ]
    if len(hands) < _FEWEST_HANDS or len(seats) < len(hands):
        return False
    rests = [[total for cell in cells[1:] for total in cell.totals] for cells in hands]
    if not all(rests) or not are_hands(rests):
        return False
    rise = len(seats) >= _TOO_MANY_RISING and min(steps_between(seats)) > 0
    if not rise and are_hands([cells[0].totals + rest for cells, rest in zip(hands, rests, strict=True)]):
        return False
    return not taken_as_roll(sample.rows[0].line, hands[0][0].text, sample.reading)
