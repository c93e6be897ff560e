"""A Python function as a system, played on the plain engine."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.rules.dice import Dice, Rng
from game.rules.game import CrapsGame
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.rules.table import Step, Table
from game.systems.engine.expected_loss import PER_CENT, ExpectedLoss
from game.systems.groups import PLAYED_OUT
from game.systems.visit import Visit, VisitResult

AnyGame = TypeVar("AnyGame", bound=CrapsGame)


class _NoDice:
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
    game = new_game(visit.sit_down(), _NoDice())
    tolls, toll, shooters = ExpectedLoss(game.table.house), 0, 0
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
        toll += tolls.of_betting(before, game.table) + given_up * PER_CENT
        if not game.table.bets and (leaving or short or game.check_roll()):
            broke = short
            break
        last = game.play(Roll(throw))
        toll += tolls.of_roll(last)
        shooters += last.seven_out
        if broke := game.table.over:
            break
    return VisitResult(game.table.balance - game.tally.start, game.tally.rolls, broke, toll, 0, 0, [])
