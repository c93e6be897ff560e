"""The commands that a player can give in any mode. A mode may define more `Request` classes."""

from dataclasses import dataclass

from game.rules.moves import Move


@dataclass(frozen=True)
class Request:
    """A command that a controller turns into moves. The moves are recorded, and the request is not."""


Command = Move | Request


class RollDice(Request):
    """Roll the game's next dice."""


class Undo(Request):
    """Take back the last action, if it can be taken back."""


class Leave(Request):
    """End the game, but ask first if something would be lost. The move `CashOut` does not ask."""


class PlayOut(Request):
    """Keep playing until no bet is locked, and then ask again about leaving."""


class Proceed(Request):
    """Continue after a pause, such as a step of a lesson or "Keep playing?"."""


@dataclass(frozen=True)
class PlaceChip(Request):
    """Put a chip on a bet. The amount is rounded to one that a dealer would accept."""

    bet: str
    value: int


@dataclass(frozen=True)
class BetTogether(Request):
    """Make several betting moves as one action: all of them or none, with one undo."""

    moves: tuple[Move, ...]
