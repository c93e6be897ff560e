"""What the player can say about how to read a log, and the refusal that asks for it."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.rules.money import quoted
from game.rules.refusal import Refused

AMBIGUOUS = "ambiguous-log"
"""The code of the refusal that a `Reading` settles."""

ALL_SHEETS = -1
_WORDS = {
    **dict.fromkeys(("totals", "faces"), "numbers"),
    **dict.fromkeys(("across", "down", "up"), "direction"),
    **dict.fromkeys(("keep", "skip"), "unclear"),
}


class Reading(NamedTuple):
    """One way to read a log. Whatever is left empty is worked out from the file."""

    numbers: str = ""
    """`totals`, or `faces` to take the numbers two at a time."""
    columns: tuple[int, ...] = ()
    """The columns that hold the rolls, from 0."""
    direction: str = ""
    """`across` each row, `down` each column, or `up` from the last row."""
    unclear: str = ""
    """`keep` or `skip` the numbers that may be rolls or notes."""
    sheet: int = 0
    """Which sheet of a workbook, from 1, or `ALL_SHEETS`."""

    def __str__(self) -> str:
        runs = [
            [at for _, at in run] for _, run in groupby(enumerate(self.columns), lambda at: at[1] - at[0])
        ]
        spans = ["-".join(map(column_letter, sorted({run[0], run[-1]}))) for run in runs]
        sheet = {0: "", ALL_SHEETS: "sheets"}.get(self.sheet, f"sheet{self.sheet}")
        return ",".join(filter(None, (sheet, *spans, self.direction, self.numbers, self.unclear)))


def parse_reading(text: str) -> Reading:
    """Read the value of `--read-as`, or raise Refused.

    >>> str(parse_reading("Down d, b-c"))
    'B-D,down'
    """
    said: dict[str, str] = {}
    columns: set[int] = set()
    sheet = 0
    for word in re.split(r"[\s,;]+", text.lower().strip(" ,;")):
        if word in _WORDS:
            if said.setdefault(_WORDS[word], word) != word:
                raise Refused(f"{said[_WORDS[word]]} cannot go with {word}.")
        elif found := re.fullmatch(r"sheet([1-9][0-9]{0,2})|sheets", word):
            sheet = int(found[1] or ALL_SHEETS)
        elif found := re.fullmatch(r"([a-z]{1,2})(?:[-:]([a-z]{1,2}))?", word):
            first, last = sorted((_column_index(found[1]), _column_index(found[2] or found[1])))
            columns.update(range(first, last + 1))
        else:
            known = f"columns such as B or B-F, sheet2, sheets, or one of {', '.join(_WORDS)}"
            raise Refused(f"{quoted(word)} is not a way to read a log: give {known}.")
    return Reading(columns=tuple(sorted(columns)), sheet=sheet, **said)


def column_letter(index: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _column_index(letters: str) -> int:
    return (26 * (_column_index(letters[:-1]) + 1) if letters[:-1] else 0) + ord(letters[-1]) - ord("a")


class Ambiguous(Refused):
    """The player has to choose. `doubt` says why, and `readings` are the likely answers, with labels."""

    def __init__(self, doubt: str, readings: Iterable[tuple[str, Reading]]) -> None:
        self.doubt = doubt
        self.readings: Sequence[tuple[str, Reading]] = list(readings)
        flags = " or ".join(
            f"--read-as {reading} ({label[0].lower()}{label[1:]})" for label, reading in self.readings
        )
        super().__init__(f"{doubt}. Choose with {flags}.", AMBIGUOUS)


def typo(line: int, text: str, hint: str = "write a total from 2 to 12, or faces such as 3-4") -> Refused:
    """The refusal of something that stands among the rolls and is none."""
    return Refused(f"{place(line)}{quoted(text)} is not a roll: {hint}.", "log")


def place(line: int) -> str:
    """The start of a message about a line. The values of a very large JSON file have no line, which is 0."""
    return f"line {line}: " if line else ""


def unclear(line: int, text: str, reading: Reading) -> Ambiguous:
    """The question about a number that may be a roll or a note."""
    answers = (
        ("Count as rolls", reading._replace(unclear="keep")),
        ("Set aside", reading._replace(unclear="skip")),
    )
    return Ambiguous(f"{place(line)}{quoted(text)} may be a roll, or only a note", answers)
