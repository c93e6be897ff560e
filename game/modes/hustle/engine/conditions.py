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
FIVE_OR_NINE: Final = 1 << 37
HORN: Final = 1 << 38
FIELD: Final = 1 << 39
OVER_SEVEN: Final = 1 << 48

# What the total means at the table.
SAFE: Final = 1 << 11
"""The total goes into the pot: anything but a seven-out, or from edition 2 a seven-out that pays."""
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
SWING: Final = 1 << 40
"""The total and the last one lie on opposite sides of 7."""
STEP: Final = 1 << 41
"""The total is one away from the last."""
LONG_POT: Final = 1 << 42
"""With this throw, the pot holds five throws or more."""
SHORT_POT: Final = 1 << 43
"""With this throw, it holds three or fewer."""
THIRD: Final = 1 << 44
"""The table's third throw, its sixth, and so on."""
RIDING: Final = 1 << 45
PARTIAL: Final = 1 << 46
"""The throw pays a share of the pot, and leaves the pot in place."""
HOUSE_NUDGED: Final = 1 << 47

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
        FIVE_OR_NINE: total in (5, 9),
        HORN: total in (2, 3, 11, 12),
        OVER_SEVEN: total > 7,
        FIELD: total <= 4 or total >= 9,
    }
    return sum(condition for condition, holds in facts.items() if holds)


OF_PIPS: Final = [[_of_pips(left, right) for right in range(7)] for left in range(7)]
"""The conditions that two dice meet, as `OF_PIPS[left][right]`."""
