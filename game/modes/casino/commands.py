"""What a player asks of a dealer. Amounts are cents."""

from dataclasses import dataclass

from game.modes.casino.dealer_calls import PressBy
from game.modes.commands import Request

SLOTS = ("1", "2", "3")
"""The names of the saved layouts."""


@dataclass(frozen=True)
class TakeChip(Request):
    """Take a chip back off a bet."""

    bet: str
    value: int


@dataclass(frozen=True)
class SetTo(Request):
    """Make a bet exactly this much."""

    bet: str
    stake: int


@dataclass(frozen=True)
class MoveStack(Request):
    """Carry a whole stack to another spot."""

    source: str
    target: str


@dataclass(frozen=True)
class ToggleBet(Request):
    """Call one bet off if it is working, and on if it is not."""

    bet: str


@dataclass(frozen=True)
class ToggleAllBets(Request):
    """Call the number bets and hard ways off, or back to their defaults."""

    on: bool


@dataclass(frozen=True)
class WorkComeOut(Request):
    """Have the bets that rest on a come-out work on it, or rest again."""

    on: bool


class TakeAllDown(Request):
    """Take down all that may come down."""


class RepeatBets(Request):
    """Put the last bets up again."""


class DoubleBets(Request):
    """Double every bet that can be added to."""


@dataclass(frozen=True)
class PressBets(Request):
    """Raise what has just won; by the player's favorite press unless one is named."""

    by: PressBy | None = None


class Regress(Request):
    """Bring the numbers down to the minimum."""


@dataclass(frozen=True)
class TakeOdds(Request):
    """Make the odds this many times each flat bet; the player's favorite multiple unless one is named."""

    multiple: int | None = None


@dataclass(frozen=True)
class SetFavoritePress(Request):
    """Remember how the player presses."""

    by: PressBy


@dataclass(frozen=True)
class SetFavoriteOdds(Request):
    """Remember the player's multiple of odds."""

    multiple: int


class FullOdds(Request):
    """Take or lay the most odds behind every flat bet."""


@dataclass(frozen=True)
class PlaceEach(Request):
    """Place a chip on each of these numbers."""

    numbers: tuple[int, ...]
    value: int


@dataclass(frozen=True)
class PlaceTotal(Request):
    """Share a sum over these numbers, as in "$66 inside"."""

    numbers: tuple[int, ...]
    amount: int


@dataclass(frozen=True)
class PutDownLayout(Request):
    """Put down a saved layout."""

    slot: str


@dataclass(frozen=True)
class SaveLayout(Request):
    """Keep the bets that are up as a layout."""

    slot: str
