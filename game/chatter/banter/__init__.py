"""What the Hustle's characters say: the moments when they speak, their moods, and the choice of a line."""

from enum import Enum
from random import Random

from game.chatter.banter.bosses import ANY_BOSS, BOSSES
from game.chatter.banter.shooters import SHOOTERS
from game.chatter.banter.shopkeeper import SHOPKEEPER
from game.chatter.banter.the_house import THE_HOUSE
from game.chatter.banter.wagers import ANY_HOST, BOSS_WAGERS, SHOOTER_WAGERS


class Mood(Enum):
    """The expression on a character's face. The values name the layers of a drawing."""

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
    WAGER = "wager"
    """The player has reached a target, and must take the purse or ride."""
    RODE = "rode"
    GOING_FOR_BROKE = "going-for-broke"
    """The player rides for the top purse, or with few throws."""
    TOOK = "took"
    BUSTED = "busted"
    TOP_PURSE = "top-purse"
    TRICK = "trick"
    HOUSE_NUDGED = "house-nudged"

    @property
    def mood(self) -> Mood:
        """The boss's mood at this moment."""
        return _MOODS.get(self, Mood.IDLE)


class ShopMoment(Enum):
    """Something that happens in the pawnshop."""

    WELCOME = "welcome"
    BOUGHT = "bought"
    SOLD = "sold"
    REROLLED = "rerolled"
    TOO_DEAR = "too-dear"
    FULL = "full"
    POCKETS_FULL = "pockets-full"
    DOORS = "doors"
    FAREWELL = "farewell"

    @property
    def mood(self) -> Mood:
        """The shopkeeper's mood at this moment."""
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
    TableMoment.WAGER: Mood.SLY,
    TableMoment.RODE: Mood.SLY,
    TableMoment.GOING_FOR_BROKE: Mood.PLEASED,
    TableMoment.TOOK: Mood.DISMAYED,
    TableMoment.BUSTED: Mood.PLEASED,
    TableMoment.TOP_PURSE: Mood.DISMAYED,
    TableMoment.TRICK: Mood.SLY,
    TableMoment.HOUSE_NUDGED: Mood.SLY,
    ShopMoment.POCKETS_FULL: Mood.DISMAYED,
    ShopMoment.BOUGHT: Mood.PLEASED,
    ShopMoment.SOLD: Mood.SLY,
    ShopMoment.TOO_DEAR: Mood.DISMAYED,
    ShopMoment.FULL: Mood.DISMAYED,
}


_SPEAKERS = {
    **{boss: lines | BOSS_WAGERS[boss] for boss, lines in BOSSES.items()},
    **{shooter: lines | SHOOTER_WAGERS[shooter] for shooter, lines in SHOOTERS.items()},
    "the-house": THE_HOUSE,
    "stickman": ANY_HOST,
    "shopkeeper": SHOPKEEPER,
}


class Banter:
    """Chooses one speaker's lines in shuffled order for each moment. Never give it the dice's `rng`.

    >>> widow = Banter("widow")
    >>> len({widow.line(TableMoment.POINT_SET) for _ in range(6)})
    6
    """

    def __init__(self, speaker: str, rng: Random | None = None) -> None:
        self._lines = _SPEAKERS[speaker]
        self._shared = ANY_BOSS | ANY_HOST if speaker in BOSSES else {}
        self._rng = rng or Random()
        self._decks: dict[str, list[str]] = {}
        self._last: dict[str, str] = {}

    def line(self, moment: TableMoment | ShopMoment) -> str:
        """What the speaker says, if anything. A boss's own lines come before the shared ones."""
        key = moment.value
        if key not in self._lines and key not in self._shared:
            return ""
        if not self._decks.get(key):
            deck = self._shuffled(self._lines.get(key, ())) + self._shuffled(self._shared.get(key, ()))
            self._decks[key] = deck[::-1] if deck[0] == self._last.get(key) else deck
        self._last[key] = self._decks[key].pop(0)
        return self._last[key]

    def _shuffled(self, lines: tuple[str, ...]) -> list[str]:
        return self._rng.sample(lines, len(lines))
