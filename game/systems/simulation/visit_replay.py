"""One game of a system, laid out for watching."""

from collections.abc import Generator
from typing import NamedTuple

from game.rules.moves import Move, Roll
from game.rules.table import Table
from game.systems.engine.player import Autoplay
from game.systems.model import Rule, System

_ROLLS_A_SLICE = 25


class VisitReplay(NamedTuple):
    """A game's moves, and the lines behind them."""

    system: System
    start: Table
    moves: list[Move]
    fired: list[list[Rule]]
    """The lines that changed something before each roll, and after the last."""
    result: int
    broke: bool

    @property
    def rolls(self) -> int:
        """How many rolls it lasts."""
        return len(self.fired) - 1


def replay(game: Autoplay, usual_rolls: int) -> Generator[float, None, VisitReplay]:
    """Play a game through, yielding about what share is done."""
    start, moves, fired = game.table, [], []
    for step, _ in game:
        moves.append(step.move)
        if isinstance(step.move, Roll):
            fired.append(game.fired)
            if not len(fired) % _ROLLS_A_SLICE:
                yield min(1, len(fired) / usual_rolls)
    fired.append([] if isinstance(moves[-1], Roll) else game.fired)
    return VisitReplay(game.system, start, moves, fired, game.table.balance - start.balance, game.broke)
