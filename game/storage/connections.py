"""Connections to SQLite, and what their faults mean."""

import errno
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.storage.schema import Damaged, Newer

FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError, Damaged, Newer)
"""All that a bad disk or file can raise. SQLite quotes a mangled schema, and believes a mangled length."""

LOGS = ("-wal", "-journal")
"""The endings of the files beside a save that may hold a part of it."""

_DAMAGE = ("no such", "no column", "values were supplied", "file format", "malformed", "no query solution")
_SHARING_VIOLATION = 32


def connect(name: str | Path, patience: float = 0) -> sqlite3.Connection:
    """Connect with explicit transactions, waiting `patience` seconds for another's lock."""
    connection = sqlite3.connect(name, timeout=patience, isolation_level=None)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection, writing: bool) -> Iterator[None]:
    """Commit what the block does, or none of it."""
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with connection:
        yield


@contextmanager
def snapshot(path: Path, logs: tuple[str, ...] = LOGS) -> Iterator[Path]:
    """A throwaway copy of a save and its logs, which can be opened without changing the save."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = shutil.copyfile(path, Path(folder, path.name))
        for ending in logs:
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        yield copy


def is_lock(fault: BaseException) -> bool:
    """Whether a fault is another program's lock on the file."""
    return isinstance(fault, sqlite3.OperationalError) and "locked" in str(fault)


def is_damage(fault: BaseException) -> bool:
    """Whether a fault lies in what the file holds, rather than in the disk or a lock."""
    if isinstance(fault, sqlite3.OperationalError):
        return any(words in str(fault) for words in _DAMAGE)
    return not isinstance(fault, OSError | Newer | sqlite3.ProgrammingError)


def explain(fault: BaseException) -> str:
    """Say, for the player, why nothing is being saved."""
    code = getattr(fault, "errno", None)
    if isinstance(fault, Newer):
        reason = "the save file is from a newer version of the game"
    elif is_lock(fault):
        reason = "another program has locked the save file"
    elif is_damage(fault):
        reason = "the save file is damaged"
    elif getattr(fault, "winerror", None) == _SHARING_VIOLATION:
        reason = "the save file is damaged, and in use by another program"
    elif code == errno.ENOSPC or "disk is full" in str(fault):
        reason = "the disk is full"
    elif code in (errno.EROFS, errno.EACCES, errno.EPERM) or "readonly" in str(fault):
        reason = "the save file or its folder is read-only"
    elif "I/O" in str(fault):
        reason = "the disk is full or cannot be written to"
    else:
        reason = "the save file cannot be opened in its folder"
    return f"Not saving: {reason}."
