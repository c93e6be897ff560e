"""The rolls of a log, and their figures."""

from collections import Counter
from hashlib import sha256
from typing import NamedTuple

from game.rules.dice import FACES, TOTALS, Dice
from game.rules.round import Verdict, judge

MOST_ROLLS = 2_000_000
MOST_NAMED = 3
"""How many lines are named for each thing that is set aside."""
_MOST_KINDS = 8
TOO_MANY = f"The roll log is over the limit of {MOST_ROLLS:,} rolls."


def next_point(point: int | None, total: int) -> int | None:
    """The point after a roll; None for a come-out."""
    verdict = judge(total, point)
    return point if verdict is Verdict.AGAIN else total if verdict is Verdict.POINT else None


class LoggedRoll(NamedTuple):
    """One roll of a log, with as much as the log tells of it."""

    total: int
    faces: Dice | None = None
    easy: bool = False
    """It is known not to be a pair."""


class SetAside(NamedTuple):
    """Something in the file that is no roll, and the first lines that it is on."""

    what: str
    lines: tuple[int, ...] = ()

    def __str__(self) -> str:
        lines = ", ".join(map(str, self.lines[:MOST_NAMED])) + (
            " and more" if self.lines[MOST_NAMED:] else ""
        )
        return f"Set aside: {self.what}" + (
            f" (line{'s' * (len(self.lines) > 1)} {lines})." if lines else "."
        )


class RollLog(NamedTuple):
    """The rolls in order, the shape that they were found in, and what was set aside."""

    rolls: tuple[LoggedRoll, ...]
    shape: str
    aside: tuple[SetAside, ...] = ()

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
    def start(self) -> str:
        """The first rolls, as they would be written."""
        first = ["{}-{}".format(*roll.faces) if roll.faces else str(roll.total) for roll in self.rolls[:16]]
        return ", ".join(first) + (", ..." if self.rolls[16:17] else "")

    @property
    def left_out(self) -> str:
        """All that was set aside, in one sentence; empty if nothing was."""
        kinds = [each.what for each in self.aside[:_MOST_KINDS]] + ["and more"] * bool(
            self.aside[_MOST_KINDS:]
        )
        return f"Set aside: {'; '.join(kinds)}." if kinds else ""

    @property
    def account(self) -> tuple[str, ...]:
        """The sentences to show before play: how many rolls, the first of them, and what was set aside."""
        count = f"{len(self.rolls):,} roll{'s' * (len(self.rolls) != 1)}"
        return tuple(
            filter(None, (f"Read {count}: {self.start.removesuffix('.')}.", self.left_out, self.drawn))
        )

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
            hand += 1
            longest = max(longest, hand)
            if point and roll.total == 7:
                hand = 0
            point = next_point(point, roll.total)
        return longest


def _draw(roll: LoggedRoll, key: str) -> Dice:
    throws = [(face, roll.total - face) for face in FACES if roll.total - face in FACES]
    throws = [(first, second) for first, second in throws if first != second or not roll.easy]
    return throws[int.from_bytes(sha256(key.encode()).digest(), "big") % len(throws)]
