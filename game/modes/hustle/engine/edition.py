"""What an edition consists of, how a run is set up, and the rooms, bosses and targets that follow."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple, TypeVar

from game.modes.hustle.engine.effects import WHOLE
from game.modes.hustle.engine.pieces import Boss, FaceFinish, Feat, Finish, Room, Shooter, StakeLevel
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.wares import Build, Charm, Offer

TABLES_A_ROOM = 2
CHARM_PLACES = 3
"""The shop's first places, which are the large ones."""


class Prize(NamedTuple):
    """Dollars that a table pays as it ends."""

    cause: str
    amount: int


class ShopVisit(NamedTuple):
    """What an edition may consider when it lays out the shop."""

    setup: "RunSetup"
    label: str
    """Differs for each table, retry and reroll, so that each has its own draws."""
    build: Build


@dataclass(frozen=True, eq=False)
class Edition:
    """Every number and piece of the game. A released edition never changes."""

    number: int
    throws: int
    nudges: int
    worth: Mapping[int, int]
    """What each total adds to the pot."""
    chip_worth: Mapping[int, int]
    targets: tuple[int, ...]
    endless: tuple[int, int]
    """In hundredths: the growth of the first endless target, and what each later one adds to that."""
    rooms: tuple[Room, ...]
    charms: Mapping[str, Charm]
    finishes: Mapping[Finish, FaceFinish]
    bosses: Mapping[str, Boss]
    shooters: Mapping[str, Shooter]
    stakes: tuple[StakeLevel, ...]
    feats: tuple[Feat, ...]
    reroll_price: int
    """The price of a shop's first reroll. Each further one costs $1 more."""
    offers: Callable[[ShopVisit], tuple[Offer, ...]]
    prizes: Callable[[TableState, bool], tuple[Prize, ...]]
    """What a table pays, from its last state and whether it was cleared."""

    @property
    def locked(self) -> tuple[str, ...]:
        """The ids of the charms that feats unlock, in the order in which a code holds them."""
        return tuple(feat.opens for feat in self.feats if feat.opens in self.charms)

    def opened_by(self, feat: Feat) -> Charm | Shooter:
        """Return what a feat unlocks."""
        return self.charms.get(feat.opens) or self.shooters[feat.opens]


@dataclass(frozen=True)
class RunSetup:
    """Everything that decides a run, except the dice and the player's moves."""

    edition: Edition
    stake: int
    shooter: Shooter
    unlocked: frozenset[str]
    """The charms that the shop may offer besides the opening ones."""
    key: str = ""
    """The record's seal. It is public, and the offers and bosses are drawn from it."""

    @property
    def stake_level(self) -> StakeLevel:
        """The stake's rules."""
        return self.edition.stakes[self.stake - 1]

    @property
    def open_charms(self) -> list[Charm]:
        """The charms that the shop may offer."""
        closed = set(self.edition.locked) - self.unlocked
        return [charm for charm in self.edition.charms.values() if charm.id not in closed]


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
