"""One reading of a system's lines: what they can see, and the moves that they come to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.apply import apply
from game.rules.bets import Bet
from game.rules.dice import Dice
from game.rules.events import Lost, Won
from game.rules.moves import Move, Roll, Stake
from game.rules.refusal import Refused
from game.rules.round import Verdict
from game.rules.table import Step, Table

BOUNDLESS = 10**17
"""More cents than any game can use."""


class MoneyRange:
    """A sum of money, and the range of sums that would have given the same answers so far."""

    __slots__ = ("high", "low", "value")

    def __init__(self, value: int) -> None:
        self.value, self.low, self.high = value, -4 * BOUNDLESS, 4 * BOUNDLESS

    def reaches(self, cents: int) -> bool:
        """Whether the sum is at least this much."""
        if self.value >= cents:
            if cents > self.low:
                self.low = cents
            return True
        if cents <= self.high:
            self.high = cents - 1
        return False

    def read(self) -> int:
        """The sum itself, which no other would give."""
        self.low = self.high = self.value
        return self.value


class MoneyView:
    """All that a system can learn about the player's money."""

    __slots__ = ("balance", "drawdown", "hand_profit", "profit")

    def __init__(self, balance: int, profit: int, hand_profit: int, drawdown: int) -> None:
        self.balance, self.profit = MoneyRange(balance), MoneyRange(profit)
        self.hand_profit, self.drawdown = MoneyRange(hand_profit), MoneyRange(drawdown)


class LastRoll(NamedTuple):
    """What the last roll did. The default is the start of a game."""

    dice: Dice | None = None
    won: Mapping[str, int] = {}
    lost: Sequence[str] = ()
    point_set: bool = False
    point_made: bool = False
    seven_out: bool = False


def last_roll(step: Step) -> LastRoll:
    """What a roll did."""
    assert isinstance(step.move, Roll)
    won, lost = {}, []
    for event in step.events:
        if isinstance(event, Won):
            won[event.bet] = event.net
        elif isinstance(event, Lost):
            lost.append(event.bet)
    made = step.verdict is Verdict.WON and step.before.point is not None
    return LastRoll(step.move.dice, won, lost, step.verdict is Verdict.POINT, made, step.seven_out)


class Memory(NamedTuple):
    """What a system carries from one roll to the next."""

    counters: tuple[int, ...]
    wins: Mapping[str, int] = {}
    """How often each bet has won under this shooter."""
    leaving: bool = False


class Turn:
    """The state of a reading. Its table has boundless money, so that only the purse knows the real sum."""

    __slots__ = (
        *("acted", "counters", "held", "it", "last", "leaving", "line"),
        *("moves", "purse", "short", "table", "wins"),
    )

    def __init__(self, table: Table, memory: Memory, last: LastRoll, purse: MoneyView) -> None:
        self.table, self.last, self.purse = table, last, purse
        self.counters, self.wins, self.leaving = memory
        self.moves: list[tuple[int, Move]] = []
        """Each move, after the index of the line that made it."""
        self.short = False
        """Whether the rail was too short for a bet."""
        self.held = self.acted = 0
        """A bit for each line whose conditions held, and for each that changed something."""
        self.line = 0
        self.it: tuple[Bet, ...] = ()

    @property
    def memory(self) -> Memory:
        """What the next reading starts from."""
        return Memory(self.counters, self.wins, self.leaving)

    @property
    def ends(self) -> bool:
        """Whether the game stops here. A Classic table does not roll without a wager."""
        return not self.table.bets and (self.leaving or self.short or self.table.house.classic)

    @property
    def broke(self) -> bool:
        """Whether it stops for want of money."""
        return self.short and not self.leaving and not self.table.bets

    def attempt(self, *moves: Move) -> None:
        """Make these moves, or none of them if the table or the rail would refuse one."""
        table = self.table
        try:
            for move in moves:
                table = apply(table, move).after
        except Refused:
            return
        if isinstance(moves[-1], Stake) and not self.purse.balance.reaches(table.balance - table.rail):
            self.short = True
            return
        self.table = table
        self.acted |= 1 << self.line
        for move in moves:
            self.moves.append((self.line, move))
