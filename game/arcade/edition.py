"""Every number of a run. A record names its edition, so tuning makes a new one and leaves the old alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.arcade.cabinet import CHARMS
from game.arcade.charms import Charm
from game.rules.bets import Kind
from game.rules.catalogue import catalogue
from game.rules.house import House
from game.rules.money import DOLLAR


class HouseRule(NamedTuple):
    """A handicap of one room, announced beforehand."""

    name: str
    text: str
    rake: int = 0
    """Points taken from every win, before Heat."""
    forfeit: int = 0
    """Rolls taken for every lost point."""


@dataclass(frozen=True)
class Room:
    """One room of the run."""

    name: str
    felt: tuple[str, str]
    """Its colour under the lamp, and at the edges."""
    blurb: str
    bets: frozenset[str]
    target: int
    house_rule: HouseRule | None = None

    @cached_property
    def house(self) -> House:
        """The table that stands in it."""
        return House("arcade", "Arcade", only=self.bets)


class Difficulty(NamedTuple):
    """One of the stakes at which a run is played."""

    name: str
    text: str
    targets: int = 100
    """A percentage of the rooms' own."""
    rolls: int = 0
    lives: int = 0
    """These two are added to the edition's."""


class Share(NamedTuple):
    """The percentage of the cap that the bets of some kinds may take between them."""

    name: str
    kinds: tuple[Kind, ...]
    percent: int


class Edition(NamedTuple):
    """The rooms, the charms and the limits. Amounts are cents."""

    rooms: tuple[Room, ...]
    charms: Mapping[str, Charm]
    stakes: tuple[Difficulty, ...]
    lives: int
    rolls: int
    chips: int
    cap: int
    shares: tuple[Share, ...]
    max_heat: int
    roll_bonus: int
    """For each roll left in a cleared room, times the room's number."""
    life_bonus: int
    """For each life left in a won run."""


def _bets(*kinds: Kind) -> frozenset[str]:
    return frozenset(name for name, bet in catalogue().items() if bet.kind in kinds)


_FIRST = _bets(Kind.PASS, Kind.DONT_PASS, Kind.PLACE) | {"pass-odds", "dont-pass-odds"}
_SECOND = _FIRST | _bets(Kind.COME, Kind.DONT_COME, Kind.ODDS, Kind.LAY_ODDS, Kind.FIELD)
_THIRD = _SECOND | _bets(Kind.HARD)
_FOURTH = _THIRD | {"any-7", "any-craps", "two", "three", "eleven", "twelve"}
_FIFTH = _FOURTH | _bets(Kind.BUY, Kind.LAY, Kind.BIG)

# fmt: off
_ROOMS = (
    Room("The Corner Bar", ("#17693f", "#0a3320"),
         "Start simple: the pass line, the don't pass, their odds and the place bets.", _FIRST, 150),
    Room("The Riverboat", ("#14607f", "#082d40"),
         "Come and don't come bets open, and so does the field, which is settled on every roll.",
         _SECOND, 450),
    Room("The Speakeasy", ("#7a4a1c", "#38200b"),
         "The hard ways open: bet that 4, 6, 8 or 10 comes as a pair.", _THIRD, 700,
         HouseRule("The Rake", "The house takes 10 points from every win, before Heat.", rake=10)),
    Room("The Neon Strip", ("#62329a", "#2b1449"),
         "The long shots in the middle open: one roll, small stakes, up to 30 to 1.", _FOURTH, 1300),
    Room("The Grand Salon", ("#8f1f35", "#420c18"),
         "Buy, lay and the big 6 and 8 open. Now the whole table is yours.", _FIFTH, 1800),
    Room("The Penthouse", ("#2b3a8c", "#11173f"),
         "Every bet is open, and one last target stands between you and the roof.", _FIFTH, 2500,
         HouseRule("Closing Time", "Every point that you lose costs you 2 more rolls.", forfeit=2)),
)
_STAKES = (
    Difficulty("White Chip", "The standard run."),
    Difficulty("Red Chip", "Targets are 20% higher.", 120),
    Difficulty("Green Chip", "Targets are 20% higher, and rooms give 3 fewer rolls.", 120, -3),
    Difficulty("Black Chip", "Targets are 50% higher, and rooms give 3 fewer rolls.", 150, -3),
    Difficulty("Purple Chip", "Targets are 50% higher, with 3 fewer rolls and one life less.", 150, -3, -1),
)
# fmt: on

EDITIONS: Mapping[int, Edition] = {
    1: Edition(
        rooms=_ROOMS,
        charms={charm.id: charm for charm in CHARMS},
        stakes=_STAKES,
        lives=3,
        rolls=30,
        chips=500 * DOLLAR,
        cap=100 * DOLLAR,
        shares=(
            Share("field, hard way and one-roll bets", (Kind.FIELD, Kind.HARD, Kind.ONE_ROLL), 10),
            Share("one-roll bets", (Kind.ONE_ROLL,), 4),
        ),
        max_heat=5,
        roll_bonus=10,
        life_bonus=1000,
    )
}
LATEST = 1
