"""A turn is one run of a system's rules between two rolls: what the rules can see, and the moves made."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.rules.apply import apply
from game.rules.bets import Bet
from game.rules.dice import Dice
from game.rules.events import Lost, Won
from game.rules.moves import Move, Roll, Stake
from game.rules.refusal import Refused
from game.rules.round import Verdict
from game.rules.table import Step, Table

UNLIMITED = 10**17
"""More cents than any game can use."""
MoneyTest = Callable[[int, int, int], bool]
"""A question about the profit, the hand's profit and the drawdown."""


class TrackedAmount:
    """An amount of money that records the range over which every question so far has the same answer."""

    __slots__ = ("high", "low", "value")

    def __init__(self, value: int) -> None:
        self.value, self.low, self.high = value, -4 * UNLIMITED, 4 * UNLIMITED

    def at_least(self, cents: int) -> bool:
        """Whether the sum is at least this much."""
        if self.value >= cents:
            if cents > self.low:
                self.low = cents
            return True
        if cents <= self.high:
            self.high = cents - 1
        return False

    def read(self) -> int:
        """Return the exact amount, which narrows the range to that one value."""
        self.low = self.high = self.value
        return self.value


class TrackedMoney:
    """The amounts of money that a system's rules can ask about."""

    __slots__ = ("answers", "balance", "drawdown", "hand_profit", "profit")

    def __init__(self, balance: int, profit: int, hand_profit: int, drawdown: int) -> None:
        self.balance, self.profit = TrackedAmount(balance), TrackedAmount(profit)
        self.hand_profit, self.drawdown = TrackedAmount(hand_profit), TrackedAmount(drawdown)
        self.answers: tuple[tuple[MoneyTest, bool], ...] = ()
        """Each question that no range of a single amount can stand for, with its answer."""

    def ask(self, test: MoneyTest) -> bool:
        """Answer a question about several of the amounts, and record it."""
        answer = test(self.profit.value, self.hand_profit.value, self.drawdown.value)
        self.answers += ((test, answer),)
        return answer


class LastRoll(NamedTuple):
    """What the last roll did. The default is the start of a game."""

    dice: Dice | None = None
    won: Mapping[str, int] = {}
    lost: Sequence[str] = ()
    point_set: bool = False
    point_made: bool = False
    seven_out: bool = False
    point: int | None = None
    """The point when the dice were thrown."""
    net: int = 0


def last_roll(step: Step) -> LastRoll:
    """Summarize a roll for the system's conditions."""
    assert isinstance(step.move, Roll)
    won, lost = {}, []
    for event in step.events:
        if isinstance(event, Won):
            won[event.bet] = event.net
        elif isinstance(event, Lost):
            lost.append(event.bet)
    verdict, point = step.verdict, step.before.shared.point
    made = seven_out = False
    if point:
        made, seven_out = verdict is Verdict.WON, verdict is Verdict.LOST
    return LastRoll(step.move.dice, won, lost, verdict is Verdict.POINT, made, seven_out, point, step.net)


class History(NamedTuple):
    """The facts about earlier rolls that a system can read. Each is 0 at the start."""

    points_made: int = 0
    last_result: int = 0
    last_roll: int = 0
    roll_before: int = 0

    def after(self, last: LastRoll) -> "History":
        """Return the history with one more roll in it."""
        return History(
            0 if last.seven_out else self.points_made + last.point_made,
            last.net if last.won or last.lost else self.last_result,
            sum(last.dice or ()),
            self.last_roll,
        )


class Memory(NamedTuple):
    """What a system carries from one roll to the next."""

    counters: tuple[int, ...]
    """In hundredths, as are the numbers in the lists."""
    lists: tuple[tuple[int, ...], ...] = ()
    history: History = History()
    wins: Mapping[str, int] = {}
    """How often each bet has won under this shooter."""
    leaving: bool = False


class Turn:
    """A turn in progress. Its table's balance is UNLIMITED; only `money` knows the real one."""

    __slots__ = (
        *("acted", "capped", "counters", "history", "it", "last", "leaving", "line", "lists"),
        *("matched", "moves", "money", "short", "table", "wins"),
    )

    def __init__(self, table: Table, memory: Memory, last: LastRoll, money: TrackedMoney) -> None:
        self.table, self.last, self.money = table, last, money
        self.counters, self.lists, self.history, self.wins, self.leaving = memory
        self.moves: list[tuple[int, Move]] = []
        """Each move, after the index of the line that made it."""
        self.short = False
        """Whether the rail was too short for a bet."""
        self.matched = self.acted = 0
        """A bit for each line whose conditions held, and for each that changed something."""
        self.capped = 0
        """A bit for each line whose arithmetic divided by zero or reached a limit."""
        self.line = 0
        self.it: tuple[Bet, ...] = ()

    @property
    def memory(self) -> Memory:
        """What the next turn starts from."""
        return Memory(self.counters, self.lists, self.history, self.wins, self.leaving)

    @property
    def ends(self) -> bool:
        """Whether the game stops here. A Classic table does not roll without a wager."""
        return not self.table.bets and (self.leaving or self.short or self.table.house.classic)

    @property
    def broke(self) -> bool:
        """Whether the game stops here because the player cannot afford a bet."""
        return self.short and not self.leaving and not self.table.bets

    def attempt(self, *moves: Move) -> None:
        """Make these moves, or none of them if the table or the rail would refuse one."""
        table = self.table
        try:
            for move in moves:
                table = apply(table, move).after
        except Refused:
            return
        if isinstance(moves[-1], Stake) and not self.money.balance.at_least(table.balance - table.rail):
            self.short = True
            return
        self.table = table
        self.acted |= 1 << self.line
        for move in moves:
            self.moves.append((self.line, move))
