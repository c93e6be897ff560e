"""Writes one game to the save file as it is played."""

import json
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.modes.playthrough import StepT
from game.modes.summary import Summarizer, Summary, write_summary
from game.records.notation import write_dice, write_record
from game.rules.table import Ending
from game.storage import games
from game.storage.entries import GameSetup, GameVersion, SavedGame
from game.storage.rows import GameMetadata, GameRow, figures_of, random_id, select
from game.storage.schema import checksum, raise_progress
from game.storage.store import Store
from game.storage.totals import Totals

_COPIED = "Another window has played this game too. This one goes on as a copy, and both are practice."
_DELETED = "Another window has deleted this game. It goes on here as practice."
_COPIED_BY_OTHER = "Another window has played this game too, so it goes on as practice."


class _GameState(NamedTuple):
    """What is to be saved."""

    actions: Sequence[str]
    summary: Summary
    facts: Mapping[str, Any]
    initials: str
    earned: Mapping[str, int]


class _WriteResult(NamedTuple):
    version: GameVersion | None
    practice: bool
    notice: str | None = None


class SaveSlot:
    """Saves one game, from its first move on. If two windows both play it, each keeps its own copy."""

    def __init__(self, store: Store, game: GameSetup | SavedGame) -> None:
        """Make a slot for a new game, or for a saved one that is being continued."""
        saved = game if isinstance(game, SavedGame) else None
        self._store = store
        self._setup = game.setup if isinstance(game, SavedGame) else game
        self._version = saved.version if saved else None
        self._count = self._kept = len(saved.actions) if saved else 0
        """How many actions are stored, and how many of those have not been taken back since."""
        self._facts = json.dumps(saved.facts if saved else {})
        self._queued: tuple[Future[None], int] | None = None
        """The last commit given to the writer thread, and how many actions it leaves unchanged."""
        self.practice = game.practice
        self.notice: str | None = None
        """A sentence to tell the player once. Set it to None when that is done."""

    @property
    def id(self) -> int | None:
        """The game's id while it is stored. It changes when the game has to become a copy."""
        return self._version.id if self._version else None

    def rewind(self, count: int) -> None:
        """Note that the game has been taken back to this many actions."""
        self._kept = min(self._kept, count)

    def save(
        self,
        actions: Sequence[str],
        summarizer: Summarizer[StepT],
        facts: Mapping[str, Any],
        initials: str = "",
    ) -> None:
        """Commit the game if it has changed. A game with sealed dice also commits what it has unlocked."""
        if self._changed(actions, facts):
            self._commit(self._state(actions, summarizer, facts, initials))

    def save_in_background(
        self,
        kept: int,
        actions: Sequence[str],
        summarizer: Summarizer[StepT],
        facts: Mapping[str, Any],
        initials: str = "",
    ) -> Future[None]:
        """Do `rewind(kept)` and `save` on the writer thread, for the game as it is now.

        A commit that has not started is canceled, since this one covers it. So no backlog builds up.
        """
        state = self._state(list(actions), summarizer, json.loads(json.dumps(facts)), initials)
        if self._queued and self._queued[0].cancel():
            kept = min(kept, self._queued[1])

        def work() -> None:
            self.rewind(kept)
            if self._changed(state.actions, state.facts):
                self._commit(state)

        self._queued = self._store.database.in_background(work), kept
        return self._queued[0]

    def _changed(self, actions: Sequence[str], facts: Mapping[str, Any]) -> bool:
        return self._moved(actions) or bool(actions and json.dumps(facts) != self._facts)

    def _state(
        self, actions: Sequence[str], summarizer: Summarizer[StepT], facts: Mapping[str, Any], initials: str
    ) -> _GameState:
        summary, earned = summarizer.summary(), summarizer.earned()
        if summary.ending is Ending.VICTORY and summary.stake:
            earned = {"stake": summary.stake, **earned}
        earns = self._setup.header.seal and (summarizer.earns_in_practice or not self.practice)
        return _GameState(actions, summary, facts, initials, earned if earns else {})

    def _commit(self, state: _GameState) -> None:
        def commit(sql: Connection) -> _WriteResult:
            raise_progress(sql, state.summary.table, state.earned)
            return self._write(sql, state)

        self._version, self.practice, notice = self._store.database.run(commit, writing=True)
        self._count = self._kept = len(state.actions)
        self._facts, self.notice = json.dumps(state.facts), notice or self.notice

    def _moved(self, actions: Sequence[str]) -> bool:
        return not len(actions) == self._count == self._kept

    def _write(self, sql: Connection, state: _GameState) -> _WriteResult:
        version = self._version
        if version is None:
            return self._add(sql, random_id(), state, self.practice)
        row = games.find(sql, version.id)
        if row and row.revision == version.revision:
            return self._advance(sql, row, state)
        if renamed := select(sql, "WHERE revision = ?", version.revision):
            return self._advance(sql, renamed[0], state)  # The copy in memory has written it back as a copy.
        if not self._moved(state.actions):
            return _WriteResult(version, self.practice)  # A change of facts alone is no reason for a copy.
        if row:
            games.make_practice(sql, row)
            return self._add(sql, random_id(), state, True)._replace(notice=_COPIED)
        if Totals.read(sql).save == version.save:
            return self._add(sql, version.id, state, True)._replace(notice=_DELETED)
        return self._add(sql, version.id, state, self.practice)

    def _add(self, sql: Connection, id: int, state: _GameState, practice: bool) -> _WriteResult:
        if not state.actions:
            return _WriteResult(None, practice)
        setup, actions = self._setup, list(enumerate(state.actions))
        fixed = write_record(setup.header), setup.seed, write_dice(setup.script)
        metadata = GameMetadata(time.time(), practice, state.initials, state.facts)
        moves_checksum = checksum(*fixed) + games.checksum_of(actions)
        row = GameRow(id, random_id(), 0, *fixed, moves_checksum, figures_of(state.summary), metadata)
        games.add(sql, row, actions, write_summary(state.summary))
        games.confirm(sql, id, len(actions))
        return _WriteResult(GameVersion(id, row.revision, Totals.read(sql).save), practice)

    def _advance(self, sql: Connection, old: GameRow, state: _GameState) -> _WriteResult:
        practice = old.metadata.practice or self.practice
        if not state.actions:
            games.remove(sql, old)
            return _WriteResult(None, practice)
        row = old.with_metadata(facts=state.facts, practice=practice, initials=state.initials)
        if moved := self._moved(state.actions):
            dropped = games.drop_actions(sql, row.id, self._kept) if self._kept < self._count else ()
            added = list(enumerate(state.actions[self._kept :], self._kept))
            games.add_actions(sql, row.id, added)
            row = row.with_metadata(played=time.time())._replace(
                revision=random_id(),
                moves_checksum=row.moves_checksum + games.checksum_of(added) - games.checksum_of(dropped),
                figures=figures_of(state.summary),
            )
            games.write_summary_of(sql, row, write_summary(state.summary))
        games.put(sql, old, row, latest=moved)
        games.confirm(sql, row.id, len(state.actions))
        notice = _COPIED_BY_OTHER if practice and not self.practice else None
        return _WriteResult(GameVersion(row.id, row.revision, Totals.read(sql).save), practice, notice)
