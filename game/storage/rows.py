"""A row of the `games` table, which holds all of a game except its actions and its summary."""

import json
import secrets
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.modes.summary import Summary
from game.rules.dice import TOTALS
from game.storage.schema import DamagedSave, checksum

_HIGHEST_RANK = 10**308
"""A score is a whole number of any size, and an index orders floats."""
_LAST_DATE = 2**34


class GameFigures(NamedTuple):
    """The figures that lists show for a game. They all follow from its moves. Amounts are cents."""

    table: str
    title: str
    start: int
    balance: int
    rolls: int
    longest_hand: int
    biggest_win: int
    ending: str | None
    score: int | None
    room: int | None
    stake: int | None
    totals: Sequence[int]
    """How often each total from 2 to 12 was rolled."""


class GameMetadata(NamedTuple):
    """What is stored about a game that does not follow from its moves."""

    played: float
    practice: bool
    initials: str = ""
    facts: Mapping[str, Any] = {}
    """Values that the game's mode keeps with it."""

    def is_valid(self) -> bool:
        """Whether these values, read from a row that has no good checksum, are safe to show."""
        dated = isinstance(self.played, float) and 0 <= self.played < _LAST_DATE
        return dated and isinstance(self.initials, str) and isinstance(self.facts, dict)


class GameRow(NamedTuple):
    """One game's row. `moves_checksum` covers the header, seed, script and actions."""

    id: int
    revision: int
    turn: int
    header: str
    seed: str
    script: str
    moves_checksum: int
    figures: GameFigures
    metadata: GameMetadata

    @property
    def leaderboard(self) -> str | None:
        """The name of the list of high scores that the game is on, if any."""
        ranked = self.figures.ending and self.figures.score
        return leaderboard_name(self.figures.table, self.metadata.practice) if ranked else None

    def with_metadata(self, **changes: Any) -> "GameRow":
        """A copy of the row with some of its metadata changed."""
        return self._replace(metadata=self.metadata._replace(**changes))


def random_id() -> int:
    """A random number for an id or a revision, large enough that two windows never draw the same."""
    return secrets.randbits(47) + 1


def leaderboard_name(table: str, practice: bool) -> str:
    """The name of a table's list of high scores. Practice games have a list of their own."""
    return f"{table} practice" if practice else table


def figures_of(summary: Summary) -> GameFigures:
    """The part of a summary that lists show."""
    return GameFigures(
        table=summary.table,
        title=summary.title,
        start=summary.start,
        balance=summary.final,
        rolls=summary.rolls,
        longest_hand=summary.longest_hand,
        biggest_win=summary.biggest_win,
        ending=summary.ending.value if summary.ending else None,
        score=summary.score,
        room=summary.room,
        stake=summary.stake,
        totals=[summary.totals.get(total, 0) for total in TOTALS],
    )


def pack(row: GameRow) -> tuple[object, ...]:
    """Turn a row into the columns of the `games` table."""
    figures = row.figures
    rank = float(min(figures.score or 0, _HIGHEST_RANK))
    text = json.dumps([figures, row.metadata], separators=(",", ":"))
    checked = (
        row.id,
        row.revision,
        row.turn,
        int(bool(figures.ending)),
        row.leaderboard,
        rank,
        row.header,
        text,
    )
    return *checked, checksum(*checked), row.seed, row.script, row.moves_checksum


def unpack(columns: Sequence[Any]) -> GameRow:
    """Turn the columns of the `games` table into a row, or raise DamagedSave."""
    if len(columns) != 12 or checksum(*columns[:8]) != columns[8] or not isinstance(columns[11], int):
        raise DamagedSave
    id, revision, turn, _, _, _, header, text, _, seed, script, moves_checksum = columns
    figures, metadata = json.loads(text)
    return GameRow(
        id,
        revision,
        turn,
        header,
        seed,
        script,
        moves_checksum,
        GameFigures(*figures),
        GameMetadata(*metadata),
    )


def select(sql: Connection, clauses: str = "", *values: object) -> list[GameRow]:
    """The rows that a query finds, each one checked."""
    return [unpack(columns) for columns in sql.execute(f"SELECT * FROM games {clauses}", values).fetchall()]
