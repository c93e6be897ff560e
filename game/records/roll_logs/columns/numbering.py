"""Sets aside the columns that number the rows or the shooters."""

from collections.abc import Sequence

from game.records.roll_logs import reasons
from game.records.roll_logs.choice import Ambiguous
from game.records.roll_logs.columns.column import TOO_LONG_FOR_CHANCE, Column
from game.records.roll_logs.columns.sample import TableSample
from game.records.roll_logs.columns.sources import dice_with_their_sum
from game.records.roll_logs.trends import steps_between
from game.records.roll_logs.vocabulary import ROLL_HEADINGS, Heading


def set_aside_numbering(sample: TableSample) -> None:
    """Set aside each column that counts up or down, unless it may do so by chance."""
    columns = sample.remaining
    if len(columns) < 2:
        return
    _mark_roll_as_row_number(sample)
    _mark_continued_numbering(columns)
    if _may_all_be_dice(sample, columns) and sample.reading.numbers != "totals":
        if columns[0].numbering_step and columns[0].numbers[:3] == [1, 2, 3] and not sample.reading.numbers:
            raise _row_numbers_or_faces(sample, columns)
        return
    numbering = [each for each in columns if each.numbering_step and not _counts_by_chance(sample, each)]
    if _is_only_row_numbered(sample, columns[0]):
        numbering.append(columns[0])
    sample.set_aside(numbering, reasons.LABEL)


def row_numbers(sample: TableSample) -> list[Column]:
    """The columns that were set aside and number the rolls."""
    return [
        column
        for column in sample.columns
        if column.at in sample.aside and column.numbering_step and column.may_be_named_for_row_numbers
    ]


def _mark_roll_as_row_number(sample: TableSample) -> None:
    """`Roll,Total` over `5,7` and `6,9`: beside another column of rolls, `Roll` may count from anywhere."""
    named = sample.remaining_under(*ROLL_HEADINGS)
    if (
        len(named) > 1
        and named[0].may_be_named_for_row_numbers
        and set(steps_between(named[0].numbers)) == {1}
    ):
        named[0].numbering_step = 1


def _mark_continued_numbering(columns: Sequence[Column]) -> None:
    """Blocks side by side, with rolls 1 to 20 in the first and 21 to 40 in the next."""
    first = next((column for column in columns if column.numbering_step > 0), None)
    if first is None:
        return
    following = first.numbers[-1] + 1
    for column in columns:
        length = len(column.filled)
        goes_on = column.numbers == list(range(following, following + length))
        if (
            goes_on
            and column.at > first.at + 1
            and (length > 1 or column.name)
            and column.may_be_named_for_row_numbers
        ):
            column.numbering_step, following = 1, following + length


def _may_all_be_dice(sample: TableSample, columns: Sequence[Column]) -> bool:
    """`1 4`, `2 6`, `3 3`, with no header."""
    return not sample.names and len(columns) % 2 == 0 and all(column.has_one_die for column in columns)


def _counts_by_chance(sample: TableSample, column: Column) -> bool:
    """Whether a column that counts is a die or a total all the same."""
    columns = sample.remaining
    if column.heading is Heading.DIE:
        return True
    if column.heading is Heading.TOTAL and column.has_rolls and 1 not in column.numbers:
        return True
    if not column.has_one_die:
        return False
    is_inside_the_rolls = (
        column is not columns[0] and not column.name and sample.columns[column.at - 1].filled
    )
    if is_inside_the_rolls and len(column.numbers) < TOO_LONG_FOR_CHANCE:
        return True
    return any(column in (first, second) for first, second, _ in dice_with_their_sum(sample))


def _is_only_row_numbered(sample: TableSample, first: Column) -> bool:
    """`Roll,Total` over the single row `1,7`."""
    is_one_named_row = bool(sample.names) and len(sample.rows) == 1
    return is_one_named_row and first.numbers == [1] and first.heading is not Heading.DIE


def _row_numbers_or_faces(sample: TableSample, columns: Sequence[Column]) -> Ambiguous:
    answers = (
        ("Row numbers", sample.reading._replace(columns=tuple(column.at for column in columns[1:]))),
        ("Faces", sample.reading._replace(numbers="faces")),
    )
    return Ambiguous("The first column can number the rows, or be a die", answers)
