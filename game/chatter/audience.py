"""How the host and the onlookers react to a roll, and what the host says when the game is over."""

from collections.abc import Reversible
from enum import Enum
from itertools import takewhile

from game.chatter.banter import Mood
from game.rules.dice import total
from game.rules.moves import Roll
from game.rules.round import Verdict
from game.rules.table import Step

_ROLLS_AN_ONLOOKER = 4


def onlookers(rolls: Reversible[Step]) -> int:
    """Count the people that a hand has drawn: one for each round won, and one for every four rolls."""
    hand = list(takewhile(lambda step: not step.seven_out, reversed(rolls)))
    return sum(step.verdict is Verdict.WON for step in hand) + len(hand) // _ROLLS_AN_ONLOOKER


def feeling(step: Step) -> Mood:
    """Return the onlookers' mood after a roll. A 6 or 8 that misses the point counts as a near seven."""
    if step.net:
        return Mood.PLEASED if step.net > 0 else Mood.DISMAYED
    close = isinstance(step.move, Roll) and total(step.move.dice) in (6, 8)
    return Mood.SLY if close and step.verdict is Verdict.AGAIN else Mood.IDLE


def feeling_for_wager(remark_key: str | None) -> Mood:
    """Return the onlookers' mood after a wager. They wink at a player who goes for broke."""
    return Mood.SLY if remark_key == "going-for-broke" else Mood.IDLE


class Fortune(Enum):
    """How the final balance compares with the starting one."""

    BROKE = "broke"
    DOWN = "down"
    EVEN = "even"
    UP = "up"
    RICH = "rich"
    """Up by half or more."""

    @property
    def mood(self) -> Mood:
        """The host's mood at this result."""
        return _MOODS.get(self, Mood.IDLE)


_MOODS = {Fortune.BROKE: Mood.DISMAYED, Fortune.UP: Mood.SLY, Fortune.RICH: Mood.PLEASED}

FAREWELLS: dict[Fortune, tuple[str, ...]] = {
    Fortune.BROKE: (
        "It happens to the best of us. Mind the rain.",
        "You still have your hat. That's something.",
        "I'd lend you the bus fare, but I've seen you play.",
    ),
    Fortune.DOWN: (
        "You left with something. That's the hard part.",
        "Call it the price of the show.",
        "A little lighter, a little wiser.",
    ),
    Fortune.EVEN: ("Not a cent changed hands. Remarkable.", "All square. Thanks for the company."),
    Fortune.UP: (
        "Quitting while you're ahead? So it can be done.",
        "Supper is on the house tonight.",
        "A tidy profit. Don't tell the others.",
    ),
    Fortune.RICH: (
        "Your car is waiting. Remember me at Christmas.",
        "They'll be telling this one for years.",
        "Do you need a hand carrying that?",
    ),
}


def fortune(start: int, final: int, cashed_out: bool) -> Fortune:
    """Classify a result. A game that the player did not cash out of ended with the money running out."""
    if not cashed_out:
        return Fortune.BROKE
    if final > start:
        return Fortune.RICH if 2 * final >= 3 * start else Fortune.UP
    return Fortune.EVEN if final == start else Fortune.DOWN
