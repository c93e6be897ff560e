"""The commands that a player gives a casino dealer. Amounts are cents."""

from dataclasses import dataclass

from game.modes.casino.dealer_calls import PressBy
from game.modes.commands import Command, Request

SLOTS = ("1", "2", "3")
"""The names of the saved layouts."""


@dataclass(frozen=True)
class TakeChip(Request):
    """Take a chip back off a bet."""

    bet: str
    value: int


@dataclass(frozen=True)
class SetTo(Request):
    """Raise or lower a bet to exactly this stake."""

    bet: str
    stake: int


@dataclass(frozen=True)
class MoveStack(Request):
    """Move all the chips of one bet to another bet."""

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
    """Turn on, or back off, the bets that are normally off on a come-out roll."""

    on: bool


class TakeAllDown(Request):
    """Take down every bet that is not locked."""


class RepeatBets(Request):
    """Put the last bets up again."""


class DoubleBets(Request):
    """Double every bet that can be added to."""


@dataclass(frozen=True)
class PressBets(Request):
    """Raise the bets that have just won, by the player's favorite press unless `by` names another."""

    by: PressBy | None = None
    bets: tuple[str, ...] = ()
    """The bets to raise in place of those that have just won."""


class Regress(Request):
    """Lower the place, buy and big bets to the minimum."""


@dataclass(frozen=True)
class TakeOdds(Request):
    """Make the odds this many times each flat bet; the player's favorite multiple unless one is named."""

    multiple: int | None = None
    bets: tuple[str, ...] = ()
    """The odds bets that are meant, if not all of them."""


@dataclass(frozen=True)
class SetFavoritePress(Request):
    """Remember how far the player usually presses."""

    by: PressBy


@dataclass(frozen=True)
class SetFavoriteOdds(Request):
    """Remember the multiple of odds that the player usually takes."""

    multiple: int


@dataclass(frozen=True)
class FullOdds(Request):
    """Take or lay the most odds behind every flat bet."""

    bets: tuple[str, ...] = ()
    """The odds bets that are meant, if not all of them."""


@dataclass(frozen=True)
class PlaceEach(Request):
    """Place a chip on each of these numbers."""

    numbers: tuple[int, ...]
    value: int


@dataclass(frozen=True)
class PlaceTotal(Request):
    """Divide a sum among place bets on these numbers, as in "$66 inside"."""

    numbers: tuple[int, ...]
    amount: int


@dataclass(frozen=True)
class PutDownLayout(Request):
    """Make the bets of a saved layout."""

    slot: str


@dataclass(frozen=True)
class SaveLayout(Request):
    """Save the bets that are up as a layout."""

    slot: str


@dataclass(frozen=True)
class SeveralCalls(Request):
    """Carry out several betting commands in turn, as one action: all of them or none, with one undo."""

    calls: tuple[Command, ...]
    note: str = ""
    """What the dealer says about a part of the request that is not carried out."""
