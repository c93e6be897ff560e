"""The two ways in: a line of text becomes cells, and a field of a sheet becomes one cell.

A long log repeats a few texts many times, so the results are cached.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.records.roll_logs.cells.dates import with_dates_as_faces
from game.records.roll_logs.cells.line_reader import read_line
from game.records.roll_logs.cells.notation import Notation
from game.records.roll_logs.cells.token_rolls import token_as_cell
from game.records.roll_logs.cells.tokens import MOST_DIGITS, Token, TokenKind, tokens_of
from game.records.roll_logs.log import as_faces
from game.records.roll_logs.table import EMPTY, Cell
from game.rules.dice import FACES

_LONGEST_CACHED_LINE = 200
_NOT_BARE_TOTALS = re.compile(r"[^0-9,;\t ]")
_NOT_BARE_FACES = re.compile(r"[^1-6,;\t -]|(?<!\d)-|-(?!\d)|(?<!-)\d(?!-)|-\d-")
_BARE_FIELD = re.compile(r"([0-9-]+) *[,;\t]?|[,;\t]")
_WHOLE_WITH_DECIMAL_COMMA = re.compile(r"(\d\d?),0+")


def cells_of(text: str, notation: Notation) -> Sequence[Cell]:
    """The cells of a line: one for each number that may be a roll, and one for each other field."""
    return _cached_cells(text, notation) if len(text) < _LONGEST_CACHED_LINE else _cells(text, notation)


@lru_cache(maxsize=4096)
def one_cell(text: str, notation: Notation) -> Cell:
    """A sheet's cell, with all that it holds."""
    if whole := _WHOLE_WITH_DECIMAL_COMMA.fullmatch(text):
        return one_cell(whole[1], notation)
    if text.isdecimal() and not notation.dates_are_faces:
        return _bare_cell(text, notation)
    parts = cells_of(text, notation)
    numbers = [part.number for part in parts if part.number is not None]
    has_only_bare_numbers = numbers and not any(part.rolls and part.number is None for part in parts)
    if notation.spaced_faces and has_only_bare_numbers:
        if faces := as_faces(*numbers):
            return Cell(text, (faces,))
        if len(numbers) > 1 or numbers[0] <= max(FACES):  # A lone 4 may be one die, but a lone 9 is a total.
            return Cell(text, typo=text)
    return Cell(
        text,
        rolls=tuple(roll for part in parts for roll in part.rolls),
        number=numbers[0] if len(numbers) == 1 else None,
        aside=tuple(reason for part in parts for reason in part.aside),
        typo=next((part.typo for part in parts if part.typo), ""),
        unclear=next((part.unclear for part in parts if part.unclear), ""),
        point=next((part.point for part in parts if part.point), None),
        disagrees=any(part.disagrees for part in parts),
    )


def _cells(text: str, notation: Notation) -> Sequence[Cell]:
    if notation.dates_are_faces:
        return read_line(with_dates_as_faces(tokens_of(text)), notation)
    if _is_bare(text):
        return [_bare_cell(found[1], notation) if found[1] else EMPTY for found in _BARE_FIELD.finditer(text)]
    return read_line(list(tokens_of(text)), notation)


_cached_cells = lru_cache(maxsize=4096)(_cells)


def _is_bare(text: str) -> bool:
    """`6, 8, 7` or `3-4 6-1`. A long log is mostly such lines, which need none of the rules about words."""
    return not _NOT_BARE_TOTALS.search(text) or not _NOT_BARE_FACES.search(text)


@lru_cache(maxsize=4096)
def _bare_cell(text: str, notation: Notation) -> Cell:
    numbers = tuple(int(digits[:MOST_DIGITS]) for digits in text.split("-"))
    kind = TokenKind.PAIR if len(numbers) > 1 else TokenKind.NUMBER
    return token_as_cell(Token(kind, text, numbers, ""), notation)
