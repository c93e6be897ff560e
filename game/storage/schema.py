"""The save file's tables, and the checks that tell whether what they hold is whole."""

from sqlite3 import Connection
from zlib import crc32

APPLICATION_ID = 0x43525053  # "CRPS"
VERSION = 2

# A game's `revision` is drawn anew with each action, so that a window notices another's moves.
# `turn` orders the games by their last action, whatever the clock says.
# `over`, `board` and `rank` repeat some of the `figures`, for the indexes.
TABLES = {
    "games": """CREATE TABLE games (
        id INTEGER PRIMARY KEY, revision INTEGER, turn INTEGER, over INTEGER, board TEXT, rank REAL,
        header TEXT, figures TEXT, checksum INTEGER, seed TEXT, script TEXT, moves_checksum INTEGER)""",
    "actions": """CREATE TABLE actions (
        game INTEGER NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL,
        PRIMARY KEY (game, number)) WITHOUT ROWID""",
    "summaries": "CREATE TABLE summaries (game INTEGER PRIMARY KEY, checksum INTEGER, summary TEXT)",
    "documents": "CREATE TABLE documents (name TEXT PRIMARY KEY, checksum INTEGER, text TEXT) WITHOUT ROWID",
    "spares": "CREATE TABLE spares (name TEXT PRIMARY KEY, checksum INTEGER, text TEXT) WITHOUT ROWID",
    "by_turn": "CREATE INDEX by_turn ON games (turn)",
    "unfinished": "CREATE INDEX unfinished ON games (turn) WHERE over = 0",
    "by_rank": "CREATE INDEX by_rank ON games (board, rank DESC, turn) WHERE board IS NOT NULL",
}


class Damaged(Exception):
    """The file is not a whole save of this game."""


class Newer(Exception):
    """The file was written by a later version of the game."""


def checksum(*values: object) -> int:
    """The CRC of a row's values. SQLite itself does not notice a changed letter or digit."""
    return crc32("\t".join(map(str, values)).encode())


def version_of(sql: Connection) -> int:
    """The file's version, 0 while it is blank; or raise Damaged or Newer."""
    (application,) = sql.execute("PRAGMA application_id").fetchone()
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if application == version == 0 and not sql.execute("SELECT 1 FROM sqlite_master").fetchone():
        return 0
    if application != APPLICATION_ID or version < 1:
        raise Damaged
    if version > VERSION:
        raise Newer
    return int(version)
