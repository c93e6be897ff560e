"""Reading and changing whole games. Each function is part of a job for `Database.run`."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from game.storage.rows import GameRow, pack, select
from game.storage.schema import Damaged, checksum
from game.storage.totals import Totals

Numbered = Sequence[tuple[int, str]]
"""Actions, each with its number in its game."""
_PAGEFUL = 250
"""More actions than a page of the file holds."""


def find(sql: Connection, id: int) -> GameRow | None:
    """A game's row, if it is stored."""
    return next(iter(select(sql, "WHERE id = ?", id)), None)


def put(sql: Connection, old: GameRow | None, new: GameRow, latest: bool = False) -> None:
    """Add or replace a row. The latest goes to the top of the list of games."""
    totals = Totals.read(sql)
    if latest:
        totals.turn += 1
        new = new._replace(turn=totals.turn)
    columns = pack(new)
    sql.execute(f"REPLACE INTO games VALUES ({', '.join('?' * len(columns))})", columns)
    totals.count(sql, old, new)
    totals.write(sql)


def add(sql: Connection, row: GameRow, actions: Numbered, summary: str | None) -> None:
    """Add a whole game, as the one played last."""
    put(sql, None, row, latest=True)
    add_actions(sql, row.id, actions)
    if summary:
        write_summary_of(sql, row, summary)


def confirm(sql: Connection, id: int, count: int) -> None:
    """Find a game's row and latest actions again: SQLite can write into a damaged page and then miss them."""
    first = max(0, count - _PAGEFUL)
    numbers = [number for number, _ in read_actions(sql, id, first)]
    if find(sql, id) is None or numbers != list(range(first, count)):
        raise Damaged


def remove(sql: Connection, row: GameRow) -> None:
    """Remove a game, with its part in the totals."""
    totals = Totals.read(sql)
    sql.execute("DELETE FROM games WHERE id = ?", (row.id,))
    sql.execute("DELETE FROM summaries WHERE game = ?", (row.id,))
    sql.execute("DELETE FROM actions WHERE game = ?", (row.id,))
    totals.count(sql, row, None)
    totals.write(sql)


def make_practice(sql: Connection, row: GameRow) -> None:
    """Take a game out of the records, because its dice have been seen in another window."""
    put(sql, row, row.noting(practice=True))


def read_actions(sql: Connection, id: int, first: int = 0, limit: int = -1) -> Numbered:
    """A game's actions from a number on, unchecked."""
    query = "SELECT number, moves FROM actions WHERE game = ? AND number >= ? ORDER BY number LIMIT ?"
    return sql.execute(query, (id, first, limit)).fetchall()


def last_action(sql: Connection, id: int) -> int:
    """The number of a game's last action, unchecked."""
    (number,) = sql.execute("SELECT max(number) FROM actions WHERE game = ?", (id,)).fetchone()
    return number if isinstance(number, int) else 0


def add_actions(sql: Connection, id: int, actions: Numbered) -> None:
    """Add to a game's actions."""
    sql.executemany("INSERT INTO actions VALUES (?, ?, ?)", ((id, *action) for action in actions))


def drop_actions(sql: Connection, id: int, first: int) -> Numbered:
    """Remove a game's actions from a number on, and return them."""
    dropped = read_actions(sql, id, first)
    if not dropped:
        raise Damaged
    sql.execute("DELETE FROM actions WHERE game = ? AND number >= ?", (id, first))
    return dropped


def sum_of(actions: Iterable[tuple[int, str]]) -> int:
    """The actions' part of `moves_checksum`. It is a sum, so that an undo can subtract."""
    return sum(checksum(number, moves) for number, moves in actions)


def read_summary_of(sql: Connection, row: GameRow) -> str | None:
    """A game's summary; None if it has none, or one that fails its check."""
    kept = sql.execute("SELECT checksum, summary FROM summaries WHERE game = ?", (row.id,)).fetchone()
    return kept[1] if kept and kept[0] == checksum(row.revision, kept[1]) else None


def write_summary_of(sql: Connection, row: GameRow, summary: str) -> None:
    """Keep the summary of a game as it stands at this revision."""
    sql.execute("REPLACE INTO summaries VALUES (?, ?, ?)", (row.id, checksum(row.revision, summary), summary))
