"""The moves that a player can make. A game is a list of them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal

from game.rules.dice import Dice
from game.rules.money import dollars, plain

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


class ModeMove(ABC):
    """The base class of the moves that a mode adds. A plain table refuses them."""

    __slots__ = ()

    elsewhere: ClassVar[str] = "this table has no such move"
    """The reason that other modes give for refusing it."""

    @property
    @abstractmethod
    def line(self) -> str:
        """The move as a line of a record."""

    @property
    @abstractmethod
    def attempt(self) -> str:
        """What it does, as it follows "You cannot"."""


@dataclass(frozen=True, slots=True)
class BuyIn(ModeMove):
    """Add cents to the rail. Only a casino table that is played with the player's own money allows it."""

    amount: int

    elsewhere = "this table has no second buy-in"

    @property
    def line(self) -> str:
        return f"buy-in {plain(self.amount)}"

    @property
    def attempt(self) -> str:
        return f"buy in for {dollars(self.amount)}"


Move = Stake | TakeDown | Call | Roll | CashOut | ModeMove
