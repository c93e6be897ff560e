"""The save as a file: where it is, opening it, and setting a damaged one aside."""

import sqlite3
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.storage.connections import LOGS, connect, is_lock, transaction
from game.storage.leftovers import discard_leftovers
from game.storage.migrations import migrate
from game.storage.schema import Damaged, version_of

PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "journal_size_limit = 262144",
    "cache_spill = OFF",  # So that a journal always holds the header by which `leftovers` knows its file.
)


def save_path(data_dir: Path | None) -> Path:
    """The save in that folder, or in the platform's usual one."""
    if data_dir is None:
        from platformdirs import user_data_path

        data_dir = user_data_path("craps-arcade", appauthor=False)
    return data_dir / "craps.db"


def open_save(path: Path, patience: float) -> sqlite3.Connection:
    """Open the save for writing, made or migrated as needed. A file that is not ours is not written to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    discard_leftovers(path)
    connection = connect(path.absolute(), patience)
    try:
        with transaction(connection, writing=False):
            version_of(connection)
            if _ends_in_mid_page(path, *connection.execute("PRAGMA page_size").fetchone()):
                raise Damaged
        _keep_a_journal(connection, time.monotonic() + patience)
        for setting in PRAGMAS:
            connection.execute(f"PRAGMA {setting}")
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


def _keep_a_journal(connection: sqlite3.Connection, deadline: float) -> None:
    """Use a rollback journal. SQLite itself would not wait here for a window that has version 1 open."""
    while True:
        try:
            connection.execute("PRAGMA journal_mode = PERSIST").fetchall()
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
    """Give the file and its logs a new name that nothing has, and return it."""
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not any(path.parent.glob(f"{name.name}*")))
    for ending in ("", *LOGS, "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside
