"""Sets aside the columns that hold something other than rolls: tallies, counts, money and the like."""

from collections.abc import Sequence
from itertools import takewhile

from game.records.roll_logs import reasons
from game.records.roll_logs.choice import taken_as_roll
from game.records.roll_logs.columns.column import ENOUGH_ROWS, Column
from game.records.roll_logs.columns.sample import TableSample
from game.records.roll_logs.columns.sources import dice_with_their_sum
from game.records.roll_logs.hands import all_end_in_seven, is_hand
from game.records.roll_logs.log import as_joined_faces
from game.records.roll_logs.tallies import TALLIED_TOTALS
from game.records.roll_logs.trends import mostly
from game.records.roll_logs.vocabulary import ROLL_HEADINGS, Heading
from game.rules.dice import TOTALS

_SMALLEST_CHIP = 5


def set_aside_tallies(sample: TableSample) -> None:
    """A column of the totals in order, and the counts to the right of it."""
    for column in sample.columns:
        if column.numbers[: len(TOTALS)] in TALLIED_TOTALS:
            beside = list(takewhile(lambda each: each.filled or each.name, sample.columns[column.at + 1 :]))
            counts = [each for each in beside if each.heading not in (Heading.ROLL, Heading.DIE)]
            if beside:
                sample.set_aside([column, *(counts or beside[:1])], reasons.COUNT)


def set_aside_hand_lengths(sample: TableSample) -> None:
    """The 4 of `Ann,4,6,8,5,7`: a column that says how many rolls the rest of its row has."""
    columns = [column for column in sample.remaining if column.heading is not Heading.OTHER]
    if len(columns) < 2 or (len(sample.rows) < 2 and not sample.names):
        return
    lengths = [sum(len(row.cell(column.at).rolls) for column in columns) for row in sample.rows]
    for column in columns:
        may_count = column.heading not in (Heading.DIE, Heading.NTH_ROLL) and (
            column.name or column is columns[0]
        )
        if not may_count or not _counts_the_rest(column, lengths):
            continue
        looks_like_rolls = column.at == 0 and all(cell.rolls for cell in column.cells)
        rows_needed = ENOUGH_ROWS + 1 if looks_like_rolls else ENOUGH_ROWS
        if not column.name and len(sample.rows) < rows_needed:
            rest = [each for each in columns if each is not column]
            raise sample.which_columns(
                f"The numbers in {column.label} can be rolls, or count them", columns, rest
            )
        sample.set_aside([column], reasons.COUNT)


def _counts_the_rest(column: Column, lengths: Sequence[int]) -> bool:
    cells = zip(column.cells, lengths, strict=True)
    return all(cell.number == length - len(cell.rolls) for cell, length in cells)


def set_aside_by_name(sample: TableSample) -> None:
    """With a header: the columns named as something else, and unknown ones beside those named as rolls."""
    sample.set_aside(column for column in sample.columns if column.heading is Heading.OTHER)
    summaries = [each for each in sample.remaining_under(Heading.BLANK) if _is_labeled_summary(sample, each)]
    sample.set_aside(summaries, reasons.COUNT)
    named = sample.remaining_under(*ROLL_HEADINGS)
    if with_rolls := [
        each for each in named if each.has_rolls or each.has_one_die or each.heading is Heading.DIE
    ]:
        sample.set_aside(
            each for each in named if each not in with_rolls and each.heading is not Heading.NTH_ROLL
        )
        _set_aside_unknown_names(sample, with_rolls)
    has_a_hand_per_row = any(each.heading is Heading.NTH_ROLL and each.has_rolls for each in named)
    if has_a_hand_per_row and not dice_with_their_sum(sample):  # Roll 1,Roll 2,Roll 3,Total
        sample.set_aside(sample.remaining_under(Heading.TOTAL))
    if any(column.has_rolls for column in sample.remaining):
        sample.set_aside(each for each in sample.remaining_under(Heading.UNKNOWN) if each.has_other_numbers)


def _is_labeled_summary(sample: TableSample, column: Column) -> bool:
    """`7,,Sevens,4`: off to the side, each number has words to its left."""
    if column.at < 2 or (before := sample.columns[column.at - 1]).heading in ROLL_HEADINGS:
        return False
    labels = [label for label, cell in zip(before.cells, column.cells, strict=True) if cell.numeric]
    return all(label.text and not label.numeric for label in labels)


def _set_aside_unknown_names(sample: TableSample, with_rolls: Sequence[Column]) -> None:
    """`Roll,Drinks`. But under `Roll,Ann,Bob`, the rolls may be Ann's and Bob's."""
    unknown = sample.remaining_under(Heading.UNKNOWN)
    if unknown and all(is_hand([total for cell in each.cells for total in cell.totals]) for each in unknown):
        is_one_per_roll = len(unknown) == 1 and len(unknown[0].filled) == len(with_rolls[0].filled)
        if not is_one_per_roll:
            doubt = f"The rolls can be in {with_rolls[0].label}, or under the other names"
            raise sample.which_columns(doubt, with_rolls, unknown)
    adding_up = [column for three in dice_with_their_sum(sample) for column in three]
    sample.set_aside(column for column in unknown if column not in adding_up)


def set_aside_by_content(sample: TableSample) -> None:
    """With no header: a full column of numbers that are plainly no rolls, such as a bankroll."""
    full = [each for each in sample.remaining if len(each.filled) == len(sample.rows) >= ENOUGH_ROWS]
    others = [each for each in full if each.has_other_numbers and not _may_be_joined_faces(each)]
    if any(each.has_rolls or each.has_one_die for each in sample.remaining if each not in others):
        sample.set_aside(others)


def _may_be_joined_faces(column: Column) -> bool:
    """34 and 61 are likelier to be faces, and 25 and 55 to be money."""
    return mostly(as_joined_faces(number) and number % _SMALLEST_CHIP for number in column.numbers)


def rows_end_with_an_extra(sample: TableSample) -> bool:
    """`6 8 5 7 4`: each row is a shooter's rolls and one more number, such as their count or winnings."""
    rows = sample.remaining_cells()
    if len(rows) < 2 or not all(len(cells) > 1 and cells[-1].number is not None for cells in rows):
        return False
    extras = [cells[-1] for cells in rows]
    hands = [[total for cell in cells[:-1] for total in cell.totals] for cells in rows]
    if [extra.number for extra in extras] == list(map(len, hands)) and all_end_in_seven(hands[:-1]):
        return True
    if not all(map(is_hand, hands)):
        return False
    if len(rows) >= ENOUGH_ROWS or not any(extra.rolls for extra in extras):
        return True
    return not taken_as_roll(sample.rows[0].line, extras[0].text, sample.reading)
