"""Getting deep into a run of the Hustle, and checking that its table shows the engine's figures."""

from game.modes.hustle.figures import short
from game.modes.hustle.view.wager import wager
from tools.monkey.monkey import Monkey
from tools.screenshots.hustle_player import act, run_of

_SCENES = ("HustleTableScene", "TableEndScene", "ShopScene", "DoorScene")


def play_on(monkey: Monkey) -> None:
    """Make a few sensible moves, so that the shop and the later tables are reached."""
    for _ in range(6):
        if monkey.player.scene in _SCENES:
            monkey.player.frame(2)
            if "Put it back" in (control.label for control in monkey.player.app.scene.controls):
                monkey.player.press("escape")
            act(monkey.player)


def check_the_figures(monkey: Monkey) -> None:
    """Once all has played out, the Heat, the score and the cash are the engine's."""
    player = monkey.player
    if player.scene == "HustleTableScene":
        player.hover((640, 25))  # Away from anything with a tooltip.
        player.frame(5)
        run, shown = run_of(player), {label.text for label in player.labels()}
        heat = short(run.table.heat)
        heat = f"Pot {short(run.table.pot)} × Heat {heat}" if wager(run) else heat
        assert {short(run.table.score), heat, f"${short(run.cash)}"} <= shown
        monkey.checked["hustle tables"] += 1


def start_a_run(monkey: Monkey) -> None:
    """From the menu, start a run of edition 1, or of edition 2 with tricks and doors."""
    player = monkey.player
    if player.scene == "HustleMenuScene":
        options = monkey.rng.choice(({"edition": "1"}, {"ideas": "doors"}))
        player.app.router.open_game(player.app.player.sit("hustle", options=options))
        player.frame(2)


def press_space_at_the_wager(monkey: Monkey) -> None:
    """Space and the pad's throw button leave the wager unanswered, wherever the focus is."""
    player = monkey.player
    if player.scene == "HustleTableScene" and run_of(player).phase == "ride":
        player.press(monkey.rng.choice(("left", "right", "space")), "space")
        player.pad("X")
        assert run_of(player).phase == "ride"
        monkey.checked["hustle wagers"] += 1


ACTIONS = {play_on: 10, check_the_figures: 4, start_a_run: 4, press_space_at_the_wager: 8}
