"""A game being played: its dice, and each move saved before it is shown."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.records.header import ARCADE, Header, read_table
from game.records.notation import read_dice, write_dice, write_record
from game.records.playthrough import Playthrough
from game.records.proof import Proof, prove
from game.records.reader import Record
from game.records.recorder import Recorder
from game.records.sealed import (
    read_code,
    read_seed,
    seal_of,
    secret_code,
    secret_seed,
    seeded_roll,
    show_code,
)
from game.records.summary import Summary
from game.rules.dice import Dice
from game.rules.game import UNDOABLE
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused
from game.rules.table import Step
from game.storage.entries import Claim, Setup
from game.storage.store import Store, reading_a_game


class Sitting:
    """Make every move through this, not through `game`. A refused move raises Refused and changes nothing.

    >>> from game.rules.moves import Stake
    >>> sitting = Sitting.new(None, "fiver", dice=[(3, 4)])
    >>> _ = sitting.play(Stake("pass", 500))
    >>> sitting.roll().net, sitting.record().split()
    (500, ['table', 'fiver', 'bet', 'pass', '5', 'roll', '3', '4'])
    """

    def __init__(self, setup: Setup, actions: Iterable[str] = ()) -> None:
        """Use `new` or `resume`."""
        self._setup = setup
        self._play = Playthrough(setup.header, actions)
        self._stored: tuple[Store, Claim] | None = None
        self._recorder: Recorder | None = None
        self.game = self._play.game
        self.rolls = self._play.rolls
        """The last rolls, oldest first."""
        self.practice = setup.practice
        self.seal = setup.header.seal
        self.notice: str | None = None
        """A sentence to tell the player once. Set it to None when that is done."""

    @classmethod
    def new(
        cls,
        store: Store | None,
        table: str,
        bankroll: int | None = None,
        options: Mapping[str, str] | None = None,
        seed: str | None = None,
        dice: Iterable[Dice] = (),
        record: Path | None = None,
    ) -> "Sitting":
        """Start a game, kept in the store if there is one. Raises ValueError if it is impossible."""
        sitting = cls(_set_up(read_table(table), bankroll, options or {}, seed, tuple(dice)))
        if store is not None:
            sitting._store_whole(store)
        sitting._start_record(record)
        return sitting

    @classmethod
    def resume(cls, store: Store, id: int, record: Path | None = None) -> "Sitting":
        """Carry on with a stored game. Raises ValueError if it cannot be read."""
        saved = store.saved(id)
        with reading_a_game():
            sitting = cls(saved.setup, saved.actions)
        sitting._stored = store, saved.claim
        sitting._start_record(record)
        return sitting

    @property
    def id(self) -> int | None:
        """The game's id in the store, if it has one. It changes when the game has to become a copy."""
        return self._stored[1].id if self._stored else None

    @property
    def header(self) -> Header:
        """The header, without a seed that is still secret."""
        return self._setup.shown(self.game.table.over)

    @property
    def seed(self) -> str | None:
        """The seed, unless it is secret."""
        return self.header.seed

    def play(self, move: Move) -> Step:
        """Make a move."""
        return self._act([move])[0]

    def play_all(self, moves: Iterable[Move]) -> list[Step]:
        """Make several betting moves as one: all of them or none, and one undo for the lot."""
        moves = list(moves)
        if moves and all(isinstance(move, UNDOABLE) for move in moves):
            return self._act(moves)
        return self.game.play_all(moves)  # Does nothing with no moves, and refuses any that is not betting.

    def roll(self) -> Step:
        """Roll the next scripted dice, or else the seed's."""
        if refusal := self.game.check_roll():
            raise Refused(refusal)
        rolls, script = self.game.tally.rolls, self._setup.script
        return self.play(Roll(script[rolls] if rolls < len(script) else seeded_roll(self._setup.seed, rolls)))

    def undo(self) -> None:
        """Take back the last betting action, never past a roll."""
        action = self._play.undo()
        self._save()
        self._write(f"{action}\n", undone=True)

    def summary(self) -> Summary:
        """The game so far, in figures."""
        return self._play.summarizer.summary()

    def record(self) -> str:
        """The record so far, without a seed that is still secret."""
        return write_record(self.header, self._play.actions)

    def verify(self) -> Proof:
        """Check the record just as `craps verify` does."""
        if self._setup.script:
            return Proof(False, 0, "This practice game had scripted dice, so it has no seal to check.")
        return prove(Record(self.record().split("\n")))

    def close(self) -> None:
        """Let go of the record file. Every move is saved already."""
        if self._recorder:
            self._recorder.close()
            self._recorder = None

    def _act(self, moves: list[Move]) -> list[Step]:
        steps = self._play.act(moves)
        self._save()
        self._write(f"{self._play.actions[-1]}\n")
        return steps

    def _save(self) -> None:
        if self._stored is None:
            return
        store, claim = self._stored
        if advanced := store.advance(claim, self._play.actions, self._play.summarizer):
            self._stored = store, advanced
            return
        if store.has(claim.id):
            self.notice = "Another window has moved this game on, so this one carries on as its own copy."
        self._store_whole(store)

    def _store_whole(self, store: Store) -> None:
        self._stored = store, store.add(self._setup, self._play.actions, self._play.summarizer)

    def _start_record(self, path: Path | None) -> None:
        if path is not None:
            try:
                self._recorder = Recorder(path)
            except OSError as error:
                self._stop_record(error)
            self._write(self.record())

    def _write(self, text: str, undone: bool = False) -> None:
        try:
            if self._recorder:
                (self._recorder.take_back if undone else self._recorder.add)(text)
        except OSError as error:
            self._stop_record(error)

    def _stop_record(self, error: OSError) -> None:
        self.notice = f"The record file cannot be written ({error.strerror}). The game goes on without it."
        self.close()


def _set_up(
    table: str, bankroll: int | None, options: Mapping[str, str], seed: str | None, script: tuple[Dice, ...]
) -> Setup:
    if table == ARCADE:
        from game.arcade.edition import LATEST

        options = {"stake": "1", "edition": str(LATEST), **options}
        with suppress(ValueError):
            if seed is not None and seed == show_code(read_code(seed)):
                seed = read_code(seed)  # A code as the game shows it stands for the same run as its seed.
    drawn = read_seed(seed) if seed is not None else secret_code() if table == ARCADE else secret_seed()
    tidy = {option: " ".join(value.lower().split()) for option, value in options.items()}
    header = Header(table, bankroll, tidy, seed=seed)
    if script:
        return Setup(
            header, drawn, read_dice(write_dice(script))
        )  # The reader refuses a face that no die has.
    return Setup(replace(header, seal=seal_of(drawn)), drawn)
