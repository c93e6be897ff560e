"""A casino game in which the player enters each roll, and can take a mistyped one back."""

from dataclasses import dataclass
from typing import Generic

from game.modes.commands import Command, Request, RollDice, Undo
from game.modes.controller import Controller
from game.modes.outcome import Answer, Note, Outcome, Question
from game.modes.playthrough import GameT, Playthrough, StepT
from game.records.header import Header
from game.records.playthrough import take_back_roll
from game.rules.dice import Dice, spell
from game.rules.moves import Roll
from game.session.dice import DiceSource


@dataclass(frozen=True)
class FinalRoll(Request):
    """A roll that is known to end the game."""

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
