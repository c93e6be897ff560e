"""Two dice, rolled by whatever RNG is handed in."""

from typing import Protocol

Dice = tuple[int, int]

FACES = range(1, 7)
TOTALS = range(2, 13)
THROWS: dict[Dice, int] = {(a, b): 1 if a == b else 2 for a in FACES for b in FACES if a <= b}
"""The 21 different throws, each with its ways in 36."""


class Rng(Protocol):
    """Anything with `randint`, such as `random.Random(4)`."""

    def randint(self, a: int, b: int, /) -> int:
        """Return a whole number from a to b, both included."""


def roll_die(rng: Rng) -> int:
    """Roll one die."""
    return rng.randint(1, 6)


def roll_dice(rng: Rng) -> Dice:
    """Roll both dice."""
    return roll_die(rng), roll_die(rng)


def total(dice: Dice) -> int:
    """Total the dice.

    >>> total((3, 1))
    4
    """
    return dice[0] + dice[1]


def ways(number: int) -> int:
    """Count the throws, of 36, that make a total."""
    return 6 - abs(number - 7)


def spell(dice: Dice) -> str:
    """Spell a roll out.

    >>> spell((3, 1))
    '3 + 1 = 4'
    """
    return f"{dice[0]} + {dice[1]} = {total(dice)}"
