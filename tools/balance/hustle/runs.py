"""Playing whole runs, and noting what the goals ask about."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.edition import RunSetup
from game.modes.hustle.engine.moves import HustleMove, LeaveShop, Ride
from game.modes.hustle.engine.run import Run, start
from game.rules.dice import roll_dice
from game.rules.moves import Roll
from tools.balance.hustle.shoppers import Shopper

Bot = Callable[[Run, Random], HustleMove]
"""Chooses every move but the throws and the shopping."""


@dataclass
class Result:
    """How one run went."""

    run: Run
    rode: list[bool] = field(default_factory=list)
    """Each answer to the wager."""
    bought: list[bool] = field(default_factory=list)
    """For each shop, whether anything was bought."""
    openings: list[Run] = field(default_factory=list)
    """The run as each table opened."""


def play_table(run: Run, bot: Bot, dice: Random, thought: Random, rode: list[bool] | None = None) -> Run:
    """Play a table to its end, adding each answer to the wager to `rode`."""
    while run.at_table:
        move = Roll(roll_dice(dice)) if run.phase == "throw" else bot(run, thought)
        if run.phase == "ride" and rode is not None:
            rode.append(isinstance(move, Ride))
        run = apply(run, move).after
    return run


def play_run(setup: RunSetup, seed: int, bot: Bot, shop: Shopper) -> Result:
    """Play until the run is won or lost."""
    dice, thought = Random(2 * seed), Random(2 * seed + 1)
    result = Result(start(setup))
    while True:
        result.openings.append(result.run)
        result.run = run = play_table(result.run, bot, dice, thought, result.rode)
        if run.over or run.won:
            return result
        shopped = shop(run, thought)
        result.bought.append(shopped.build != run.build)
        run = apply(shopped, LeaveShop()).after
        result.run = apply(run, bot(run, thought)).after if run.phase == "door" else run
