"""A copy of the save in memory, played on while the disk fails and written back when it recovers."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from game.records.savefile import FAULTS, connect, is_lock, transaction
from game.records.schema import migrate, version_of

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


def stand_by(path: Path | None) -> sqlite3.Connection:
    """A database in memory that holds the file's games, if those can be read, and notes what changes."""
    memory = (path and _copy_of(path)) or connect(":memory:")
    migrate(memory)
    memory.executescript(_NOTE_CHANGES)
    return memory


def _copy_of(path: Path) -> sqlite3.Connection | None:
    # In a read-only folder SQLite cannot make its log, and reads the file only if told that it cannot change.
    for mode in ("mode=ro", "immutable=1"):
        memory = connect(":memory:")
        try:
            with closing(connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as source:
                source.execute("BEGIN")  # Holds the lock that `backup` would otherwise wait for without end.
                version_of(source)
                source.backup(memory)
            migrate(memory)
            if memory.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
                return memory
        except FAULTS as fault:
            if is_lock(fault):
                memory.close()
                break
        memory.close()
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
