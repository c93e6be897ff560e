"""Sets aside the tallies and summaries that stand above or below the rolls."""

from collections.abc import Iterable, Iterator

from game.records.roll_logs.cells import COUNT
from game.records.roll_logs.table import Row
from game.records.roll_logs.vocabulary import words_in
from game.rules.dice import TOTALS

TALLIED = (list(TOTALS), [4, 5, 6, 8, 9, 10])
"""The numbers that a tally counts, in its order."""
_HEADINGS = frozenset(
    ("tally", "tallies", "summary", "count", "counts", "frequency", "frequencies", "distribution", "stats", "statistics", "times")
)
_WIDEST = 13


def _numbers(row: Row) -> list[int | None]:
    return [cell.number for cell in row.cells[: 2 * _WIDEST] if cell.numeric]


def without_tallies(rows: Iterable[Row], has_header: bool) -> Iterator[Row]:
    """The same rows, with those of a tally set aside."""
    return _counted_down(_counted_across(_under_headings(rows)), has_header)


def _under_headings(rows: Iterable[Row]) -> Iterator[Row]:
    """After the rolls, a heading such as `Summary` covers the rows down to the next gap."""
    has_rolls, covered = False, None
    for row in rows:
        if not any(cell.numeric for cell in row.cells):
            said = {word for cell in row.cells for word in words_in(cell.text)}
            if has_rolls and said & _HEADINGS and not any(cell.aside for cell in row.cells):
                covered = 0
            elif covered and not any(cell.aside for cell in row.cells):
                covered = None
        elif covered is not None:
            row, covered = row.set_aside(COUNT), covered + 1
        else:
            has_rolls = True
        yield row


def _counted_across(rows: Iterable[Row]) -> Iterator[Row]:
    """A row of the totals in order, over a row of as many counts."""
    held = None
    for row in rows:
        if held:
            if len(_numbers(row)) == len(_numbers(held)):
                held, row = held.set_aside(COUNT), row.set_aside(COUNT)
            yield held
        held = row if len(row.cells) > 5 and _numbers(row) in TALLIED else None
        if not held:
            yield row
    if held:
        yield held


def _counted_down(rows: Iterable[Row], has_header: bool) -> Iterator[Row]:
    """Rows that start with the totals in order, each with its count or its marks."""
    held: list[Row] = []
    firsts: list[int | None] = []
    previous: int | None = 1 if has_header else None
    """The number that starts the row before. After a 1, a 2 is a row's number."""
    for row in rows:
        numbers = _numbers(row)
        first = numbers[0] if numbers else None
        may_start = (first == 2 and previous != 1) or (first == 4 and previous is None)
        if held or may_start:
            is_counted = len(numbers) in (2, 3) or any(not cell.text.isdecimal() for cell in row.cells if cell.text)
            firsts.append(first if is_counted and len(numbers) < 4 else None)
            held.append(row)
            if firsts in TALLIED:
                held = [each.set_aside(COUNT) for each in held]
            if not any(firsts == each[: len(firsts)] != each for each in TALLIED):
                yield from held
                held, firsts = [], []
        else:
            yield row
        previous = first if numbers or not has_header or previous != 1 else 1
    yield from held
