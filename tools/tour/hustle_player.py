"""A player of the Hustle at the window: the simple rule at the table, and the cheapest charm in the shop."""

import random
from collections.abc import Callable

from game.hustle.engine.moves import Keep
from game.hustle.engine.run import Run
from game.hustle.telling.shop import wares
from tools.balance.hustle.shooters import rule
from tools.driver import Driver


def run_of(player: Driver) -> Run:
    """The run that is being played."""
    run: Run = player.sitting.game.run
    return run


def act(player: Driver) -> None:
    """Click one thing, and let what follows play out."""
    run = run_of(player)
    if player.scene == "TableEndScene":
        player.click("On")
    elif player.scene == "HustleWonScene":
        player.click("Walk away")
    elif run.phase == "shop":
        open_to_buy = (ware for ware in wares(run) if ware and not ware.refusal and not ware.targets)
        player.click(next((f"offer-{ware.number}" for ware in open_to_buy), "Next"))
    else:
        move = rule(run, random.Random(0)) if run.phase == "choose" else Keep()
        player.click("Go" if isinstance(move, Keep) else move.line)
    player.settle()
    player.frame(2)


def play_until(player: Driver, done: Callable[[Run], object] = lambda run: False) -> None:
    """Play until the run is as wanted, or its story is on the screen."""
    while player.scene != "HustleOverScene" and not done(run_of(player)):
        act(player)
