"""A game being played: its dice, its controller, and each move saved before it is shown."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.modes.commands import Command
from game.modes.outcome import Note, Outcome
from game.modes.registry import MODES
from game.modes.summary import Summary
from game.records.header import Header, read_table
from game.records.notation import read_dice, write_dice, write_record
from game.records.playthrough import Playthrough
from game.records.proof import Proof, prove
from game.records.reader import Record
from game.records.recorder import Recorder
from game.records.sealed import seal_of
from game.records.task import Task, finish
from game.rules.dice import Dice
from game.rules.game import UNDOABLE
from game.rules.moves import Move, Roll
from game.rules.refusal import Refusal, Refused
from game.session.dice import LOG_ENDED, DiceChoice, DiceSource, RandomDice
from game.session.own_dice import OwnDice
from game.session.settings import Settings
from game.storage.entries import GameSetup, SavedGame
from game.storage.slot import SaveSlot
from game.storage.store import Store


class Session:
    """A player's commands go to `do`. Whatever is refused raises Refused and changes nothing.

    >>> from game.modes.commands import PlaceChip, RollDice
    >>> session = Session.new(None, "fiver", dice=[(3, 4)])
    >>> _ = session.do(PlaceChip("pass", 500))
    >>> session.do(RollDice()).steps[0].net, session.record().split()
    (500, ['table', 'fiver', 'bet', 'pass', '5', 'roll', '3', '4'])
    """

    def __init__(
        self,
        game: GameSetup | SavedGame,
        play: Playthrough,
        store: Store | None = None,
        settings: Settings | None = None,
    ) -> None:
        """Use `new` or `resume`."""
        self._setup = setup = game.setup if isinstance(game, SavedGame) else game
        self._play = play
        self._store = store
        self._slot = store and SaveSlot(store, game)
        self._recorder: Recorder | None = None
        self.game = self._play.game
        self.rolls = self._play.rolls
        """The last rolls, oldest first."""
        self.seal = setup.header.seal
        self.notice: str | None = None
        """A sentence to tell the player once. Set it to None when that is done."""
        self.facts: dict[str, Any] = dict(game.facts) if isinstance(game, SavedGame) else {}
        self.dice = DiceSource(setup, self.facts)
        self.own_dice = OwnDice(self, self.game) if self.dice.own else None
        self.preferences = settings or Settings(None)
        self.mode = setup.header.mode
        self.controller = self.mode.controller(self)
        self._depth = 0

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
        settings: Settings | None = None,
        choice: DiceChoice | None = None,
    ) -> "Session":
        """Start a game, kept in the store from its first move. Raises Refused if it is impossible."""
        setup = _set_up(read_table(table), bankroll, options or {}, seed, tuple(dice), choice or DiceChoice())
        session = cls(setup, Playthrough(setup.header), store, settings)
        if choice and choice.log:
            session.dice.follow(choice.log)
        session._start_record(record)
        return session

    @classmethod
    def resume(
        cls, store: Store, id: int, record: Path | None = None, settings: Settings | None = None
    ) -> "Session":
        """Carry on with a stored game. Raises Refused if it cannot be read."""
        return finish(cls.resuming(store, id, record, settings))

    @classmethod
    def resuming(
        cls, store: Store, id: int, record: Path | None = None, settings: Settings | None = None
    ) -> Task["Session"]:
        """The same, a little at a time."""
        saved, played = yield from store.replaying(id)
        session = cls(saved, played, store, settings)
        session._start_record(record)
        return session

    @property
    def id(self) -> int | None:
        """The game's id in the store, if it has one. It changes when the game has to become a copy."""
        return self._slot.id if self._slot else None

    @property
    def practice(self) -> bool:
        """Whether the player could know the dice: from the start, or from a second window."""
        return self._slot.practice if self._slot else self._setup.practice

    @property
    def header(self) -> Header:
        """The header, without a seed that is still secret."""
        return self._setup.shown(self.game.over)

    @property
    def seed(self) -> str | None:
        """The seed, unless it is secret."""
        return self.header.seed

    @property
    def code(self) -> str | None:
        """What a friend types to be dealt the same game, if its mode has codes and its seed is no secret."""
        return self.mode.code(self.game, self.seed) if self.seed and self.seal else None

    def do(self, command: Command) -> Outcome:
        """Carry a command out. It is saved in one commit with all that it sets off, automatic bets too."""
        if isinstance(command, Roll):
            self._check_faces()
        with self._saving():
            if isinstance(command, RandomDice):
                self.dice.leave_the_log()
                return Outcome(note=Note("The dice are random from here on."))
            try:
                return (
                    self.own_dice.do(command, self.controller.do)
                    if self.own_dice
                    else self.controller.do(command)
                )
            except Refused as refused:
                if refused.refusal.code != LOG_ENDED:
                    raise
                return Outcome(question=self.dice.question())

    def follow(self, move: Move | None) -> Any:  # noqa: ANN401
        """Make one line of a record and nothing more, and return its step. None is a bare `roll`."""
        if isinstance(move, Roll):
            self._check_faces()
        return self.roll() if move is None else self.play(move)

    def _check_faces(self) -> None:
        if not self.own_dice:
            raise Refused(Refusal("not-your-dice", "choose the faces", 'say "roll" to throw the dice'))

    # What the controller plays with.

    def progress(self) -> Mapping[str, int] | None:
        """What the player has earned at this table; None if this game can earn nothing."""
        return self._store.progress(self.mode.name) if self._store and self.seal else None

    def play(self, move: Move) -> Any:  # noqa: ANN401
        """Make a move."""
        return self._act([move])[0]

    def play_all(self, moves: Iterable[Move]) -> list[Any]:
        """Make several betting moves as one: all of them or none, and one undo for the lot."""
        moves = list(moves)
        if len(moves) > 1 or (moves and isinstance(moves[0], UNDOABLE)):
            return self._act(moves)
        return list(self.game.play_all(moves)) if moves else []  # It refuses any move that is not betting.

    def roll(self) -> Any:  # noqa: ANN401
        """Roll the faces that the player has entered, or else the game's next dice."""
        if refusal := self.game.check_roll():
            raise Refused(refusal)
        entered = self.own_dice.entered if self.own_dice else None
        return self.play(Roll(entered or self.dice.next(self.game.tally.rolls)))

    def undo(self) -> None:
        """Take back the last betting action, never past a roll."""
        with self._saving():
            action = self._play.undo()
            if self._slot:
                self._slot.rewind(len(self._play.actions))
        self._write(f"{action}\n", undone=True)

    def take_back_roll(self) -> None:
        """Go back to just before the last roll. It is for `OwnDice` alone."""
        with self._saving():
            dropped = self._play.back_to_last_roll()
            if self._slot:
                self._slot.rewind(len(self._play.actions))
        self._write("".join(f"{action}\n" for action in dropped), undone=True)

    def summary(self) -> Summary:
        """The game so far, in figures."""
        return self._play.summarizer.summary()

    def record(self) -> str:
        """The record so far, without a seed that is still secret."""
        return write_record(self.header, self._play.actions)

    def verify(self) -> Proof:
        """Check the record just as `craps verify` does."""
        if not self.seal:
            return Proof(False, 0, f"This practice game had {self.dice.origin}, so it has no seal to check.")
        return prove(Record(self.record().split("\n")))

    def close(self) -> None:
        """Let go of the record file. Every move is saved already."""
        if self._recorder:
            self._recorder.close()
            self._recorder = None

    def _act(self, moves: list[Move]) -> list[Any]:
        with self._saving():
            steps = self._play.act(moves)
        self._write(f"{self._play.actions[-1]}\n")
        return steps

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Save once, when the outermost of these blocks ends."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                self._save()

    def _save(self) -> None:
        if slot := self._slot:
            initials = self.preferences.initials if self.game.over else ""
            slot.save(self._play.actions, self._play.summarizer, self.facts, initials)
            self.notice, slot.notice = slot.notice or self.notice, None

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
    table: str,
    bankroll: int | None,
    options: Mapping[str, str],
    seed: str | None,
    script: tuple[Dice, ...],
    choice: DiceChoice,
) -> GameSetup:
    mode = MODES[table]
    if seed is not None:
        options, seed = {**options, **mode.options_in_seed(seed)}, mode.read_seed(seed)
    tidy = {
        option: " ".join(value.lower().split()) for option, value in mode.written_options(options).items()
    }
    header, drawn = Header(table, bankroll, tidy, seed=seed), seed or mode.draw_seed()
    if choice.own and not mode.takes_own_dice:
        raise Refused("Your own dice are for the casino and crapless tables.")
    if choice.own or choice.log:
        return GameSetup(header, drawn, choice.log.dice(drawn) if choice.log else ())
    if script:
        # The reader refuses a face that no die has.
        return GameSetup(header, drawn, read_dice(write_dice(script)))
    return GameSetup(replace(header, seal=seal_of(drawn)), drawn)
