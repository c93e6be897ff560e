"""The rolls of a log, and their figures."""

from collections import Counter
from hashlib import sha256
from typing import NamedTuple

from game.rules.dice import FACES, TOTALS, Dice
from game.rules.round import Verdict, judge


class LoggedRoll(NamedTuple):
    """One roll of a log, with as much as the log tells of it."""

    total: int
    faces: Dice | None = None
    easy: bool = False
    """It is known not to be a pair."""


class RollLog(NamedTuple):
    """The rolls in order, the shape that they were found in, and what the reader passed over."""

    rolls: tuple[LoggedRoll, ...]
    shape: str
    notes: tuple[str, ...] = ()

    def dice(self, seed: str) -> tuple[Dice, ...]:
        """The rolls as faces. Those that the log leaves out are drawn from the seed, by their true chances.

        >>> RollLog((LoggedRoll(7, (3, 4)), LoggedRoll(8)), "totals").dice("lucky")[0]
        (3, 4)
        """
        return tuple(roll.faces or _draw(roll, f"{seed}:faces:{at}") for at, roll in enumerate(self.rolls))

    @property
    def drawn(self) -> str:
        """A sentence to say once if `dice` has to draw faces; otherwise empty."""
        if all(roll.faces for roll in self.rolls):
            return ""
        return "Where the log gives only a total, the faces are drawn by chance. Hard ways depend on them."

    @property
    def counts(self) -> dict[int, int]:
        """How often each total from 2 to 12 was rolled."""
        counted = Counter(roll.total for roll in self.rolls)
        return {rolled: counted[rolled] for rolled in TOTALS}

    @property
    def longest_hand(self) -> int:
        """The most rolls by one shooter, taking the log to start with a come-out."""
        point, hand, longest = None, 0, 0
        for roll in self.rolls:
            verdict, hand = judge(roll.total, point), hand + 1
            longest = max(longest, hand)
            if verdict is Verdict.LOST and point is not None:
                hand = 0
            if verdict is not Verdict.AGAIN:
                point = roll.total if verdict is Verdict.POINT else None
        return longest


def _draw(roll: LoggedRoll, key: str) -> Dice:
    throws = [(face, roll.total - face) for face in FACES if roll.total - face in FACES]
    throws = [(first, second) for first, second in throws if first != second or not roll.easy]
    return throws[int.from_bytes(sha256(key.encode()).digest(), "big") % len(throws)]
