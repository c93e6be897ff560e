"""What an edition of the Hustle consists of, and the choices that set one run up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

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
