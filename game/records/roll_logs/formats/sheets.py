"""Makes a table of the rows under a header, and sets aside those that are comments, footers or bets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from game.records.roll_logs import reasons
from game.records.roll_logs.cells.notation import Notation, notation_of
from game.records.roll_logs.cells.parsing import cells_of, one_cell
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.formats.headers import HEADER_SAMPLE_ROWS, Fields, has_digit, header_index
from game.records.roll_logs.table import JSON, SAMPLE_ROWS, Cell, LogTable, Row
from game.records.roll_logs.vocabulary import (
    BETS,
    NO_ROLL_WORDS,
    OUTCOMES,
    REMARKS,
    ROLL_HEADINGS,
    ROLL_WORDS,
    SUMMARIES,
    Heading,
    heading_of,
    words_in,
)

_ROWS_FOR_SHARED_NOTATION = 100
_NICKNAMES = frozenset(("max", "hot", "cold", "best"))
"""Words of a summary that may also be in a shooter's name."""
_NAMES_OF_NOTES = frozenset(("note", "notes", "comment", "comments", "remark", "remarks", "status"))
_YES = frozenset(("true", "yes", "y", "x", "1"))


def sheet_table(rows: Iterable[Fields], reading: Reading) -> LogTable | None:
    """The table of rows that have a header; None if they have none."""
    rows = iter(rows)
    sample = list(islice(rows, HEADER_SAMPLE_ROWS))
    if (at := header_index(sample)) is None:
        return None
    titles = [
        Row(line, cells_of("\t".join(each), Notation())).set_aside(reasons.NOTE) for line, each in sample[:at]
    ]
    table = named_table("a sheet with a header", sample[at][1], chain(sample[at + 1 :], rows), reading)
    return table._replace(rows=chain(titles, table.rows))


def named_table(shape: str, names: Sequence[str], rows: Iterable[Fields], reading: Reading) -> LogTable:
    """The table of the rows under these names."""
    rows = iter(rows)
    sample = list(islice(rows, SAMPLE_ROWS))
    body = [fields for _, fields in sample if fields != names]
    reader = _RowReader(names, body, reading, may_have_more_tables=shape != JSON)
    return LogTable(shape, names, reader.read(chain(sample, rows)))


class _RowReader:
    """Reads each field in its column's notation."""

    def __init__(
        self,
        names: Sequence[str],
        sample: Sequence[Sequence[str]],
        reading: Reading,
        may_have_more_tables: bool,
    ) -> None:
        self._names, self._reading, self._may_have_more_tables = names, reading, may_have_more_tables
        self._notations = _notations_of_known_columns(names, sample, reading)
        first_rows = sample[:_ROWS_FOR_SHARED_NOTATION]
        others = [
            text for fields in first_rows for at, text in enumerate(fields) if at not in self._notations
        ]
        self._shared_notation = notation_of(others, reading, in_column=True)
        self._event_column = _event_column(names, sample)
        self._void_columns = [at for at, name in enumerate(names) if _says_no_roll(name)]
        self._note_columns = [at for at, name in enumerate(names) if {*words_in(name)} & _NAMES_OF_NOTES]
        self._in_another_table = False

    def read(self, rows: Iterable[Fields]) -> Iterator[Row]:
        for line, fields in rows:
            if fields == self._names:  # The header again, as at the top of a second page.
                self._in_another_table = False
                yield Row(line, [Cell(text) for text in fields])
            else:
                notation = self._notations.get
                cells = [
                    one_cell(text, notation(at, self._shared_notation)) for at, text in enumerate(fields)
                ]
                yield self._screened(Row(line, cells), fields)

    def _screened(self, row: Row, fields: Sequence[str]) -> Row:
        """The row as it is, set aside, or marked to be asked about."""
        first = next(filter(None, fields), "")
        event = {"roll"} if self._event_column is None else set(words_in(row.cell(self._event_column).text))
        may_be_no_roll = self._in_another_table or self._is_void(row) or not event & ROLL_WORDS
        if first[:1].isdecimal() and not may_be_no_roll:  # The usual row.
            return row
        if _is_comment(row, first, fields):
            return row.set_aside(reasons.NOTE)
        if _is_footer(row, first, self._names):
            return row.set_aside(reasons.COUNT)
        if event & (BETS | OUTCOMES):
            return row.set_aside(reasons.MONEY)
        if not row.numeric:
            self._in_another_table |= self._may_have_more_tables and _is_another_header(fields, self._names)
            return row
        return self._as_unclear(row) if may_be_no_roll or _is_about_the_shooters(row, self._names) else row

    def _is_void(self, row: Row) -> bool:
        """`true` under `deleted`, or `no roll` under `Notes`."""
        is_marked = any(row.cell(at).text.lower() in _YES for at in self._void_columns)
        return is_marked or any(_says_no_roll(row.cell(at).text) for at in self._note_columns)

    def _as_unclear(self, row: Row) -> Row:
        if self._reading.unclear:
            return row if self._reading.unclear == "keep" else row.set_aside(reasons.NOTE)
        return Row(row.line, [cell._replace(unclear=cell.text) if cell.rolls else cell for cell in row.cells])


