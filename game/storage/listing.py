"""The lists of games and of high scores. Each function is a job for `Database.run`."""

from contextlib import closing
from datetime import datetime
from itertools import islice
from sqlite3 import Connection

from game.rules.table import Ending
from game.storage.entries import GameListing, HighScore
from game.storage.rows import GameRow, board_name, select, unpack
from game.storage.schema import Damaged
from game.storage.totals import Totals

_ALL = "games", "INDEXED BY by_turn"
_UNFINISHED = "unfinished", "INDEXED BY unfinished WHERE over = 0"


def entries(sql: Connection, offset: int, limit: int, unfinished: bool = False) -> list[GameListing]:
    """A page of all games or of the unfinished ones, the last played first."""
    count, clauses = _UNFINISHED if unfinished else _ALL
    total = Totals.read(sql).expect(sql, count, clauses)
    rows = select(sql, f"{clauses} ORDER BY turn DESC LIMIT ? OFFSET ?", limit, offset)
    if len({row.id for row in rows}) != max(0, min(limit, total - offset)):
        raise Damaged
    return [_entry(row) for row in rows]


def high_scores(sql: Connection, table: str, practice: bool, limit: int, seed: str | None) -> list[HighScore]:
    """The top of a list of high scores, or of the part of it that was played on a seed."""
    board, clauses = board_name(table, practice), "INDEXED BY by_rank WHERE board = ?"
    Totals.read(sql).expect(sql, f"on {board}", clauses, board)
    with closing(sql.execute(f"SELECT * FROM games {clauses} ORDER BY rank DESC, turn", (board,))) as found:
        scores = (_high_score(unpack(columns)) for columns in found)
        best = list(islice((score for score in scores if seed in (None, score.seed)), limit))
    if len({score.id for score in best}) != len(best):
        raise Damaged
    return best


def _header_lines(row: GameRow, word: str) -> list[str]:
    return [
        rest for first, _, rest in (line.partition(" ") for line in row.header.split("\n")) if first == word
    ]


def _options(row: GameRow) -> dict[str, str]:
    return {name: value for name, _, value in (line.partition(" ") for line in _header_lines(row, "option"))}


def _entry(row: GameRow) -> GameListing:
    figures, notes = row.figures, row.notes
    return GameListing(
        id=row.id,
        table=figures.table,
        title=figures.title,
        played=datetime.fromtimestamp(notes.played),
        start=figures.start,
        balance=figures.balance,
        rolls=figures.rolls,
        ending=Ending(figures.ending) if figures.ending else None,
        practice=notes.practice,
        score=figures.score,
        options=_options(row),
        facts=notes.facts,
    )


def _high_score(row: GameRow) -> HighScore:
    figures, notes = row.figures, row.notes
    return HighScore(
        id=row.id,
        initials=notes.initials,
        score=figures.score or 0,
        room=figures.room or 0,
        stake=figures.stake or 0,
        won=figures.ending == Ending.VICTORY.value,
        played=datetime.fromtimestamp(notes.played),
        seed=next(iter(_header_lines(row, "seed")), None),
        options=_options(row),
        facts=notes.facts,
    )
