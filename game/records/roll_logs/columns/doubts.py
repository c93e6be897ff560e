"""Looks over the columns that would be read, and raises Ambiguous where another reading stands."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.records.roll_logs import reasons
from game.records.roll_logs.columns.column import ENOUGH_ROWS, Column
from game.records.roll_logs.columns.sample import TableSample
from game.records.roll_logs.columns.sources import Source
from game.records.roll_logs.trends import mostly, steps_between
from game.records.roll_logs.vocabulary import Heading, words_in

_MOST_OFFERED = 3
_WIDEST_ROW_OF_ONE_ROLL = 4
"""With more columns of numbers than this, a row is taken for a list of rolls."""


def check_named_columns(sample: TableSample, sources: Sequence[Source]) -> None:
    """The doubts about a table that has a header."""
    if not sources:
        _check_columns_set_aside(sample)
        return
    groups = [[sample.columns[at] for at in source.columns] for source in sources]
    firsts = [group[0] for group in groups]
    rolls_by_row = [[total for source in sources for total in source.totals(row)] for row in sample.rows]
    roll_names = {
        " ".join(words_in(each.name))
        for each in firsts
        if each.heading in (Heading.ROLL, Heading.TOTAL, Heading.DIE)
    }
    if _are_numbered_backward(firsts):
        doubt = "The columns are numbered backward, and would be read from the left"
        raise sample.which_columns(doubt, sample.remaining)
    if len(roll_names) > 1 and _share_a_row(sample, sources):  # Roll,Result over 7,9
        doubt = "More than one column can be the rolls, and they disagree"
        raise sample.which_columns(doubt, *groups[:_MOST_OFFERED])
    stray = next((column for column in firsts if _is_stray(sample, column)), None)
    if roll_names and stray and stray is not firsts[0]:
        near = [each for each in sample.remaining if each.at < stray.at]
        raise sample.which_columns(f"The numbers in {stray.label} have no name", near, sample.remaining)
    if _may_count_each_shooters_rolls(sample, firsts[0], rolls_by_row):
        doubt = f"The numbers in {firsts[0].label} can be rolls, or how many each shooter threw"
        raise sample.which_columns(doubt, firsts[:1])
    if point := _point_left_out_of_the_rolls(sample, firsts[0], rolls_by_row):
        doubt = f"The numbers in {point.label} can be each shooter's first roll, or only a note"
        raise sample.which_columns(doubt, [point, *sample.remaining], sample.remaining)
    if rest := _rest_of_each_hand(sample, rolls_by_row):
        doubt = f"The numbers in {rest.label} can be rolls, or only a note"
        both = [*(each for each in sample.remaining if each.at < rest.at), rest]
        raise sample.which_columns(doubt, both, [rest], sample.remaining)


def _check_columns_set_aside(sample: TableSample) -> None:
    """`Time,Hits`: every column has the name of something else, but one may hold the rolls even so."""
    candidates = [
        [column]
        for column in sample.columns
        if column.has_rolls and len(column.filled) > 1
        if not column.numbering_step and sample.aside[column.at] != reasons.COUNT
    ]
    if candidates:
        raise sample.which_columns("No column is named as the rolls", *candidates[:_MOST_OFFERED])


def _are_numbered_backward(columns: Sequence[Column]) -> bool:
    """`Roll 3,Roll 2,Roll 1`"""
    numbers = [int(found[0]) for column in columns if (found := re.search(r"\d{1,3}$", column.name))]
    return len(numbers) > 2 and max(steps_between(numbers)) < 0


def _share_a_row(sample: TableSample, sources: Sequence[Source]) -> bool:
    return any(sum(bool(source.totals(row)) for source in sources) > 1 for row in sample.rows)


def _is_stray(sample: TableSample, column: Column) -> bool:
    """The 4 of `7,,4` under `Roll,,`."""
    return not column.name and column.at > 0 and not sample.columns[column.at - 1].filled


def _may_count_each_shooters_rolls(
    sample: TableSample, first: Column, rolls_by_row: Sequence[Sequence[int]]
) -> bool:
    """`Shooter,Rolls` over `Ann,9` and `Bob,4`."""
    is_plural = "rolls" in words_in(first.name) and len(sample.names) > 1
    if not is_plural or any(len(rolls) > 1 for rolls in rolls_by_row):
        return False
    shooters = [
        each for each in sample.columns if {"shooter", "hand", "name", "player"} & {*words_in(each.name)}
    ]
    row_count = len(sample.rows)
    return row_count == 1 or any(len({cell.text for cell in each.cells}) == row_count for each in shooters)


def _point_left_out_of_the_rolls(
    sample: TableSample, first: Column, rolls_by_row: Sequence[Sequence[int]]
) -> Column | None:
    """`Point,Rolls` over `6,8 5 7`, where the roll that set the point is not among the rolls."""
    before = sample.columns[: first.at]
    point = next((each for each in before if words_in(each.name) == ["point"] and each.has_rolls), None)
    if point is None or not mostly(len(rolls) > 1 for rolls in rolls_by_row):
        return None
    rows = zip(point.cells, rolls_by_row, strict=True)
    return None if mostly(cell.number in rolls[:-1] for cell, rolls in rows if cell.rolls) else point


def _rest_of_each_hand(sample: TableSample, rolls_by_row: Sequence[Sequence[int]]) -> Column | None:
    """`Come out,Then` over `6,8 5 7`: a column that was set aside has the lists that end in the seven-out."""
    if any(len(rolls) > 2 for rolls in rolls_by_row):
        return None
    for column in (sample.columns[at] for at in sample.aside):
        lists = [cell.totals for cell in column.cells]
        if mostly(totals[-1:] == [7] for totals in lists) and max(map(len, lists)) > 2:
            return column
    return None


def check_unnamed_columns(sample: TableSample, sources: Sequence[Source]) -> None:
    """The doubts about a table that has no header."""
    has_a_row_of_several = any(len(cells) > 1 for cells in sample.remaining_cells())
    if len(sources) < 2 or len(sample.rows) < 2 or not has_a_row_of_several:
        return
    columns = sample.remaining
    if len(columns) <= _WIDEST_ROW_OF_ONE_ROLL and (odd := next(filter(_is_unlike_dice, columns), None)):
        rest = [each for each in columns if each is not odd]
        raise sample.which_columns(f"The numbers in {odd.label} do not look like dice", rest, columns)
    for before, column in pairwise(columns):
        if _stand_apart(sample, before, column):
            near = [each for each in columns if each.at <= before.at]
            raise sample.which_columns(
                f"The numbers in {column.label} stand apart from the others", near, columns
            )


def _is_unlike_dice(column: Column) -> bool:
    """A steady bet (5, 5, 5, 10), a count (4, 5, 6), or small numbers with a 1 among them."""
    numbers = [cell.number for cell in column.cells]
    repeats = [before == after for before, after in pairwise(numbers) if before is not None]
    is_steady = len(repeats) > 1 and mostly(repeats) and set(numbers) != {7}
    is_full = len(column.numbers) == len(numbers) >= ENOUGH_ROWS
    is_a_count = is_full and set(steps_between(column.numbers)) == {1}
    has_a_one = column.has_one_die and 1 in column.numbers and len(column.numbers) > 1
    return is_steady or is_a_count or has_a_one


def _stand_apart(sample: TableSample, left: Column, right: Column) -> bool:
    """`6,8,7,,4` with an empty column, or `7,Ann,5` with words between its few numbers."""
    between = sample.columns[left.at + 1 : right.at]
    if not between or any(column.at in sample.aside for column in between):
        return False
    has_an_empty_column = any(not any(cell.text for cell in column.cells) for column in between)
    return has_an_empty_column or len(sample.remaining) < _WIDEST_ROW_OF_ONE_ROLL