def _notations_of_known_columns(
    names: Sequence[str], sample: Sequence[Sequence[str]], reading: Reading
) -> dict[int, Notation]:
    """Under `Total`, 34 is a typo and never two faces. Under `Dice`, a date is always two faces."""
    notations = {}
    for at, heading in enumerate(map(heading_of, names)):
        if heading in (Heading.DIE, Heading.TOTAL, Heading.ROLL, Heading.OTHER):
            notation = notation_of(
                [fields[at] for fields in sample if at < len(fields)], reading, in_column=True
            )
            may_have_faces = heading is Heading.ROLL or (heading is Heading.OTHER and at in reading.columns)
            notations[at] = notation._replace(
                joined_faces=notation.joined_faces and may_have_faces,
                dates_are_faces=notation.dates_are_faces or heading is Heading.ROLL,
            )
    return notations


def _event_column(names: Sequence[str], sample: Sequence[Sequence[str]]) -> int | None:
    """`type,value` over `bet,10` and `roll,7`: the column that says what each value is."""
    if {"value", "number", "result"}.isdisjoint(map(str.lower, names)):
        return None
    for at, name in enumerate(names):
        words = (word for fields in sample if at < len(fields) for word in words_in(fields[at]))
        if name.lower() in ("type", "event", "action", "kind") and not ROLL_WORDS.isdisjoint(words):
            return at
    return None


def _says_no_roll(text: str) -> bool:
    """`deleted`, `isVoid` or `no roll, off the table`."""
    words = words_in(text)
    return not NO_ROLL_WORDS.isdisjoint((*words, "".join(words[:2])))


def _is_comment(row: Row, first: str, fields: Sequence[str]) -> bool:
    """`# a break`, or a lone `#break`, but not `#N/A`."""
    is_lone = not any(fields[1:]) and not row.cell(0).typo
    return first.startswith("# ") or (first.startswith("#") and is_lone)


def _is_footer(row: Row, first: str, names: Sequence[str]) -> bool:
    """`Average,7.1`, but not a note in its own column, or a shooter called Max."""
    words = set(words_in(first))
    if not (words & SUMMARIES or "rolls" in words):
        return False
    at = next(at for at, cell in enumerate(row.cells) if cell.text)
    name = set(words_in(names[at] if at < len(names) else ""))
    is_a_note = name & (REMARKS - {"date", "time"})
    is_a_shooter = name & {"shooter", "name", "player"} and words & _NICKNAMES
    return not (is_a_note or is_a_shooter or row.cells[at].rolls)


def _is_about_the_shooters(row: Row, names: Sequence[str]) -> bool:
    """`Seat,2,5` or `Won,10,5`, under `Name,Ann,Bob`."""
    label = row.cell(0)
    of_shooters = {Heading.UNKNOWN, Heading.SHOOTER}
    if label.numeric or heading_of(label.text) is not Heading.OTHER or heading_of(names[0]) in of_shooters:
        return False
    headings = [heading_of(name) for name, cell in zip(names, row.cells, strict=False) if cell.numeric]
    return len(headings) > 1 and set(headings) <= of_shooters


def _is_another_header(fields: Sequence[str], names: Sequence[str]) -> bool:
    """`Bet,Amount`, further down a sheet that started with `Time,Roll`."""
    headings, first_headings = ([heading_of(text) for text in each if text] for each in (fields, names))
    known = sum(heading in (Heading.OTHER, *ROLL_HEADINGS) for heading in headings)
    are_names = known > 1 and known >= len(headings) - 1 and not has_digit(fields[0])
    return are_names and headings != first_headings
