"""A parsed system. Numbers are kept in hundredths, so that dollars and counts can be compared."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.rules.money import plain
from game.rules.moves import Working

IT = "it"
ONE = 100
"""The number 1, and one dollar."""
MONEY_WORDS = ("profit", "hand-profit", "drawdown", "peak")
HISTORY_WORDS = ("hand", "points-made", "last-result", "last-roll", "roll-before")
PER_BET_WORDS = ("max", "win", "half-win")
MOST_IN_A_LIST = 100
LARGEST_VALUE = 1_000_000_000_000 * ONE
"""Arithmetic stops at this, on either side of zero."""


@dataclass(frozen=True)
class Bets:
    """Names of bets and groups, or `it`, perhaps narrowed by `except` or `with`."""

    names: tuple[str, ...]
    numbers_of: tuple[str, ...] = ()
    """What follows `except` or `with`: any of `point`, `comes` and `dont-comes`."""
    only: bool = False
    """Whether the bets on those numbers are the only ones taken (`with`), or are left out (`except`)."""


@dataclass(frozen=True)
class Number:
    """A plain number or sum (""), or so many units ("u"), times the flat bet ("x") or chips ("chip")."""

    hundredths: int
    of: Literal["", "u", "x", "chip"] = ""


@dataclass(frozen=True)
class CounterRef:
    """One of the system's counters."""

    name: str


@dataclass(frozen=True)
class ListValue:
    """The `first` or `last` number of a list, the sum of its `ends`, or its `length`."""

    word: str
    name: str


@dataclass(frozen=True)
class Measure:
    """A fact about some bets: `count`, `stake` or `wins`."""

    word: str
    bets: Bets


@dataclass(frozen=True)
class Arithmetic:
    """Two values joined by `+`, `-`, `*` or `/`."""

    left: "Value"
    sign: str
    right: "Value"


Value = Number | CounterRef | ListValue | Measure | Arithmetic | str
"""A value. A string is one of MONEY_WORDS or HISTORY_WORDS or, in an amount, one of PER_BET_WORDS."""


def terms_of(value: Value) -> Iterator[Value]:
    """Yield the simple values that a value is calculated from, or the value itself if it is simple."""
    if isinstance(value, Arithmetic):
        yield from terms_of(value.left)
        yield from terms_of(value.right)
    else:
        yield value


@dataclass(frozen=True)
class Amount:
    """The amount of a bet: a single rung, or a ladder of rungs with the value that picks one."""

    rungs: tuple[Value, ...]
    by: Value | None = None
    split: Literal["", "each", "total"] = ""
    """With `total` the amount is shared among the bets. Otherwise it goes on each of them."""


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


@dataclass(frozen=True)
class ConditionGroup:
    """Conditions joined by `or` if `either` is set, and otherwise by `and`."""

    conditions: tuple["Condition", ...]
    either: bool


Test = TableEvent | PointIs | Rolled | Decided | Comparison | ConditionGroup


@dataclass(frozen=True)
class Condition:
    """A test, which `not` may have negated."""

    test: Test
    wanted: bool = True

    def tests(self, negated_too: bool = True) -> Iterator[Test]:
        """Yield the simple tests that the condition is made of."""
        if not (self.wanted or negated_too):
            return
        if isinstance(self.test, ConditionGroup):
            for condition in self.test.conditions:
                yield from condition.tests(negated_too)
        else:
            yield self.test


@dataclass(frozen=True)
class BetAction:
    """`keep`, `make`, `press` or `power-press`. A press may lack an amount, and a power press has none."""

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
    """Set a counter to a value, or add a value to it."""

    counter: str
    value: Value
    adds: bool


@dataclass(frozen=True)
class ListAction:
    """`append` a value to a list, `reset` it, or cross off its `first` or `last` number or both `ends`."""

    word: str
    name: str
    value: Value | None = None


@dataclass(frozen=True)
class LeaveAction:
    """Take down what can come down, play out the line bets, and leave the table."""


Action = BetAction | TakeAction | CallAction | MoveAction | CounterAction | ListAction | LeaveAction


@dataclass(frozen=True)
class Rule:
    """One rule, with its number in the file and its text in standard spelling."""

    number: int
    text: str
    conditions: tuple[Condition, ...]
    actions: tuple[Action, ...]

    def tests(self) -> Iterator[Test]:
        """Yield every simple test in the rule's conditions."""
        for condition in self.conditions:
            yield from condition.tests()

    def expressions(self) -> Iterator[Value]:
        """Yield every whole value in the rule: each side of a comparison, each rung, and so on."""
        for test in self.tests():
            if isinstance(test, Comparison):
                yield from (test.left, test.right)
        for action in self.actions:
            if isinstance(action, BetAction) and action.amount:
                yield from filter(None, (*action.amount.rungs, action.amount.by))
            elif isinstance(action, CounterAction | ListAction) and action.value:
                yield action.value

    def values(self) -> Iterator[Value]:
        """Yield every simple value that the rule reads."""
        for expression in self.expressions():
            yield from terms_of(expression)

    def bets(self) -> Iterator[Bets]:
        """Yield every list of bets in the rule."""
        yield from (test.bets for test in self.tests() if isinstance(test, Decided))
        yield from (value.bets for value in self.values() if isinstance(value, Measure))
        for action in self.actions:
            if isinstance(action, MoveAction):
                yield from (action.source, action.target)
            elif isinstance(action, BetAction | TakeAction | CallAction):
                yield action.bets

    def subjects(self) -> list[Decided]:
        """The `won` and `lost` tests of the first condition that has any. `it` stands for their bets."""
        for condition in self.conditions:
            if found := [test for test in condition.tests(negated_too=False) if isinstance(test, Decided)]:
                return found
        return []

    def names_in(self, bets: Bets) -> list[str]:
        """The names in one of the rule's lists of bets, with `it` replaced by all that it can stand for."""
        meant = [name for subject in self.subjects() for name in subject.bets.names]
        return [each for name in bets.names for each in (meant if name == IT else [name])]

    def uses_it(self) -> bool:
        """Whether the line is read once for each bet of its subjects that won or lost."""
        return any(IT in bets.names for bets in self.bets())


@dataclass(frozen=True)
class System:
    """A way of betting. The unit is in cents; None is the table's minimum."""

    name: str
    rules: tuple[Rule, ...] = ()
    about: str = ""
    unit: int | None = None
    counters: tuple[str, ...] = ()
    lists: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Each list's name, and the numbers that it starts with."""

    @property
    def list_lines(self) -> list[str]:
        """The lines that declare the lists, in standard spelling."""
        return [" ".join(["list", name, *map(_spelled, numbers)]) for name, numbers in self.lists]

    @property
    def lines(self) -> list[str]:
        """What a player has to read to follow the system: its lists, and then its rules."""
        return [*self.list_lines, *(rule.text for rule in self.rules)]


def _spelled(hundredths: int) -> str:
    return f"{'-' if hundredths < 0 else ''}{plain(abs(hundredths))}"
