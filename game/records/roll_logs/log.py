"""The rolls of a log, and their figures."""

from collections import Counter
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from game.rules.dice import FACES, TOTALS, Dice
from game.rules.round import Verdict, judge

MOST_ROLLS = 2_000_000
MOST_NAMED = 3
"""How many lines are named for each thing that is set aside."""
_MOST_KINDS = 8
_FIRST_ROLLS = 16
TOO_MANY = f"The roll log is over the limit of {MOST_ROLLS:,} rolls."
NO_ROLLS = "no-rolls"
"""The code of the refusal of a log, or a sheet, that has no rolls."""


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

    @property
    def detail(self) -> int:
        """How much is known of it: 2 for its faces, 1 for its way, 0 for only its total."""
        return 2 if self.faces else int(self.easy)


@lru_cache(maxsize=256)
def as_total(number: int) -> LoggedRoll | None:
    """The roll with this total, if it is one."""
    return LoggedRoll(number) if number in TOTALS else None


@lru_cache(maxsize=256)
def as_faces(*numbers: int) -> LoggedRoll | None:
    """The roll with these two faces, if they are faces."""
    if len(numbers) == 2 and numbers[0] in FACES and numbers[1] in FACES:
        return LoggedRoll(sum(numbers), (numbers[0], numbers[1]))
    return None


def as_joined_faces(number: int) -> LoggedRoll | None:
    """The roll whose faces are this number's two digits, if they are faces."""
    return as_faces(*divmod(number, 10))


class SetAside(NamedTuple):
    """Something in the file that is no roll, and the first lines that it is on."""

    what: str
    lines: tuple[int, ...] = ()

    def __str__(self) -> str:
        if not self.lines:
            return f"Set aside: {self.what}."
        noun = "lines" if len(self.lines) > 1 else "line"
        more = " and more" if len(self.lines) > MOST_NAMED else ""
        return f"Set aside: {self.what} ({noun} {', '.join(map(str, self.lines[:MOST_NAMED]))}{more})."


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
        first = self.rolls[:_FIRST_ROLLS]
        written = ["{}-{}".format(*roll.faces) if roll.faces else str(roll.total) for roll in first]
        return ", ".join(written) + (", ..." if len(self.rolls) > _FIRST_ROLLS else "")

    @property
    def left_out(self) -> str:
        """All that was set aside, in one sentence; empty if nothing was."""
        kinds = [each.what for each in self.aside[:_MOST_KINDS]]
        if len(self.aside) > _MOST_KINDS:
            kinds.append("and more")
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
