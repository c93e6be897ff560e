"""Finds the row of a sheet that names its columns."""

import re
from collections.abc import Sequence

from game.records.roll_logs.cells.notation import Notation, notation_of
from game.records.roll_logs.cells.parsing import cells_of, one_cell
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.vocabulary import ROLL_HEADINGS, Heading, heading_of

Fields = tuple[int, Sequence[str]]
"""A row's line number, and the text of its cells."""

TITLE_ROWS = 50
"""How far down the header may be."""
HEADER_SAMPLE_ROWS = 2 * TITLE_ROWS
"""The header must fit the rows below it, down to here."""
_FEWEST_NUMBERED_COLUMNS = 3
_MOST_TOO_WIDE, _MOST_TOO_WIDE_UNDER_UNKNOWN_NAMES = 1 / 2, 1 / 10
"""The share of rows that may have more cells than the header."""


def header_index(rows: Sequence[Fields]) -> int | None:
    """Which row is the header: of those above the rolls that fit, the one with the most known names."""
    known_names: dict[int, int] = {}
    for at, (_, fields) in enumerate(rows[:TITLE_ROWS]):
        is_under_dice = any(Heading.DIE in map(heading_of, rows[each][1]) for each in known_names)
        if is_under_dice and "1" in fields:  # 1,2,3 is a roll here, and does not number the columns.
            break
        if may_be_header(fields):
            below = [each for _, each in rows[at + 1 :] if any(map(has_digit, each)) or _has_rolls(each)]
            if _fits(fields, below) and not _is_first_roll(fields, below):
                known_names[at] = sum(heading_of(name) in ROLL_HEADINGS for name in fields)
        elif _has_rolls(fields) and (any(known_names.values()) or not _is_title(fields)):
            break
    if not known_names:
        return None
    best = max(reversed(known_names), key=known_names.__getitem__)
    has_rolls_above = any(_has_rolls(fields[1:]) for _, fields in rows[:best])
    return best if known_names[best] or not has_rolls_above else None


def may_be_header(fields: Sequence[str]) -> bool:
    """Whether these can be the names of columns. Numbers can, if they count from 1."""
    numbers = [text for text in fields if text.isdecimal()]
    names = [text for text in fields if text and not text.isdecimal()]
    if len(fields) < 2 or not any(fields) or fields[0].startswith("# "):
        return False
    if numbers and not _are_column_numbers(numbers):
        return False
    notation = notation_of(names, Reading())._replace(lines_have_names=False, one_roll_per_line=False)
    has_known_name = any(heading_of(name) in ROLL_HEADINGS for name in names)
    return all(_is_name(name, notation, has_known_name) for name in names)


def has_digit(text: str) -> bool:
    """Whether there is a digit anywhere in a text."""
    return bool(re.search(r"\d", text))


def _are_column_numbers(numbers: list[str]) -> bool:
    """`1,2,3`"""
    return len(numbers) >= _FEWEST_NUMBERED_COLUMNS and numbers == [str(at + 1) for at in range(len(numbers))]


def _is_name(text: str, notation: Notation, beside_known_name: bool) -> bool:
    has_values = re.search(r"[$€£] ?\d|\d:\d\d|\d[ ,]+\d", text)
    if has_values and "(" not in text:  # "Bet ($5 units)" is a name.
        return False
    if beside_known_name and text[0].isalpha():  # Beside "Roll", "Hard 8" is the name of a bet's column.
        return True
    is_unknown = heading_of(text) in (Heading.UNKNOWN, Heading.OTHER)
    if is_unknown and len(text) > 1 and one_cell(text, notation).numeric:  # yo
        return False
    return bool(re.search(r"[^\W\d]|[#%$€£]|\d[-/.]\d+[-/.]\d|^\+/-$", text))  # a letter, a sign or a date


def _has_rolls(fields: Sequence[str]) -> bool:
    return any(text == "1" or one_cell(text, Notation(dates_are_faces=True)).rolls for text in fields)


def _is_title(fields: Sequence[str]) -> bool:
    """`Table,4`: it starts with a word, and has no list of rolls."""
    rolls = sum(len(cell.rolls) for cell in cells_of("\t".join(fields), Notation()))
    return rolls < 2 and bool(re.match(r"[^\W\d]|#", next(filter(None, fields))))


def _is_first_roll(fields: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """`1,2,3` over full rows is two faces and their total."""
    return list(fields) == ["1", "2", "3"] and all(map(all, below))


def _fits(names: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether the rows below have a header's width."""
    if not below:
        return False
    too_wide = sum(any(fields[len(names) :]) or fields[0].startswith("[") for fields in below) / len(below)
    if not any(heading_of(name) in ROLL_HEADINGS for name in names):
        is_filled = any(len(fields) >= len(names) for fields in below)
        return sum(map(bool, names)) > 1 and is_filled and too_wide < _MOST_TOO_WIDE_UNDER_UNKNOWN_NAMES
    is_filled = any(len(fields) > 1 for fields in below) or not any(names[1:])
    return is_filled and (too_wide < _MOST_TOO_WIDE or _rolls_run_past_the_names(names, below[0]))


def _rolls_run_past_the_names(names: Sequence[str], first_row: Sequence[str]) -> bool:
    """`Shooter,Rolls` over `Ann,6,8,5,7`."""
    starts_with_a_label = (
        heading_of(names[0]) is Heading.OTHER and not one_cell(first_row[0], Notation()).rolls
    )
    return starts_with_a_label and heading_of(names[-1]) in ROLL_HEADINGS
