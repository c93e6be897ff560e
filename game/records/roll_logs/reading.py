"""Reads the rolls in a file or in pasted text. Every number is a roll, or is set aside for a reason.

The steps, and where each is done:

1. Bytes become plain text (here), and a text with far too many rolls is refused (estimate.py).
2. The text or workbook becomes a table of rows and cells (table.py), by its format (formats/).
   Each line or field is split into tokens, and each number is judged by the words around it
   (cells/, starting from parsing.py; the words are in vocabulary.py).
3. Rows that are a tally or a summary are set aside (tallies.py).
4. The first rows give a plan: which columns hold the rolls, and in what order (columns/, starting from
   plan.py). The rules of craps help to tell (hands.py).
5. The plan is followed through all the rows, and each is checked (collect.py).
6. The result is a `RollLog` (log.py), which `craps rolls` prints (report.py).

Any step may raise `Ambiguous`. The player's answer is a `Reading` (choice.py), and the steps start again.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice, takewhile
from pathlib import Path

from game.records.decoding import LARGEST_FILE, decode
from game.records.roll_logs.choice import ALL_SHEETS, Ambiguous, Reading
from game.records.roll_logs.collect import Collector
from game.records.roll_logs.columns.plan import ReadingPlan, plan_of
from game.records.roll_logs.estimate import has_too_many_rolls
from game.records.roll_logs.formats.bracket_lists import lists_table, with_pairs_as_faces
from game.records.roll_logs.formats.delimited import delimited_table
from game.records.roll_logs.formats.game_records import is_record, read_record
from game.records.roll_logs.formats.json_logs import json_table
from game.records.roll_logs.formats.sideways import sideways_table
from game.records.roll_logs.formats.text import lines_of, lines_table
from game.records.roll_logs.formats.workbooks import SIGNATURE, sheets_of, workbook_table
from game.records.roll_logs.log import MOST_ROLLS, NO_ROLLS, TOO_MANY, RollLog, SetAside
from game.records.roll_logs.table import JSON, SAMPLE_ROWS, LogTable, Row
from game.records.roll_logs.tallies import without_hand_lengths, without_tallies
from game.records.roll_logs.vocabulary import Heading, heading_of
from game.rules.money import quoted
from game.rules.refusal import Refused

_TOO_LARGE = "The roll log is over the limit of 64 MB."
_NOTHING_FOUND = (
    "No rolls were found in the log. "
    "Write totals such as 7, 10, 3, or faces such as 3-4 6-1, or name a column dice, roll or total."
)
_PLAIN_CHARACTERS = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\x1a")),  # invisible
    **dict.fromkeys(map(ord, "\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-"),
    **dict.fromkeys(map(ord, "、،"), ","),
}
_DIRECTION_IN_WORDS = {"across": "", "down": ", down the columns", "up": ", from the last row up"}


@dataclass
class Preview:
    """The first rows of a log and the plan for them. They are filled in even if the log is then refused."""

    names: Sequence[str] = ()
    rows: Sequence[Row] = ()
    plan: ReadingPlan | None = None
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
    return data if data.startswith(SIGNATURE) else _cleaned(decode(data))


def _cleaned(text: str) -> str:
    if "\0" in text:
        raise Refused("The roll log is not text: save a spreadsheet as .xlsx or CSV first.", "log")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "e+0" in text or "E+0" in text:  # A spreadsheet's scientific format.
        text = re.sub(r"\b\d(?:\.\d+)?[eE]\+0[01]\b", lambda found: f"{float(found[0]):g}", text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_PLAIN_CHARACTERS))


def _read(source: bytes | str, reading: Reading, preview: Preview) -> RollLog:
    if isinstance(source, bytes):
        return _read_workbook(source, reading, preview)
    if is_record(source):
        return read_record(source)
    try:
        if has_too_many_rolls(
            source, lambda start: _read_table(_table_of(start, reading), reading, Preview())
        ):
            raise Refused(TOO_MANY, "log")
        return _read_table(_table_of(source, reading), reading, preview)
    except RecursionError:
        raise Refused("The JSON is nested too deeply to be a roll log.", "log") from None


def _table_of(text: str, reading: Reading) -> LogTable:
    """The table of a text, in the first format that fits it."""
    if table := json_table(text, reading) or sideways_table(text, reading) or delimited_table(text, reading):
        return table
    if reading.numbers != "totals":
        text = with_pairs_as_faces(text)
    return lists_table(text, reading) or lines_table("text", lines_of(text), reading)


def _read_table(table: LogTable, reading: Reading, preview: Preview) -> RollLog:
    rows = table.rows if table.shape == JSON else without_tallies(table.rows, bool(table.names))
    sample = without_hand_lengths(list(islice(rows, SAMPLE_ROWS)))
    preview.names, preview.rows, preview.plan = table.names, sample, None
    preview.plan = plan = plan_of(table.names, sample, reading)
    collector = Collector(plan, reading)
    collector.read(takewhile(lambda _: preview.is_wanted, chain(sample, rows)), _names_totals(table, sample))
    if not collector.rolls:
        raise Refused(" ".join((_NOTHING_FOUND, *map(str, collector.aside[:1]))), NO_ROLLS)
    return RollLog(tuple(collector.rolls), table.shape + _DIRECTION_IN_WORDS[plan.direction], collector.aside)


def _names_totals(table: LogTable, sample: Sequence[Row]) -> bool:
    """Whether a column is named `Total`. A single column's name is the first line of its text."""
    names = table.names or [row.cell(0).text for row in sample[:1]]
    return Heading.TOTAL in map(heading_of, names)


