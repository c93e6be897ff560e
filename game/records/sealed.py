"""Dice that follow from a seed, and the seal that proves the seed was chosen in advance."""

from hashlib import sha256

from game.rules.dice import Dice


class SeededDice:
    """An RNG for `Game` that draws a seed's dice in order."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._drawn = 0

    def randint(self, a: int, b: int, /) -> int:
        """Draw the next number from a to b, both included."""
        self._drawn += 1
        return a + _number(self._seed, self._drawn - 1) % (b - a + 1)


def _number(seed: str, k: int) -> int:
    return int.from_bytes(sha256(f"{seed}:{k}".encode()).digest(), "big")


def seeded_roll(seed: str, rolls: int) -> Dice:
    """The dice that a seed gives after this many accepted rolls.

    >>> seeded_roll("lucky", 0)
    (6, 4)
    """
    return _number(seed, 2 * rolls) % 6 + 1, _number(seed, 2 * rolls + 1) % 6 + 1


def seal_of(seed: str) -> str:
    """The SHA-256 of a seed, in hex."""
    return sha256(seed.encode()).hexdigest()
