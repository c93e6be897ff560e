"""What the player can say about how to read a log, and the refusal that asks for it."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from game.rules.money import quoted
from game.rules.refusal import Refused

AMBIGUOUS = "ambiguous-log"
"""The code of the refusal that a `Reading` settles."""

ALL_SHEETS = -1
_FIELD_FOR_WORD = {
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
        """The value of `--read-as` that gives this reading."""
        firsts = [column_letter(at) for at in self.columns if at - 1 not in self.columns]
        lasts = [column_letter(at) for at in self.columns if at + 1 not in self.columns]
        spans = [
            first if first == last else f"{first}-{last}" for first, last in zip(firsts, lasts, strict=True)
        ]
        sheet = {0: "", ALL_SHEETS: "sheets"}.get(self.sheet, f"sheet{self.sheet}")
        return ",".join(filter(None, (sheet, *spans, self.direction, self.numbers, self.unclear)))


def parse_reading(text: str) -> Reading:
    """Read the value of `--read-as`, or raise Refused.

    >>> str(parse_reading("Down d, b-c"))
    'B-D,down'
    """
    fields: dict[str, str] = {}
    columns: set[int] = set()
    sheet = 0
    for word in re.split(r"[\s,;]+", text.lower().strip(" ,;")):
        if word in _FIELD_FOR_WORD:
            if fields.setdefault(_FIELD_FOR_WORD[word], word) != word:
                raise Refused(f"{fields[_FIELD_FOR_WORD[word]]} cannot go with {word}.")
        elif found := re.fullmatch(r"sheet([1-9][0-9]{0,2})|sheets", word):
            sheet = int(found[1] or ALL_SHEETS)
        elif found := re.fullmatch(r"([a-z]{1,2})(?:[-:]([a-z]{1,2}))?", word):
            first, last = sorted((_column_index(found[1]), _column_index(found[2] or found[1])))
            columns.update(range(first, last + 1))
        else:
            known = f"columns such as B or B-F, sheet2, sheets, or one of {', '.join(_FIELD_FOR_WORD)}"
            raise Refused(f"{quoted(word)} is not a way to read a log: give {known}.")
    return Reading(columns=tuple(sorted(columns)), sheet=sheet, **fields)


def column_letter(index: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    rounds, letter = divmod(index, len(ascii_uppercase))
    return (column_letter(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def _column_index(letters: str) -> int:
    rounds = _column_index(letters[:-1]) + 1 if len(letters) > 1 else 0
    return rounds * len(ascii_uppercase) + ascii_uppercase.index(letters[-1].upper())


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


def roll_or_note(line: int, text: str, reading: Reading) -> Ambiguous:
    """The question about a number that may be a roll or a note."""
    answers = (
        ("Count as rolls", reading._replace(unclear="keep")),
        ("Set aside", reading._replace(unclear="skip")),
    )
    return Ambiguous(f"{place(line)}{quoted(text)} may be a roll, or only a note", answers)


def taken_as_roll(line: int, text: str, reading: Reading) -> bool:
    """The player's answer to `roll_or_note`. Raises that question if there is none yet."""
    if not reading.unclear:
        raise roll_or_note(line, text, reading)
    return reading.unclear == "keep"


def totals_or_faces(doubt: str, reading: Reading) -> Ambiguous:
    """The question whether bare numbers are totals or faces."""
    return Ambiguous(doubt, [(each.title(), reading._replace(numbers=each)) for each in ("totals", "faces")])


def which_direction(doubt: str, reading: Reading, **labels: str) -> Ambiguous:
    """The question about the order of the rolls, with a label for each direction that is offered."""
    return Ambiguous(doubt, [(label, reading._replace(direction=way)) for way, label in labels.items()])
