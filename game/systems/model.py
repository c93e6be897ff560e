"""A parsed system. Numbers are kept in hundredths, so that dollars and counts can be compared."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.rules.moves import Working

IT = "it"
ONE = 100
"""The number 1, and one dollar."""


@dataclass(frozen=True)
class Bets:
    """Names of bets and groups, or `it`."""

    names: tuple[str, ...]
    except_point: bool = False


@dataclass(frozen=True)
class Number:
    """A plain number or sum (""), so many units ("u") or so many times the flat bet ("x")."""

    hundredths: int
    of: Literal["", "u", "x"] = ""


@dataclass(frozen=True)
class CounterRef:
    """One of the system's counters."""

    name: str


@dataclass(frozen=True)
class Measure:
    """A fact about some bets: `count`, `stake` or `wins`."""

    word: str
    bets: Bets


Value = Number | CounterRef | Measure | str
"""A value. The strings are `profit`, `hand-profit`, `drawdown` and `hand`."""
Rung = Number | str
"""One amount of a ladder. The strings are `max`, `win` and `half-win`."""


@dataclass(frozen=True)
class Amount:
    """The amount of a bet: a single rung, or a ladder of rungs with the value that picks one."""

    rungs: tuple[Rung, ...]
    by: Value | None = None


@dataclass(frozen=True)
class TableEvent:
    """`point on`, `point off`, `point set`, `point made`, `seven-out` or `new shooter`."""

    words: str


@dataclass(frozen=True)
class PointIs:
    """The puck is on one of these numbers."""

    numbers: frozenset[int]


@dataclass(frozen=True)
class Rolled:
    """The last roll made one of these totals; if `hard`, as a pair."""

    totals: frozenset[int]
    hard: bool = False


@dataclass(frozen=True)
class Decided:
    """The last roll won, or lost, any of these bets."""

    bets: Bets
    won: bool


@dataclass(frozen=True)
class Comparison:
    """Two values and the sign between them."""

    left: Value
    sign: str
    right: Value


Test = TableEvent | PointIs | Rolled | Decided | Comparison


@dataclass(frozen=True)
class Condition:
    """A test, which `not` may have negated."""

    test: Test
    wanted: bool = True


@dataclass(frozen=True)
class BetAction:
    """`keep`, `make` or `press`. Only a press may lack an amount."""

    verb: str
    bets: Bets
    amount: Amount | None


@dataclass(frozen=True)
class TakeAction:
    """Take bets down."""

    bets: Bets


@dataclass(frozen=True)
class CallAction:
    """Call bets on, off or auto."""

    working: Working
    bets: Bets


@dataclass(frozen=True)
class MoveAction:
    """Move one bet's stake to another."""

    source: Bets
    target: Bets


@dataclass(frozen=True)
class CounterAction:
    """Set a counter to a whole number, or add one to it."""

    counter: str
    number: int
    adds: bool


@dataclass(frozen=True)
class LeaveAction:
    """Take down what can come down, play out the line bets, and leave the table."""


Action = BetAction | TakeAction | CallAction | MoveAction | CounterAction | LeaveAction


@dataclass(frozen=True)
class Rule:
    """One rule, with its number in the file and its text in standard spelling."""

    number: int
    text: str
    conditions: tuple[Condition, ...]
    actions: tuple[Action, ...]

    def values(self) -> Iterator[Value]:
        """Every value that the line reads."""
        for condition in self.conditions:
            if isinstance(condition.test, Comparison):
                yield from (condition.test.left, condition.test.right)
        for action in self.actions:
            if isinstance(action, BetAction) and action.amount and action.amount.by:
                yield action.amount.by

    def bets(self) -> Iterator[Bets]:
        """Every list of bets in the line."""
        yield from (each.test.bets for each in self.conditions if isinstance(each.test, Decided))
        yield from (value.bets for value in self.values() if isinstance(value, Measure))
        for action in self.actions:
            if isinstance(action, MoveAction):
                yield from (action.source, action.target)
            elif isinstance(action, BetAction | TakeAction | CallAction):
                yield action.bets

    def subject(self) -> Decided | None:
        """The first `won` or `lost`, whose bets `it` stands for in turn."""
        tests = (condition.test for condition in self.conditions if condition.wanted)
        return next((test for test in tests if isinstance(test, Decided)), None)

    def uses_it(self) -> bool:
        """Whether the line is read once for each bet of its subject."""
        return any(IT in bets.names for bets in self.bets())


@dataclass(frozen=True)
class System:
    """A way of betting. The unit is in cents; None is the table's minimum."""

    name: str
    rules: tuple[Rule, ...] = ()
    about: str = ""
    unit: int | None = None
    counters: tuple[str, ...] = ()
