"""The dice of a simulation. Each game has its own stream, fixed by the seed and the game's number."""

from collections.abc import Iterator
from hashlib import shake_128

from game.rules.dice import FACES, Dice, total
from game.rules.house import House
from game.rules.round import Verdict, judge

ALL_THROWS: tuple[Dice, ...] = tuple((first, second) for first in FACES for second in FACES)
_AS_THROWS = bytes(byte % len(ALL_THROWS) for byte in range(256))
_DISCARDED = bytes(range(256 - 256 % len(ALL_THROWS), 256))
"""Dropping these bytes leaves every throw equally likely."""


def throws(seed: str, game: int, size: int) -> bytes:
    """Return nearly `size` throws, as indexes of ALL_THROWS. A larger size extends the same stream."""
    stream = shake_128(f"{seed}:{game}".encode(errors="replace")).digest(size)
    return stream.translate(_AS_THROWS, _DISCARDED)


def dice_of(seed: str, game: int) -> Iterator[Dice]:
    """A game's dice, without end."""
    size, used = 512, 0
    while True:
        stream = throws(seed, game, size)
        yield from (ALL_THROWS[throw] for throw in stream[used:])
        size, used = 2 * size, len(stream)


def next_point(house: House, point: int | None, dice: Dice) -> int | None:
    """Return the point after a throw, or None if the puck is off."""
    verdict = judge(total(dice), point, house.crapless)
    return total(dice) if verdict is Verdict.POINT else point if verdict is Verdict.AGAIN else None


class HandFinder:
    """Finds where hands end in a stream of throws."""

    def __init__(self, house: House) -> None:
        self._next = {
            point: [next_point(house, point, dice) for dice in ALL_THROWS] for point in (None, *house.numbers)
        }
        self._sevens = [total(dice) == 7 for dice in ALL_THROWS]

    def rolls_of(self, stream: bytes, shooters: int) -> int:
        """Count the throws that so many shooters take, or all the throws if the stream is too short."""
        point, following, sevens = None, self._next, self._sevens
        for rolls, throw in enumerate(stream, 1):
            if point and sevens[throw]:
                shooters -= 1
                if not shooters:
                    return rolls
            point = following[point][throw]
        return len(stream)
