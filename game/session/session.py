"""A game being played. The session passes each command down to the mode, and then saves what it did."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic

from game.modes.commands import Command
from game.modes.controller import Controller
from game.modes.mode import Mode
from game.modes.outcome import Note, Outcome
from game.modes.playthrough import GameT, Playthrough, StepT
from game.modes.registry import MODES
from game.modes.summary import Summary
from game.records.header import Header, read_table
from game.records.notation import read_dice, write_dice, write_record
from game.records.proof import Proof, prove
from game.records.reader import Record
from game.records.rebuild import begin
from game.records.recorder import Recorder
from game.records.sealed import seal_of
from game.records.task import Task, finish
from game.rules.dice import Dice
from game.rules.game import CrapsGame
from game.rules.moves import Move, Roll
from game.rules.refusal import Refusal, Refused
from game.rules.table import Step
from game.session.dice import LOG_ENDED, DiceChoice, DiceSource, OwnDice, RandomDice
from game.session.settings import Settings
from game.storage.entries import GameSetup, SavedGame
from game.storage.slot import SaveSlot
from game.storage.store import Store


class Session(Generic[GameT, StepT]):
    """One game with its controller, its dice, its save and its record file. Commands go to `do`.

    A command that is refused raises Refused and changes nothing.

    >>> from game.modes.commands import PlaceChip, RollDice
    >>> session = Session.new(None, "fiver", dice=[(3, 4)])
    >>> _ = session.do(PlaceChip("pass", 500))
    >>> session.do(RollDice()).steps[0].net, session.record().split()
    (500, ['table', 'fiver', 'bet', 'pass', '5', 'roll', '3', '4'])
    """

    def __init__(
        self,
        game: GameSetup | SavedGame,
        playthrough: Playthrough[GameT, StepT],
        store: Store | None = None,
        settings: Settings | None = None,
    ) -> None:
        """Use `new` or `resume` to create a session."""
        self._setup = setup = game.setup if isinstance(game, SavedGame) else game
        self._slot = store and SaveSlot(store, game)
        self._recorder: Recorder | None = None
        self._recorded: list[str] = []
        self.playthrough, self.game, self.rolls = playthrough, playthrough.game, playthrough.rolls
        self.seal = setup.header.seal
        self.notice: str | None = None
        """A sentence to show the player once. Whoever shows it sets it to None."""
        self._in_background = False
        self.commit: Future[None] | None = None
        """The commit of the last command, once commits are made in the background."""
        self.facts = playthrough.facts
        self.facts.update(game.facts if isinstance(game, SavedGame) else {})
        self.dice = DiceSource(setup, self.facts)
        playthrough.still_saved = len(playthrough.actions)
        self.preferences = settings or Settings(None)
        mode = setup.header.mode
        self.mode: Mode[GameT, StepT] = mode
        game_played, dice = self.game, self.dice
        playthrough.next_dice = lambda rolls: dice.next(rolls, mode.seed_position(game_played))
        self.controller: Controller[GameT, StepT] = mode.controller(
            playthrough, self.preferences, store if self.seal else None
        )
        self.own_dice = OwnDice(setup.header, playthrough, self.dice) if self.dice.own else None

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
    ) -> "AnySession":
        """Start a game, which is stored from its first move on. Raises Refused if it is impossible."""
        setup = _set_up(read_table(table), bankroll, options or {}, seed, tuple(dice), choice or DiceChoice())
        session = cls(setup, begin(setup.header), store, settings)
        if choice and choice.log:
            session.dice.follow(choice.log)
        session._start_record(record)
        return session

    @classmethod
    def resume(
        cls, store: Store, id: int, record: Path | None = None, settings: Settings | None = None
    ) -> "AnySession":
        """Continue a stored game. Raises Refused if it cannot be read."""
        return finish(cls.resuming(store, id, record, settings))

    @classmethod
    def resuming(
        cls, store: Store, id: int, record: Path | None = None, settings: Settings | None = None
    ) -> Task["AnySession"]:
        """Continue a stored game, as a task that loads it a little at a time."""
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
        """Whether the player could know the dice in advance, which keeps the game out of the records."""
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
        """The code for a friend to play the same game, if the mode has codes and the seed is shown."""
        return self.mode.code(self.game, self.seed) if self.seed and self.seal else None

    def do(self, command: Command) -> Outcome[StepT]:
        """Carry a command out, and save it in one commit together with any automatic bets."""
        self._check_faces(command)
        with self._saving():
            if isinstance(command, RandomDice):
                self.dice.leave_the_log()
                return Outcome(note=Note("The dice are random from here on."))
            try:
                if self.own_dice:
                    return self.own_dice.do(command, self.controller)
                return self.controller.do(command)
            except Refused as refused:
                if refused.refusal.code != LOG_ENDED:
                    raise
                return Outcome(question=self.dice.question())

    def follow(self, move: Move | None) -> StepT:
        """Play a line of a record that the player has typed, exactly as written. None is a bare `roll`."""
        self._check_faces(move)
        return self.roll() if move is None else self.play(move)

    def _check_faces(self, command: Command | None) -> None:
        if isinstance(command, Roll) and not self.own_dice:
            raise Refused(Refusal("not-your-dice", "choose the faces", 'say "roll" to throw the dice'))

    # These four go straight to the game and then save it, with no questions and no automatic bets.

    def play(self, move: Move) -> StepT:
        """Make one move."""
        with self._saving():
            return self.playthrough.play(move)

    def play_all(self, moves: Sequence[Move]) -> list[StepT]:
        """Make several betting moves as one action."""
        with self._saving():
            return self.playthrough.play_all(moves)

    def roll(self) -> StepT:
        """Roll the game's next dice."""
        with self._saving():
            return self.playthrough.roll()

    def undo(self) -> None:
        """Take back the last action."""
        with self._saving():
            self.playthrough.undo()

    def summary(self) -> Summary:
        """Return the figures of the game so far."""
        return self.playthrough.summarizer.summary()

    def record(self) -> str:
        """Return the record so far, without a seed or a bet that is still secret."""
        return write_record(self.header, self.mode.public_actions(self.playthrough.actions))

    def verify(self) -> Proof:
        """Check the record just as `craps verify` does."""
        if not self.seal:
            return Proof(False, 0, f"This practice game had {self.dice.origin}, so it has no seal to check.")
        return prove(Record(self.record().split("\n")))

    def close(self) -> None:
        """Close the record file. Every move has been saved already."""
        if self._recorder:
            self._recorder.close()
            self._recorder = None

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Bring the record file and the save up to date when the block ends, even if it raises."""
        try:
            yield
        finally:
            playthrough = self.playthrough
            kept, playthrough.still_saved = playthrough.still_saved, len(playthrough.actions)
            self._update_record(kept)
            if slot := self._slot:
                initials = self.preferences.initials if self.game.over else ""
                state = playthrough.actions, playthrough.summarizer, self.facts, initials
                if self._in_background:
                    self.commit = slot.save_in_background(kept, *state)
                else:
                    slot.rewind(kept)
                    slot.save(*state)
                self.take_notice()

    def save_in_background(self) -> None:
        """Commit on the writer thread from now on. Show no command's outcome until its `commit` is done."""
        self._in_background = True

    def take_notice(self) -> None:
        """Pass on in `notice` whatever the commits so far have to tell the player."""
        if self._slot and (notice := self._slot.notice):
            self.notice, self._slot.notice = notice, None

    def _start_record(self, path: Path | None) -> None:
        if path is not None:
            with self._writing_record():
                self._recorder, self._recorded = (
                    Recorder(path),
                    list(self.mode.public_actions(self.playthrough.actions)),
                )
                self._recorder.add(self.record())

    def _update_record(self, kept: int) -> None:
        """Make the record file match the game, whose first `kept` actions it has already."""
        if recorder := self._recorder:
            kept = min(kept, len(self._recorded))
            dropped, added = self._recorded[kept:], self.mode.public_actions(self.playthrough.actions)[kept:]
            self._recorded[kept:] = added
            with self._writing_record():
                if dropped:
                    recorder.take_back("".join(f"{action}\n" for action in dropped))
                for action in added:
                    recorder.add(f"{action}\n")

    @contextmanager
    def _writing_record(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.notice = (
                f"The record file cannot be written ({error.strerror}). The game goes on without it."
            )
            self.close()


TableSession = Session[CrapsGame, Step]
"""A session at a table with chips: Classic, the casino or the Casino Tour."""
AnySession = Session[Any, Any]
"""A session whose mode was chosen by name, so that the types of its game and step are not known."""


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
        options, seed = mode.options_for_seed(seed, options), mode.read_seed(seed)
    tidy = {option: " ".join(value.lower().split()) for option, value in mode.header_options(options).items()}
    header, drawn = Header(table, bankroll, tidy, seed=seed), seed or mode.draw_seed()
    if choice.own and not mode.takes_own_dice:
        raise Refused("Your own dice are for the casino, crapless and party tables.")
    if choice.own or choice.log:
        return GameSetup(header, drawn, choice.log.dice(drawn) if choice.log else ())
    if script:
        # The reader refuses a face that no die has.
        return GameSetup(header, drawn, read_dice(write_dice(script)))
    return GameSetup(replace(header, seal=seal_of(drawn)), drawn)
