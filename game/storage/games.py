"""The queries that read, list and change games. Each runs inside a job of `Database.run`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from itertools import islice
from sqlite3 import Connection

from game.rules.table import Ending
from game.storage.entries import GameListing, HighScore
from game.storage.rows import GameRow, leaderboard_name, pack, select, unpack
from game.storage.schema import DamagedSave, checksum
from game.storage.totals import Totals

NumberedActions = Sequence[tuple[int, str]]
"""Actions, each with its number in its game."""
_READ_BACK = 250
"""How many actions `confirm` reads back: more than one page of the file holds."""


def find(sql: Connection, id: int) -> GameRow | None:
    """A game's row, if it is stored."""
    return next(iter(select(sql, "WHERE id = ?", id)), None)


def put(sql: Connection, old: GameRow | None, new: GameRow, latest: bool = False) -> None:
    """Add or replace a game's row. With `latest`, the game moves to the top of the list."""
    totals = Totals.read(sql)
    if latest:
        totals.turn += 1
        new = new._replace(turn=totals.turn)
    columns = pack(new)
    sql.execute(f"REPLACE INTO games VALUES ({', '.join('?' * len(columns))})", columns)
    totals.count(sql, old, new)
    totals.write(sql)


def add(sql: Connection, row: GameRow, actions: NumberedActions, summary: str | None) -> None:
    """Add a game with its actions and summary, at the top of the list."""
    put(sql, None, row, latest=True)
    add_actions(sql, row.id, actions)
    if summary:
        write_summary_of(sql, row, summary)


def confirm(sql: Connection, id: int, count: int) -> None:
    """Read back what was just written, or raise DamagedSave: SQLite can lose a write to a damaged page."""
    first = max(0, count - _READ_BACK)
    numbers = [number for number, _ in read_actions(sql, id, first)]
    if find(sql, id) is None or numbers != list(range(first, count)):
        raise DamagedSave


def remove(sql: Connection, row: GameRow) -> None:
    """Remove a game, and subtract it from the totals."""
    totals = Totals.read(sql)
    sql.execute("DELETE FROM games WHERE id = ?", (row.id,))
    sql.execute("DELETE FROM summaries WHERE game = ?", (row.id,))
    sql.execute("DELETE FROM actions WHERE game = ?", (row.id,))
    totals.count(sql, row, None)
    totals.write(sql)


def make_practice(sql: Connection, row: GameRow) -> None:
    """Mark a game as practice, because its dice have been seen in another window."""
    put(sql, row, row.with_metadata(practice=True))


def read_actions(sql: Connection, id: int, first: int = 0, limit: int = -1) -> NumberedActions:
    """A game's actions from a number on, unchecked."""
    query = "SELECT number, moves FROM actions WHERE game = ? AND number >= ? ORDER BY number LIMIT ?"
    return sql.execute(query, (id, first, limit)).fetchall()


def last_action(sql: Connection, id: int) -> int:
    """The number of a game's last action, unchecked."""
    (number,) = sql.execute("SELECT max(number) FROM actions WHERE game = ?", (id,)).fetchone()
    return number if isinstance(number, int) else 0


def add_actions(sql: Connection, id: int, actions: NumberedActions) -> None:
    """Add to a game's actions."""
    sql.executemany("INSERT INTO actions VALUES (?, ?, ?)", ((id, *action) for action in actions))


def drop_actions(sql: Connection, id: int, first: int) -> NumberedActions:
    """Remove a game's actions from a number on, and return them."""
    dropped = read_actions(sql, id, first)
    if not dropped:
        raise DamagedSave
    sql.execute("DELETE FROM actions WHERE game = ? AND number >= ?", (id, first))
    return dropped


def checksum_of(actions: Iterable[tuple[int, str]]) -> int:
    """The actions' part of `moves_checksum`. It is a sum, so that an undo can subtract from it."""
    return sum(checksum(number, moves) for number, moves in actions)


def read_summary_of(sql: Connection, row: GameRow) -> str | None:
    """A game's stored summary, or None if it is missing or fails its checksum."""
    kept = sql.execute("SELECT checksum, summary FROM summaries WHERE game = ?", (row.id,)).fetchone()
    return kept[1] if kept and kept[0] == checksum(row.revision, kept[1]) else None


def write_summary_of(sql: Connection, row: GameRow, summary: str) -> None:
    """Store the summary of a game at its current revision."""
    sql.execute("REPLACE INTO summaries VALUES (?, ?, ?)", (row.id, checksum(row.revision, summary), summary))


_ALL = "games", "INDEXED BY by_turn"
_UNFINISHED = "unfinished", "INDEXED BY unfinished WHERE over = 0"


def entries(sql: Connection, offset: int, limit: int, unfinished: bool = False) -> list[GameListing]:
    """One page of all games, or of the unfinished ones, with the last played first."""
    count, clauses = _UNFINISHED if unfinished else _ALL
    total = Totals.read(sql).expect(sql, count, clauses)
    rows = select(sql, f"{clauses} ORDER BY turn DESC LIMIT ? OFFSET ?", limit, offset)
    if len({row.id for row in rows}) != max(0, min(limit, total - offset)):
        raise DamagedSave
    return [_entry(row) for row in rows]


OptionsTest = Callable[[Mapping[str, str]], bool]


def high_scores(
    sql: Connection, table: str, practice: bool, limit: int, seed: str | None, only: OptionsTest
) -> list[HighScore]:
    """The best scores at a table, or the best of those played on one seed."""
    board, clauses = leaderboard_name(table, practice), "INDEXED BY by_rank WHERE board = ?"
    Totals.read(sql).expect(sql, f"on {board}", clauses, board)
    with closing(sql.execute(f"SELECT * FROM games {clauses} ORDER BY rank DESC, turn", (board,))) as found:
        scores = (_high_score(unpack(columns)) for columns in found)
        best = list(
            islice((score for score in scores if seed in (None, score.seed) and only(score.options)), limit)
        )
    if len({score.id for score in best}) != len(best):
        raise DamagedSave
    return best


def _header_lines(row: GameRow, word: str) -> list[str]:
    return [
        rest for first, _, rest in (line.partition(" ") for line in row.header.split("\n")) if first == word
    ]


def _options(row: GameRow) -> dict[str, str]:
    return {name: value for name, _, value in (line.partition(" ") for line in _header_lines(row, "option"))}


def _entry(row: GameRow) -> GameListing:
    figures, metadata = row.figures, row.metadata
    return GameListing(
        id=row.id,
        table=figures.table,
        title=figures.title,
        played=datetime.fromtimestamp(metadata.played),
        start=figures.start,
        balance=figures.balance,
        rolls=figures.rolls,
        ending=Ending(figures.ending) if figures.ending else None,
        practice=metadata.practice,
        score=figures.score,
        options=_options(row),
        facts=metadata.facts,
    )


def _high_score(row: GameRow) -> HighScore:
    figures, metadata = row.figures, row.metadata
    return HighScore(
        id=row.id,
        initials=metadata.initials,
        score=figures.score or 0,
        room=figures.room or 0,
        stake=figures.stake or 0,
        won=figures.ending == Ending.VICTORY.value,
        played=datetime.fromtimestamp(metadata.played),
        seed=next(iter(_header_lines(row, "seed")), None),
        options=_options(row),
        facts=metadata.facts,
    )
