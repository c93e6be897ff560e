"""A casino game in which the player enters each roll, and can take a mistyped one back."""

from collections.abc import Callable
from dataclasses import dataclass

from game.modes.commands import Command, Request, RollDice, Undo
from game.modes.outcome import Answer, Note, Outcome, Question
from game.modes.playthrough import Playthrough
from game.records.header import Header
from game.records.playthrough import take_back_roll
from game.rules.apply import apply
from game.rules.dice import Dice, spell
from game.rules.game import CrapsGame
from game.rules.moves import Roll
from game.rules.table import Step
from game.session.dice import DiceSource


@dataclass(frozen=True)
class FinalRoll(Request):
    """A roll that is known to end the game."""

    dice: Dice


Dealer = Callable[[Command], Outcome[Step]]


class OwnDice:
    """Handles entered rolls, and `Undo` straight after one. Every other command goes on to the controller."""

    def __init__(self, header: Header, playthrough: Playthrough[CrapsGame, Step], source: DiceSource) -> None:
        self._header, self._playthrough, self._source = header, playthrough, source
        self._game = game = playthrough.game
        self._after_roll = None if game.can_undo else game.table

    @property
    def undoes_roll(self) -> bool:
        """Whether `Undo` would take back a roll, because the player has made no bet since."""
        game = self._game
        no_bet_since = game.table is self._after_roll or not game.can_undo
        return bool(self._playthrough.rolls) and not game.over and no_bet_since

    def do(self, command: Command, dealer: Dealer) -> Outcome[Step]:
        """Carry a command out, or pass it to `dealer`, which is the controller's `do`."""
        match command:
            case Roll(dice) if apply(self._game.table, command).after.over:
                text = f"{spell(dice)} loses your last chips, and cannot be taken back."
                choices = Answer("It stands", FinalRoll(dice)), Answer("I mistyped")
                return Outcome(question=Question("That roll ends the game", text, choices))
            case Roll(dice) | FinalRoll(dice):
                return self._roll(dice, dealer)
            case Undo() if self.undoes_roll:
                last = self._playthrough.rolls[-1].move
                take_back_roll(self._header, self._playthrough)
                return Outcome(
                    note=Note(f"Took back {spell(last.dice)}.") if isinstance(last, Roll) else None
                )
        return dealer(command)

    def _roll(self, dice: Dice, dealer: Dealer) -> Outcome[Step]:
        self._source.entered = dice
        try:
            outcome = dealer(RollDice())
        finally:
            self._source.entered = None
        self._after_roll = self._game.table
        return outcome
