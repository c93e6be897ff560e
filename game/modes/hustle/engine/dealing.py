"""What a run is dealt: its rooms, bosses and targets. All follow from its setup, and none uses the dice."""

from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import TypeVar

from game.modes.hustle.engine.edition import TABLES_A_ROOM, Edition, RunSetup
from game.modes.hustle.engine.effects import WHOLE
from game.modes.hustle.engine.pieces import Boss, Room

_T = TypeVar("_T")


class Draws:
    """A series of random draws that follows from a run's key and a label, the same on any Python."""

    def __init__(self, setup: RunSetup, label: str) -> None:
        self._prefix = f"hustle:{setup.edition.number}:{setup.key}:{label}"
        self._drawn = 0

    def pick(self, weights: Mapping[_T, int]) -> _T:
        """Draw one choice, with chances in proportion to the weights."""
        digest = sha256(f"{self._prefix}:{self._drawn}".encode()).digest()
        self._drawn += 1
        ticket = int.from_bytes(digest, "big") % sum(weights.values())
        for choice, weight in weights.items():
            ticket -= weight
            if ticket < 0:
                return choice
        raise AssertionError("The ticket is below the sum of the weights.")

    def several(self, weights: Mapping[_T, int], count: int, skip: Collection[_T] = ()) -> list[_T]:
        """Draw different choices. Skipping one leaves the other draws alone, so friends see like shops."""
        left, chosen = dict(weights), list[_T]()
        while len(chosen) < count:
            choice = self.pick(left)
            del left[choice]
            if choice not in skip:
                chosen.append(choice)
        return chosen


def room_at(edition: Edition, stage: int) -> Room:
    """Return the room of a table, counted from 1. Endless play goes through the rooms again."""
    return edition.rooms[(stage - 1) // TABLES_A_ROOM % len(edition.rooms)]


def boss_at(setup: RunSetup, stage: int) -> Boss | None:
    """Return a table's boss, if it is a room's last. No boss comes again until all have been met."""
    if stage % TABLES_A_ROOM:
        return None
    bosses = setup.edition.bosses
    lap, place = divmod(stage // TABLES_A_ROOM - 1, len(bosses))
    return bosses[Draws(setup, f"bosses:{lap}").several(dict.fromkeys(bosses, 1), place + 1)[-1]]


def target_at(setup: RunSetup, stage: int) -> int:
    """Return a table's target, rounded to two significant digits."""
    targets, (growth, step) = setup.edition.targets, setup.edition.endless
    target = targets[min(stage, len(targets)) - 1]
    for beyond in range(stage - len(targets)):
        target = target * (growth + step * beyond) // WHOLE
    target = target * setup.stake_level.targets // WHOLE
    return round(target, 2 - len(str(target)))
