"""A game in figures, kept up as it is played."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, NamedTuple, cast

from game.coach.luck import Ledger, PlainPlayer
from game.records.header import ARCADE
from game.rules.dice import TOTALS, total
from game.rules.events import Settled
from game.rules.game import UNDOABLE, Game
from game.rules.moves import Roll
from game.rules.table import Ending, Step

if TYPE_CHECKING:
    from game.arcade.game import ArcadeGame

MOST_POINTS = 400


class Summary(NamedTuple):
    """Amounts are cents, and `final - start == luck - cost`.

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


class Standing(NamedTuple):
    """The part of a summary that is saved with every move, under these names."""

    table_name: str
    title: str
    start: int
    balance: int
    rolls: int
    longest_hand: int
    biggest_win: int
    ending: str | None
    score: int | None
    room: int | None
    stake: int | None


class Summarizer:
    """Follows a game from before its first move, in memory that does not grow with the rolls."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._arcade = cast("ArcadeGame", game) if game.table.house.name == ARCADE else None
        self._balance = game.table.balance
        self._biggest_win = 0
        self._totals = dict.fromkeys(TOTALS, 0)
        self._by_kind: Counter[str] = Counter()
        self._ledger = Ledger()
        self._undoable: list[Sequence[Step]] = []
        self._plain = None if self._arcade else PlainPlayer(game.table)
        self._points = [self._point()]
        self._stride = 1

    def count(self, steps: Sequence[Step]) -> None:
        """Take into account an action that the game has just accepted."""
        self._undoable.append(steps)
        step = steps[-1]
        if isinstance(step.move, UNDOABLE):
            return
        self._book(self._ledger)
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
        """Forget the last betting action."""
        self._undoable.pop()

    def standing(self) -> Standing:
        """Where the game stands."""
        game, tally = self._game, self._game.tally
        ending = game.table.ending.value if game.table.ending else None
        figures = tally.start, self._balance, tally.rolls, tally.longest_hand, self._biggest_win, ending
        if self._arcade:
            run = self._arcade.run
            return Standing(ARCADE, "Arcade run", *figures, run.total, run.room, run.stake)
        return Standing(game.table.house.name, game.table.house.title, *figures, None, None, None)

    def summary(self) -> Summary:
        """The game so far."""
        game, now, points = self._game, self.standing(), self._points
        if now.rolls % self._stride or points[-1] != self._point() or len(points) == 1:
            points = [*points, self._point()]
        ledger = deepcopy(self._ledger)
        self._book(ledger)
        return Summary(
            table=now.table_name,
            title=now.title,
            start=now.start,
            final=now.balance,
            ending=game.table.ending,
            rolls=now.rolls,
            won=game.tally.won,
            lost=game.tally.lost,
            longest_hand=now.longest_hand,
            biggest_win=now.biggest_win,
            totals=dict(self._totals),
            by_kind=dict(self._by_kind),
            balances=tuple(balance for balance, _ in points),
            plain=tuple(plain for _, plain in points) if self._plain else (),
            cost=ledger.cost,
            luck=now.balance - now.start + ledger.cost,
            score=now.score,
            room=now.room,
            stake=now.stake,
            charms=tuple(charm.name for charm in self._arcade.run.charms) if self._arcade else (),
        )

    def _book(self, ledger: Ledger) -> None:
        for steps in self._undoable:
            for step in steps:
                ledger.count(step)

    def _point(self) -> tuple[int, int]:
        mine = self._arcade.run.total if self._arcade else self._balance
        return mine, self._plain.balance if self._plain else 0

    def _plot(self) -> None:
        """Keep a point for every so many rolls, and half as often each time that there are too many."""
        if self._game.tally.rolls % self._stride == 0:
            self._points.append(self._point())
            if len(self._points) > MOST_POINTS:
                del self._points[1::2]
                self._stride *= 2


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
        )
    except (ValueError, TypeError, AttributeError):
        raise ValueError("Its summary is damaged.") from None
