"""Reads the rolls in a file or in pasted text."""

import re
import unicodedata
from pathlib import Path

from game.records.lines import LARGEST_FILE, Unreadable, decode
from game.records.reader import Record
from game.records.roll_logs.items import Reading
from game.records.roll_logs.log import LoggedRoll, RollLog
from game.records.roll_logs.objects import read_objects
from game.records.roll_logs.sheet import read_sheet
from game.records.roll_logs.text import read_plain
from game.rules.dice import total
from game.rules.moves import Roll
from game.rules.refusal import Refused

_TOO_LARGE = "The roll log is over the limit of 64 MB."
_FIRST_LINE = re.compile(r"^ ?[^\s#][^\n#]*", re.M)
_TABLE = re.compile(r" ?table [a-z]+ ?", re.I)
_MOVE = re.compile(r"^ ?roll\b", re.I | re.M)
_JSON_KEY = re.compile(r'\{\s*"[^"\n]*"\s*:')
_JSON_START = re.compile(r"^[ \t]*[\[{]", re.M)
_NOT_JSON = re.compile(r"^[ \t]*(?:```|//|#).*", re.M)


def read_file(path: Path, reading: Reading | None = None) -> RollLog:
    """Read a log from a file, or raise Refused with the cause."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise Refused(_TOO_LARGE, "log")
        with path.open("rb") as stream:
            return read_bytes(stream.read(LARGEST_FILE + 1), reading)
    except OSError as error:
        raise Refused(f"The roll log cannot be read: {error.strerror or error}.", "log") from None


def read_bytes(data: bytes, reading: Reading | None = None) -> RollLog:
    """Read a log from a file's bytes, or raise Refused with the cause."""
    if len(data) > LARGEST_FILE:
        raise Refused(_TOO_LARGE, "log")
    return read_text(decode(data), reading)


def read_text(text: str, reading: Reading | None = None) -> RollLog:
    """Read a log, or raise Refused with the cause. `reading` settles one that is refused as `AMBIGUOUS`.

    >>> [roll.total for roll in read_text("Saturday\\n[7, 10, h8]\\n3 rolls").rolls]
    [7, 10, 8]
    """
    if len(text) > LARGEST_FILE:
        raise Refused(_TOO_LARGE, "log")
    if "\0" in text:
        raise Refused("The roll log is not text: save a spreadsheet as CSV first.", "log")
    text = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", re.sub(r"[\ufeff\u200b\x1a]", "", text))
    first = _FIRST_LINE.search(spaced := re.sub(r"[^\S\n]+", " ", text))
    if first and _TABLE.fullmatch(first[0]) and _MOVE.search(spaced):
        log = _read_record(text)
    elif key := _JSON_KEY.search(text):
        start = _JSON_START.search(text, 0, key.end())
        title = text[: start.start() if start else key.start()]
        log = read_objects("\n" * title.count("\n") + _NOT_JSON.sub("", text[len(title) :]), reading)
    else:
        text, spaced = (unicodedata.normalize("NFKC", each) for each in (text, spaced))
        log = read_sheet(text, reading) or read_plain(spaced, reading)
    if not log.rolls:
        hint = "Write totals such as 7, 10, 3, or faces such as 3-4 6-1, or name a column dice, roll or total"
        raise Refused(f"No rolls were found in the log. {hint}.", "log")
    return log


def _read_record(text: str) -> RollLog:
    """The rolls that the record's game accepts."""
    rolls = []
    try:
        record = Record(text.split("\n"))
        for _, move in record:
            if not record.game.check(move):
                record.game.play(move)
                rolls += [LoggedRoll(total(move.dice), move.dice)] if isinstance(move, Roll) else []
    except Unreadable as error:
        raise Refused(str(error), "log") from None
    return RollLog(tuple(rolls), "a game's record")
