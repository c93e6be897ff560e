"""How a game for money came out, and what the host says at the door."""

from enum import Enum

from game.chatter.banter import Mood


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
