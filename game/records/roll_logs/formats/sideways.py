"""Sheets that lie on their side, with names such as `Die 1` and `Die 2` down the first column."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from game.records.roll_logs.choice import Reading
from game.records.roll_logs.formats.headers import TITLE_ROWS, Fields
from game.records.roll_logs.formats.sheets import sheet_table
from game.records.roll_logs.table import LogTable
from game.records.roll_logs.vocabulary import Heading, heading_of

_MOST_NAMES = 8
_LONGEST_TEXT = 100_000
_NAME_AND_VALUES = re.compile(r"(?m)^ *([^\W\d][^,;\t:\n]*)[,;\t:](.*)")
_LINE_OF_NUMBERS = re.compile(r"(?m)^.*\d\W+\d")


def sideways_table(text: str, reading: Reading) -> LogTable | None:
    """The table of a short text that lies on its side; None for any other."""
    if text.count("\n") > TITLE_ROWS or len(text) > _LONGEST_TEXT:
        return None
    named = _NAME_AND_VALUES.findall(text)
    if len(named) != len(_LINE_OF_NUMBERS.findall(text)):
        return None
    rows = turned_upright(
        [(1, [name, *re.split(r" *[,;\t] *| +", values.strip(" "))]) for name, values in named]
    )
    return sheet_table(rows, reading) if rows else None


def turned_upright(rows: Sequence[Fields]) -> list[Fields] | None:
    """The columns as rows, if the sheet lies on its side."""
    filled = {at: fields for at, (_, fields) in enumerate(rows) if any(fields[1:])}
    if not _is_sideways(list(filled.values())):
        return None
    line, _ = rows[min(filled)]
    return [(line, list(column)) for column in zip_longest(*filled.values(), fillvalue="")]


def _is_sideways(rows: Sequence[Sequence[str]]) -> bool:
    """`Die 1,3,6` over `Die 2,4,1`, or `#,1,2,3` over `Total,7,9,4`."""
    headings = [heading_of(fields[0]) for fields in rows]
    if len(rows) > _MOST_NAMES or Heading.UNKNOWN in headings:
        return False
    is_numbered = any(list(fields[1:4]) == ["1", "2", "3"] for fields in rows)
    has_totals = Heading.TOTAL in headings[1:] or Heading.ROLL in headings[1:]
    return headings.count(Heading.DIE) == 2 or (is_numbered and has_totals)
