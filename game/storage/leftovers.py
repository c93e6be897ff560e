"""Logs that a killed game has left beside a save which has since been replaced, as by a backup.

SQLite would apply such a log to whatever file it finds, and so spoil the backup or undo the restore.
The layouts read here are those of https://sqlite.org/fileformat2.html.
"""

import struct
from contextlib import closing, suppress
from pathlib import Path

from game.storage import version1
from game.storage.connections import FAULTS, connect, is_damage, snapshot

_HEADER_SIZE = 100
_WRITE_VERSION, _ROLLBACK = 18, 1
_CHANGE_COUNTER = slice(24, 28)
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEADER = struct.Struct(">8sI8xII")


def discard_leftovers(path: Path) -> None:
    """Remove any log that belongs to another file than the one at this path."""
    for ending, is_stale in (("-journal", _journal_is_stale), ("-wal", _wal_is_stale)):
        log = Path(f"{path}{ending}")
        with suppress(FileNotFoundError):
            if log.stat().st_size and is_stale(path, log):
                log.unlink()


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_SIZE)


def _changes(header: bytes) -> int:
    return int.from_bytes(header[_CHANGE_COUNTER], "big")


def _journal_is_stale(path: Path, journal: Path) -> bool:
    """An unfinished commit's journal holds the file's old header, which is at most one change behind."""
    header, old = _header(path), _header_in(journal)
    if old is None or header != _header(path):  # Or else another window is committing at this moment.
        return False
    return _changes(header) - _changes(old) not in (0, 1)


def _header_in(journal: Path) -> bytes | None:
    with journal.open("rb") as file:
        start = file.read(_JOURNAL_HEADER.size)
        if len(start) < _JOURNAL_HEADER.size or not start.startswith(_JOURNAL_MAGIC):
            return None
        _, pages, sector, page_size = _JOURNAL_HEADER.unpack(start)
        for index in range(pages):
            file.seek(sector + index * (4 + page_size + 4))
            record = file.read(4 + _HEADER_SIZE)
            if len(record) < 4 + _HEADER_SIZE:
                break
            if int.from_bytes(record[:4], "big") == 1:
                return record[4:]
    return None


def _wal_is_stale(path: Path, _: Path) -> bool:
    """Only version 1 kept a write-ahead log. It does not name its file, so the two are tried together."""
    header = _header(path)
    if len(header) < _HEADER_SIZE:
        return False
    return header[_WRITE_VERSION] == _ROLLBACK or (not _is_whole(path, "-wal") and _is_whole(path))


def _is_whole(path: Path, *logs: str) -> bool:
    try:
        with snapshot(path, logs) as copy, closing(connect(copy)) as sql:
            return sql.execute("PRAGMA user_version").fetchone() != (1,) or version1.is_whole(sql)
    except FAULTS as fault:
        if not is_damage(fault):
            raise
        return False
