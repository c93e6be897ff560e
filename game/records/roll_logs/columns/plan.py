"""The plan for reading a table, and the steps that make it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.records.roll_logs import reasons
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.columns import other_columns
from game.records.roll_logs.columns.direction import direction_of, row_order
from game.records.roll_logs.columns.doubts import check_named_columns, check_unnamed_columns
from game.records.roll_logs.columns.numbering import set_aside_numbering
from game.records.roll_logs.columns.sample import TableSample
from game.records.roll_logs.columns.seats import row_of_seats, set_aside_column_of_seats
from game.records.roll_logs.columns.sources import Source, numbers_are_faces, sources_of
from game.records.roll_logs.table import Row


class ReadingPlan(NamedTuple):
    """How to take the rolls out of a table's rows."""

    sources: Sequence[Source]
    aside: dict[int, str]
    """The reason for leaving out each column that is set aside."""
    direction: str
    numbers_are_faces: bool = False
    """The numbers of a row are to be taken two at a time."""
    rows_end_with_an_extra: bool = False
    """The last number of a row stands after the seven-out, and is no roll."""
    row_of_seats: Row | None = None
    """The row above the rolls that has each shooter's seat."""


def plan_of(names: Sequence[str], first_rows: Sequence[Row], reading: Reading) -> ReadingPlan:
    """Set columns aside, group the others, look for doubts and find the order; or raise Ambiguous."""
    sample = TableSample(names, first_rows, reading)
    _set_aside_columns(sample)
    aside = {
        at: f"in {sample.columns[at].label}" if sample.columns[at].name else why
        for at, why in sample.aside.items()
    }
    sources = sources_of(sample)
    if numbers_are_faces(sample, sources):
        return ReadingPlan([], aside, row_order(sample), numbers_are_faces=True)
    if not reading.columns:
        has_extras = other_columns.rows_end_with_an_extra(sample)
        if names:
            check_named_columns(sample, sources)
        elif not has_extras:
            check_unnamed_columns(sample, sources)
        if has_extras:
            return ReadingPlan(sources, aside, row_order(sample), rows_end_with_an_extra=True)
    direction = direction_of(sample, sources)
    return ReadingPlan(
        sources, aside, direction, row_of_seats=row_of_seats(sample) if direction == "down" else None
    )


def _set_aside_columns(sample: TableSample) -> None:
    if chosen := sample.reading.columns:
        sample.set_aside((column for column in sample.columns if column.at not in chosen), reasons.NOT_CHOSEN)
        return
    set_aside_numbering(sample)
    other_columns.set_aside_tallies(sample)
    other_columns.set_aside_hand_lengths(sample)
    if sample.names:
        other_columns.set_aside_by_name(sample)
    else:
        other_columns.set_aside_by_content(sample)
    set_aside_column_of_seats(sample)
