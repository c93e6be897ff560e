"""The shapes of a room, a stake and a limit. An edition fills them in."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.rules.bets import Kind
from game.rules.house import House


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
    house: House
    """The table that stands in it."""
    target: int
    house_rule: HouseRule | None = None

    @cached_property
    def bets(self) -> frozenset[str]:
        """The names of the bets that are open."""
        return frozenset(self.house.bets)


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
