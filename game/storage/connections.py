"""Opens SQLite connections, and sorts their errors into locks, damage and disk failures."""

import errno
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.storage.schema import DamagedSave, NewerSave

SAVE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError, DamagedSave, NewerSave)
"""What a bad disk or file can raise. A mangled schema or length causes the Unicode and memory errors."""

JOURNALS = ("-wal", "-journal")
"""The endings of the files beside a save that may hold a part of it."""

_DAMAGE = ("no such", "no column", "values were supplied", "file format", "malformed", "no query solution")
_SHARING_VIOLATION = 32


def connect(name: str | Path, timeout: float = 0) -> sqlite3.Connection:
    """Connect with explicit transactions, waiting `timeout` seconds for another program's lock."""
    connection = sqlite3.connect(name, timeout=timeout, isolation_level=None, check_same_thread=False)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection, writing: bool) -> Iterator[None]:
    """Commit what the block does, or none of it."""
    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with connection:
        yield


@contextmanager
def snapshot(path: Path, logs: tuple[str, ...] = JOURNALS) -> Iterator[Path]:
    """Make a temporary copy of a save and its journals, so that it can be opened without being changed."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = shutil.copyfile(path, Path(folder, path.name))
        for ending in logs:
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        yield copy


def is_lock(error: BaseException) -> bool:
    """Whether an error is caused by another program's lock on the file."""
    return isinstance(error, sqlite3.OperationalError) and "locked" in str(error)


def is_damage(error: BaseException) -> bool:
    """Whether an error is caused by the file's contents, rather than by the disk or a lock."""
    if isinstance(error, sqlite3.OperationalError):
        return any(words in str(error) for words in _DAMAGE)
    return not isinstance(error, OSError | NewerSave | sqlite3.ProgrammingError)


def explain(error: BaseException) -> str:
    """Say, for the player, why nothing is being saved."""
    code = getattr(error, "errno", None)
    if isinstance(error, NewerSave):
        reason = "the save file is from a newer version of the game"
    elif is_lock(error):
        reason = "another program has locked the save file"
    elif is_damage(error):
        reason = "the save file is damaged"
    elif getattr(error, "winerror", None) == _SHARING_VIOLATION:
        reason = "the save file is damaged, and in use by another program"
    elif code == errno.ENOSPC or "disk is full" in str(error):
        reason = "the disk is full"
    elif code in (errno.EROFS, errno.EACCES, errno.EPERM) or "readonly" in str(error):
        reason = "the save file or its folder is read-only"
    elif "I/O" in str(error):
        reason = "the disk is full or cannot be written to"
    else:
        reason = "the save file cannot be opened in its folder"
    return f"Not saving: {reason}."
