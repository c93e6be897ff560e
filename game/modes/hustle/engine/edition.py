"""What an edition consists of, how a run is set up, and the rooms, bosses and targets that follow."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from hashlib import sha256
from typing import NamedTuple, TypeVar

from game.modes.hustle.engine.effects import WHOLE
from game.modes.hustle.engine.pieces import (
    Boss,
    Challenge,
    FaceFinish,
    Feat,
    Finish,
    Hazard,
    Room,
    Shooter,
    StakeLevel,
)
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.wares import Build, Charm, Offer, Ware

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
    stage: int = 1
    """The table just played."""
    lost_life: bool = False
    """Whether the player has fewer lives than at the start."""
    replaced: tuple[Ware, ...] = ()
    """The wares that a reroll has just cleared away."""


class HardDoor(NamedTuple):
    """A harder table than the plain one, and the ware that passing it wins."""

    hazard: Hazard
    prize: Ware


class Wager(NamedTuple):
    """The terms of letting it ride."""

    purses: tuple[int, ...]
    """In dollars, for each rung. A rung's target is twice the one before."""
    throws: int
    """What a ride adds."""
    bust: int
    """The dollars for a ride that falls short."""


class Ideas(IntEnum):
    """How much of the game a run has. A newcomer's first runs each bring in one idea."""

    WAGER = 1
    TRICKS = 2
    DOORS = 3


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
    """What a table pays, from its last state and whether it was cleared. A purse comes on top."""
    boss_at: Callable[["RunSetup", int], Boss]
    """The boss of a room, counted from 1."""

    # What edition 1 lacks.
    wager: Wager | None = None
    chip_share: Mapping[int, int] = field(default_factory=dict)
    """By total, the percentage of the pot that each chip on it scores."""
    pockets: int = 0
    hard_door: Callable[["RunSetup", int, Build], HardDoor] | None = None
    """The second door to a table without a boss."""
    challenges: Mapping[str, Challenge] = field(default_factory=dict)
    finale_room: Room | None = None
    ends_hopeless_tables: bool = True
    """Whether a table is lost as soon as no dice could clear it."""
    wild_takes_best_score: bool = False
    """If not, a wild face goes by the point and by what totals add to the pot."""
    effects_fire_on_seven_out: bool = False
    dice_per_table: bool = False
    """Whether each table draws on its own part of the seed's dice, so that friends stay in step."""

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
    ideas: Ideas = Ideas.DOORS
    challenge: Challenge | None = None
    day: str = ""
    """The date of a daily run, such as 2027-01-04."""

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
    if edition.finale_room and stage == len(edition.targets):
        return edition.finale_room
    return edition.rooms[(stage - 1) // TABLES_A_ROOM % len(edition.rooms)]


def boss_at(setup: RunSetup, stage: int) -> Boss | None:
    """Return a table's boss, if it is a room's last."""
    return None if stage % TABLES_A_ROOM else setup.edition.boss_at(setup, stage // TABLES_A_ROOM)


def target_at(setup: RunSetup, stage: int) -> int:
    """Return a table's target, rounded to two significant digits."""
    targets, (growth, step) = setup.edition.targets, setup.edition.endless
    target = targets[min(stage, len(targets)) - 1]
    for beyond in range(stage - len(targets)):
        target = target * (growth + step * beyond) // WHOLE
    target = target * setup.stake_level.targets // WHOLE
    if setup.challenge:
        target = target * setup.challenge.targets // WHOLE
    return round(target, 2 - len(str(target)))
