"""Splits text into tokens: rolls in their many spellings, other numbers, words and punctuation."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from game.records.roll_logs.log import LoggedRoll
from game.records.roll_logs.vocabulary import MONTHS, TOTAL_WORDS
from game.rules.dice import FACES, TOTALS

_MONTH = f"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})\\b"
_SPELLED = (
    r"(?:snake[ -]?eyes|ace[ -]?deuce|little joe|big red|box ?cars|yo[ '-]*e?leven|"
    f"{'|'.join(word for word in TOTAL_WORDS if word != 'nina')})"
)
_TOTAL = rf"(?:\d\d?|{_SPELLED})"
_END = r"(?![^\W_]|[.:]\d)"
_KINDS = {
    "link": r"(?:https?://|www\.)\S+",
    "error": r"\#(?:N/A\b|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)|"
    r"(?:\d-)?(?<![\w?])\?+|[x×*]\d\b(?![ ]odds)|twice\b",
    "ordinal": r"(?:(?:roll|throw|shooter|hand|table|player|session|game|round|seat)[ ]?\#[ ]?|\#)\d+|"
    r"\d+(?:st|nd|rd|th)\b",
    "comment": r"(?:\#|//).*",
    "tallied": r"\d\d?'?s\b",
    "date": r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|(?:\d\d?[/.]\d\d?[/.]\d\d|"
    r"\d\d?-\d\d?-(?:0\d|1[3-9]|[2-9]\d))(?![-/.]\d))(?!\d)(?:[T ]00:00(?::00)?\b|T[\d:.+Z-]+)?|"
    rf"\d\d?[-./]{_MONTH}\.?(?:-\d{{2,4}})?|{_MONTH}-\d{{1,4}}\b|"
    rf"(?<!\d[ ,])(?<!\d,[ ])\d\d?\.?[ ]{_MONTH}(?!:)(?:,?[ ]\d{{4}})?|"
    rf"{_MONTH}\.?[ ](?:\d\d?(?:st|nd|rd|th)?,?[ ]\d{{4}}|\d{{4}}|\d\d?(?!\d|,?[ ]*\d|-\d))|"
    r"\d\d?/(?:1[3-9]|[23]\d)\b",
    "time": r"\d\d?(?:[:.]\d\d){0,2}[ ]?[ap]\.?m\b|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?!\d)|\d\d?h\d\d\b",
    "money": r"[-+]?[$€£¥][ ]?[-+]?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?k?|"
    r"[-+]?\d+(?:[.,]\d\d)?(?:[ ]?[€£%](?![ ]?\d)|\$)|"
    r"(?:\d-\d-)?\d+x(?=[ ]odds)|2d6\b|\d-\d-\dx|\d+u\b",
    "chain": r"\d\d?(?:(?:-\d\d?){2,}|(?:[ ]-[ ]\d\d?){2,}|(?:[/.]\d\d?){2,})(?:[ -]?out\b)?" + _END,
    "pair": r"(?!7[ ]+[-/][ ])\d\d?(?:[-+/&]|[ ]+[-+/&][ ]+)\d\d?(?:[ -]?out\b)?"
    + _END
    + r"|[1-6][x:][1-6]\b|"
    r"\([ ]*\d(?:[ ]*[,;][ ]*|[ ]+)\d[ ]*\)|[⚀-⚅][ ]?[⚀-⚅]",
    "signed": r"(?<![\w)])(?<!^)[-+]\d+(?:[.,]\d{3}(?!\d))*(?:\.\d+)?|^[-+]\d+(?:\.\d+)?",
    "out": r"(?:7|seven)[ -]?out\b|sevened[ -]out\b|7[ -]?so\b|7[ox]\b",
    "way": rf"(?:hard|easy|soft|ez)[ -]*{_TOTAL}\b|[he]-?\d\d?\b|\d\d?-?(?:hard|easy|hw|ez|h|e)\b|"
    rf"{_TOTAL}[ ]+(?:the[ ])?(?:hard|easy|h|e)\b(?:[ ]?way\b|(?![ -]*{_TOTAL}\b))|"
    rf"{_TOTAL}[ ]*\((?:hard|easy|h|e)(?:[ ]?way)?\)|"
    r"[he][ ]\d\d?\b",
    "spelled": rf"{_SPELLED}\b(?!')",
    "number": r"\d+(?:\.0+)?(?:[pwlc]|pt)?" + _END,
    "decimal": r"\d+\.\d+\b(?!\.\d)",
    "garbled": r"\d\w*(?:[.:]\d+)*",
    "word": r"come[ -]?out\b|no[ -](?:roll|dice)\b|buy[ -]in\b|[^\W\d_][\w']*",
    "break": r"[,;|\t]",
    "open": r"[(\[]",
    "close": r"[)\]]",
    "equals": r"=>?|->|→",
    "colon": r":",
    "stop": r"[.!](?=[ ]|$)|(?<=[ ])-(?=[ ])",
}
_TOKEN = re.compile(
    r"(?P<plain>\d+(?=[,;\t]|$|[ ]\d))|" + "|".join(f"(?P<{kind}>{each})" for kind, each in _KINDS.items()),
    re.I,
)
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_EXCEL_DAYS = range(36526, 55153)
"""The numbers that a spreadsheet keeps for the dates of 2000 to 2050."""


class Token(NamedTuple):
    """A piece of text, with its kind and the whole numbers in it. `gap` is the space or sign before it."""

    kind: str
    text: str
    numbers: tuple[int, ...]
    gap: str


def tokens_of(text: str) -> Iterator[Token]:
    """Split a line or a cell.

    >>> [token.kind for token in tokens_of("9:15 Ann 3-4 hard 8 $25")]
    ['time', 'word', 'pair', 'way', 'money']
    """
    end = 0
    for found in _TOKEN.finditer(text):
        yield _token(found.lastgroup or "", found[0], text[end : found.start()])
        end = found.end()


@lru_cache(maxsize=4096)
def _token(kind: str, text: str, gap: str) -> Token:
    numbers = [int(digits[:18]) for digits in re.findall(r"\d+", text)]
    if kind in ("plain", "number"):
        return Token("number", text, (numbers[0],), gap)
    if kind == "pair" and not numbers:
        numbers = [ord(die) - ord("⚀") + 1 for die in text.replace(" ", "")]
    elif kind in ("way", "spelled", "out") and not numbers:
        spelled = re.findall(_SPELLED, text, re.I)[0]
        numbers = [TOTAL_WORDS.get(re.sub(r"\W", "", spelled.lower()), 0)]
    return Token(kind, text, tuple(numbers), gap)


@lru_cache(maxsize=256)
def as_faces(*numbers: int) -> LoggedRoll | None:
    """The roll with these two faces, if they are faces."""
    if len(numbers) == 2 and numbers[0] in FACES and numbers[1] in FACES:
        return LoggedRoll(sum(numbers), (numbers[0], numbers[1]))
    return None


@lru_cache(maxsize=256)
def as_total(number: int) -> LoggedRoll | None:
    """The roll with this total, if it is one."""
    return LoggedRoll(number) if number in TOTALS else None


def as_way(token: Token) -> LoggedRoll | None:
    """The roll of `hard 8` or `8e`."""
    if (total := token.numbers[0]) not in (4, 6, 8, 10):
        return None
    is_hard = re.search(r"hard|(?<![a-z])hw?(?![a-z])", token.text, re.I)
    return as_faces(total // 2, total // 2) if is_hard else LoggedRoll(total, easy=True)


def with_dates_as_faces(tokens: Iterable[Token]) -> list[Token]:
    """The same tokens, with each date that can be a roll turned back into its faces."""
    return [
        token._replace(kind="pair", numbers=roll.faces)
        if (roll := date_as_faces(token)) and roll.faces
        else token
        for token in tokens
    ]


def date_as_faces(token: Token) -> LoggedRoll | None:
    """The roll that a spreadsheet turned into this date: `3-4` becomes 4-Mar, 3/4/2026 or 46085."""
    numbers = token.numbers
    if token.kind == "number" and numbers[0] in _EXCEL_DAYS:
        day = _EXCEL_DAY_ZERO + timedelta(numbers[0])
        return as_faces(day.month, day.day)
    if token.kind != "date" or any(numbers[3:]):
        return None
    if month := re.search(_MONTH, token.text, re.I):
        return as_faces(MONTHS.get(month[0].lower(), 0), numbers[0])
    return as_faces(*(numbers[1:3] if numbers[0] > 31 else numbers[:2]))
