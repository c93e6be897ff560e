"""A game's row: all that is stored of it but its actions and its summary."""

import json
import secrets
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.modes.summary import Summary
from game.rules.dice import TOTALS
from game.storage.schema import Damaged, checksum

_HIGHEST_RANK = 10**308
"""A score is a whole number of any size, and an index orders floats."""
_LAST_DATE = 2**34


class GameFigures(NamedTuple):
    """What lists show of a game. All of it follows from the moves. Amounts are cents."""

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


class GameNotes(NamedTuple):
    """What the moves do not tell of a game."""

    played: float
    practice: bool
    initials: str = ""
    facts: Mapping[str, Any] = {}
    """Its mode's own."""

    def is_sound(self) -> bool:
        """Whether notes that no checksum vouches for can at least be shown."""
        dated = isinstance(self.played, float) and 0 <= self.played < _LAST_DATE
        return dated and isinstance(self.initials, str) and isinstance(self.facts, dict)


class GameRow(NamedTuple):
    """`moves_checksum` covers the header, seed, script and actions. The row's own covers the rest."""

    id: int
    revision: int
    turn: int
    header: str
    seed: str
    script: str
    moves_checksum: int
    figures: GameFigures
    notes: GameNotes

    @property
    def board(self) -> str | None:
        """The list of high scores that the game is on, if any."""
        ranked = self.figures.ending and self.figures.score
        return board_name(self.figures.table, self.notes.practice) if ranked else None

    def noting(self, **changes: Any) -> "GameRow":
        """The row with some of its notes changed."""
        return self._replace(notes=self.notes._replace(**changes))


def token() -> int:
    """A number that no other window will draw, for an id or a revision."""
    return secrets.randbits(47) + 1


def board_name(table: str, practice: bool) -> str:
    """Practice games are ranked apart."""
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
    """The columns of `games`."""
    figures = row.figures
    rank = float(min(figures.score or 0, _HIGHEST_RANK))
    text = json.dumps([figures, row.notes], separators=(",", ":"))
    checked = row.id, row.revision, row.turn, int(bool(figures.ending)), row.board, rank, row.header, text
    return *checked, checksum(*checked), row.seed, row.script, row.moves_checksum


def unpack(columns: Sequence[Any]) -> GameRow:
    """Read the columns of `games`, or raise Damaged."""
    if len(columns) != 12 or checksum(*columns[:8]) != columns[8] or not isinstance(columns[11], int):
        raise Damaged
    id, revision, turn, _, _, _, header, text, _, seed, script, moves_checksum = columns
    figures, notes = json.loads(text)
    return GameRow(
        id, revision, turn, header, seed, script, moves_checksum, GameFigures(*figures), GameNotes(*notes)
    )


def select(sql: Connection, clauses: str = "", *values: object) -> list[GameRow]:
    """The rows that a query finds, each one checked."""
    return [unpack(columns) for columns in sql.execute(f"SELECT * FROM games {clauses}", values).fetchall()]
