"""A casino game in which the player enters each roll, and can take a mistyped one back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.modes.commands import Command, Request, RollDice, Undo
from game.modes.outcome import Answer, Note, Outcome, Question
from game.rules.apply import apply
from game.rules.dice import Dice, spell
from game.rules.game import CrapsGame
from game.rules.moves import Roll
from game.rules.table import Step


@dataclass(frozen=True)
class FinalRoll(Request):
    """A roll that is known to end the game."""

    dice: Dice


class Rewindable(Protocol):
    """What this needs of a session."""

    @property
    def rolls(self) -> Sequence[Step]:
        """The last rolls, oldest first."""

    def take_back_roll(self) -> None:
        """Go back to just before the last roll."""


class OwnDice:
    """Stands between the player and the dealer. Straight after a roll, `Undo` takes the roll back."""

    def __init__(self, session: Rewindable, game: CrapsGame) -> None:
        self._session, self._game = session, game
        self.entered: Dice | None = None
        """The faces of the roll that is being made."""
        self._after_roll = None if game.can_undo else game.table

    @property
    def undoes_roll(self) -> bool:
        """Whether `Undo` would take back a roll, as the player has made no bet since."""
        game = self._game
        return (
            bool(self._session.rolls)
            and not game.over
            and (game.table is self._after_roll or not game.can_undo)
        )

    def do(self, command: Command, dealer: Callable[[Command], Outcome]) -> Outcome:
        """Carry a command out, or hand it on."""
        match command:
            case Roll(dice) if apply(self._game.table, command).after.over:
                text = f"{spell(dice)} loses your last chips, and cannot be taken back."
                choices = Answer("It stands", FinalRoll(dice)), Answer("I mistyped")
                return Outcome(question=Question("That roll ends the game", text, choices))
            case Roll(dice) | FinalRoll(dice):
                return self._roll(dice, dealer)
            case Undo() if self.undoes_roll:
                last = self._session.rolls[-1].move
                self._session.take_back_roll()
                return Outcome(
                    note=Note(f"Took back {spell(last.dice)}.") if isinstance(last, Roll) else None
                )
        return dealer(command)

    def _roll(self, dice: Dice, dealer: Callable[[Command], Outcome]) -> Outcome:
        self.entered = dice
        try:
            outcome = dealer(RollDice())
        finally:
            self.entered = None
        self._after_roll = self._game.table
        return outcome
