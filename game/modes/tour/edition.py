"""The data types from which an edition of the Casino Tour is built: charms, rooms, stakes and limits."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from game.modes.tour.layouts import BettingStyle
from game.rules.bets import BetKind
from game.rules.dice import Dice
from game.rules.events import Won
from game.rules.house import House
from game.rules.money import DOLLAR
from game.rules.table import Step


class SettledRoll(NamedTuple):
    """A roll that the engine has settled, with the questions that a charm can ask about it."""

    step: Step
    dice: Dice
    base: int
    """The net win in whole dollars; 0 if there was none."""
    heat: Fraction
    """The Heat before the roll."""
    best: int = 0
    """The biggest bonus that another charm gave. It is set only for a charm with `copies_best`."""

    @property
    def pair(self) -> bool:
        """Whether both dice show the same face."""
        return self.dice[0] == self.dice[1]

    def won(self, *kinds: BetKind, on: Container[int | None] | None = None) -> int:
        """Return the whole dollars won by bets of these kinds, on any number or only on those in `on`."""
        rows, cents = self.step.before.house.bets, 0
        for event in self.step.events:
            if isinstance(event, Won) and (bet := rows[event.bet]).kind in kinds:
                cents += event.net if on is None or bet.number in on else 0
        return cents // DOLLAR

    def covered(self, *kinds: BetKind) -> int:
        """Count the different numbers that had a bet of these kinds on them."""
        table = self.step.before
        bets = (table.house.bets[name] for name in table.bets)
        return len({bet.number for bet in bets if bet.number and bet.kind in kinds})


@dataclass(frozen=True)
class TourCharm:
    """A charm, which changes the score or the run's limits but never the dice or the payouts."""

    id: str
    name: str
    text: str
    suits: BettingStyle | None = None
    """The betting style that the charm rewards, which the ready layout then leans toward."""
    needs: str = "pass"
    """It is offered only once the rooms have opened this bet."""
    bonus: Callable[[SettledRoll], int] | None = None
    """Points added to a roll that scores, before Heat."""
    copies_best: bool = False
    """Its bonus is worked out after the others, and sees the best of them."""
    heat_gain: Callable[[SettledRoll], Fraction | int] | None = None
    """Heat added after any roll."""
    heat_kept: Callable[[SettledRoll], Fraction | int] | None = None
    """The share of the Heat that is kept when a point is lost."""
    roll_refund: Callable[[SettledRoll], int] | None = None
    """Rolls given back after any roll."""
    rolls: int = 0
    cap: int = 0
    lives: int = 0
    min_heat: Fraction | int = 0
    max_heat: int = 0
    """These last five fields are added to the run's own limits."""


class HouseRule(NamedTuple):
    """A handicap that applies in one room, and is announced beforehand."""

    name: str
    text: str
    rake: int = 0
    """Points taken from every win, before Heat."""
    forfeit: int = 0
    """Rolls taken for every lost point."""


@dataclass(frozen=True)
class TourRoom:
    """One room of the run."""

    name: str
    felt: tuple[str, str]
    """The felt's color in the middle, and at the edges."""
    blurb: str
    house: House
    """The bets and limits of the room's table."""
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
    """The rooms' targets are scaled by this percentage."""
    rolls: int = 0
    lives: int = 0
    """`rolls` and `lives` are added to the edition's."""


class CapShare(NamedTuple):
    """The percentage of the cap that bets of some kinds may use together."""

    name: str
    kinds: tuple[BetKind, ...]
    percent: int


class TourEdition(NamedTuple):
    """The rooms, the charms and the limits. Amounts are cents."""

    rooms: tuple[TourRoom, ...]
    charms: Mapping[str, TourCharm]
    stakes: tuple[Difficulty, ...]
    lives: int
    rolls: int
    chips: int
    cap: int
    shares: tuple[CapShare, ...]
    max_heat: int
    roll_bonus: int
    """The points for each roll left in a cleared room, which are multiplied by the room's number."""
    life_bonus: int
    """The points for each life left when a run is won."""
