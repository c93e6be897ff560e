"""The interface through which the rest of the game reads and changes the save file."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.modes.playthrough import within_limits
from game.modes.summary import Summary, read_summary, write_summary
from game.records.header import Header
from game.records.reader import read_action
from game.records.rebuild import AnyPlaythrough, begin, replaying
from game.records.task import Task, finish, part
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.storage import games
from game.storage.database import Database
from game.storage.entries import GameListing, GameVersion, HighScore, Lifetime, SavedGame, read_setup
from game.storage.rows import GameRow, figures_of
from game.storage.savefile import save_path
from game.storage.schema import PROGRESS, SETTINGS, checksum, raise_progress, read_document, write_document
from game.storage.totals import Totals

_BATCH = 2000
"""Actions read in one transaction: few enough to fit in a frame, and not to keep another window waiting."""
_READING = 0.1
"""The share of reading in the time that it takes to play a stored game again."""


class Store:
    """Saved games, settings and unlocks. Disk errors are never raised: see `notice` and `trouble`.

    A game is written through its `SaveSlot`. A method that reads a whole game raises Refused if it cannot.
    """

    def __init__(self, data_dir: Path | None) -> None:
        """Open the save in a folder; None is the platform's usual one."""
        self.database = Database(save_path(data_dir))
        self.folder = self.database.path.parent

    @property
    def notice(self) -> str | None:
        """A sentence to tell the player once. Set it to None when that is done."""
        return self.database.notice

    @notice.setter
    def notice(self, sentence: str | None) -> None:
        self.database.notice = sentence

    @property
    def trouble(self) -> str | None:
        """Why nothing is being saved, or None. Changes are kept in memory until the disk recovers."""
        return self.database.trouble

    @property
    def saving(self) -> bool:
        """Whether what is stored reaches the disk."""
        return self.trouble is None

    def close(self) -> None:
        """Close the file."""
        self.database.close()

    def get(self, key: str, default: Any = None) -> Any:  # noqa: ANN401
        """Read a setting. A missing or unreadable one gives the default."""
        return _setting(self.database.run(partial(read_document, name=SETTINGS)), key, default)

    def put(self, key: str, value: object) -> None:
        """Store a setting, which must be a value that JSON can hold."""
        text = json.dumps(value)
        self.update(key, lambda _: json.loads(text))

    def update(self, key: str, change: Callable[[Any], object], default: Any = None) -> Any:  # noqa: ANN401
        """Replace a setting by a function of its stored value, so as to keep what another window has done.

        Returns the new value. The function may be called more than once, and later.
        """

        def job(sql: Connection) -> object:
            settings = read_document(sql, SETTINGS)
            value = change(_setting(settings, key, default))
            write_document(sql, SETTINGS, {**settings, key: json.dumps(value)})
            return value

        return self.database.run_on_every_copy(job)

    def progress(self, table: str) -> dict[str, int]:
        """A table's unlocks: the highest of each number that its games have earned, even deleted games."""
        return dict(self.database.run(partial(read_document, name=PROGRESS)).get(table, {}))

    def earn(self, table: str, earned: Mapping[str, int]) -> None:
        """Raise a table's unlock numbers without saving a game."""
        self.database.run(lambda sql: raise_progress(sql, table, earned), writing=True)

    def lifetime(self) -> Lifetime:
        """The counts and records over all stored games."""
        return self.database.run(Totals.read).lifetime()

    def unfinished(self) -> GameListing | None:
        """The unfinished game that was played last."""
        return next(iter(self.database.run(lambda sql: games.entries(sql, 0, 1, unfinished=True))), None)

    def entries(self, offset: int, limit: int) -> list[GameListing]:
        """A page of games, the last played first."""
        return self.database.run(lambda sql: games.entries(sql, offset, limit))

    def high_scores(
        self,
        table: str,
        known_seed: bool,
        limit: int = 8,
        seed: str | None = None,
        only: games.OptionsTest = lambda options: True,
    ) -> list[HighScore]:
        """A table's best finished games, on known seeds or on secret ones. The earlier game wins a tie.

        With `seed`, only the games that were played on that seed are listed. `only` tests a game's options.
        """
        return self.database.run(lambda sql: games.high_scores(sql, table, known_seed, limit, seed, only))

    def sign(self, id: int, initials: str) -> None:
        """Store up to three initials with a game's score."""
        signed = "".join(filter(str.isprintable, initials))[:3]
        self._change(id, lambda sql, row: games.put(sql, row, row.with_metadata(initials=signed)))

    def delete(self, id: int) -> None:
        """Remove a game and its moves."""
        self._change(id, games.remove)

    def kept_summary(self, id: int) -> Summary | None:
        """The summary that was saved with a game's last move, or None if it has to be recomputed."""
        text = self.database.run(lambda sql: (row := games.find(sql, id)) and games.read_summary_of(sql, row))
        with reading_a_game():
            return read_summary(text) if text else None

    def summarizing(self, id: int) -> Task[Summary]:
        """A task that returns a game's summary, recomputing and storing it if it is missing or damaged."""
        if kept := self.kept_summary(id):
            return kept
        saved, played = yield from self.replaying(id)
        summary = played.summarizer.summary()
        if saved.over:  # An unfinished game of version 1 had none to begin with.
            self.notice = "This game's figures were damaged. They have been worked out again from its moves."

        def keep(sql: Connection, row: GameRow) -> None:
            if row.revision == saved.version.revision:
                games.put(sql, row, row._replace(figures=figures_of(summary)))
                games.write_summary_of(sql, row, write_summary(summary))

        self._change(id, keep)
        return summary

    def reading(self, id: int) -> Task[SavedGame]:
        """A task that reads everything stored for a game, and checks it."""
        with reading_a_game():
            while True:
                row, save = self._row(id)
                actions, total = yield from self._reading_actions(row)
                if self._row(id)[0].revision == row.revision:  # Or else another window has moved meanwhile.
                    break
            if total + checksum(row.header, row.seed, row.script) != row.moves_checksum:
                raise ValueError("Its moves are damaged.")
            setup = read_setup(row.header, row.seed, row.script)
        over = row.figures.ending is not None
        return SavedGame(
            GameVersion(id, row.revision, save),
            setup,
            actions,
            over,
            row.metadata.practice,
            row.metadata.facts,
        )

    def replaying(self, id: int) -> Task[tuple[SavedGame, AnyPlaythrough]]:
        """A task that reads a game and plays it again up to its last move."""
        saved = yield from part(self.reading(id), 0, _READING)
        with reading_a_game():
            played = begin(saved.setup.header)
            yield from part(replaying(played, saved.actions), _READING, 1)
        return saved, played

    def loading(self, id: int) -> Task[tuple[Header, list[Move]]]:
        """A task that returns a game's header and moves, having checked that they can be played."""
        saved, _ = yield from self.replaying(id)
        moves = {action: read_action(action) for action in set(saved.actions)}
        return saved.setup.shown(saved.over), [move for action in saved.actions for move in moves[action]]

    def summary(self, id: int) -> Summary:
        """A game's summary, computed in one go."""
        return finish(self.summarizing(id))

    def load(self, id: int) -> tuple[Header, list[Move]]:
        """A game's header and moves, read in one go."""
        return finish(self.loading(id))

    def export(self, id: int) -> str:
        """A game's record, as text."""
        return finish(self.reading(id)).exported()

    def _row(self, id: int) -> tuple[GameRow, int]:
        row, save = self.database.run(lambda sql: (games.find(sql, id), Totals.read(sql).save))
        if row is None:
            raise ValueError("It is no longer in the save file.")
        return row, save

    def _reading_actions(self, row: GameRow) -> Task[tuple[list[str], int]]:
        """A task that returns a game's actions, and their part of its checksum."""
        last = self.database.run(partial(games.last_action, id=row.id))
        actions: list[str] = []
        total = 0
        while batch := self.database.run(
            partial(games.read_actions, id=row.id, first=len(actions), limit=_BATCH)
        ):
            total += games.checksum_of(batch)
            actions += (within_limits(str(moves)) for _, moves in batch)
            if len(batch) < _BATCH or batch[-1][0] != len(actions) - 1:
                break
            yield len(actions) / max(len(actions), last)
        return actions, total

    def _change(self, id: int, change: Callable[[Connection, GameRow], None]) -> None:
        def job(sql: Connection) -> None:
            if row := games.find(sql, id):
                change(sql, row)

        self.database.run(job, writing=True)


@contextmanager
def reading_a_game() -> Iterator[None]:
    """Turn a ValueError about a stored header, move or summary into a Refused for the player."""
    try:
        yield
    except ValueError as error:
        raise Refused(f"That saved game cannot be read. {error}", "unreadable") from None


def _setting(settings: Mapping[str, str], key: str, default: object) -> object:
    try:
        return json.loads(settings[key])
    except (KeyError, ValueError, RecursionError):
        return default
