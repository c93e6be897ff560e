"""How the people round a Classic table take a roll."""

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
    """How many people a hand has drawn: one for each round won in it, and one for every four rolls."""
    hand = list(takewhile(lambda step: not step.seven_out, reversed(rolls)))
    return sum(step.verdict is Verdict.WON for step in hand) + len(hand) // _ROLLS_AN_ONLOOKER


def feeling(step: Step) -> Mood:
    """They are on the player's side. With the point on, a six or an eight that misses is a dodged seven."""
    if step.net:
        return Mood.PLEASED if step.net > 0 else Mood.DISMAYED
    close = isinstance(step.move, Roll) and total(step.move.dice) in (6, 8)
    return Mood.SLY if close and step.verdict is Verdict.AGAIN else Mood.IDLE


def feeling_for_wager(remark_key: str | None) -> Mood:
    """Going for broke earns a wink."""
    return Mood.SLY if remark_key == "going-for-broke" else Mood.IDLE


class Fortune(Enum):
    """The final balance against the first."""

    BROKE = "broke"
    DOWN = "down"
    EVEN = "even"
    UP = "up"
    RICH = "rich"
    """Up by half or more."""

    @property
    def mood(self) -> Mood:
        """How the host takes it."""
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
    """A game that the player did not end was ended by the money running out."""
    if not cashed_out:
        return Fortune.BROKE
    if final > start:
        return Fortune.RICH if 2 * final >= 3 * start else Fortune.UP
    return Fortune.EVEN if final == start else Fortune.DOWN
