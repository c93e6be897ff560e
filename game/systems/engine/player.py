"""Playing a system on the plain engine, move by move."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.rules.apply import apply
from game.rules.dice import Dice
from game.rules.moves import CashOut, Roll
from game.rules.table import Step, Table
from game.systems.engine.expected_loss import ExpectedLoss
from game.systems.engine.program import Program
from game.systems.engine.turn import BOUNDLESS, LastRoll, MoneyView, Turn, last_roll
from game.systems.model import Rule, System
from game.systems.visit import Visit, VisitResult


class Follower:
    """Follows a game roll by roll, and tells what a system would do before each."""

    def __init__(self, program: Program, balance: int) -> None:
        self.program = program
        self.rolls = self.shooters = 0
        self._start = self._hand_start = self._peak = balance
        self._memory, self._last = program.start, LastRoll()

    def read(self, table: Table, time_up: bool = False) -> Turn:
        """Read the lines. Call it once after each roll, and once before the first."""
        balance = table.balance
        purse = MoneyView(balance, balance - self._start, balance - self._hand_start, self._peak - balance)
        turn = self.program.read(table._replace(balance=BOUNDLESS), self._memory, self._last, purse, time_up)
        self._memory = turn.memory
        return turn

    def see(self, roll: Step) -> None:
        """Take a roll into account."""
        self._last = last_roll(roll)
        self._memory = self.program.remember(self._memory, self._last)
        self._peak = max(self._peak, roll.after.balance)
        self.rolls += 1
        if roll.seven_out:
            self._hand_start = roll.after.balance
            self.shooters += 1

    def line(self, index: int) -> Rule | None:
        """The line of a turn's move; None if the move was made because the time was up."""
        lines = self.program.system.lines
        return lines[index] if index < len(lines) else None


class SystemMove(NamedTuple):
    """A move of a system's game, and the line that made it, if one did."""

    step: Step
    line: Rule | None = None


class Autoplay:
    """One game of a system. Iterate to play it; it stops early if the dice run out.

    Without `timed`, the visit's length is ignored.
    """

    def __init__(self, system: System, visit: Visit, dice: Iterable[Dice], timed: bool = True) -> None:
        self.system, self.table = visit.bound(system), visit.sit_down()
        self.broke = False
        self.held = self.acted = 0
        self.fired: list[Rule] = []
        """The lines that changed something at the latest reading."""
        self._visit, self._dice, self._timed = visit, iter(dice), timed
        self._follower = Follower(Program(self.system, self.table.house, visit.unit), self.table.balance)

    def __iter__(self) -> Iterator[SystemMove]:
        follower, lines = self._follower, self._follower.program.system.lines
        for dice in self._dice:
            time_up = self._timed and self._visit.is_over(follower.rolls, follower.shooters)
            turn = follower.read(self.table, time_up)
            self.held |= turn.held
            self.acted |= turn.acted
            self.fired = [line for index, line in enumerate(lines) if turn.acted >> index & 1]
            for index, move in turn.moves:
                yield self._note(apply(self.table, move), follower.line(index))
            if turn.ends:
                self.broke = turn.broke
                yield self._note(apply(self.table, CashOut()))
                return
            roll = apply(self.table, Roll(dice))
            follower.see(roll)
            self.broke = roll.after.over
            yield self._note(roll)
            if self.broke:
                return

    def _note(self, step: Step, line: Rule | None = None) -> SystemMove:
        self.table = step.after
        return SystemMove(step, line)

    def night(self, marks: Sequence[int] | None = None) -> VisitResult:
        """Play to the end. The path has the profit after each of these numbers of rolls, or after all."""
        tolls, toll, profits = ExpectedLoss(self.table.house), 0, [0]
        for step, _ in self:
            toll += tolls.of(step)
            if isinstance(step.move, Roll):
                profits.append(profits[-1] + step.net)
        rolls = len(profits) - 1
        path = profits[1:] if marks is None else [profits[min(mark, rolls)] for mark in marks]
        return VisitResult(profits[-1], rolls, self.broke, toll, self.held, self.acted, path)
