"""A player of the Hustle at the window: the simple rule at a table, and the first offers in the shop."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.modes.hustle.engine.edition import ShopVisit
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.moves import Keep
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.run import Run, upcoming
from game.modes.hustle.engine.wares import Build
from game.modes.hustle.view.board import choices
from game.modes.hustle.view.shop import offers
from game.rules.moves import Move
from game.ui.scenes.hustle.choices import result_of
from tools.balance.hustle.choosers import rule
from tools.driver import Driver

BIG_BUILD = ("cherries", "black-cat", "locomotive", "hammer", "diamond")


def run_of(player: Driver) -> Run:
    """The run that is being played."""
    run: Run = player.session.game.run
    return run


def next_click(player: Driver) -> str:
    """The control that this player would click now."""
    run = run_of(player)
    if player.scene == "TableEndScene":
        return "On"
    if player.scene == "HustleWonScene":
        return "Walk away"
    if run.phase == "shop":
        open_to_buy = (ware for ware in offers(run) if ware and not ware.refusal and not ware.targets)
        return next((f"offer-{ware.number}" for ware in open_to_buy), "Next")
    return card_for(player, rule(run, random.Random(0))) if run.phase == "choose" else "Go"


def card_for(player: Driver, move: Move) -> str:
    """The card that makes a move, or another with the same result."""
    if isinstance(move, Keep):
        return "Go"
    offered = choices(run_of(player))
    result = next(result_of(choice) for choice in offered if choice.move == move)
    alike = {choice.move.line for choice in offered if result_of(choice) == result}
    return next(control.id for control in player.app.scene.controls if control.id in alike)


def act(player: Driver) -> None:
    """Click one thing, and let what follows play out."""
    player.click(next_click(player))
    player.settle()
    player.frame(2)


def play_until(player: Driver, done: Callable[[Run], object] = lambda run: False) -> None:
    """Play until the run is as wanted, or its story is on the screen."""
    while player.scene != "HustleOverScene" and not done(run_of(player)):
        act(player)


def rig(player: Driver, **changes: Any) -> None:
    """Change the run behind its record's back, and open its scene afresh. Only the picture is then true."""
    player.session.game.run = replace(run_of(player), **changes)
    player.app.router.open_game(player.session)
    player.frame(2)


def jump_to(player: Driver, stage: int, charms: Sequence[str], shop: bool = False) -> None:
    """Rig a run to stand at a late table, or in the shop before it, with charms, chips and painted dice."""
    run = run_of(player)
    left, right = run.build.dice
    dice = (
        (*left[:2], Face(3, "gold"), *left[3:5], Face(6, "wild")),
        (*right[:3], Face(4, "fire"), *right[4:]),
    )
    build = Build(tuple(run.edition.charms[id] for id in charms), dice, {6: 3, 8: 1})
    counts = {Stat.CLEARED: stage - 1, Stat.POINTS: 2 * stage, Stat.DODGES: stage}
    offers = run.edition.offers(ShopVisit(run.setup, "rigged", build))
    run = replace(run, build=build, counts=counts, cash=14, phase="shop", outcome="cleared", offers=offers)
    player.session.game.run = run if shop else upcoming(run)
    rig(player)
