"""Reading a save of version 1, whose moves have a checksum but whose figures and settings have none."""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from game.rules.dice import TOTALS
from game.storage.games import read_actions, sum_of
from game.storage.rows import GameFigures, GameNotes, GameRow
from game.storage.schema import Damaged, checksum

COLUMNS = 22
_IN_SUMMARY = ("table", "title", "start", "final", *GameFigures._fields[4:-1])


def unchecked_row(columns: Sequence[Any]) -> GameRow:
    """A game as its columns have it, without its totals."""
    id, revision, turn, played, header, seed, script, practice, moves_checksum = columns[:9]
    figures = GameFigures._make([*columns[9:20], [0] * len(TOTALS)])
    notes = GameNotes(played, bool(practice), columns[20])
    return GameRow(id, revision, turn, header, seed, script, moves_checksum, figures, notes)


def read_game(sql: Connection, columns: Sequence[Any]) -> tuple[GameRow, str | None]:
    """A game's row, and its summary if it has ended. Raises Damaged where the two disagree."""
    row, summary = unchecked_row(columns), columns[21]
    figures, notes = row.figures, row.notes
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
        raise Damaged from None
    numbers = (*row[:3], row.moves_checksum, *figures[2:7], figures.score or 0)
    if not (agree and notes.is_sound() and all(isinstance(number, int) for number in numbers)):
        raise Damaged
    return row._replace(figures=figures._replace(totals=totals)), summary


def _count_totals(sql: Connection, id: int) -> list[int]:
    totals = dict.fromkeys(TOTALS, 0)
    query = "SELECT moves, count(*) FROM actions WHERE game = ? AND moves GLOB 'roll [1-6] [1-6]' GROUP BY 1"
    for line, times in sql.execute(query, (id,)):
        totals[sum(map(int, line.split()[1:]))] += times
    return list(totals.values())


def read_settings(sql: Connection) -> dict[str, str]:
    """The document of settings."""
    return {str(key): str(value) for key, value in sql.execute("SELECT * FROM settings")}


def read_progress(sql: Connection) -> dict[str, dict[str, int]]:
    """The document of progress. Version 1 had one table with stakes."""
    (stake,) = sql.execute("SELECT max(best_stake_won) FROM lifetime").fetchone()
    return {"arcade": {"stake": stake}} if stake and isinstance(stake, int) else {}


def is_whole(sql: Connection) -> bool:
    """Whether the file's structure is sound, and every game has its moves. This reads all of it."""
    if sql.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    rows = map(unchecked_row, sql.execute("SELECT * FROM games").fetchall())
    return all(
        checksum(row.header, row.seed, row.script) + sum_of(read_actions(sql, row.id)) == row.moves_checksum
        for row in rows
    )
