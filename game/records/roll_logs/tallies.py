"""Sets aside the rows of tallies and summaries that stand above or below the rolls."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.records.roll_logs import reasons
from game.records.roll_logs.hands import are_hands
from game.records.roll_logs.table import Row
from game.records.roll_logs.vocabulary import TALLY_TITLES, words_in
from game.rules.dice import TOTALS
from game.rules.refusal import Refused

_POINTS = [4, 5, 6, 8, 9, 10]
TALLIED_TOTALS = (list(TOTALS), _POINTS)
"""The numbers that a tally counts, in its order."""
_MARKS = frozenset("x✓✔")
_WIDEST = 26
"""Only so many cells of a row are looked at: enough for the totals with gaps between, and a label."""
_MOST_NUMBERS_IN_AN_ENTRY = 4
"""As in `6, 14, 13.9`: the total, its count and perhaps its share or what was expected."""
_FEWEST_ENTRIES = 3
_MOST_CHECKED = 10_000
"""A tally is checked against no more rolls than this."""


def without_tallies(rows: Iterable[Row], has_header: bool) -> Iterator[Row]:
    """The same rows, with those of a tally set aside."""
    return _tallies_down(_tallies_across(_summaries(rows)), has_header)


def without_hand_lengths(rows: Sequence[Row]) -> list[Row]:
    """The same rows, with the last set aside if each of its numbers counts the hand in its column."""
    *above, last = [row for row in rows if row.numeric] or [Row(0, ())]
    lengths = {at: cell.number for at, cell in enumerate(last.cells[:_WIDEST]) if cell.numeric}
    hands = [[total for row in above for total in row.cell(at).totals] for at in lengths]
    are_lengths = len(hands) > 1 and list(map(len, hands)) == list(lengths.values()) and are_hands(hands)
    return [row.set_aside(reasons.COUNT) if are_lengths and row is last else row for row in rows]


def _summaries(rows: Iterable[Row]) -> Iterator[Row]:
    """After the rolls, a title such as `Summary` covers the rows down to the next gap."""
    seen_rolls = in_summary = summary_has_rows = False
    for row in rows:
        if row.numeric:
            seen_rolls, summary_has_rows = True, in_summary
            yield row.set_aside(reasons.COUNT) if in_summary else row
            continue
        if not any(cell.aside for cell in row.cells):
            if seen_rolls and any(TALLY_TITLES.intersection(words_in(cell.text)) for cell in row.cells):
                in_summary, summary_has_rows = True, False
            elif summary_has_rows:
                in_summary = False
        yield row


def _tallies_across(rows: Iterable[Row]) -> Iterator[Row]:
    """`2 3 4 ... 12`, over a row of as many counts. Over a row of marks it is refused."""
    totals_row = None
    for row in rows:
        if totals_row:
            if len(_numbers(row)) == len(_numbers(totals_row)):
                totals_row, row = totals_row.set_aside(reasons.COUNT), row.set_aside(reasons.COUNT)
            elif any(cell.text.lower() in _MARKS for cell in row.cells[:_WIDEST]):
                raise Refused(
                    f"line {row.line}: marks under the totals are not read: write each roll as its total.",
                    "log",
                )
            yield totals_row
        totals_row = row if len(row.cells) >= len(_POINTS) and _numbers(row) in TALLIED_TOTALS else None
        if not totals_row:
            yield row
    if totals_row:
        yield totals_row


def _numbers(row: Row) -> list[int | None]:
    return [cell.number for cell in row.cells[:_WIDEST] if cell.numeric]


def _tallies_down(rows: Iterable[Row], has_header: bool) -> Iterator[Row]:
    """`2: 1`, `3: 0`, `4: 5`: rows that start with rising totals are held back, and then judged together."""
    held: list[Row] = []
    rolled: Counter[int] = Counter()
    follows_a_gap = False
    previous = 1 if has_header else 0  # The number that started the last row. A header counts as row 1.
    for row in rows:
        is_numeric = row.numeric
        is_worth_a_look = held or follows_a_gap or row.cell(0).text[:1] in ("", "1", "2")
        numbers = _written_numbers(row) if is_numeric and is_worth_a_look else []
        if held and not (_is_entry(numbers) and numbers[0] > previous):
            yield from _set_aside_if_a_tally(held, rolled)
            held = []
        if _is_entry(numbers) and (held or _may_start_a_tally(numbers[0], previous, follows_a_gap)):
            held.append(row)
        else:
            if rolled.total() < _MOST_CHECKED:
                rolled.update(total for cell in row.cells for total in cell.totals)
            yield row
        follows_a_gap = not is_numeric and bool(rolled or not has_header)
        if is_numeric:
            previous = numbers[0] if numbers else 0
    yield from _set_aside_if_a_tally(held, rolled)


def _written_numbers(row: Row) -> list[int]:
    """All the numbers of a row, whether or not they are set aside."""
    return [int(digits) for cell in row.cells[:_WIDEST] for digits in re.findall(r"\d{1,9}", cell.text)]


def _is_entry(numbers: Sequence[int]) -> bool:
    return 0 < len(numbers) <= _MOST_NUMBERS_IN_AN_ENTRY and numbers[0] in TOTALS


def _may_start_a_tally(total: int, previous: int, follows_a_gap: bool) -> bool:
    """A tally starts after a gap, or with 2. But after a 1, a 2 only numbers the next row."""
    return previous != 1 if total == 2 else follows_a_gap


def _set_aside_if_a_tally(rows: list[Row], rolled: Counter[int]) -> list[Row]:
    """Rows are a tally if they list all the totals with marks, or rightly count the rolls above."""
    entries = [_written_numbers(row) for row in rows]
    has_marks = any(len(row.cells) > 1 or not row.cells[0].text.isdecimal() for row in rows)
    is_full = has_marks and [numbers[0] for numbers in entries] in TALLIED_TOTALS
    is_right = len(rows) >= _FEWEST_ENTRIES and all(rest[:1] == [rolled[total]] for total, *rest in entries)
    if is_full or is_right:
        return [row.set_aside(reasons.COUNT) for row in rows]
    rolled.update(total for row in rows for cell in row.cells for total in cell.totals)
    return rows
