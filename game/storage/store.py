"""Saved games and settings."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from game.conduct.summary import Summarizer, Summary, read_summary
from game.records.header import Header
from game.records.playthrough import Playthrough
from game.records.reader import read_action
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.rules.table import Ending
from game.storage.database import Database
from game.storage.entries import Claim, Entry, HighScore, Lifetime, Saved, Setup
from game.storage.rows import add_game, advance_game, read_game
from game.storage.savefile import save_path
from game.storage.schema import Damaged

_Row = TypeVar("_Row")
_ENTRIES = "SELECT id, table_name, title, played, start, balance, rolls, ending, practice, score FROM games"


class Store:
    """The save file. A fault of the disk or the file never raises: see `notice` and `trouble`."""

    def __init__(self, data_dir: Path | None) -> None:
        """Open the save in a folder; None is the platform's usual one."""
        self._database = Database(save_path(data_dir))
        self.folder = self._database.path.parent

    @property
    def notice(self) -> str | None:
        """A sentence to tell the player once. Set it to None when that is done."""
        return self._database.notice

    @notice.setter
    def notice(self, sentence: str | None) -> None:
        self._database.notice = sentence

    @property
    def trouble(self) -> str | None:
        """Why nothing reaches the disk for now. All else works, and is written if the disk recovers."""
        return self._database.trouble

    @property
    def saving(self) -> bool:
        """Whether what is stored reaches the disk."""
        return self.trouble is None

    def close(self) -> None:
        """Let go of the file."""
        self._database.close()

    def get(self, key: str, default: Any = None) -> Any:  # noqa: ANN401
        """A setting, as JSON gives it back."""
        try:
            return json.loads(self._rows(str, "SELECT value FROM settings WHERE key = ?", key)[0])
        except (IndexError, ValueError):
            return default

    def put(self, key: str, value: object) -> None:
        """Keep a setting, which must be something that JSON can hold."""
        self._change("REPLACE INTO settings VALUES (?, ?)", key, json.dumps(value))

    def unfinished(self) -> Entry | None:
        """The unfinished game that was played last."""
        return next(
            iter(self._rows(_entry, f"{_ENTRIES} WHERE ending IS NULL ORDER BY turn DESC LIMIT 1")), None
        )

    def entries(self, offset: int, limit: int) -> list[Entry]:
        """A page of games, the last played first."""
        return self._rows(_entry, f"{_ENTRIES} ORDER BY turn DESC LIMIT ? OFFSET ?", limit, offset)

    def lifetime(self) -> Lifetime:
        """The counts and records over all stored games."""
        rows = self._rows(_lifetime, f"SELECT {', '.join(Lifetime._fields)} FROM lifetime")
        return rows[0] if rows else Lifetime(0, 0, 0, 0, 0, 0)

    def best_stake_won(self) -> int:
        """The hardest arcade stake ever won, even in a game since deleted; 0 if none."""
        return max(self._rows(int, "SELECT best_stake_won FROM lifetime"), default=0)

    def high_scores(self, known_seed: bool, limit: int = 8) -> list[HighScore]:
        """The best finished runs, on known dice or on sealed ones. The earlier run wins a tie."""
        query = """SELECT id, initials, score, room, stake, ending, played FROM games
            WHERE practice = ? AND ending IS NOT NULL AND score > 0 ORDER BY score DESC, turn LIMIT ?"""
        return self._rows(_high_score, query, known_seed, limit)

    def sign(self, id: int, initials: str) -> None:
        """Put up to three initials to a run."""
        printable = "".join(filter(str.isprintable, initials))
        self._change("UPDATE games SET initials = ? WHERE id = ?", printable[:3], id)

    def delete(self, id: int) -> None:
        """Remove a game and its moves."""
        self._change("DELETE FROM games WHERE id = ?", id)

    def has(self, id: int) -> bool:
        """Whether a game is stored."""
        return bool(self._rows(int, "SELECT 1 FROM games WHERE id = ?", id))

    def saved(self, id: int) -> Saved:
        """All of a game. Like `summary`, `load` and `export`, raises ValueError if it cannot be read."""
        with reading_a_game():
            return self._database.run(lambda sql: read_game(sql, id))

    def summary(self, id: int) -> Summary:
        """A game's figures: as they were when it ended, or worked out now if it has not."""
        for kept in self._rows(str, "SELECT summary FROM games WHERE id = ? AND summary IS NOT NULL", id):
            with reading_a_game():
                return read_summary(kept)
        saved = self.saved(id)
        with reading_a_game():
            return Playthrough(saved.setup.header, saved.actions).summarizer.summary()

    def load(self, id: int) -> tuple[Header, list[Move]]:
        """A game's header and moves, which are known to play from `start(header)`."""
        saved = self.saved(id)
        with reading_a_game():
            Playthrough(saved.setup.header, saved.actions)
        return saved.setup.shown(saved.over), [
            move for action in saved.actions for move in read_action(action)
        ]

    def export(self, id: int) -> str:
        """A game's record."""
        return self.saved(id).exported()

    def add(self, setup: Setup, actions: Sequence[str], summarizer: Summarizer) -> Claim:
        """Store a game whole, under a new id."""
        return self._database.run(lambda sql: add_game(sql, setup, actions, summarizer), writing=True)

    def advance(self, claim: Claim, actions: Sequence[str], summarizer: Summarizer) -> Claim | None:
        """Store one action more, or one fewer. None, with nothing changed, if the claim no longer holds."""
        return self._database.run(lambda sql: advance_game(sql, claim, actions, summarizer), writing=True)

    def _change(self, statement: str, *values: object) -> None:
        self._database.run(lambda sql: sql.execute(statement, values), writing=True)

    def _rows(self, shape: Callable[..., _Row], query: str, *values: object) -> list[_Row]:
        def read(sql: Connection) -> list[_Row]:
            rows = sql.execute(query, values).fetchall()
            try:
                return [shape(*row) for row in rows]
            except (ValueError, TypeError, OverflowError, OSError):
                raise Damaged from None

        return self._database.run(read)


@contextmanager
def reading_a_game() -> Iterator[None]:
    """Turn a complaint about a stored header, move or summary into a sentence about the game."""
    try:
        yield
    except ValueError as error:
        raise Refused(f"That saved game cannot be read. {error}", "unreadable") from None


def _entry(*row: Any) -> Entry:
    id, table, title, played, *figures, ending, practice, score = row
    start, balance, rolls = map(int, figures)
    end = None if ending is None else Ending(ending)
    when = datetime.fromtimestamp(played)
    return Entry(
        id, str(table), str(title), when, start, balance, rolls, end, bool(practice), score and int(score)
    )


def _lifetime(*figures: int | None) -> Lifetime:
    return Lifetime(*(int(figure or 0) for figure in figures))


def _high_score(
    id: int, initials: str, score: int, room: int, stake: int, ending: str, played: float
) -> HighScore:
    won = ending == Ending.VICTORY.value
    return HighScore(
        id, str(initials), int(score), int(room), int(stake), won, datetime.fromtimestamp(played)
    )
