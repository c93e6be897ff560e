"""Playing a system on the rules engine, move by move."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from game.rules.apply import apply
from game.rules.dice import Dice
from game.rules.moves import CashOut, Roll
from game.rules.table import Step, Table
from game.systems.engine.expected_loss import ExpectedLoss
from game.systems.engine.interpreter import Interpreter
from game.systems.engine.turn import UNLIMITED, History, LastRoll, Memory, TrackedMoney, Turn, last_roll
from game.systems.model import Rule, System
from game.systems.visit import Visit, VisitResult


class SystemPlayer:
    """Follows a game roll by roll, and works out the system's moves before each roll."""

    def __init__(self, interpreter: Interpreter, balance: int) -> None:
        self.interpreter = interpreter
        self.rolls = self.shooters = 0
        self._start = self._hand_start = self._peak = balance
        self._memory, self._last = interpreter.start, LastRoll()

    def take_turn(self, table: Table, time_up: bool = False) -> Turn:
        """Run the rules. Call this once before the first roll, and once after each `record_roll`."""
        balance = table.balance
        money = TrackedMoney(balance, balance - self._start, balance - self._hand_start, self._peak - balance)
        turn = self.interpreter.take_turn(
            table._replace(balance=UNLIMITED), self._memory, self._last, money, time_up
        )
        self._memory = turn.memory
        return turn

    def record_roll(self, roll: Step) -> None:
        """Update what the system remembers after a roll."""
        self._last = last_roll(roll)
        self._memory = self.interpreter.remember(self._memory, self._last)
        self._peak = max(self._peak, roll.after.balance)
        self.rolls += 1
        if roll.seven_out:
            self._hand_start = roll.after.balance
            self.shooters += 1

    def snapshot(self) -> list[Any]:
        """Return all that the system remembers after a turn, as values that JSON can hold."""
        counters, lists, history, wins, leaving = self._memory
        money = [self._start, self._hand_start, self._peak]
        numbers = [list(each) for each in (history, *lists)]
        return [self.rolls, self.shooters, money, list(counters), dict(wins), leaving, *numbers]

    def restore(self, snapshot: Sequence[Any]) -> None:
        """Go on from a snapshot of the same system. Call `record_roll` next."""
        self.rolls, self.shooters, money, counters, wins, leaving, history, *lists = snapshot
        self._start, self._hand_start, self._peak = money
        self._memory = Memory(tuple(counters), tuple(map(tuple, lists)), History(*history), wins, leaving)

    def rule_at(self, index: int) -> Rule | None:
        """The rule behind one of a turn's moves, or None if the move was made because time was up."""
        lines = self.interpreter.system.rules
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
        self.system, self.table = visit.with_stops(system), visit.sit_down()
        self.broke = False
        self.matched = self.acted = self.capped = 0
        self.fired: list[Rule] = []
        """The rules that changed something in the latest turn."""
        self._visit, self._dice, self._timed = visit, iter(dice), timed
        self._player = SystemPlayer(
            Interpreter(self.system, self.table.house, visit.unit), self.table.balance
        )

    def __iter__(self) -> Iterator[SystemMove]:
        player, lines = self._player, self._player.interpreter.system.rules
        for dice in self._dice:
            time_up = self._timed and self._visit.is_over(player.rolls, player.shooters)
            turn = player.take_turn(self.table, time_up)
            self.matched |= turn.matched
            self.acted |= turn.acted
            self.capped |= turn.capped
            self.fired = [line for index, line in enumerate(lines) if turn.acted >> index & 1]
            for index, move in turn.moves:
                yield self._record(apply(self.table, move), player.rule_at(index))
            if turn.ends:
                self.broke = turn.broke
                yield self._record(apply(self.table, CashOut()))
                return
            roll = apply(self.table, Roll(dice))
            player.record_roll(roll)
            self.broke = roll.after.over
            yield self._record(roll)
            if self.broke:
                return

    def _record(self, step: Step, line: Rule | None = None) -> SystemMove:
        self.table = step.after
        return SystemMove(step, line)

    def result(self, chart_rolls: Sequence[int] | None = None) -> VisitResult:
        """Play to the end. The path has the profit after each of `chart_rolls`, or after every roll."""
        losses, expected_loss, profits = ExpectedLoss(self.table.house), 0, [0]
        for step, _ in self:
            expected_loss += losses.of(step)
            if isinstance(step.move, Roll):
                profits.append(profits[-1] + step.net)
        rolls = len(profits) - 1
        path = profits[1:] if chart_rolls is None else [profits[min(roll, rolls)] for roll in chart_rolls]
        return VisitResult(
            profits[-1], rolls, self.broke, expected_loss, self.matched, self.acted, path, self.capped
        )
