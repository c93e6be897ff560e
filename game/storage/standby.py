"""A copy of the save in memory, played on while the disk fails and written back when it recovers."""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.storage.savefile import FAULTS, connect, is_lock, transaction
from game.storage.schema import migrate, version_of

NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"

# Each changed game is noted once, with the revision that the disk had of it.
_NOTE_CHANGES = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE changed_games (id INTEGER PRIMARY KEY, revision INTEGER);
    CREATE TEMP TABLE changed_settings (key TEXT PRIMARY KEY);
    CREATE TEMP TRIGGER note_added AFTER INSERT ON games
        BEGIN INSERT OR IGNORE INTO changed_games VALUES (new.id, NULL); END;
    CREATE TEMP TRIGGER note_played AFTER UPDATE ON games
        BEGIN INSERT OR IGNORE INTO changed_games VALUES (old.id, old.revision); END;
    CREATE TEMP TRIGGER note_deleted AFTER DELETE ON games
        BEGIN INSERT OR IGNORE INTO changed_games VALUES (old.id, old.revision); END;
    CREATE TEMP TRIGGER note_setting AFTER INSERT ON settings
        BEGIN REPLACE INTO changed_settings VALUES (new.key); END;
"""


def token() -> int:
    """A number that no other window will draw, for a game's id or revision."""
    return secrets.randbits(47) + 1


def stand_by(copy: sqlite3.Connection | None) -> sqlite3.Connection:
    """Make a copy in memory, or else a blank database, note what changes in it from now on."""
    memory = copy or connect(":memory:")
    migrate(memory)
    memory.executescript(_NOTE_CHANGES)
    return memory


def copy_of(source: sqlite3.Connection) -> sqlite3.Connection | None:
    """An open save's contents in memory, if they can be read and are whole."""
    memory = connect(":memory:")
    with suppress(*FAULTS), transaction(source, writing=False):
        version_of(source)  # This also takes the lock for which `backup` would wait without end.
        source.backup(memory)
        migrate(memory)
        if memory.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
            return memory
    memory.close()
    return None


def copy_of_file(path: Path) -> sqlite3.Connection | None:
    """The same for a save that cannot be opened for writing."""
    # Where SQLite cannot make its log, it reads the file only if told that the file cannot change.
    for mode in ("mode=ro", "immutable=1"):
        try:
            with closing(connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as source:
                version_of(source)
                return copy_of(source)
        except FAULTS as fault:
            if not isinstance(fault, sqlite3.OperationalError) or is_lock(fault):
                break
    return None


def write_back(memory: sqlite3.Connection, disk: sqlite3.Connection) -> None:
    """Give the disk all that changed in memory. A game that has moved on in both is kept twice."""
    changed = "SELECT id, changed_games.revision FROM changed_games LEFT JOIN games USING (id) ORDER BY turn"
    with transaction(disk, writing=True):
        for game, revision in memory.execute(changed).fetchall():
            disk.execute("DELETE FROM games WHERE id = ? AND revision = ?", (game, revision))
            taken = disk.execute("SELECT 1 FROM games WHERE id = ?", (game,)).fetchone()
            _copy_game(memory, game, disk, token() if taken else game)
        settings = memory.execute("SELECT key, value FROM settings JOIN changed_settings USING (key)")
        disk.executemany("REPLACE INTO settings VALUES (?, ?)", settings)
        stake = memory.execute("SELECT best_stake_won FROM lifetime").fetchone()
        disk.execute("UPDATE lifetime SET best_stake_won = max(best_stake_won, ?)", stake)


def _copy_game(memory: sqlite3.Connection, game: int, disk: sqlite3.Connection, new_id: int) -> None:
    for _, *row in memory.execute("SELECT * FROM games WHERE id = ?", (game,)):
        disk.execute(f"INSERT INTO games VALUES (?{', ?' * len(row)})", (new_id, *row))
        disk.execute(f"UPDATE games SET turn = {NEXT_TURN} WHERE id = ?", (new_id,))
        actions = memory.execute("SELECT ?, number, moves FROM actions WHERE game = ?", (new_id, game))
        disk.executemany("INSERT INTO actions VALUES (?, ?, ?)", actions)
