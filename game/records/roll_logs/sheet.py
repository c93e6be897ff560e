"""Logs kept in a spreadsheet: a header row, perhaps under a title, and a roll in each row."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice

from game.records.roll_logs.columns import one_item, two_dice, under_name, whole_rolls
from game.records.roll_logs.items import CELL_ERROR, Reading, gives_faces, is_roll, rolls_of
from game.records.roll_logs.log import RollLog
from game.rules.refusal import Refused

_DELIMITERS = ",;\t| "
_TITLE_LINES = 50
"""How far down the header may be."""
_LONGEST_HEADER = 2000
_FOOTERS = ("total", "totals", "sum", "average", "mean", "count", "grand total", "subtotal")

Cells = tuple[int, list[str]]
"""A row's line number, and its cells."""


def read_sheet(text: str, reading: Reading | None) -> RollLog | None:
    """Read the rolls under a header row; None if the text has no such row."""
    lines = text.split("\n", _TITLE_LINES)[:_TITLE_LINES]
    for at, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            names = next(_rows(line[:_LONGEST_HEADER], delimiter, at), (0, []))[1]
            if len(names) < 2 or not (two_dice(names) or whole_rolls(names)):
                continue
            below = "".join(islice(io.StringIO(text), at + 1, None))
            rows = [row for row in _rows(below, delimiter, at + 1) if _is_data(row[1], names)]
            if _fits(names, rows, delimiter) and (columns := _columns(names, rows)):
                found = [(line, _best(items)) for (line, _), *items in zip(rows, *columns, strict=True)]
                rolls = rolls_of([(line, [item]) for line, item in found if item], reading)
                return RollLog(rolls, "a sheet with a header")
    return None


def _rows(text: str, delimiter: str, lines_above: int) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        for cells in reader:
            yield lines_above + reader.line_num, [cell.strip() for cell in cells]
    except csv.Error:
        if lines_above + reader.line_num > _TITLE_LINES:
            line = lines_above + reader.line_num
            raise Refused(f"line {line}: a cell is too long: is a quote left open?", "log") from None


def _is_data(cells: Sequence[str], names: Sequence[str]) -> bool:
    """Whether a row is neither empty, nor a comment, nor the header again, nor a sum at the foot."""
    first = next(filter(None, cells), "").lower().rstrip(":")
    is_remark = first.startswith("#") and not any(cells[1:]) and not CELL_ERROR.match(first)
    is_comment = first.startswith("# ") or is_remark
    return any(cells) and not is_comment and first not in _FOOTERS and cells != names


def _fits(names: Sequence[str], rows: Sequence[Cells], delimiter: str) -> bool:
    """Whether the rows have the header's shape. A title such as "Rolls, Saturday" is no header."""
    if not rows or any(two_dice(cells) or whole_rolls(cells) for _, cells in rows[:1]):
        return False
    if delimiter == " ":
        named = two_dice(names) or "total" in map(str.lower, names)
        return bool(named) and all(len(list(filter(None, cells))) == len(names) for _, cells in rows[:3])
    too_wide = sum(
        any(cells[len(names) :]) or any(cell.startswith("[") for cell in cells[:1]) for _, cells in rows
    )
    return 2 * too_wide < len(rows) and (sum(map(bool, names)) == 1 or any(cells[1:] for _, cells in rows))


def _columns(names: Sequence[str], rows: Sequence[Cells]) -> list[list[str]]:
    """The items of each column that holds rolls, the likeliest first. One that counts the rows is none."""
    places = [dice] if (dice := two_dice(names)) else []
    places += [[at] for at in whole_rolls(names) if at not in dice]
    columns = [
        [under_name(names[place[0]], one_item(*(_cell(cells, at) for at in place))) for _, cells in rows]
        for place in places
    ]
    sure = columns[:1] if dice else []
    return sure + list(filter(_holds_rolls, columns[len(sure) :])) or columns[:1]


def _cell(cells: Sequence[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _holds_rolls(column: Sequence[str]) -> bool:
    items = list(filter(None, column))
    counts_up = len(items) > 1 and all(item == str(at) for at, item in enumerate(items[:5], 1))
    return not counts_up and 2 * sum(map(is_roll, items)) > len(items)


def _best(items: Sequence[str]) -> str:
    """Of a row's ways of telling its roll, faces beat totals, but a typo in the likeliest is not hidden."""
    first = next(filter(None, items), "")
    return next(filter(gives_faces, items), first) if is_roll(first) else first
