"""The figures of a game at a table."""

from collections import Counter
from collections.abc import Sequence

from game.coach.luck import Ledger, PlainPlayer
from game.conduct.summary import Summarizer, Summary
from game.rules.dice import TOTALS, total
from game.rules.events import Settled
from game.rules.game import UNDOABLE, Game
from game.rules.moves import Roll
from game.rules.table import Step

MOST_POINTS = 400


class TableSummarizer(Summarizer):
    """With `compare`, a plain pass-and-odds player gets the same dice."""

    def __init__(self, game: Game, compare: bool = True) -> None:
        self._game = game
        self._balance = game.table.balance
        self._biggest_win = 0
        self._totals = dict.fromkeys(TOTALS, 0)
        self._by_kind: Counter[str] = Counter()
        self._ledger = Ledger()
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
