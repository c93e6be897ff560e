"""The immutable state of a Casino Tour run, with the mode's own move and events."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.modes.tour.edition import Difficulty, HouseRule, TourCharm, TourEdition, TourRoom
from game.modes.tour.layouts import BettingStyle, favored
from game.rules.events import Event
from game.rules.moves import ModeMove
from game.rules.table import Table


class TourRun(NamedTuple):
    """Everything about a run except the chips and the puck, which are in the engine's table."""

    edition: TourEdition
    stake: int
    lives: int
    room: int = 1
    score: int = 0
    """The score of this attempt at this room."""
    total: int = 0
    """Every point scored in the run, and the bonuses."""
    heat: Fraction = Fraction(1)
    rolls_left: int = 0
    charms: tuple[TourCharm, ...] = ()
    offer: tuple[TourCharm, ...] = ()
    """The charms on offer. Empty unless the player must pick one now."""

    @property
    def place(self) -> TourRoom:
        """The room being played."""
        return self.edition.rooms[self.room - 1]

    @property
    def difficulty(self) -> Difficulty:
        """The stake being played."""
        return self.edition.stakes[self.stake - 1]

    @property
    def target(self) -> int:
        """The score that clears the room."""
        return self.place.target * self.difficulty.targets // 100

    @property
    def cap(self) -> int:
        """The most cents allowed on the felt, in all bets together."""
        return self.edition.cap + sum([charm.cap for charm in self.charms])

    @property
    def rolls(self) -> int:
        """The rolls that a room gives."""
        return self.edition.rolls + self.difficulty.rolls + sum(charm.rolls for charm in self.charms)

    @property
    def min_heat(self) -> Fraction:
        """The Heat at the start of an attempt, and after a lost point."""
        return Fraction(1 + sum(charm.min_heat for charm in self.charms))

    @property
    def max_heat(self) -> int:
        """The highest Heat."""
        return self.edition.max_heat + sum(charm.max_heat for charm in self.charms)

    @property
    def styles(self) -> tuple[BettingStyle, ...]:
        """The betting styles that the charms suit: perhaps a side bet, and then the main style."""
        return favored([(charm.suits, charm.bonus is not None) for charm in self.charms if charm.suits])

    def restarted(self) -> "TourRun":
        """Return the run as it is at the start of an attempt at its room."""
        return self._replace(score=0, heat=self.min_heat, rolls_left=self.rolls)

    def picked(self, charm: TourCharm) -> "TourRun":
        """Return the run after a charm has been picked."""
        lives = self.lives + charm.lives
        return self._replace(charms=(*self.charms, charm), offer=(), lives=lives).restarted()

    def fresh_table(self) -> Table:
        """Return the room's table, with the chips that every attempt begins with."""
        return Table(self.place.house, self.edition.chips)


@dataclass(frozen=True, slots=True)
class PickCharm(ModeMove):
    """Take the charm on offer with this number, from 1."""

    choice: int

    elsewhere = "only the arcade has them"

    @property
    def line(self) -> str:
        return f"pick {self.choice}"

    @property
    def attempt(self) -> str:
        return "pick a charm"


class ScorePart(NamedTuple):
    """What a charm added to a win or, with no charm, what the house rule took from it."""

    charm: TourCharm | None
    label: str
    points: int


@dataclass(slots=True)
class Scored(Event):
    """A win scored: `points` is the base and the parts together, times the Heat, rounded down."""

    base: int
    parts: tuple[ScorePart, ...]
    heat: Fraction
    points: int


@dataclass(slots=True)
class HeatChanged(Event):
    """The Heat for the next roll differs from this one's."""

    before: Fraction
    after: Fraction


@dataclass(slots=True)
class CharmFired(Event):
    """A charm did something other than add points."""

    charm: TourCharm
    label: str


@dataclass(slots=True)
class RuleFired(Event):
    """The house rule did something other than take points."""

    rule: HouseRule
    label: str


@dataclass(slots=True)
class RoomCleared(Event):
    """The room with this number reached its target with `score`; `bonus` goes to the run's total."""

    room: int
    score: int
    bonus: int
    rolls_left: int


@dataclass(slots=True)
class LifeLost(Event):
    """The player failed the room with this score, and lost a life."""

    reason: str
    score: int
    rolls_left: int
