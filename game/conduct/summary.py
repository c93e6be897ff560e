"""A game in figures, kept up as it is played."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.rules.table import Ending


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


class Summarizer(ABC):
    """Follows a game from before its first move, in memory that does not grow with the rolls."""

    @abstractmethod
    def count(self, steps: Sequence[Any]) -> None:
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
