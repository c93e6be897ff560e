"""A system on the player's own rolls: one game, to the end of the log."""

from collections.abc import Sequence
from time import perf_counter

from game.rules.dice import Dice
from game.rules.moves import Roll
from game.systems.engine.expected_loss import ExpectedLoss
from game.systems.engine.player import Autoplay
from game.systems.model import System
from game.systems.simulation.sample import Sample
from game.systems.visit import Visit, VisitResult


class LoggedGame:
    """Played a slice at a time. Bets that are still up when the log ends count at their stakes."""

    def __init__(self, system: System, visit: Visit, dice: Sequence[Dice], timed: bool = False) -> None:
        self.profits = [0]
        """Before the first roll, and after each."""
        self.sample = Sample()
        """Holds the game once it is over."""
        self._game = Autoplay(system, visit, dice, timed)
        self._moves, self._tolls, self._toll = iter(self._game), ExpectedLoss(self._game.table.house), 0

    @property
    def done(self) -> bool:
        """Whether the game has been played."""
        return len(self.sample) == 1

    @property
    def ending(self) -> str:
        """Why the game stopped."""
        return "broke" if self._game.broke else "left" if self._game.table.over else "log's end"

    def advance(self, seconds: float) -> None:
        """Play for about this long."""
        deadline, game, profits = perf_counter() + seconds, self._game, self.profits
        for step, _ in self._moves:
            self._toll += self._tolls.of(step)
            if isinstance(step.move, Roll):
                profits.append(profits[-1] + step.net)
                if perf_counter() > deadline:
                    return
        if not self.done:
            self.sample.add(
                VisitResult(profits[-1], len(profits) - 1, game.broke, self._toll, game.held, game.acted, [])
            )
