"""Getting deep into a run of the Hustle, and checking that its table shows the engine's figures."""

from game.modes.hustle.figures import short
from tools.monkey.monkey import Monkey
from tools.screenshots.hustle_player import act, run_of

_SCENES = ("HustleTableScene", "TableEndScene", "ShopScene")


def play_on(monkey: Monkey) -> None:
    """Make a few sensible moves, so that the shop and the later tables are reached."""
    for _ in range(6):
        if monkey.player.scene in _SCENES:
            monkey.player.frame(2)
            act(monkey.player)


def check_the_figures(monkey: Monkey) -> None:
    """Once all has played out, the Heat, the score and the cash are the engine's."""
    player = monkey.player
    if player.scene == "HustleTableScene":
        player.frame(5)
        run, shown = run_of(player), {label.text for label in player.labels()}
        assert {short(run.table.score), short(run.table.heat), f"${short(run.cash)}"} <= shown
        monkey.checked["hustle tables"] += 1


ACTIONS = {play_on: 2, check_the_figures: 1}
