"""One game's place in the save, as the window that plays it knows it."""

import json
import time
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.modes.summary import Summarizer, Summary, write_summary
from game.records.notation import write_dice, write_record
from game.rules.table import Ending
from game.storage import games
from game.storage.documents import raise_progress
from game.storage.entries import Claim, GameSetup, SavedGame
from game.storage.rows import GameNotes, GameRow, figures_of, select, token
from game.storage.schema import checksum
from game.storage.store import Store
from game.storage.totals import Totals

_PARTED = "Another window has played this game too. This one goes on as a copy, and both are practice."
_DELETED = "Another window has deleted this game. It goes on here as practice."
_PARTED_BY_OTHER = "Another window has played this game too, so it goes on as practice."


class _State(NamedTuple):
    """What is to be saved."""

    actions: Sequence[str]
    summary: Summary
    facts: Mapping[str, Any]
    initials: str


class _Result(NamedTuple):
    claim: Claim | None
    practice: bool
    notice: str | None = None


class SaveSlot:
    """A game is in the save only while it has a move. If two windows part ways on it, each keeps its own."""

    def __init__(self, store: Store, game: GameSetup | SavedGame) -> None:
        """A place for a game that is starting, or the place of one that is being continued."""
        saved = game if isinstance(game, SavedGame) else None
        self._store = store
        self._setup = game.setup if isinstance(game, SavedGame) else game
        self._claim = saved.claim if saved else None
        self._count = self._kept = len(saved.actions) if saved else 0
        """How many actions are stored, and how many of those have not been taken back since."""
        self._facts = json.dumps(saved.facts if saved else {})
        self.practice = game.practice
        self.notice: str | None = None
        """A sentence to tell the player once. Set it to None when that is done."""

    @property
    def id(self) -> int | None:
        """The game's id while it is stored. It changes when the game has to become a copy."""
        return self._claim.id if self._claim else None

    def rewind(self, count: int) -> None:
        """Note that the game has been taken back to this many actions."""
        self._kept = min(self._kept, count)

    def save(
        self, actions: Sequence[str], summarizer: Summarizer, facts: Mapping[str, Any], initials: str = ""
    ) -> None:
        """Commit the game if it has changed, and all that it has unlocked, if its dice have a seal."""
        text = json.dumps(facts)
        if not self._moved(actions) and (text == self._facts or not actions):
            return
        summary, earned = summarizer.summary(), summarizer.earned()
        if summary.ending is Ending.VICTORY and summary.stake:
            earned = {"stake": summary.stake, **earned}

        def commit(sql: Connection) -> _Result:
            if self._setup.header.seal:
                raise_progress(sql, summary.table, earned)
            return self._write(sql, _State(actions, summary, facts, initials))

        self._claim, self.practice, notice = self._store.database.run(commit, writing=True)
        self._count = self._kept = len(actions)
        self._facts, self.notice = text, notice or self.notice

    def _moved(self, actions: Sequence[str]) -> bool:
        return not len(actions) == self._count == self._kept

    def _write(self, sql: Connection, state: _State) -> _Result:
        claim = self._claim
        if claim is None:
            return self._add(sql, token(), state, self.practice)
        row = games.find(sql, claim.id)
        if row and row.revision == claim.revision:
            return self._advance(sql, row, state)
        if renamed := select(sql, "WHERE revision = ?", claim.revision):
            return self._advance(sql, renamed[0], state)  # The standby has written it back as a copy.
        if not self._moved(state.actions):
            return _Result(claim, self.practice)  # A change of facts alone is no reason to part.
        if row:
            games.make_practice(sql, row)
            return self._add(sql, token(), state, True)._replace(notice=_PARTED)
        if Totals.read(sql).save == claim.save:
            return self._add(sql, claim.id, state, True)._replace(notice=_DELETED)
        return self._add(sql, claim.id, state, self.practice)

    def _add(self, sql: Connection, id: int, state: _State, practice: bool) -> _Result:
        if not state.actions:
            return _Result(None, practice)
        setup, actions = self._setup, list(enumerate(state.actions))
        fixed = write_record(setup.header), setup.seed, write_dice(setup.script)
        notes = GameNotes(time.time(), practice, state.initials, state.facts)
        moves_checksum = checksum(*fixed) + games.sum_of(actions)
        row = GameRow(id, token(), 0, *fixed, moves_checksum, figures_of(state.summary), notes)
        games.add(sql, row, actions, write_summary(state.summary))
        games.confirm(sql, id, len(actions))
        return _Result(Claim(id, row.revision, Totals.read(sql).save), practice)

    def _advance(self, sql: Connection, old: GameRow, state: _State) -> _Result:
        practice = old.notes.practice or self.practice
        if not state.actions:
            games.remove(sql, old)
            return _Result(None, practice)
        row = old.noting(facts=state.facts, practice=practice, initials=state.initials)
        if moved := self._moved(state.actions):
            dropped = games.drop_actions(sql, row.id, self._kept) if self._kept < self._count else ()
            added = list(enumerate(state.actions[self._kept :], self._kept))
            games.add_actions(sql, row.id, added)
            row = row.noting(played=time.time())._replace(
                revision=token(),
                moves_checksum=row.moves_checksum + games.sum_of(added) - games.sum_of(dropped),
                figures=figures_of(state.summary),
            )
            games.write_summary_of(sql, row, write_summary(state.summary))
        games.put(sql, old, row, latest=moved)
        games.confirm(sql, row.id, len(state.actions))
        notice = _PARTED_BY_OTHER if practice and not self.practice else None
        return _Result(Claim(row.id, row.revision, Totals.read(sql).save), practice, notice)
