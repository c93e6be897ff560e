"""A player of the Hustle at the window, and ways to rig a run for a picture or a test."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.modes.hustle.engine.edition import ShopVisit
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.moves import Choice, Keep
from game.modes.hustle.engine.pieces import Face
from game.modes.hustle.engine.run import Run, upcoming
from game.modes.hustle.view.choices import distinct_choices
from game.modes.hustle.view.shop import offers
from tools.driver import Driver, Launcher

BIG_BUILD = ("cherries", "black-cat", "locomotive", "hammer", "clover")
_THROWS_TO_RIDE = 5


def run_of(player: Driver) -> Run:
    """The run that is being played."""
    run: Run = player.session.game.run
    return run


def next_click(player: Driver) -> str:
    """The control that a simple player would click now.

    With a point on, this player takes the biggest payout. It rides with five throws or more in hand,
    and buys the first offers.
    """
    run = run_of(player)
    if player.scene == "TableEndScene":
        return "On"
    if player.scene == "HustleWonScene":
        return "Walk away"
    match run.phase:
        case "shop":
            wanted = (offer for offer in offers(run) if offer and not offer.refusal and not offer.targets)
            return next((f"offer-{offer.number}" for offer in wanted), "Next")
        case "door":
            return "door-1"
        case "ride":
            return "Ride" if run.table.throws >= _THROWS_TO_RIDE else "Take"
        case "choose" if run.table.point:
            firsts = (group[0] for group in distinct_choices(run))
            return card_for(
                player, max(firsts, key=lambda each: (each.pay, each.meaning != "seven-out")).move
            )
    return "Go"


def card_for(player: Driver, move: Choice) -> str:
    """The card that makes a move, or another with the same result."""
    if isinstance(move, Keep):
        return "Go"
    groups = ({choice.move.line for choice in group} for group in distinct_choices(run_of(player)))
    alike = next(lines for lines in groups if move.line in lines)
    return next(control.id for control in player.app.scene.controls if control.id in alike)


def act(player: Driver) -> None:
    """Click one thing, and let what follows play out."""
    player.click(next_click(player))
    player.settle()
    player.frame(2)


def play_until(player: Driver, done: Callable[[Run], object] = lambda run: False) -> None:
    """Play until the run is as wanted, or its summary is on the screen."""
    while player.scene != "HustleOverScene" and not done(run_of(player)):
        act(player)


def sit(play: Launcher, dice: str = "", **options: str) -> Driver:
    """Open the game at a run with these options. In edition 2 it has every idea, even for a newcomer."""
    player, ideas = play(seed="tour", dice=dice), {} if options.get("edition") == "1" else {"ideas": "doors"}
    player.app.router.open_game(player.app.player.sit("hustle", options={**ideas, **options}))
    player.frame(2)
    return player


def heat_up(player: Driver, heat: int) -> None:
    """Rig the table's Heat, so that it is soon cleared."""
    rig(player, table=replace(run_of(player).table, heat=heat, start_heat=heat))


def rig(player: Driver, **changes: Any) -> None:
    """Change the run behind its record's back, and open its scene afresh. Only the picture is then true."""
    player.session.game.run = replace(run_of(player), **changes)
    player.app.router.open_game(player.session)
    player.frame(2)


def jump_to(player: Driver, stage: int, charms: Sequence[str], shop: bool = False, **extras: Any) -> None:
    """Rig a run to stand at a late table, or in the shop before it, with charms, chips and painted dice.

    `extras` are further fields of its build.
    """
    run = run_of(player)
    left, right = run.setup.shooter.dice
    dice = (
        (*left[:2], Face(3, "gold"), *left[3:5], Face(6, "wild")),
        (*right[:3], Face(4, "fire"), *right[4:]),
    )
    held = tuple(run.edition.charms[id] for id in charms)
    build = replace(replace(run.build, charms=held, dice=dice, chips={6: 3, 8: 1}), **extras)
    counts = {Stat.CLEARED: stage - 1, Stat.POINTS: 2 * stage, Stat.DODGES: stage}
    offers = run.edition.offers(ShopVisit(run.setup, "rigged", build, stage))
    run = replace(run, build=build, counts=counts, cash=14, phase="shop", outcome="cleared", offers=offers)
    player.session.game.run = replace(run, stage=max(1, stage - 1)) if shop else upcoming(run)
    rig(player)
