"""Logs that are lists in square brackets, among titles and notes: `[7, 10, 3]` or `[[3, 4], [6, 1]]`."""

import re
import sys
from collections.abc import Iterator

from game.records.roll_logs.cells.notation import notation_of
from game.records.roll_logs.cells.parsing import cells_of
from game.records.roll_logs.choice import Reading, taken_as_roll
from game.records.roll_logs.formats.text import TextLine, lines_of, lines_table
from game.records.roll_logs.table import LogTable
from game.records.roll_logs.trends import at_least_half, counts_up, mostly
from game.rules.refusal import Refused

_SAMPLED_CHARACTERS = 100_000
_LONGEST_INNER_LIST = 2000
"""In characters. A shorter list inside another is one row, however many lines it takes."""
_LIST_OF_ROLLS = re.compile(
    r"""\[ (?![^\[\]]{0,30}\d:\d\d)                # not [3/4/25, 10:12]
    [\s"'(]* (?:[he]?\d\d?|yo)\b [^\[\]:]*?        # a roll
    [,;\s] [\s"'(]* [he]?\d                        # and the start of another
    """,
    re.I | re.X,
)
_LIST_OF_TWO = re.compile(r"\[\s*(\w+|\"\d\")\s*,\s*(\w+|\"\d\")\s*\]")
_TWO_FACES = re.compile(r"\[[\s\"]*[1-6][\s\"]*,[\s\"]*[1-6][\s\"]*\]")
_REMARK = re.compile(r"[^\W\d][^,;]*\s\d+|\d{3,}|\d+:[\d:]+|\D*")
"""What is in brackets and is no list: [part 2], [2024], [21:05] or [code]."""


def lists_table(text: str, reading: Reading) -> LogTable | None:
    """The table of a text whose rolls are in lists; None if it has no such list."""
    if not _LIST_OF_ROLLS.search(text, 0, _SAMPLED_CHARACTERS):
        return None
    return lines_table("lists in brackets", _lists_and_notes(text, reading), reading)


def with_pairs_as_faces(text: str) -> str:
    """Where most lists are two faces, write each as `3-4`, and leave the line numbers as they are."""

    def as_pair(found: re.Match[str]) -> str:
        pair = f" {found[1]}-{found[2]} ".replace('"', "").replace("null", "?")
        return sys.intern(pair + "\n" * found[0].count("\n"))  # A million pairs share a few strings.

    return _LIST_OF_TWO.sub(as_pair, text) if _lists_are_faces(text[:_SAMPLED_CHARACTERS]) else text


def _lists_are_faces(text: str) -> bool:
    """`[3, 4] [6, 1]`, but not a lone `[3, 4]`, nor the numbered totals `[1, 4] [2, 9]`."""
    lists = re.findall(r"\[[^\[\]]*\d[^\[\]]*\]", text)
    is_lone = len(lists) == 1 and not re.search(r"\[\s*\[", text)
    if is_lone or not mostly(each.count(",") == 1 for each in lists):
        return False
    are_faces = [_TWO_FACES.fullmatch(each) for each in lists if each.count(",") == 1]
    are_numbered = counts_up([int(first) for first in re.findall(r"\[\s*(\d{1,9})\s*,", text)])
    return all(are_faces) if are_numbered else at_least_half(are_faces)


def _lists_and_notes(text: str, reading: Reading) -> Iterator[TextLine]:
    """The lines inside the lists as rolls, and those around them as notes."""
    opened_on: list[int] = []
    line = 1
    for found in re.finditer(r"[\[\]]|[^\[\]]+", text):
        part = found[0]
        if part == "[":
            opened_on.append(line)
        elif part == "]":
            del opened_on[-1:]
        else:
            yield from _lines_between_brackets(part, line, len(opened_on), reading)
        line += part.count("\n")
    if opened_on:
        raise Refused(f"line {opened_on[0]}: a list starts with [ and is never closed with ].", "log")


def _lines_between_brackets(part: str, first_line: int, depth: int, reading: Reading) -> Iterator[TextLine]:
    if depth > 1 and len(part) < _LONGEST_INNER_LIST and re.search(r"\w", part):
        yield TextLine(first_line, " ".join(part.split()))
        return
    is_remark = depth == 1 and bool(_REMARK.fullmatch(part))
    for line in lines_of(part):
        if text := line.text.strip(" ,;\t"):
            number = first_line + line.number - 1
            yield TextLine(number, text, is_remark if depth else not _is_rolls_too(number, text, reading))


def _is_rolls_too(line: int, text: str, reading: Reading) -> bool:
    """Whether text outside the lists is rolls. If it looks like them, only the player can tell."""
    count = sum(len(cell.rolls) for cell in cells_of(text, notation_of([text], Reading())))
    has_only_rolls = count > 0 and re.fullmatch(r"[\d\s,;-]+", text)
    is_a_list = count > 2
    return bool(has_only_rolls or is_a_list) and taken_as_roll(line, text, reading)
