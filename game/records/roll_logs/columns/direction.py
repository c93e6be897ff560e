"""Finds the order of the rolls: `across` the rows, `down` the columns, or `up` from the last row."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.records.roll_logs.choice import which_direction
from game.records.roll_logs.columns.column import Column
from game.records.roll_logs.columns.numbering import row_numbers
from game.records.roll_logs.columns.sample import TableSample
from game.records.roll_logs.columns.sources import Source
from game.records.roll_logs.hands import all_end_in_seven, are_hands, is_hand
from game.records.roll_logs.trends import mostly
from game.records.roll_logs.vocabulary import Heading

_LEADING_COLUMNS = 10
"""Row numbers and times are looked for in this many columns."""
_LONGEST_PAUSE = 10 * 60
"""In minutes. A clock that seems to go back by more than this has passed midnight or noon."""


def direction_of(sample: TableSample, sources: Sequence[Source]) -> str:
    """The direction of a table that may have a shooter to a row or to a column, or raise Ambiguous."""
    if not sample.reading.direction and _goes_down(sample, sources):
        return "down"
    return row_order(sample)


def row_order(sample: TableSample) -> str:
    """`across`, or `up` for a log with its latest roll at the top, or raise Ambiguous."""
    if sample.reading.direction:
        return sample.reading.direction
    if numbering := row_numbers(sample):
        return "up" if numbering[0].numbering_step < 0 else "across"
    for column in sample.columns[:_LEADING_COLUMNS]:
        if _has_shuffled_row_numbers(sample, column):
            doubt = f"The rows are not in the order of {column.label}: sort them by it"
            raise which_direction(doubt, sample.reading, across="Top row first")
        if _times_run_backward(column):
            doubt = "The times run backward, so the latest roll may be at the top"
            raise which_direction(doubt, sample.reading, across="Top row first", up="Last row first")
    return "across"


def _has_shuffled_row_numbers(sample: TableSample, column: Column) -> bool:
    """`Roll #` over 3, 1, 4, 2: the sheet was sorted by another column."""
    is_named = bool(column.name) and column.may_be_named_for_row_numbers and column.at in sample.aside
    return (
        is_named and len(sample.rows) > 3 and sorted(column.numbers) == list(range(1, len(sample.rows) + 1))
    )


def _times_run_backward(column: Column) -> bool:
    """21:07, 21:06, 21:04"""
    times = [_minutes_in(cell.text) for cell in column.cells]
    steps = [after - before for before, after in pairwise(times) if before and after and before != after]
    return len(steps) > 1 and mostly(-_LONGEST_PAUSE < step < 0 for step in steps)


def _minutes_in(text: str) -> int | None:
    found = re.search(r"(\d\d?):(\d\d)", text)
    return int(found[1]) * 60 + int(found[2]) if found else None


class _RollGrid:
    """The totals of a table, both row by row and column by column."""

    def __init__(self, sample: TableSample, sources: Sequence[Source]) -> None:
        cells = [[source.totals(row) for source in sources] for row in sample.rows]
        cells = [row for row in cells if any(row)]
        self.rows = [[total for cell in row for total in cell] for row in cells]
        columns = ([total for cell in column for total in cell] for column in zip(*cells, strict=True))
        self.columns = list(filter(None, columns))
        self.row_widths = [sum(map(bool, row)) for row in cells]
        self.has_one_cell_per_row = set(self.row_widths) == {1}
        leading = sample.columns[: sources[0].columns[0]]
        self.rows_have_labels = any(mostly(cell.text for cell in column.cells) for column in leading)
        texts = [[row.cell(source.columns[0]).text for source in sources] for row in sample.rows]
        self.has_gaps = any(after and not before for row in texts for before, after in pairwise(row))
        """Whether an empty cell has a full one to its right, as under a hand that ended early."""


def _goes_down(sample: TableSample, sources: Sequence[Source]) -> bool:
    if len(sources) < 2:
        return False
    grid = _RollGrid(sample, sources)
    if len(grid.rows) < 2 or (grid.has_one_cell_per_row and not sample.names):
        return False
    if _has_numbered_blocks(sample, sources):
        return True
    answer = _goes_down_by_the_rules(grid, {sample.columns[source.columns[0]].heading for source in sources})
    if answer is None:
        doubt = "The rolls can go across the rows or down the columns"
        raise which_direction(doubt, sample.reading, across="Across the rows", down="Down the columns")
    return answer


def _has_numbered_blocks(sample: TableSample, sources: Sequence[Source]) -> bool:
    """`#,Roll,#,Roll` over `1,7,21,9`."""
    numbering = [column for column in row_numbers(sample) if column.numbering_step > 0]
    return len(numbering) == len(sources) and numbering[1].numbers[0] > numbering[0].numbers[-1]


def _goes_down_by_the_rules(grid: _RollGrid, headings: set[Heading]) -> bool | None:
    """Whether the columns are the hands, going by their names and the seven-outs. None if it is unclear."""
    if len(grid.columns) < 2:
        return False
    columns_fit, rows_fit = are_hands(grid.columns), are_hands(grid.rows)
    only_columns_fit = columns_fit and grid.has_gaps and not rows_fit
    if Heading.NTH_ROLL in headings:  # Over hands, 1,2,3 may number the shooters.
        return only_columns_fit
    if headings == {Heading.SESSION}:  # Friday,Saturday
        return not grid.has_one_cell_per_row
    if headings & {Heading.UNKNOWN, Heading.SHOOTER}:
        return _goes_down_under_names(grid, Heading.SHOOTER in headings)
    if rows_fit and not (columns_fit and grid.has_gaps and not grid.rows_have_labels):
        return False
    if only_columns_fit:
        return True
    if Heading.BLANK in headings:
        rows_fit_loosely = all_end_in_seven(grid.rows) and not columns_fit
        return None if _looks_filled_downward(grid) and not rows_fit_loosely else False
    return False if grid.has_one_cell_per_row else None


def _goes_down_under_names(grid: _RollGrid, are_shooters: bool) -> bool | None:
    """`Ann,Bob` or `Shooter 1,Shooter 2`."""
    if grid.has_one_cell_per_row and (are_shooters or all_end_in_seven(grid.columns[:-1])):
        return False  # Each roll has a row of its own, under whoever threw it.
    rows_fit = are_hands(grid.rows)
    if are_hands(grid.columns) or (all_end_in_seven(grid.columns) and not rows_fit):
        return True
    return False if rows_fit and (grid.rows_have_labels or is_hand(grid.rows[-1])) else None


def _looks_filled_downward(grid: _RollGrid) -> bool:
    """There are gaps, every column is a whole hand, or the last column stops short of the others."""
    widths = grid.row_widths
    narrows = widths == sorted(widths, reverse=True) and widths[-1] == widths[-2] < widths[0]
    return grid.has_gaps or all(map(is_hand, grid.columns)) or (narrows and not grid.rows_have_labels)
