"""What a player can ask of any mode. A mode adds requests of its own."""

from dataclasses import dataclass

from game.rules.moves import Move


@dataclass(frozen=True)
class Request:
    """Something asked for, which the mode turns into moves. Unlike a move, it is never recorded."""


Command = Move | Request


class RollDice(Request):
    """Throw the game's own dice."""


class Undo(Request):
    """Take back the last action that may be taken back."""


class Leave(Request):
    """End the game, after a question if something would be lost. `CashOut` asks none."""


class PlayOut(Request):
    """Stay until nothing is locked on the table, and then be asked again."""


class Proceed(Request):
    """Go on from a pause, such as a lesson's sentence or "Keep playing?"."""


@dataclass(frozen=True)
class PlaceChip(Request):
    """Put a chip on a bet, as a dealer would book it."""

    bet: str
    value: int


@dataclass(frozen=True)
class BetTogether(Request):
    """Make betting moves as one: all of them or none, and one undo for the lot."""

    moves: tuple[Move, ...]
