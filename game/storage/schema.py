"""The save file's tables and checksums, and the JSON documents that belong to no one game."""

import json
from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any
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


class DamagedSave(Exception):
    """The file is damaged, or is not a save of this game."""


class NewerSave(Exception):
    """The file was written by a later version of the game."""


def checksum(*values: object) -> int:
    """The CRC of a row's values. SQLite itself does not notice a changed letter or digit."""
    return crc32("\t".join(map(str, values)).encode())


def version_of(sql: Connection) -> int:
    """The file's version, which is 0 while it is blank. Raises DamagedSave or NewerSave."""
    (application,) = sql.execute("PRAGMA application_id").fetchone()
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if application == version == 0 and not sql.execute("SELECT 1 FROM sqlite_master").fetchone():
        return 0
    if application != APPLICATION_ID or version < 1:
        raise DamagedSave
    if version > VERSION:
        raise NewerSave
    return int(version)


SETTINGS = "settings"
"""Each setting's JSON text, by its key."""
PROGRESS = "progress"
"""What each table has unlocked: numbers by name, which only ever rise."""
TOTALS = "totals"
"""The sums and records of all the games."""

IRREPLACEABLE = (SETTINGS, PROGRESS)
"""These cannot be worked out from the games, so each has a spare copy on another page of the file."""


def read_document(sql: Connection, name: str, table: str = "documents") -> dict[str, Any]:
    """Read a document, or raise DamagedSave. Its second copy is in the table `spares`."""
    row = sql.execute(f"SELECT checksum, text FROM {table} WHERE name = ?", (name,)).fetchone()
    if row is None or row[0] != checksum(name, row[1]):
        raise DamagedSave
    document: dict[str, Any] = json.loads(row[1])
    return document


def write_document(sql: Connection, name: str, document: Mapping[str, object]) -> None:
    """Replace a document, and its second copy if it has one."""
    text = json.dumps(document)
    for table in ("documents", "spares") if name in IRREPLACEABLE else ("documents",):
        sql.execute(f"REPLACE INTO {table} VALUES (?, ?, ?)", (name, checksum(name, text), text))


def raise_progress(sql: Connection, table: str, earned: Mapping[str, int]) -> None:
    """Store each of a table's unlock numbers that is higher than the stored one."""
    if not earned:
        return
    progress = read_document(sql, PROGRESS)
    had = progress.get(table, {})
    if higher := {name: number for name, number in earned.items() if name not in had or number > had[name]}:
        write_document(sql, PROGRESS, {**progress, table: {**had, **higher}})
