"""What can be true of a throw, as bits. They are plain ints because `enum.Flag` is many times slower."""

from typing import Final

# The pips.
DOUBLE: Final = 1 << 0
ADJACENT: Final = 1 << 1
HAS_ONE: Final = 1 << 2
HAS_SIX: Final = 1 << 3
ODD: Final = 1 << 4
EVEN: Final = 1 << 5
LOW: Final = 1 << 6
HIGH: Final = 1 << 7
SIX_OR_EIGHT: Final = 1 << 8
FOUR_OR_TEN: Final = 1 << 9
CRAPS: Final = 1 << 10

# What the total means at the table.
SAFE: Final = 1 << 11
"""Anything but a seven-out."""
SETS_POINT: Final = 1 << 12
MADE: Final = 1 << 13
MISSED: Final = 1 << 14
NATURAL: Final = 1 << 15
SEVEN_OUT: Final = 1 << 16
PAYS: Final = 1 << 17
NEAR: Final = 1 << 18
"""It missed the point by one or two."""
FIRST_TRY: Final = 1 << 19
RISING: Final = 1 << 20
FALLING: Final = 1 << 21
REPEAT: Final = 1 << 22
LATE: Final = 1 << 23
"""One of the table's last three throws."""

# What the player did.
KEPT: Final = 1 << 24
NUDGED: Final = 1 << 25
UP: Final = 1 << 26
DODGED: Final = 1 << 27
FEW_NUDGES: Final = 1 << 28
"""One nudge is left, or none."""

FINISHES: Final = tuple(
    {finish: first << place for place, finish in enumerate(("gold", "fire", "jade", "wild"))}
    for first in (1 << 29, 1 << 33)
)
"""For the left die and the right, the condition that a face with each finish has landed."""

SEQUENCE: Final = RISING | FALLING | REPEAT


def _of_pips(left: int, right: int) -> int:
    total = left + right
    facts = {
        DOUBLE: left == right,
        ADJACENT: abs(left - right) == 1,
        HAS_ONE: 1 in (left, right),
        HAS_SIX: 6 in (left, right),
        ODD: total % 2 == 1,
        EVEN: total % 2 == 0,
        LOW: total <= 5,
        HIGH: total >= 9,
        SIX_OR_EIGHT: total in (6, 8),
        FOUR_OR_TEN: total in (4, 10),
        CRAPS: total in (2, 3, 12),
    }
    return sum(condition for condition, holds in facts.items() if holds)


OF_PIPS: Final = [[_of_pips(left, right) for right in range(7)] for left in range(7)]
"""The conditions that two dice meet, as `OF_PIPS[left][right]`."""
