"""Logs kept in an Excel workbook (.xlsx)."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from game.records.roll_logs.choice import Reading
from game.records.roll_logs.formats.headers import TITLE_ROWS, Fields
from game.records.roll_logs.formats.sheets import sheet_table
from game.records.roll_logs.formats.sideways import turned_upright
from game.records.roll_logs.formats.text import TextLine, lines_table
from game.records.roll_logs.table import LogTable
from game.rules.refusal import Refused

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

SIGNATURE = b"PK\3\4"
"""A workbook is a ZIP file, and starts with these bytes."""
_MB = 1024 * 1024
LARGEST_UNPACKED = 200 * _MB
LARGEST_TEXT = 16 * _MB
"""The limit on a part other than a sheet, such as the workbook's text, because that is loaded whole."""
MOST_ROWS = 150_000
"""openpyxl keeps some memory for every row that it has read."""
MOST_CELLS = 2_000_000
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_ROWS_AT_A_TIME = 200
"""Rows are fetched in batches, because `_as_refusal` is slow to enter."""


def sheets_of(data: bytes) -> "list[Worksheet]":
    """The visible sheets of a workbook, or raise Refused."""
    with _as_refusal():
        _check_size(zipfile.ZipFile(io.BytesIO(data)))
        import openpyxl  # Here, to keep it out of the launch time.

        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]


def workbook_table(sheet: "Worksheet", reading: Reading) -> LogTable:
    """The table of one sheet."""
    upright = turned_upright(list(islice(_rows(sheet), TITLE_ROWS)))
    if table := sheet_table(upright or _rows(sheet), reading):
        return table
    return lines_table(
        "a sheet", (TextLine(line, "\t".join(fields)) for line, fields in _rows(sheet)), reading
    )


@contextmanager
def _as_refusal() -> Iterator[None]:
    """openpyxl raises errors of many kinds on a damaged file, and warns of features that it leaves out."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except Refused:
        raise
    except Exception:
        raise Refused(
            "The roll log is not text, and not a whole .xlsx workbook: save it as one.", "log"
        ) from None


def _check_size(archive: zipfile.ZipFile) -> None:
    """Refuse a workbook that is past a limit, before any of it is parsed.

    Rows and cells are counted by their tags, because some programs declare a wrong size for a sheet.
    """
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise _over_the_limit(f"{LARGEST_UNPACKED // _MB} MB when unpacked")
    rows = cells = 0
    for part in (each for each in archive.infolist() if each.filename.endswith(".xml")):
        if "worksheets/" not in part.filename:
            if part.file_size > LARGEST_TEXT:
                raise _over_the_limit(f"{LARGEST_TEXT // _MB} MB of text when unpacked")
            continue
        with archive.open(part) as sheet:
            for chunk in iter(partial(sheet.read, _MB), b""):
                rows += chunk.count(b"<row") + chunk.count(b":row ")
                cells += chunk.count(b"</c>") + chunk.count(b":c>")
                if rows > MOST_ROWS or cells > MOST_CELLS:
                    raise _over_the_limit(f"{MOST_ROWS:,} rows or {MOST_CELLS:,} filled cells")


def _over_the_limit(limit: str) -> Refused:
    return Refused(f"The workbook is over the limit of {limit}: save the sheet of rolls as CSV.", "log")


def _rows(sheet: "Worksheet") -> Iterator[Fields]:
    sheet.reset_dimensions()  # type: ignore[attr-defined]  # Some programs declare a wrong size.
    rows = enumerate(sheet.iter_rows(), 1)
    while True:
        with _as_refusal():
            batch = [
                (line, [_text(cell.value, cell.number_format or "") for cell in cells])
                for line, cells in islice(rows, _ROWS_AT_A_TIME)
            ]
        if not batch:
            return
        yield from batch


def _text(value: object, number_format: str) -> str:
    """A cell as the player sees it, as far as that tells what it is."""
    if isinstance(value, datetime) and value.time() != time():
        return value.isoformat(timespec="minutes")
    if isinstance(value, date):
        shows_year = "y" in number_format.lower()
        return f"{value:%Y-%m-%d}" if shows_year else f"{value.day}-{_MONTHS[value.month - 1]}"
    if isinstance(value, int | float) and any(sign in number_format for sign in "$€£¥"):
        return f"${value}"
    return "" if value is None else " ".join(str(value).split())
