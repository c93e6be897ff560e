"""The save as a file: where it is, opening it, and setting a damaged one aside."""

import errno
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.storage.schema import Damaged, Newer, migrate, version_of

FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, Newer)
"""All that a bad disk or file can raise. SQLite quotes a mangled schema in its messages, hence Unicode."""

_DAMAGE = ("no such", "has no column", "unsupported file format", "malformed")


def save_path(data_dir: Path | None) -> Path:
    """The save in that folder, or in the platform's usual one."""
    if data_dir is None:
        from platformdirs import user_data_path

        data_dir = user_data_path("craps-arcade", appauthor=False)
    return data_dir / "craps.db"


def connect(name: str | Path, patience: float = 0, uri: bool = False) -> sqlite3.Connection:
    """Connect with explicit transactions, waiting `patience` seconds for another's lock."""
    connection = sqlite3.connect(name, timeout=patience, isolation_level=None, uri=uri)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection, writing: bool) -> Iterator[None]:
    """Commit what the block does, or none of it."""
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with connection:
        yield


def open_save(path: Path, patience: float) -> sqlite3.Connection:
    """Open the save for writing, made or migrated as needed. A file that is not ours is not written to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = connect(path.absolute(), patience)
    try:
        version_of(connection)
        if _ends_in_mid_page(path, *connection.execute("PRAGMA page_size").fetchone()):
            raise Damaged
        _keep_a_log(connection, time.monotonic() + patience)
        connection.execute("PRAGMA synchronous = FULL")
        with transaction(connection, writing=True):
            migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _ends_in_mid_page(path: Path, page: int) -> bool:
    """SQLite notices missing pages, but pads a cut one with zeros. A log may still hold the page."""
    with suppress(FileNotFoundError):
        if Path(f"{path}-wal").stat().st_size:
            return False
    return path.stat().st_size % page != 0


def _keep_a_log(connection: sqlite3.Connection, deadline: float) -> None:
    """Turn write-ahead logging on. SQLite itself would not wait here for a window making the same file."""
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as fault:
            if not is_lock(fault) or time.monotonic() >= deadline:
                raise
            time.sleep(0.005)


def identity(path: Path) -> int | None:
    """What tells this file from another of the same name; None if there is none."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def set_aside(path: Path) -> Path:
    """Give the file and its log a new name that nothing has, and return it."""
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for ending in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside


def is_lock(fault: BaseException) -> bool:
    """Whether a fault is another program's hold on the file."""
    return isinstance(fault, sqlite3.OperationalError) and "locked" in str(fault)


def is_damage(fault: BaseException) -> bool:
    """Whether a fault lies in what the file holds, rather than in the disk or a lock."""
    if isinstance(fault, sqlite3.OperationalError):
        return any(words in str(fault) for words in _DAMAGE)
    return type(fault) in (sqlite3.DatabaseError, UnicodeDecodeError, Damaged)


def explain(fault: BaseException) -> str:
    """Say, for the player, why nothing is being saved."""
    code = getattr(fault, "errno", None)
    if isinstance(fault, Newer):
        reason = "the save file is from a newer version of the game"
    elif is_lock(fault):
        reason = "another program has locked the save file"
    elif is_damage(fault):
        reason = "the save file is damaged"
    elif code == errno.ENOSPC or "disk is full" in str(fault):
        reason = "the disk is full"
    elif code in (errno.EROFS, errno.EACCES, errno.EPERM) or "readonly" in str(fault):
        reason = "the save file or its folder is read-only"
    elif "I/O" in str(fault):
        reason = "the disk is full or cannot be written to"
    else:
        reason = "the save file cannot be opened in its folder"
    return f"Not saving: {reason}."
