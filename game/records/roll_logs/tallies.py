"""Sets aside the tallies and summaries that stand above or below the rolls."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from game.records.roll_logs.cells import COUNT
from game.records.roll_logs.table import Row
from game.records.roll_logs.vocabulary import words_in
from game.rules.dice import TOTALS

TALLIED = (list(TOTALS), [4, 5, 6, 8, 9, 10])
"""The numbers that a tally counts, in its order."""
_HEADINGS = frozenset(
    (
        "tally",
        "tallies",
        "summary",
        "count",
        "counts",
        "frequency",
        "frequencies",
        "distribution",
        "stats",
        "statistics",
        "times",
    )
)
_WIDEST = 13
_MOST_CHECKED = 10_000
"""A tally is checked against no more rolls than this."""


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
    """Rows that start with rising totals, each with its count or its marks."""
    held: list[Row] = []
    rolled: Counter[int] = Counter()
    is_gap, previous = False, 1 if has_header else 0
    # `previous` is the last number to start a row: after a 1, a 2 only numbers the next row.
    for row in rows:
        is_numeric = any(cell.numeric for cell in row.cells)
        numbers = (
            _written(row)
            if is_numeric and (held or is_gap or row.cells[0].text[:1] in ("", "1", "2"))
            else []
        )
        is_entry = 0 < len(numbers) < 5 and numbers[0] in TOTALS
        if held and not (is_entry and numbers[0] > previous):
            yield from _if_a_tally(held, rolled)
            held = []
        if is_entry and (held or is_gap or numbers[0] == 2) and (held or previous != 1 or numbers[0] != 2):
            held.append(row)
        else:
            if rolled.total() < _MOST_CHECKED:
                rolled.update(roll.total for cell in row.cells for roll in cell.rolls)
            yield row
        is_gap = not is_numeric and not (has_header and not rolled)
        previous = numbers[0] if numbers else 0 if is_numeric else previous
    yield from _if_a_tally(held, rolled)


def _written(row: Row) -> list[int]:
    return [int(digits) for cell in row.cells[:_WIDEST] for digits in re.findall(r"\d{1,9}", cell.text)]


def _if_a_tally(rows: list[Row], rolled: Counter[int]) -> list[Row]:
    """Set rows aside if they list all the totals with marks, or rightly count the rolls above."""
    written = [_written(row) for row in rows]
    marked = sum(len(row.cells) > 1 or not row.cells[0].text.isdecimal() for row in rows)
    is_full = [numbers[0] for numbers in written] in TALLIED and marked > 0
    is_right = len(rows) > 2 and all(numbers[1:2] == [rolled[numbers[0]]] for numbers in written)
    if is_full or is_right:
        return [row.set_aside(COUNT) for row in rows]
    rolled.update(roll.total for row in rows for cell in row.cells for roll in cell.rolls)
    return rows
