"""The named things in a run that are not for sale: dice, bosses, shooters, stakes, challenges and feats."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from game.modes.hustle.engine.effects import Effect, Stat

DICE = (1, 2)
DIE_NAMES = {1: "left", 2: "right"}

Finish = Literal["plain", "gold", "fire", "jade", "wild"]


class Face(NamedTuple):
    """What is painted on one side of a die."""

    pips: int
    finish: Finish = "plain"

    @property
    def name(self) -> str:
        """The face in words, such as "4" or "gold 4"."""
        return str(self.pips) if self.finish == "plain" else f"{self.finish} {self.pips}"


Die = tuple[Face, ...]
"""Six faces, by side."""


def die_of(*pips: int, last: Finish = "plain") -> Die:
    """Make a die with these pips, and a finish on its last side."""
    return (*map(Face, pips[:-1]), Face(pips[-1], last))


HONEST_DIE = die_of(1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Piece:
    """Something with a name, one sentence that says what it does, and the effects that do it."""

    kind: ClassVar[str]
    id: str
    name: str
    sentence: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Boss(Piece):
    """The host of a room's last table, who changes a rule there."""

    kind = "boss"
    tier: int = 1
    rounds: int = 0
    """For the last boss, the number of targets that must all be reached, one after another."""


class Hazard(Piece):
    """The rule of the table behind a hard door."""

    kind = "hazard"


class FaceFinish(Piece):
    """What a finish, such as gold, does when a face with it lands."""

    kind = "face"


@dataclass(frozen=True)
class Shooter(Piece):
    """The player's character, with their dice, cash and lives."""

    kind = "shooter"
    dice: tuple[Die, Die]
    cash: int
    lives: int


@dataclass(frozen=True)
class StakeLevel(Piece):
    """A level of difficulty. Its effects and figures include those of the stakes below it."""

    kind = "stake"
    targets: int = 100
    """The targets, in hundredths of the edition's."""
    markup: int = 0
    """The dollars added to a charm's price."""
    lives: int = 0


@dataclass(frozen=True)
class Challenge(Piece):
    """A set run with a rule, charms or dice of its own, played as the first shooter at the first stake."""

    kind = "challenge"
    charms: tuple[str, ...] = ()
    """The ids of the charms that it starts with, and that cannot be sold."""
    dice: tuple[Die, Die] | None = None
    chips: tuple[int, ...] = ()
    cash: int = 0
    lives: int = 0
    slots: int = 0
    """`cash`, `lives` and `slots` are added to the usual ones."""
    targets: int = 100
    """The targets, in hundredths of the edition's."""


class Room(NamedTuple):
    """The place where two tables stand."""

    id: str
    name: str


class Feat(NamedTuple):
    """Reaching `goal` of `stat` in one run unlocks the charm or the shooter with the id `opens`."""

    opens: str
    name: str
    sentence: str
    stat: Stat
    goal: int
    only: str = ""
    """The id of the shooter or the challenge that the run must have, if any."""
