"""Positions of a system's game, from which any roll can be tried. The rail is never short."""

from collections.abc import Iterator
from copy import copy
from itertools import islice
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.moves import Roll
from game.rules.payout import resolve, settle
from game.rules.table import Step, Table
from game.systems.engine.autoplay import SystemPlayer
from game.systems.engine.dice import dice_of
from game.systems.engine.interpreter import Interpreter
from game.systems.engine.turn import UNLIMITED, Turn

_BALANCE = UNLIMITED // 2
_TRIAL_ROLLS, _TRIAL_MOVES = 150, 1500


class SystemPosition(NamedTuple):
    """A game after the system's turn, with the dice about to roll."""

    player: SystemPlayer
    before: Table
    """The table as the last roll left it."""
    turn: Turn
    roll: Step | None = None
    """The last roll, if there has been one."""

    @classmethod
    def first(cls, interpreter: Interpreter) -> "SystemPosition":
        """The position before the first roll."""
        player, table = SystemPlayer(interpreter, _BALANCE), Table(interpreter.house, _BALANCE)
        return cls(player, table, player.take_turn(table))

    @property
    def table(self) -> Table:
        """The table with the system's bets made."""
        return self.turn.table._replace(balance=self.before.balance)

    def settle(self, dice: Dice) -> Step:
        """What a throw would do to the bets."""
        table = self.table
        return settle(table, resolve(table.house, table.shared, Roll(dice)))

    def after(self, dice: Dice) -> "SystemPosition":
        """The position after a throw and the system's answer to it."""
        player, roll = copy(self.player), self.settle(dice)
        player.record_roll(roll)
        return SystemPosition(player, roll.after, player.take_turn(roll.after), roll)


def trial(interpreter: Interpreter) -> Iterator[SystemPosition]:
    """Yield the positions of a short game, always on the same dice. It starts again if the system leaves."""
    position, moves = SystemPosition.first(interpreter), 0
    for dice in islice(dice_of("trial", 0), _TRIAL_ROLLS):
        yield position
        if (moves := moves + len(position.turn.moves)) > _TRIAL_MOVES:
            return
        position = SystemPosition.first(interpreter) if position.turn.ends else position.after(dice)
