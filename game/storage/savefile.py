"""Finds and opens the save file, and renames a damaged one.

The journal layouts that are read here are those of https://sqlite.org/fileformat2.html.
"""

import os
import sqlite3
import struct
import sys
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.storage import version1
from game.storage.connections import JOURNALS, SAVE_ERRORS, connect, is_damage, is_lock, snapshot, transaction
from game.storage.migrations import migrate
from game.storage.schema import DamagedSave, version_of

_APP = "craps-arcade"
PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "journal_size_limit = 262144",
    "cache_spill = OFF",  # A journal then always holds the header by which its file is recognized.
)


def save_path(data_dir: Path | None) -> Path:
    """The path of the save in this folder, or else in the usual folder that already has one."""
    paths = [folder / "craps.db" for folder in ([data_dir] if data_dir else _usual_folders())]
    return next(filter(os.path.exists, paths), paths[0])


def _usual_folders() -> list[Path]:
    """The platform's folder first. On a Mac, platformdirs obeys XDG_DATA_HOME only from version 4.6."""
    from platformdirs import user_data_path

    folders = [user_data_path(_APP, appauthor=False)]
    if sys.platform == "darwin":
        homes = ("~/Library/Application Support", os.environ.get("XDG_DATA_HOME"))
        folders += [Path(os.path.expanduser(home), _APP) for home in homes if home]
    return folders


def open_save(path: Path, timeout: float) -> sqlite3.Connection:
    """Open the save, creating or migrating it as needed. Another program's file is never written to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _discard_stale_journals(path)
    connection = connect(path.absolute(), timeout)
    try:
        with transaction(connection, writing=False):
            version_of(connection)
            if _ends_in_mid_page(path, *connection.execute("PRAGMA page_size").fetchone()):
                raise DamagedSave
        _keep_a_journal(connection, time.monotonic() + timeout)
        for setting in PRAGMAS:
            connection.execute(f"PRAGMA {setting}")
        with transaction(connection, writing=True):
            migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _ends_in_mid_page(path: Path, page: int) -> bool:
    """Whether the last page is cut short. SQLite would pad it with zeros and not notice."""
    with suppress(FileNotFoundError):
        if Path(f"{path}-wal").stat().st_size:
            return False
    return path.stat().st_size % page != 0


def _keep_a_journal(connection: sqlite3.Connection, deadline: float) -> None:
    """Switch to a rollback journal, retrying because SQLite does not wait for a lock here."""
    while True:
        try:
            connection.execute("PRAGMA journal_mode = PERSIST").fetchall()
            return
        except sqlite3.OperationalError as error:
            if not is_lock(error) or time.monotonic() >= deadline:
                raise
            time.sleep(0.005)


def inode_of(path: Path) -> int | None:
    """The number that tells this file from another of the same name, or None if there is no file."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def set_aside(path: Path) -> Path:
    """Rename the file and its journals to the first free `-damaged-N` name, and return that path."""
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for ending in ("", *JOURNALS, "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


_HEADER_SIZE = 100
_WRITE_VERSION, _ROLLBACK = 18, 1
_CHANGE_COUNTER = slice(24, 28)
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEADER = struct.Struct(">8sI8xII")


def _discard_stale_journals(path: Path) -> None:
    """Delete journals that a crash left beside a save which has since been replaced by a backup.

    SQLite would apply them to whatever file it finds, and so damage the backup or undo the restore.
    """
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
    """Whether a journal is another file's. Its copy of the header should be at most one change behind."""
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
    """Whether a version 1 write-ahead log is another file's. It names none, so the two are tried together."""
    header = _header(path)
    if len(header) < _HEADER_SIZE:
        return False
    return header[_WRITE_VERSION] == _ROLLBACK or (not _is_intact(path, "-wal") and _is_intact(path))


def _is_intact(path: Path, *logs: str) -> bool:
    try:
        with snapshot(path, logs) as copy, closing(connect(copy)) as sql:
            return sql.execute("PRAGMA user_version").fetchone() != (1,) or version1.is_intact(sql)
    except SAVE_ERRORS as error:
        if not is_damage(error):
            raise
        return False
