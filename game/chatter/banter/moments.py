"""The moments that a character speaks at, and how each makes them feel."""

from enum import Enum


class Mood(Enum):
    """A character's own feeling. The values name the layers of a drawing."""

    IDLE = "idle"
    PLEASED = "pleased"
    DISMAYED = "dismayed"
    SLY = "sly"
    """For a dodged seven: a boss's sidelong look, or a friend's wink."""


class TableMoment(Enum):
    """Something that happens at a table of the Hustle."""

    GREETING = "greeting"
    POINT_SET = "point-set"
    POINT_MADE = "point-made"
    BIG_PAY = "big-pay"
    SEVEN_OUT = "seven-out"
    DODGED = "dodged"
    NUDGED = "nudged"
    LAST_THROWS = "last-throws"
    NO_NUDGES = "no-nudges"
    NEAR_TARGET = "near-target"
    BEATEN = "beaten"
    """The player has cleared the table."""
    VICTORIOUS = "victorious"
    """The player has lost it."""

    @property
    def mood(self) -> Mood:
        """How the boss takes it."""
        return _MOODS.get(self, Mood.IDLE)


class ShopMoment(Enum):
    """Something that happens in the pawnshop."""

    WELCOME = "welcome"
    BOUGHT = "bought"
    SOLD = "sold"
    REROLLED = "rerolled"
    TOO_DEAR = "too-dear"
    FULL = "full"
    FAREWELL = "farewell"

    @property
    def mood(self) -> Mood:
        """How the shopkeeper takes it."""
        return _MOODS.get(self, Mood.IDLE)


_MOODS = {
    TableMoment.POINT_MADE: Mood.DISMAYED,
    TableMoment.BIG_PAY: Mood.DISMAYED,
    TableMoment.SEVEN_OUT: Mood.PLEASED,
    TableMoment.DODGED: Mood.SLY,
    TableMoment.NUDGED: Mood.SLY,
    TableMoment.LAST_THROWS: Mood.PLEASED,
    TableMoment.NO_NUDGES: Mood.PLEASED,
    TableMoment.NEAR_TARGET: Mood.DISMAYED,
    TableMoment.BEATEN: Mood.DISMAYED,
    TableMoment.VICTORIOUS: Mood.PLEASED,
    ShopMoment.BOUGHT: Mood.PLEASED,
    ShopMoment.SOLD: Mood.SLY,
    ShopMoment.TOO_DEAR: Mood.DISMAYED,
    ShopMoment.FULL: Mood.DISMAYED,
}
