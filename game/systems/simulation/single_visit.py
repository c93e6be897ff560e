"""Single visits on the rules engine: on a roll log, for watching, and of a Python function."""

from collections.abc import Callable, Generator, Iterable, Sequence
from time import perf_counter
from typing import NamedTuple, TypeVar

from game.rules.dice import Dice, Rng
from game.rules.game import CrapsGame
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused
from game.rules.table import Step, Table
from game.systems.engine.autoplay import Autoplay
from game.systems.engine.expected_loss import PER_CENT, ExpectedLoss
from game.systems.groups import PLAYED_OUT
from game.systems.model import Rule, System
from game.systems.simulation.sample import Sample
from game.systems.visit import Visit, VisitResult


class LoggedGame:
    """One visit on a roll log, played a little at a time. Bets left up at the end count at their stakes."""

    def __init__(self, system: System, visit: Visit, dice: Sequence[Dice], timed: bool = False) -> None:
        self.profits = [0]
        """The profit before the first roll, and after each roll."""
        self.sample = Sample()
        """Holds the game once it is over."""
        self._game = Autoplay(system, visit, dice, timed)
        self._moves, self._losses = iter(self._game), ExpectedLoss(self._game.table.house)
        self._expected_loss = 0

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
            self._expected_loss += self._losses.of(step)
            if isinstance(step.move, Roll):
                profits.append(profits[-1] + step.net)
                if perf_counter() > deadline:
                    return
        if not self.done:
            self.sample.add(
                VisitResult(
                    profits[-1],
                    len(profits) - 1,
                    game.broke,
                    self._expected_loss,
                    game.matched,
                    game.acted,
                    [],
                    game.capped,
                )
            )


_ROLLS_A_SLICE = 25


class VisitReplay(NamedTuple):
    """The moves of one visit, and the rules that made them, for watching it."""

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
    """Play a visit to its end, yielding the share that is done now and then."""
    start, moves, fired = game.table, [], []
    for step, _ in game:
        moves.append(step.move)
        if isinstance(step.move, Roll):
            fired.append(game.fired)
            if not len(fired) % _ROLLS_A_SLICE:
                yield min(1, len(fired) / usual_rolls)
    fired.append([] if isinstance(moves[-1], Roll) else game.fired)
    return VisitReplay(game.system, start, moves, fired, game.table.balance - start.balance, game.broke)


AnyGame = TypeVar("AnyGame", bound=CrapsGame)


class _BetsOnly:
    def randint(self, a: int, b: int, /) -> int:
        raise TypeError("A system only bets: the simulation rolls the dice.")


def play_function(
    bettor: Callable[[AnyGame, Step | None], object],
    visit: Visit,
    dice: Iterable[Dice],
    new_game: Callable[[Table, Rng], AnyGame],
) -> VisitResult:
    """Play one game. The function is called before every roll, with the game and the last roll.

    A move that the table refuses ends the function's turn, and the dice roll.
    """
    game = new_game(visit.sit_down(), _BetsOnly())
    losses, expected_loss, shooters = ExpectedLoss(game.table.house), 0, 0
    last: Step | None = None
    leaving = broke = False
    for throw in dice:
        before, short = game.table, False
        profit = before.balance - game.tally.start
        leaving = leaving or visit.is_over(game.tally.rolls, shooters) or visit.stops_at(profit)
        if leaving:
            for name in before.bets.keys() - before.locked().keys():
                if before.house.bets[name].kind not in PLAYED_OUT:
                    game.take(name)
        else:
            try:
                bettor(game, last)
            except Refused as refused:
                short = refused.refusal.code == "short"
        given_up = before.balance - game.table.balance
        expected_loss += losses.of_betting(before, game.table) + given_up * PER_CENT
        if not game.table.bets and (leaving or short or game.check_roll()):
            broke = short
            break
        last = game.play(Roll(throw))
        expected_loss += losses.of_roll(last)
        shooters += last.seven_out
        if broke := game.table.over:
            break
    return VisitResult(
        game.table.balance - game.tally.start, game.tally.rolls, broke, expected_loss, 0, 0, []
    )
