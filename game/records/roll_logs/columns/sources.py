"""Groups the columns that give the same roll, such as `Die 1`, `Die 2` and `Total`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.records.roll_logs.choice import totals_or_faces
from game.records.roll_logs.columns.column import Column
from game.records.roll_logs.columns.sample import TableSample
from game.records.roll_logs.table import Row
from game.records.roll_logs.trends import mostly
from game.records.roll_logs.vocabulary import Heading
from game.rules.dice import FACES

_COLUMNS_OF_ONE_ROLL = 3
"""Two dice and their total."""
_MOST_COMPARED = 20
"""A column is compared with no more sources than this, to keep a wide table quick."""
_SUMS_PAST_CHANCE, _SUMS_PAST_CHANCE_IN_A_WIDE_TABLE = 2, 4
"""How many rows must add up before columns that have no telling name are taken for two dice and a total."""
_TOO_MANY_LOW_TOTALS = 8
"""So many totals, all under 7, come up about once in a thousand tries."""
_NEARLY_ALL = 0.8


class Source(NamedTuple):
    """The columns that give one roll: a die in each of two, the whole roll in one, or both to be compared."""

    dice: tuple[int, ...]
    whole: tuple[int, ...]

    @property
    def columns(self) -> tuple[int, ...]:
        """All of them, from the left."""
        return tuple(sorted(self.dice + self.whole))

    def totals(self, row: Row) -> list[int]:
        """The totals that it gives in a row, with 0 for a typo."""
        faces = [row.cell(at).number or 0 for at in self.dice]
        if faces and all(faces):
            return [sum(faces)]
        cells = [row.cell(at) for at in self.whole]
        has_typo = any(cell.typo and cell.number != 0 for cell in cells)
        return next((cell.totals for cell in cells if cell.rolls), [0] if has_typo else [])


def sources_of(sample: TableSample) -> list[Source]:
    """The remaining columns as sources, from the left."""
    sources = [Source((first.at, second.at), ()) for first, second in _pairs_of_dice(sample)]
    dice = {at for source in sources for at in source.dice}
    remaining = sample.remaining
    is_narrow = len(remaining) <= _COLUMNS_OF_ONE_ROLL
    for column in (each for each in remaining if each.at not in dice):
        compared = enumerate(sources[:_MOST_COMPARED])
        if same := [
            at for at, source in compared if _gives_the_same_rolls(sample, source, column, is_narrow)
        ]:
            source = sources[same[-1]]
            sources[same[-1]] = source._replace(whole=(*source.whole, column.at))
        else:
            sources.append(Source((), (column.at,)))
    return sorted(sources, key=lambda source: source.columns)


def _pairs_of_dice(sample: TableSample) -> Sequence[Sequence[Column]]:
    """The columns that hold one die each, two by two: going by their names, or else by their sum."""
    if sample.reading.numbers == "totals":
        return []
    dice = sample.remaining_under(Heading.DIE) or _dice_named_as_rolls(sample)
    if len(dice) % 2 and not sample.reading.numbers and (len(dice) > 1 or dice[0].has_one_die):
        doubt = "A roll has two dice, and the log names another number of them"
        raise sample.which_columns(doubt, dice[:2], dice[-2:])
    named = [sorted(pair, key=_die_order) for pair in zip(dice[::2], dice[1::2], strict=False)]
    return named or [(first, second) for first, second, _ in dice_with_their_sum(sample)]


def _die_order(column: Column) -> tuple[bool, str]:
    """`Die 1` comes before `Die 2`, wherever it stands."""
    return "second" in column.name.lower(), column.name.lower()


def _dice_named_as_rolls(sample: TableSample) -> list[Column]:
    """`Roll 1,Roll 2` or `Dice,Dice`, over numbers that never pass 6."""
    columns = [each for each in sample.remaining_under(Heading.NTH_ROLL, Heading.ROLL) if each.has_one_die]
    if len(columns) != 2 or len(sample.remaining) > _COLUMNS_OF_ONE_ROLL:
        return []
    first, second = columns
    are_alike = first.heading is second.heading is Heading.NTH_ROLL or first.name == second.name
    return columns if are_alike and max(first.numbers + second.numbers) in FACES else []


def dice_with_their_sum(sample: TableSample) -> list[tuple[Column, Column, Column]]:
    """`3,4,7` or `7,3,4`: each two columns of faces, with the column beside them that is their sum."""
    columns = sample.remaining
    found: list[tuple[Column, Column, Column]] = []
    for at, (first, second) in enumerate(pairwise(columns)):
        if first.has_one_die and second.has_one_die and 7 not in first.numbers + second.numbers:
            for total in (*columns[at + 2 : at + 3], *columns[at - 1 : at]):
                is_taken = any({first, second, total} & {*three} for three in found)
                if not is_taken and _add_up(first, second, total, len(columns) > _COLUMNS_OF_ONE_ROLL):
                    found.append((first, second, total))
    return found


def _add_up(first: Column, second: Column, total: Column, is_wide: bool) -> bool:
    """Whether most rows add up, and too many for chance."""
    rows = zip(first.cells, second.cells, total.cells, strict=True)
    agreements = [[(a.number or 0) + (b.number or 0)] == both.totals for a, b, both in rows if a.numeric]
    is_half_full = 2 * len(agreements) >= len(first.cells)
    cannot_be_totals = total.heading in (Heading.TOTAL, Heading.ROLL) or 1 in first.numbers + second.numbers
    needed = _SUMS_PAST_CHANCE_IN_A_WIDE_TABLE if is_wide else _SUMS_PAST_CHANCE
    return is_half_full and mostly(agreements) and (cannot_be_totals or sum(agreements) >= needed)


def _gives_the_same_rolls(sample: TableSample, source: Source, column: Column, is_narrow: bool) -> bool:
    """`Dice,Total` over `3-4,7`. A row that disagrees is refused later, by its line."""
    first = sample.columns[source.columns[0]]
    are_named = {first.heading, column.heading} <= {Heading.DIE, Heading.ROLL, Heading.TOTAL}
    are_faces_and_total = is_narrow and (bool(source.dice) or first.has_both_dice) != column.has_both_dice
    if not (are_named or source.dice or are_faces_and_total):
        return False
    agreements = [
        totals == cell.totals
        for row, cell in zip(sample.rows, column.cells, strict=True)
        if cell.rolls and (totals := source.totals(row))
    ]
    if are_named:
        too_few_to_outvote = len(agreements) <= 2
        return mostly(agreements) or (are_faces_and_total and too_few_to_outvote)
    covers_the_log = bool(source.dice) or len(agreements) == len(sample.rows)
    return covers_the_log and len(agreements) > 1 and mostly(agreements)


def numbers_are_faces(sample: TableSample, sources: Sequence[Source]) -> bool:
    """`3 4`, `6 1`: whether bare numbers go two to a roll. No total is 1, and few logs stay under 7."""
    if sample.reading.numbers == "totals" or any(source.dice for source in sources):
        return False
    rows = [[cell.number for cell in cells] for cells in sample.remaining_cells()]
    numbers = [number for row in rows for number in row]
    if not mostly(number in FACES for number in numbers):
        return False
    if sample.reading.numbers == "faces":
        return True
    rows_of_faces = [row for row in rows if len(row) % 2 == 0 and all(number in FACES for number in row)]
    has_a_one = any(1 in row for row in rows_of_faces)
    share_of_pairs = sum(len(row) == 2 for row in rows_of_faces) / len(rows)
    if has_a_one and len(rows) > 1 and share_of_pairs > 1 / 2:
        return True
    is_too_low = len(rows_of_faces) == len(rows) and (has_a_one or len(numbers) >= _TOO_MANY_LOW_TOTALS)
    if is_too_low or share_of_pairs >= _NEARLY_ALL:
        first, second, *_ = next(filter(None, rows_of_faces))
        raise totals_or_faces(f'"{first} {second}" can be one roll or two', sample.reading)
    return False
