"""Logs kept in an Excel workbook (.xlsx)."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import partial
from typing import TYPE_CHECKING

from game.records.roll_logs.choice import Reading
from game.records.roll_logs.sheets import Fields, sheet_table, turned_rows
from game.records.roll_logs.table import LogTable
from game.records.roll_logs.text import lines_table
from game.rules.refusal import Refused

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

LARGEST_UNPACKED = 200 * 1024 * 1024
_LARGEST_PART = 32 * 1024 * 1024
"""The limit on a part other than a sheet, such as the workbook's text, because that is loaded whole."""
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SHORT = 50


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


def sheets_of(data: bytes) -> "list[Worksheet]":
    """The visible sheets of a workbook, or raise Refused."""
    with _as_refusal():
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        whole = (
            part for part in parts if part.filename.endswith(".xml") and "worksheets/" not in part.filename
        )
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise Refused("The workbook is over the limit of 200 MB when unpacked.", "log")
        if any(part.file_size > _LARGEST_PART for part in whole):
            raise Refused("The workbook's text is over the limit of 32 MB when unpacked.", "log")
        import openpyxl  # Here, to keep it out of the launch time.

        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]


def workbook_table(sheet: "Worksheet", reading: Reading) -> LogTable:
    """The table of one sheet."""
    rows = partial(_rows, sheet)
    turned = turned_rows([row for _, row in zip(range(_SHORT), rows(), strict=False)])
    table = sheet_table(turned or rows(), reading)
    return table or lines_table(((line, "\t".join(fields)) for line, fields in rows()), reading)


def _rows(sheet: "Worksheet") -> Iterable[Fields]:
    sheet.reset_dimensions()  # type: ignore[attr-defined]  # Some programs write a wrong size.
    rows = enumerate(sheet.iter_rows(), 1)
    while True:
        with _as_refusal():
            batch = [
                (line, [_text(cell.value, cell.number_format or "") for cell in cells])
                for _, (line, cells) in zip(range(200), rows, strict=False)
            ]
        if not batch:
            return
        yield from batch


def _text(value: object, number_format: str) -> str:
    """A cell as the player sees it, as far as that tells what it is."""
    if isinstance(value, datetime) and value.time() != time():
        return value.isoformat(timespec="minutes")
    if isinstance(value, date):
        return (
            f"{value:%Y-%m-%d}" if "y" in number_format.lower() else f"{value.day}-{_MONTHS[value.month - 1]}"
        )
    if isinstance(value, int | float) and any(sign in number_format for sign in "$€£¥"):
        return f"${value}"
    return "" if value is None else " ".join(str(value).split())
