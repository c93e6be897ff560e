"""Playing whole runs, and noting what the goals ask about."""

from dataclasses import dataclass, field
from random import Random

from game.modes.hustle.engine.apply import RunStep, apply
from game.modes.hustle.engine.edition import RunSetup
from game.modes.hustle.engine.run import Run, start
from game.rules.dice import roll_dice
from game.rules.moves import Roll
from tools.balance.hustle.choosers import Chooser, swing
from tools.balance.hustle.shoppers import Shopper

TELLING_SWING = 0.03
SWING_PLAY_OUTS = 200


@dataclass
class Result:
    """How one run went."""

    run: Run
    throws: int = 0
    idle_throws: int = 0
    """Those that left the score, pot, Heat and point as they were."""
    choices: int = 0
    telling_choices: int = 0
    best_pays: dict[int, int] = field(default_factory=dict)
    """By table."""
    losses: list[Run] = field(default_factory=list)
    """The run as each lost table ended."""

    def note(self, step: RunStep) -> None:
        """Take a move into account."""
        self.run = step.after
        if throw := step.throw:
            before, after = ((t.score, t.pot, t.heat, t.point) for t in (throw.before, throw.after))
            self.throws += 1
            self.idle_throws += before == after
            self.best_pays[throw.stage] = max(throw.pay, self.best_pays.get(throw.stage, 0))
        if step.after.lives < step.before.lives:
            self.losses.append(step.after)


def play_run(setup: RunSetup, seed: int, choose: Chooser, shop: Shopper, weigh: bool = False) -> Result:
    """Play until the run is won or lost. With `weigh`, also measure how much each choice mattered."""
    dice, thought, scales = (Random(3 * seed + stream) for stream in range(3))
    result = Result(start(setup))
    while not (result.run.over or result.run.won):
        run = result.run
        if run.phase == "shop":
            result.run = shop(run, thought)
        elif run.phase == "throw":
            result.note(apply(run, Roll(roll_dice(dice))))
        else:
            result.choices += 1
            result.telling_choices += weigh and swing(run, scales, SWING_PLAY_OUTS) >= TELLING_SWING
            result.note(apply(run, choose(run, thought)))
    return result
