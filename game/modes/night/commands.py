"""The commands of a table with seats. Those after `SeatGuests` go inside a `ForSeat`."""

from dataclasses import dataclass

from game.modes.commands import Command, Request
from game.modes.night.guests import Guest


@dataclass(frozen=True)
class ForSeat(Request):
    """A command given by the player in one seat: any that the casino takes, or one of those below."""

    seat: int
    command: Command


@dataclass(frozen=True)
class SeatGuests(Request):
    """Give each guest the lowest free seat: all of them, or none."""

    guests: tuple[Guest, ...]


class BuyInAgain(Request):
    """Buy in for the same sum as at first."""


@dataclass(frozen=True)
class Ready(Request):
    """Say that the seat has finished betting on the next roll, or that it has not."""

    on: bool = True


@dataclass(frozen=True)
class HandOver(Request):
    """Let a system bet for the seat."""

    system: str


class TakeBack(Request):
    """Take the seat back from its system. Its bets stay as they are."""


@dataclass(frozen=True)
class KeepLine(Request):
    """Choose whether a line bet that has lost is made again."""

    on: bool


@dataclass(frozen=True)
class ChangeLook(Request):
    """Choose another face or chip color."""

    face: str
    color: int
