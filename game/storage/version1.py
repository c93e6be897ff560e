"""Reads a save of version 1, in which only the moves have a checksum."""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from game.rules.dice import TOTALS
from game.storage.games import checksum_of, read_actions
from game.storage.rows import GameFigures, GameMetadata, GameRow
from game.storage.schema import DamagedSave, checksum

COLUMNS = 22
_IN_SUMMARY = ("table", "title", "start", "final", *GameFigures._fields[4:-1])


def unchecked_row(columns: Sequence[Any]) -> GameRow:
    """Read a game's columns without checking them. The counts of each total are left at zero."""
    id, revision, turn, played, header, seed, script, practice, moves_checksum = columns[:9]
    figures = GameFigures._make([*columns[9:20], [0] * len(TOTALS)])
    metadata = GameMetadata(played, bool(practice), columns[20])
    return GameRow(id, revision, turn, header, seed, script, moves_checksum, figures, metadata)


def read_game(sql: Connection, columns: Sequence[Any]) -> tuple[GameRow, str | None]:
    """Read a game's row, and its summary if it has ended. Raises DamagedSave if the two disagree."""
    row, summary = unchecked_row(columns), columns[21]
    figures, metadata = row.figures, row.metadata
    try:
        if summary is None:
            totals = _count_totals(sql, row.id)
            agree = figures.ending is None
        else:
            kept = json.loads(summary)
            totals = [kept["totals"][str(total)] for total in TOTALS]
            agree = [kept[name] for name in _IN_SUMMARY] == list(figures[:-1])
        json.dumps(row)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise DamagedSave from None
    numbers = (*row[:3], row.moves_checksum, *figures[2:7], figures.score or 0)
    if not (agree and metadata.is_valid() and all(isinstance(number, int) for number in numbers)):
        raise DamagedSave
    return row._replace(figures=figures._replace(totals=totals)), summary


def _count_totals(sql: Connection, id: int) -> list[int]:
    totals = dict.fromkeys(TOTALS, 0)
    query = "SELECT moves, count(*) FROM actions WHERE game = ? AND moves GLOB 'roll [1-6] [1-6]' GROUP BY 1"
    for line, times in sql.execute(query, (id,)):
        totals[sum(map(int, line.split()[1:]))] += times
    return list(totals.values())


def read_settings(sql: Connection) -> dict[str, str]:
    """Read the settings in the form that the current version stores."""
    return {str(key): str(value) for key, value in sql.execute("SELECT * FROM settings")}


def read_progress(sql: Connection) -> dict[str, dict[str, int]]:
    """Read the unlocks in the form that the current version stores. Version 1 had only the Tour's stake."""
    (stake,) = sql.execute("SELECT max(best_stake_won) FROM lifetime").fetchone()
    return {"arcade": {"stake": stake}} if stake and isinstance(stake, int) else {}


def is_intact(sql: Connection) -> bool:
    """Whether the file passes SQLite's integrity check and every game's moves fit their checksum."""
    if sql.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    rows = map(unchecked_row, sql.execute("SELECT * FROM games").fetchall())
    return all(
        checksum(row.header, row.seed, row.script) + checksum_of(read_actions(sql, row.id))
        == row.moves_checksum
        for row in rows
    )
