"""Reads the rolls in a file or in pasted text.

A log becomes a table (text.py, sheets.py, json_logs.py, workbooks.py), its first rows give a plan
(columns.py), and the plan is followed through all its rows (collect.py).
"""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, takewhile
from pathlib import Path

from game.records.decoding import LARGEST_FILE, Unreadable, decode
from game.records.reader import Record
from game.records.roll_logs.choice import ALL_SHEETS, Ambiguous, Reading
from game.records.roll_logs.collect import Collector
from game.records.roll_logs.columns import Plan, plan_of
from game.records.roll_logs.json_logs import json_table
from game.records.roll_logs.log import MOST_ROLLS, TOO_MANY, LoggedRoll, RollLog, SetAside
from game.records.roll_logs.sheets import delimited_table, turned_table
from game.records.roll_logs.table import SAMPLE_ROWS, LogTable, Row
from game.records.roll_logs.tallies import without_tallies
from game.records.roll_logs.text import lines_of, text_table
from game.records.roll_logs.tokens import as_faces
from game.records.roll_logs.vocabulary import Heading, heading_of
from game.records.roll_logs.workbooks import sheets_of, workbook_table
from game.rules.money import quoted
from game.rules.moves import Roll
from game.rules.refusal import Refused

_TOO_LARGE = "The roll log is over the limit of 64 MB."
_NO_ROLLS = "no-rolls"
_PLAIN = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\x1a")),
    **dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n"),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys(map(ord, "、،"), ","),
}
_DIGITS = bytes(ord("1" if chr(byte) in "0123456789" else " ") for byte in range(256))
_HEAD = 50_000


@dataclass
class Preview:
    """The first rows of a log and the plan for them. They are filled in even if the log is then refused."""

    names: Sequence[str] = ()
    rows: Sequence[Row] = ()
    plan: Plan | None = None
    is_wanted: bool = True
    """Another thread clears this to stop the reading."""

    def used_columns(self, reading: Reading) -> frozenset[int]:
        """The columns that are read, or with no plan, those that may be."""
        if reading.columns:
            return frozenset(reading.columns)
        numeric = {at for row in self.rows for at, cell in enumerate(row.cells) if cell.numeric}
        others = [at for at, name in enumerate(self.names) if heading_of(name) is Heading.OTHER]
        return frozenset(numeric.difference(self.plan.aside if self.plan else others))


def read_file(path: Path, reading: Reading | None = None, preview: Preview | None = None) -> RollLog:
    """Read a log from a file, or raise Refused with the cause."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise Refused(_TOO_LARGE, "log")
        with path.open("rb") as stream:
            source = _opened(stream.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Refused(f"The roll log cannot be read: {error.strerror or error}.", "log") from None
    return _read(source, reading or Reading(), preview or Preview())


def read_bytes(data: bytes, reading: Reading | None = None) -> RollLog:
    """Read a log from a file's bytes, or raise Refused with the cause."""
    return _read(_opened(data), reading or Reading(), Preview())


def read_text(text: str, reading: Reading | None = None, preview: Preview | None = None) -> RollLog:
    """Read a log, or raise Refused with the cause. `reading` settles one that is refused as `Ambiguous`.

    >>> [roll.total for roll in read_text("Saturday\\n[7, 10, h8]\\n3 rolls").rolls]
    [7, 10, 8]
    """
    if len(text) > LARGEST_FILE:
        raise Refused(_TOO_LARGE, "log")
    return _read(_cleaned(text), reading or Reading(), preview or Preview())


def _opened(data: bytes) -> bytes | str:
    """A workbook as it is, and anything else as text."""
    if len(data) > LARGEST_FILE:
        raise Refused(_TOO_LARGE, "log")
    return data if data.startswith(b"PK\3\4") else _cleaned(decode(data))


def _cleaned(text: str) -> str:
    if "\0" in text:
        raise Refused("The roll log is not text: save a spreadsheet as .xlsx or CSV first.", "log")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "e+0" in text or "E+0" in text:  # A spreadsheet's scientific format.
        text = re.sub(r"\b\d(?:\.\d+)?[eE]\+0[01]\b", lambda found: f"{float(found[0]):g}", text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_PLAIN))


def _read(source: bytes | str, reading: Reading, preview: Preview) -> RollLog:
    if isinstance(source, bytes):
        return _read_workbook(source, reading, preview)
    if _is_record(source):
        return _read_record(source)
    _check_length(source, reading)
    try:
        table = (
            json_table(source, reading) or turned_table(source, reading) or delimited_table(source, reading)
        )
        return _read_table(table or text_table(source, reading), reading, preview)
    except RecursionError:
        raise Refused("The JSON is nested too deeply to be a roll log.", "log") from None


