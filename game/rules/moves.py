"""Everything that a player can do. A game is a list of these."""

from dataclasses import dataclass
from typing import Literal

from game.rules.dice import Dice

Working = Literal["on", "off", "auto"]


@dataclass(frozen=True, slots=True)
class Stake:
    """Add cents to a bet."""

    bet: str
    amount: int


@dataclass(frozen=True, slots=True)
class TakeDown:
    """Take cents off a bet; all of it when the amount is None."""

    bet: str
    amount: int | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """Call a bet on, off, or back to its default."""

    bet: str
    working: Working


@dataclass(frozen=True, slots=True)
class Roll:
    """Roll these dice."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class CashOut:
    """Take down what may come down, give up the rest and leave."""


@dataclass(frozen=True, slots=True)
class Pick:
    """Take the charm on offer with this number, from 1. Only the arcade has any."""

    choice: int


Move = Stake | TakeDown | Call | Roll | CashOut | Pick


class Refused(ValueError):
    """The table refuses a move, and nothing has changed. The message is a sentence for the player."""
