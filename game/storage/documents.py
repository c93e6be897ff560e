"""What belongs to no one game: a few JSON objects, each checked as a whole."""

import json
from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

from game.storage.schema import Damaged, checksum

SETTINGS = "settings"
"""Each setting's JSON text, by its key."""
PROGRESS = "progress"
"""What each table has unlocked: numbers by name, which only ever rise."""
TOTALS = "totals"
"""The sums and records of all the games."""

IRREPLACEABLE = (SETTINGS, PROGRESS)
"""These cannot be worked out from the games, so each has a spare copy on another page of the file."""


def read_document(sql: Connection, name: str, table: str = "documents") -> dict[str, Any]:
    """Read a document, or its spare from the table `spares`; or raise Damaged."""
    row = sql.execute(f"SELECT checksum, text FROM {table} WHERE name = ?", (name,)).fetchone()
    if row is None or row[0] != checksum(name, row[1]):
        raise Damaged
    document: dict[str, Any] = json.loads(row[1])
    return document


def write_document(sql: Connection, name: str, document: Mapping[str, object]) -> None:
    """Replace a document, and its spare if it has one."""
    text = json.dumps(document)
    for table in ("documents", "spares") if name in IRREPLACEABLE else ("documents",):
        sql.execute(f"REPLACE INTO {table} VALUES (?, ?, ?)", (name, checksum(name, text), text))


def raise_progress(sql: Connection, table: str, earned: Mapping[str, int]) -> None:
    """Keep the higher of each number and the one that the table has already."""
    if not earned:
        return
    progress = read_document(sql, PROGRESS)
    had = progress.get(table, {})
    if higher := {name: number for name, number in earned.items() if name not in had or number > had[name]}:
        write_document(sql, PROGRESS, {**progress, table: {**had, **higher}})