def _check_length(text: str, reading: Reading) -> None:
    """Refuse a long text at once if, going by its start, it has far too many rolls."""

    def numbers(part: str) -> int:
        return part.encode(errors="replace").translate(_DIGITS).count(b"1 ") + 1

    if len(text) < 2 * MOST_ROLLS or (count := numbers(text)) <= MOST_ROLLS:
        return
    head = text[:_HEAD].rpartition("\n" if "\n" in text[_HEAD // 2 : _HEAD] else ",")[0] or text[:_HEAD]
    share = 1 / 10
    with suppress(Refused):
        closed = head.rstrip(", \n") + "]" * (head.count("[") - head.count("]"))
        share = len(_read(closed, reading, Preview()).rolls) / numbers(head)
    if share * count > 1.02 * MOST_ROLLS:
        raise Refused(TOO_MANY, "log")


def _read_table(table: LogTable, reading: Reading, preview: Preview) -> RollLog:
    rows = table.rows if table.shape == "JSON" else without_tallies(table.rows, bool(table.names))
    sample = list(islice(rows, SAMPLE_ROWS))
    preview.names, preview.rows, preview.plan = table.names, sample, None
    preview.plan = plan = plan_of(table.names, sample, reading)
    collector = Collector(plan, reading)
    collector.read(
        takewhile(lambda _: preview.is_wanted, chain(sample, rows)),
        any(heading_of(name) is Heading.TOTAL for name in _names(table, sample)),
    )
    if not collector.rolls:
        hint = "Write totals such as 7, 10, 3, or faces such as 3-4 6-1, or name a column dice, roll or total"
        raise Refused(
            " ".join((f"No rolls were found in the log. {hint}.", *map(str, collector.aside[:1]))), _NO_ROLLS
        )
    order = {"down": ", down the columns", "up": ", from the last row up"}.get(plan.direction, "")
    return RollLog(tuple(collector.rolls), table.shape + order, collector.aside)


def _names(table: LogTable, sample: Sequence[Row]) -> Sequence[str]:
    """The names of the columns. A single column's name is the first line of its text."""
    return table.names or [cell.text for row in sample[:1] for cell in row.cells[:1]]


def _read_workbook(data: bytes, reading: Reading, preview: Preview) -> RollLog:
    sheets = dict(enumerate(sheets_of(data), 1))
    if reading.sheet > len(sheets):
        raise Refused(f"The workbook has no sheet {reading.sheet}.", "log")
    outcomes: dict[int, RollLog | Refused] = {}
    previews = {}
    for number in [reading.sheet] if reading.sheet > 0 else sheets:
        chosen = reading._replace(sheet=reading.sheet or (number if len(sheets) > 1 else 0))
        try:
            outcomes[number] = _read_table(workbook_table(sheets[number], chosen), chosen, preview)
        except Refused as refused:
            outcomes[number] = refused
        previews[number] = preview.names, preview.rows, preview.plan
    if not outcomes:
        raise Refused("The workbook has no sheet to read.", "log")
    used = [n for n, each in outcomes.items() if isinstance(each, RollLog) or each.refusal.code != _NO_ROLLS]
    used = used or list(outcomes)[:1]
    preview.names, preview.rows, preview.plan = previews[used[0]]
    if used[1:] and not reading.sheet:
        answers = [(f"Sheet {quoted(sheets[n].title)}", reading._replace(sheet=n)) for n in used]
        raise Ambiguous(
            "More than one sheet may have rolls",
            [("All sheets", reading._replace(sheet=ALL_SHEETS)), *answers],
        )
    logs = []
    for number in used:
        if isinstance(outcome := outcomes[number], Refused):
            raise outcome
        logs.append(outcome)
    if sum(len(log.rolls) for log in logs) > MOST_ROLLS:
        raise Refused(TOO_MANY, "log")
    others = [SetAside(f"the sheet {quoted(sheets[n].title)}") for n in sheets if n not in used]
    aside = (*(each for log in logs for each in log.aside), *others)
    return RollLog(tuple(roll for log in logs for roll in log.rolls), logs[0].shape, aside)


def _is_record(text: str) -> bool:
    first = next((said for _, line in lines_of(text[:_HEAD]) if (said := line.partition("#")[0].strip())), "")
    return bool(re.fullmatch(r"(?i)table\s+[a-z]+", first) and re.search(r"(?im)^[^\S\n]*roll\b", text))


def _read_record(text: str) -> RollLog:
    """The rolls that the record's game accepts."""
    rolls: list[LoggedRoll] = []
    try:
        record = Record(line for _, line in lines_of(text))
        for _, move in record:
            if not record.game.check(move):
                record.game.play(move)
                rolls += filter(None, [as_faces(*move.dice)] if isinstance(move, Roll) else [])
            if len(rolls) > MOST_ROLLS:
                raise Refused(TOO_MANY, "log")
    except Unreadable as error:
        raise Refused(str(error), "log") from None
    if not rolls:
        raise Refused("No rolls were found in the record.", _NO_ROLLS)
    return RollLog(tuple(rolls), "a game's record")
