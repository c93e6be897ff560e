"""The figures that sum a game up, and the classes that keep them as it is played."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.coach.luck import CostLedger, PlainPlayer
from game.rules.dice import TOTALS, total
from game.rules.events import Settled
from game.rules.game import UNDOABLE, CrapsGame
from game.rules.moves import BuyIn, Roll
from game.rules.table import Ending, Step

_StepT = TypeVar("_StepT")


class Summary(NamedTuple):
    """A game's figures, as History and the game-over screen show them. The field names are saved.

    Amounts are cents, and `final - start == luck - cost - given_up`. In a mode that gives fresh chips in
    each room, `final` is the first room's chips plus everything won and lost.
    """

    table: str
    title: str
    start: int
    final: int
    ending: Ending | None
    rolls: int
    won: int
    lost: int
    """`won` and `lost` count the rounds in which the player's bets gained money and lost money."""
    longest_hand: int
    biggest_win: int
    """The most that one roll added to the balance."""
    totals: Mapping[int, int]
    """How often each total from 2 to 12 was rolled."""
    by_kind: Mapping[str, int]
    """The net result of each kind of bet that was decided."""
    balances: Sequence[int]
    """The balance at evenly spaced rolls from start to end. A mode with a score has the score here."""
    plain: Sequence[int]
    """The balance of a plain pass-and-odds player at the same rolls. Empty in a mode with a score."""
    cost: int
    luck: int
    score: int | None = None
    room: int | None = None
    stake: int | None = None
    charms: Sequence[str] = ()
    given_up: int = 0
    """The locked bets that were left behind on cashing out."""
    stage: str = "Room"
    """The word for what `room` counts, such as "Room" or "Table"."""
    by_stage: bool = False
    """Whether `balances` has one value for each stage played, instead of values at rolls."""
    highlights: Sequence[Sequence[str]] = ()
    """Pairs of a label and a value, which a mode without money shows in place of the usual figures."""

    def roll_at(self, point: int) -> int:
        """Return the roll count at an index of `balances`. All but the last are a power of two apart."""
        stride = 1
        while self.rolls // stride >= len(self.balances):
            stride *= 2
        return min(point * stride, self.rolls)


class Summarizer(ABC, Generic[_StepT]):
    """Keeps a game's figures from before its first move, in memory that does not grow with the rolls."""

    earns_in_practice = True
    """Whether `earned` also counts in a game whose seed the player knows."""

    @abstractmethod
    def count(self, steps: Sequence[_StepT]) -> None:
        """Count the steps of an action that the game has just accepted."""

    @abstractmethod
    def undo(self) -> None:
        """Forget the last action."""

    @abstractmethod
    def summary(self) -> Summary:
        """Return the figures of the game so far."""

    def earned(self) -> Mapping[str, int]:
        """Return what the game has unlocked, as named numbers. The save keeps the highest of each."""
        return {}


def write_summary(summary: Summary) -> str:
    """Write a summary as the JSON that is saved."""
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
    """Keeps the figures of a table with chips, and plays a plain pass-and-odds player on the same dice."""

    def __init__(self, game: CrapsGame) -> None:
        self._game = game
        self._balance = game.table.balance
        self._biggest_win = 0
        self._totals = dict.fromkeys(TOTALS, 0)
        self._by_kind: Counter[str] = Counter()
        self._ledger = CostLedger()
        self._undoable: list[Sequence[Step]] = []
        self._plain = PlainPlayer(game.table)
        self._points = [self.chart_point()]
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
            self._plain.roll(step.move.dice)
            self._plot()
        elif isinstance(step.move, BuyIn):
            # The chart is drawn as if the money had been there from the start, so that it shows no win.
            self._points = [(mine + step.net, plain + step.net) for mine, plain in self._points]
            self._plain.buy_in(step.net)

    def undo(self) -> None:
        for step in self._undoable.pop():
            self._ledger.take_back(step)

    def summary(self) -> Summary:
        game, tally, points, ledger = self._game, self._game.tally, self._points, self._ledger
        if tally.rolls % self._stride or points[-1] != self.chart_point() or len(points) == 1:
            points = [*points, self.chart_point()]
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
            plain=tuple(plain for _, plain in points),
            cost=ledger.cost,
            luck=self._balance - tally.start + ledger.cost + ledger.given_up,
            given_up=ledger.given_up,
        )

    def chart_point(self) -> tuple[int, int]:
        """Return the chart's two values now: the player's balance and the plain player's."""
        return self._balance, self._plain.balance

    def _plot(self) -> None:
        """Add a point to the chart every `_stride` rolls, and double the stride when there are too many."""
        if self._game.tally.rolls % self._stride == 0:
            self._points.append(self.chart_point())
            if len(self._points) > MOST_POINTS:
                del self._points[1::2]
                self._stride *= 2
