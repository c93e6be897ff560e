"""What a player asks of a dealer. Amounts are cents."""

from dataclasses import dataclass

from game.casino.habits.presses import PressBy
from game.conduct.commands import Request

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
class Switch(Request):
    """Call one bet off if it is working, and on if it is not."""

    bet: str


@dataclass(frozen=True)
class SwitchAll(Request):
    """Call the number bets and hard ways off, or back to their defaults."""

    on: bool


@dataclass(frozen=True)
class Work(Request):
    """Have the bets that rest on a come-out work on it, or rest again."""

    on: bool


class Clear(Request):
    """Take down all that may come down."""


class Repeat(Request):
    """Put the last bets up again."""


class Double(Request):
    """Double every bet that can be added to."""


@dataclass(frozen=True)
class Press(Request):
    """Raise what has just won; by the player's favourite press unless one is named."""

    by: PressBy | None = None


class Regress(Request):
    """Bring the numbers down to the minimum."""


@dataclass(frozen=True)
class TakeOdds(Request):
    """Make the odds this many times each flat bet; the player's favourite multiple unless one is named."""

    multiple: int | None = None


@dataclass(frozen=True)
class FavouritePress(Request):
    """Remember how the player presses."""

    by: PressBy


@dataclass(frozen=True)
class FavouriteOdds(Request):
    """Remember the player's multiple of odds."""

    multiple: int


class FullOdds(Request):
    """Take or lay the most odds behind every flat bet."""


@dataclass(frozen=True)
class Spread(Request):
    """Place a chip on each of these numbers."""

    numbers: tuple[int, ...]
    value: int


@dataclass(frozen=True)
class SpreadSum(Request):
    """Share a sum over these numbers, as in "$66 inside"."""

    numbers: tuple[int, ...]
    amount: int


@dataclass(frozen=True)
class PutDown(Request):
    """Put down a saved layout."""

    slot: str


@dataclass(frozen=True)
class SaveLayout(Request):
    """Keep the bets that are up as a layout."""

    slot: str
