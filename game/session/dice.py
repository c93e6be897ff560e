"""Where a game's dice come from: its seed, a script, a roll log, or real dice that the player throws."""

from collections.abc import MutableMapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.modes.commands import Command, Leave, Request, RollDice, Undo
from game.modes.controller import Controller
from game.modes.outcome import Answer, Note, Outcome, Question
from game.modes.playthrough import GameT, Playthrough, StepT
from game.records.header import Header
from game.records.rebuild import take_back_roll
from game.records.roll_logs.log import RollLog
from game.records.sealed import seeded_roll
from game.rules.dice import Dice, spell
from game.rules.moves import Roll
from game.rules.refusal import Refusal, Refused
from game.storage.entries import GameSetup

LOG_ENDED = "log-ended"
"""The code of the refusal to roll past the end of a roll log."""

_FACT, _FOLLOWED, _LEFT = "roll-log", "followed", "left"


class DiceChoice(NamedTuple):
    """The dice that a new game uses in place of random ones: a roll log, the player's own, or neither."""

    log: RollLog | None = None
    own: bool = False


class RandomDice(Request):
    """Go on with the seed's dice after a roll log has run out."""


class DiceSource:
    """Supplies one game's dice. A saved fact tells whether its scripted dice came from a roll log."""

    def __init__(self, setup: GameSetup, facts: MutableMapping[str, Any]) -> None:
        self._setup, self._facts = setup, facts
        self.own = setup.header.seal is None and not setup.script
        """Whether the player enters each roll."""
        self.entered: Dice | None = None
        """The faces that the player has entered for the roll that is being made."""
        self.remark = ""
        """A note about the roll log, to show once when the game starts."""

    @property
    def origin(self) -> str:
        """The dice of a game without a seal, in words that complete "This game had"."""
        return "your own dice" if self.own else "a roll log" if _FACT in self._facts else "scripted dice"

    def follow(self, log: RollLog) -> None:
        """Record that the game's scripted dice come from this roll log."""
        self._facts[_FACT] = _FOLLOWED
        self.remark = " ".join(log.account)

    def leave_the_log(self) -> None:
        """Switch to the seed's dice when the roll log ends."""
        if _FACT in self._facts:
            self._facts[_FACT] = _LEFT

    def next(self, rolls: int, seed_position: int) -> Dice:
        """Return the dice that follow this many rolls, or raise Refused."""
        if self.entered:
            return self.entered
        if self.own:
            raise Refused(
                Refusal("own-dice", "roll", 'the dice are yours, so give their faces, as in "roll 3 4"')
            )
        if rolls < len(self._setup.script):
            return self._setup.script[rolls]
        if self._facts.get(_FACT) == _FOLLOWED:
            raise Refused(Refusal(LOG_ENDED, "roll", "the roll log has run out"))
        return seeded_roll(self._setup.seed, seed_position)

    def question(self) -> Question:
        """Return the question to ask when the roll log has run out."""
        text = f"Roll {len(self._setup.script):,} was its last. Go on with random dice?"
        return Question(
            "The roll log has run out", text, (Answer("Leave", Leave()), Answer("Go on", RandomDice()))
        )

    def kind(self, rolls: int) -> str:
        """Name the kind of dice that follow this many rolls."""
        script, log = self._setup.script, self._facts.get(_FACT)
        if not script:
            return "Your own dice" if self.own else "Sealed dice"
        if log is None:
            return "Scripted dice" if rolls < len(script) else "The seed's dice, after the script"
        return "Roll log" if log == _FOLLOWED else "Random dice, after the log"

    def label(self, rolls: int) -> str:
        """Name the kind of dice, with the start of the seal or the position in the roll log."""
        if seal := self._setup.header.seal:
            return f"{self.kind(rolls)} · {seal[:12]}"
        if self._facts.get(_FACT) == _FOLLOWED:
            return f"{self.kind(rolls)} · {rolls:,} of {len(self._setup.script):,}"
        return self.kind(rolls)


@dataclass(frozen=True)
class FinalRoll(Request):
    """An entered roll that ends the game, and that the player has confirmed."""

    dice: Dice


class OwnDice(Generic[GameT, StepT]):
    """Handles entered rolls, and `Undo` straight after one. Every other command goes on to the controller."""

    def __init__(self, header: Header, playthrough: Playthrough[GameT, StepT], source: DiceSource) -> None:
        self._header, self._playthrough, self._source = header, playthrough, source
        self._actions_after_roll: int | None = None
        """The number of actions once the last roll had been made, with its automatic bets."""

    @property
    def undoes_roll(self) -> bool:
        """Whether `Undo` would take back a roll, because the player has made no bet since."""
        actions = self._playthrough.actions
        if not self._playthrough.rolls or self._playthrough.game.over:
            return False
        return len(actions) == self._actions_after_roll or actions[-1].startswith("roll ")

    def do(self, command: Command, controller: Controller[GameT, StepT]) -> Outcome[StepT]:
        """Carry a command out, or pass it on to the controller."""
        match command:
            case Roll(dice) if self._header.mode.roll_ends_game(controller.game, dice):
                text = f"{spell(dice)} loses your last chips, and cannot be taken back."
                choices = Answer("It stands", FinalRoll(dice)), Answer("I mistyped")
                return Outcome(question=Question("That roll ends the game", text, choices))
            case Roll(dice) | FinalRoll(dice):
                self._source.entered = dice
                try:
                    outcome = controller.do(RollDice())
                finally:
                    self._source.entered = None
                self._actions_after_roll = len(self._playthrough.actions)
                return outcome
            case Undo() if self.undoes_roll:
                self._actions_after_roll = None
                return Outcome(
                    note=Note(f"Took back {spell(take_back_roll(self._header, self._playthrough))}.")
                )
        return controller.do(command)
