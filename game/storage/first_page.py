"""Repairs the first page of a damaged save, without which SQLite reads nothing of it.

That page holds the file's header and the list of its tables (https://sqlite.org/fileformat2.html). The list
cannot be mended in place, because Apple's SQLite ignores `PRAGMA writable_schema`. So the page is lent to
a scratch database as an ordinary table, and mended there.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from game.storage.connections import SAVE_ERRORS, connect
from game.storage.schema import TABLES

_PAGE, _HEADER = 4096, 100
_FIXED_HEADER = {
    0: b"SQLite format 3\0\x10\0\1\1\0\x40\x20\x20",
    28: b"\0\0\0\0",  # With no count of pages here, SQLite takes the file's size, and so reads a cut file.
    44: b"\0\0\0\4",
    52: b"\0\0\0\0\0\0\0\1",
}
"""By their offsets, the bytes that suit every save."""
_VERSION = slice(60, 64)

_Listing = list[tuple[str, str, str, int, str | None]]
"""Rows of `sqlite_master`: type, name, table, root page and definition."""


def repair_first_page(copy: Path) -> None:
    """Put back the header and the tables' definitions in a temporary copy of a save."""
    with copy.open("r+b") as file:
        page = bytearray(file.read(_PAGE).ljust(_PAGE, b"\0"))
        for offset, fixed in _FIXED_HEADER.items():
            page[offset : offset + len(fixed)] = fixed
        with suppress(*SAVE_ERRORS):
            listing = _read_listing(page, copy.with_name("read.db"))
            pages = range(2, -(-copy.stat().st_size // _PAGE) + 1)
            roots = {name: root for _, name, _, root, _ in listing if isinstance(root, int) and root in pages}
            is_version_1 = int.from_bytes(page[_VERSION], "big") == 1
            definitions = [str(row[-1]) for row in listing] if is_version_1 else TABLES.values()
            page[_HEADER:] = _write_listing(_listing_of(definitions, roots), copy.with_name("written.db"))
        file.seek(0)
        file.write(page)


def _listing_of(definitions: Iterable[str], roots: Mapping[str, int]) -> _Listing:
    """The list of tables that these definitions make. One that is garbled or has no page is left out."""
    with closing(connect(":memory:")) as model:
        for definition in definitions:
            with suppress(sqlite3.Error, sqlite3.Warning, ValueError):
                model.execute(definition)
        return [
            (kind, name, table, roots[name], definition)
            for kind, name, table, _, definition in model.execute("SELECT * FROM sqlite_master")
            if name in roots and table in roots
        ]


def _create_scratch(path: Path, listing: _Listing) -> None:
    """Make a database whose second page is a table in the form of `sqlite_master`."""
    with closing(connect(path)) as sql:
        sql.executescript(f"PRAGMA page_size = {_PAGE}; PRAGMA auto_vacuum = 0; PRAGMA synchronous = OFF")
        sql.execute("CREATE TABLE listing (type, name, tbl_name, rootpage, sql)")
        sql.executemany("INSERT INTO listing VALUES (?, ?, ?, ?, ?)", listing)


def _read_listing(page: bytearray, scratch: Path) -> _Listing:
    """Read the rows of a first page. Its rows stay where they are, and its index of them moves to the top."""
    _create_scratch(scratch, [])
    index = page[_HEADER:][: _index_size(page[_HEADER:])]
    with scratch.open("r+b") as file:
        file.seek(_PAGE)
        file.write(index + page[len(index) :])
    rows: _Listing = []
    with closing(connect(scratch)) as sql:
        for order in ("ASC", "DESC"):  # A scan stops at a bad row, so it is made from both ends.
            with suppress(*SAVE_ERRORS):
                rows.extend(sql.execute(f"SELECT * FROM listing ORDER BY rowid {order}"))
    return rows


def _write_listing(listing: _Listing, scratch: Path) -> bytes:
    """All that follows the header in a first page with these rows."""
    _create_scratch(scratch, listing)
    page = scratch.read_bytes()[_PAGE : 2 * _PAGE]
    size = _index_size(page)
    return page[:size] + page[_HEADER + size :]


def _index_size(page: bytes | bytearray) -> int:
    """The bytes of a page's own header and of its two-byte pointers to its rows."""
    return 8 + 2 * int.from_bytes(page[3:5], "big")
