"""The items of a log, such as `7`, `h8`, `3-4` or `34`, and the rolls that they stand for."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from game.records.roll_logs.log import LoggedRoll
from game.rules.dice import FACES, TOTALS
from game.rules.money import quoted
from game.rules.refusal import Refused

Reading = Literal["totals", "faces"]
"""What bare numbers stand for, where the player has to say."""

Row = tuple[int, list[str]]
"""A line's number, and the items on it."""

AMBIGUOUS = "ambiguous-log"
"""The code of the refusal that a `Reading` settles."""

_NAMED = "two three four five six seven eight nine ten eleven twelve"
_WORDS = {"yo": "11", **{word: str(total) for total, word in enumerate(_NAMED.split(), 2)}}
_REWRITES = tuple(
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"[\u2010-\u2015\u2212]", "-"),
        (r"\b(\d+)\.0+\b", r"\1"),
        (r"\(\s*(\d+)(?:\s*[,;]\s*|\s+)(\d+)\s*\)", r" \1-\2 "),
        (r"(?<=\d) *[-+/&] *(?=\d)", "-"),
        (r"(?<=\d) *= *(?=\d)", "="),
        (r"\b(h)(?:ard)?[ -]*(\d+)\b|\b(e)(?:asy|z)?[ -]*(\d+)\b", r"\1\2\3\4"),
        (
            r"\b(\d+)-?(?:(h)(?:ard)?|(e)(?:asy|z)?)\b|\b(\d+) +(?:(h)(?:ard)?|(e)(?:asy|z)?)\b",
            r"\2\3\5\6\1\4",
        ),
    )
)
_NEEDS_REWRITING = re.compile(r"[^\d\s,;]")
_ITEM = re.compile(r"[^\s,;|\"'()\[\]]+")
_ROLL = re.compile(r"(?P<way>[he]?)0?(?P<total>\d\d?)|(?P<first>\d)-(?P<second>\d)(?:=(?P<sum>\d\d?))?")
CELL_ERROR = re.compile(r"(?i)#(?:N/A\b|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)")
"""What a spreadsheet saves in place of a value. It starts no comment."""


def items_of(text: str) -> list[str]:
    """Split a line into items, each in one plain spelling.

    >>> items_of("7, Hard 8; (3, 4) 6 + 1 4E")
    ['7', 'h8', '3-4', '6-1', 'e4']
    """
    if not _NEEDS_REWRITING.search(text):
        return _ITEM.findall(text)
    return list(_items_of(text))


@lru_cache(maxsize=1024)
def _items_of(text: str) -> tuple[str, ...]:
    text = re.sub(r"[a-z]+", lambda word: _WORDS.get(word[0], word[0]), " ".join(text.lower().split()))
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return tuple(item for found in _ITEM.findall(text) if (item := found.rstrip(".!*-")))


def is_joined(item: str) -> bool:
    """Whether an item can be two faces written together."""
    return len(item) == 2 and item[0] in "123456" and item[1] in "123456"


def is_roll(item: str) -> bool:
    """Whether an item is a roll on some reading."""
    return is_joined(item) or _plain(item) is not None


def gives_faces(item: str) -> bool:
    """Whether an item can only be a roll with its faces."""
    roll = _plain(item)
    return roll.faces is not None if roll else is_joined(item)


@lru_cache(maxsize=1024)
def _plain(item: str) -> LoggedRoll | None:
    """An item that is a total, a total with its way, or two faces with a sign between them."""
    found = _ROLL.fullmatch(item)
    if not found:
        return None
    if found["first"]:
        first, second = int(found["first"]), int(found["second"])
        adds_up = int(found["sum"] or first + second) == first + second
        return (
            LoggedRoll(first + second, (first, second)) if adds_up and {first, second} <= {*FACES} else None
        )
    total, way = int(found["total"]), found["way"]
    if total not in ((4, 6, 8, 10) if way else TOTALS):
        return None
    return LoggedRoll(total, (total // 2, total // 2)) if way == "h" else LoggedRoll(total, easy=way == "e")


def typo(line: int, item: str, hint: str = "a total from 2 to 12, or faces such as 3-4") -> Refused:
    """The refusal of an item that is no roll."""
    return Refused(f"line {line}: {quoted(item)} is not a roll: write {hint}.", "log")


class Ambiguous(Refused):
    """A log can be read in two ways. `doubt` says how, without naming the flag that settles it."""

    def __init__(self, doubt: str) -> None:
        super().__init__(f"{doubt}: say which with --read-as totals or --read-as faces.", AMBIGUOUS)
        self.doubt = doubt


def rolls_of(rows: Sequence[Row], reading: Reading | None) -> tuple[LoggedRoll, ...]:
    """The rolls that the items stand for, or raise Refused at the first that is none."""
    counts = Counter(item for _, items in rows for item in items)
    faces = sum(count for item, count in counts.items() if is_joined(item) and not _plain(item))
    totals = sum(
        count for item, count in counts.items() if _plain(item) and "-" not in item and not is_joined(item)
    )
    joined = faces > totals or (reading == "faces" and not totals)
    meanings = {item: _meaning(item, joined) for item in counts}
    if None in meanings.values():
        line, item = next((line, item) for line, items in rows for item in items if not meanings[item])
        raise typo(line, item, "two faces, as the rest of the log does") if joined else typo(line, item)
    if not (faces or totals or reading) and counts.keys() & {"11", "12"}:
        raise Ambiguous("11 and 12 can be totals or two faces, and nothing else in the log tells")
    return tuple(roll for _, items in rows for item in items if (roll := meanings[item]))


def _meaning(item: str, joined: bool) -> LoggedRoll | None:
    if joined and item.isdecimal():
        return _plain("-".join(item)) if is_joined(item) else None
    return _plain(item)
