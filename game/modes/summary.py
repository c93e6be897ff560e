"""A game in figures, kept up as it is played."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.coach.luck import CostLedger, PlainPlayer
from game.rules.dice import TOTALS, total
from game.rules.events import Settled
from game.rules.game import UNDOABLE, CrapsGame
from game.rules.moves import Roll
from game.rules.table import Ending, Step

_StepT = TypeVar("_StepT")


class Summary(NamedTuple):
    """Amounts are cents, and `final - start == luck - cost - given_up`.

    An arcade run gets fresh chips in each room: its `final` is the first room's, plus all won and lost.
    """

    table: str
    title: str
    start: int
    final: int
    ending: Ending | None
    rolls: int
    won: int
    lost: int
    """These two count the rounds in which the player's own bets gained money, and lost it."""
    longest_hand: int
    biggest_win: int
    """The most that one roll added to the balance."""
    totals: Mapping[int, int]
    """How often each total from 2 to 12 was rolled."""
    by_kind: Mapping[str, int]
    """The net result of each kind of bet that was decided."""
    balances: Sequence[int]
    """From the start to the end, at evenly spaced rolls. For the arcade, the total score."""
    plain: Sequence[int]
    """The plain pass-and-odds player's balance at the same rolls. Empty for the arcade."""
    cost: int
    luck: int
    score: int | None = None
    room: int | None = None
    stake: int | None = None
    charms: Sequence[str] = ()
    given_up: int = 0
    """The locked bets that were left behind on cashing out."""
    stage: str = "Room"
    """What `room` counts."""
    by_stage: bool = False
    """Whether `balances` has a point for each stage that was played, and not for rolls."""
    highlights: Sequence[Sequence[str]] = ()
    """Labels and values, for a game with no hands or money to tell of."""

    def roll_at(self, point: int) -> int:
        """The rolls so far at a point of `balances`. They lie a power of two apart, but for the last."""
        stride = 1
        while self.rolls // stride >= len(self.balances):
            stride *= 2
        return min(point * stride, self.rolls)


class Summarizer(ABC, Generic[_StepT]):
    """Follows a game from before its first move, in memory that does not grow with the rolls."""

    @abstractmethod
    def count(self, steps: Sequence[_StepT]) -> None:
        """Take into account an action that the game has just accepted."""

    @abstractmethod
    def undo(self) -> None:
        """Forget the last action."""

    @abstractmethod
    def summary(self) -> Summary:
        """The game so far."""

    def earned(self) -> Mapping[str, int]:
        """What the game has unlocked so far, as numbers by name. The save keeps the highest of each."""
        return {}


def write_summary(summary: Summary) -> str:
    """A summary as it is saved."""
    return json.dumps({**summary._asdict(), "ending": summary.ending and summary.ending.value})


def read_summary(text: str) -> Summary:
    """Read a saved summary, or raise ValueError."""
    try:
        saved = Summary(**json.loads(text))
        return saved._replace(
            ending=saved.ending and Ending(saved.ending),
            totals={int(rolled): times for rolled, times in saved.totals.items()},
            balances=tuple(saved.balances),
            plain=tuple(saved.plain),
            charms=tuple(saved.charms),
            highlights=tuple(map(tuple, saved.highlights)),
        )
    except (ValueError, TypeError, AttributeError):
        raise ValueError("Its summary is damaged.") from None


MOST_POINTS = 400


class TableSummarizer(Summarizer[Step]):
    """With `compare`, a plain pass-and-odds player gets the same dice."""

    def __init__(self, game: CrapsGame, compare: bool = True) -> None:
        self._game = game
        self._balance = game.table.balance
        self._biggest_win = 0
        self._totals = dict.fromkeys(TOTALS, 0)
        self._by_kind: Counter[str] = Counter()
        self._ledger = CostLedger()
        self._undoable: list[Sequence[Step]] = []
        self._plain = PlainPlayer(game.table) if compare else None
        self._points = [self._point()]
        self._stride = 1

    def count(self, steps: Sequence[Step]) -> None:
        for each in steps:
            self._ledger.count(each)
        step = steps[-1]
        if isinstance(step.move, UNDOABLE):
            self._undoable.append(steps)
            return
        self._undoable.clear()
        self._balance += step.net
        for event in step.events:
            if isinstance(event, Settled) and event.net:
                self._by_kind[step.before.house.bets[event.bet].kind.value] += event.net
        if isinstance(step.move, Roll):
            self._biggest_win = max(self._biggest_win, step.net)
            self._totals[total(step.move.dice)] += 1
            if self._plain:
                self._plain.roll(step.move.dice)
            self._plot()

    def undo(self) -> None:
        for step in self._undoable.pop():
            self._ledger.take_back(step)

    def summary(self) -> Summary:
        game, tally, points, ledger = self._game, self._game.tally, self._points, self._ledger
        if tally.rolls % self._stride or points[-1] != self._point() or len(points) == 1:
            points = [*points, self._point()]
        return Summary(
            table=game.table.house.name,
            title=game.table.house.title,
            start=tally.start,
            final=self._balance,
            ending=game.table.ending,
            rolls=tally.rolls,
            won=tally.ahead,
            lost=tally.behind,
            longest_hand=tally.longest_hand,
            biggest_win=self._biggest_win,
            totals=dict(self._totals),
            by_kind=dict(self._by_kind),
            balances=tuple(balance for balance, _ in points),
            plain=tuple(plain for _, plain in points) if self._plain else (),
            cost=ledger.cost,
            luck=self._balance - tally.start + ledger.cost + ledger.given_up,
            given_up=ledger.given_up,
        )

    def plotted(self) -> int:
        """The figure that the chart follows."""
        return self._balance

    def _point(self) -> tuple[int, int]:
        return self.plotted(), self._plain.balance if self._plain else 0

    def _plot(self) -> None:
        """Keep a point for every so many rolls, and half as often each time that there are too many."""
        if self._game.tally.rolls % self._stride == 0:
            self._points.append(self._point())
            if len(self._points) > MOST_POINTS:
                del self._points[1::2]
                self._stride *= 2