def _read_workbook(data: bytes, reading: Reading, preview: Preview) -> RollLog:
    """Read the chosen sheets, or else the only one that has rolls."""
    sheets = dict(enumerate(sheets_of(data), 1))
    if not sheets or reading.sheet > len(sheets):
        raise Refused(f"The workbook has no sheet {reading.sheet if sheets else 'to read'}.", "log")
    outcomes: dict[int, RollLog | Refused] = {}
    previews = {}
    for number in [reading.sheet] if reading.sheet > 0 else sheets:
        # The answers to a question about one sheet of several must name that sheet.
        of_sheet = reading._replace(sheet=number) if len(sheets) > 1 and not reading.sheet else reading
        try:
            outcomes[number] = _read_table(workbook_table(sheets[number], of_sheet), of_sheet, preview)
        except Refused as refused:
            outcomes[number] = refused
        previews[number] = preview.names, preview.rows, preview.plan
    used = [number for number, outcome in outcomes.items() if _may_have_rolls(outcome)] or [min(outcomes)]
    preview.names, preview.rows, preview.plan = previews[used[0]]
    if len(used) > 1 and not reading.sheet:
        answers = [(f"Sheet {quoted(sheets[each].title)}", reading._replace(sheet=each)) for each in used]
        everything = "All sheets", reading._replace(sheet=ALL_SHEETS)
        raise Ambiguous("More than one sheet may have rolls", [everything, *answers])
    log = _joined([outcomes[number] for number in used])
    unused = [SetAside(f"the sheet {quoted(sheets[each].title)}") for each in sheets if each not in used]
    return log._replace(aside=(*log.aside, *unused))


def _may_have_rolls(outcome: RollLog | Refused) -> bool:
    return isinstance(outcome, RollLog) or outcome.refusal.code != NO_ROLLS


def _joined(outcomes: Sequence[RollLog | Refused]) -> RollLog:
    """The logs of some sheets as one, or raise the first refusal."""
    logs = []
    for outcome in outcomes:
        if isinstance(outcome, Refused):
            raise outcome
        logs.append(outcome)
    rolls = tuple(roll for log in logs for roll in log.rolls)
    if len(rolls) > MOST_ROLLS:
        raise Refused(TOO_MANY, "log")
    return RollLog(rolls, logs[0].shape, tuple(each for log in logs for each in log.aside))
