"""Reading the Hustle's own lines of a record."""

from collections.abc import Sequence

from game.modes.hustle.engine import moves
from game.modes.hustle.engine.moves import HustleMove, Nudge
from game.rules.money import quoted
from game.rules.refusal import Refused

_SAMPLES = (
    *(moves.Keep(), Nudge(1, True), moves.Buy(1), moves.Paint(6, 1, 3), moves.Sell(1), moves.Reorder(3, 1)),
    *(moves.Reroll(), moves.LeaveShop(), moves.Take(), moves.Ride(), moves.OpenDoor(1), moves.SwapDie(1)),
    moves.UseTrick(1, 2),
)
EXAMPLES = {move.verb: move.line for move in _SAMPLES}
_MOVES: dict[str, type[HustleMove]] = {move.verb: type(move) for move in _SAMPLES}
_MOST_DIGITS = 2


def read_move(words: Sequence[str]) -> HustleMove | None:
    """Read a move in lower case; None if the words have the wrong shape.

    >>> read_move(["nudge", "2", "down"]), read_move(["buy"])
    (Nudge(die=2, up=False), None)
    """
    verb, *rest = words
    if len(words) != len(EXAMPLES[verb].split()) and (verb, len(rest)) != ("trick", 1):
        return None
    if verb != "nudge":
        return _MOVES[verb](*read_numbers(rest))
    die, way = rest
    return Nudge(int(die), way == "up") if die in ("1", "2") and way in ("up", "down") else None


def read_numbers(words: Sequence[str]) -> list[int]:
    """Read the numbers of offers, slots, pockets, doors, dice and sides."""
    for word in words:
        if not (word.isdecimal() and len(word) <= _MOST_DIGITS):
            raise Refused(
                f"{quoted(word)} is not the number of an offer, a slot, a pocket, a door, a die or a side."
            )
    return [int(word) for word in words]
