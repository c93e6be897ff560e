"""What a roll did to the run. These follow the engine's own events in a Step."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.arcade.charms import Charm
from game.arcade.rooms import HouseRule
from game.rules.events import Event


class Part(NamedTuple):
    """What a charm added to a win or, with no charm, what the house rule took from it."""

    charm: Charm | None
    label: str
    points: int


@dataclass(slots=True)
class Scored(Event):
    """A win scored: `points` is the base and the parts together, times the Heat, rounded down."""

    base: int
    parts: tuple[Part, ...]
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

    charm: Charm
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
    """The room was failed, at `score`."""

    reason: str
    score: int
    rolls_left: int
