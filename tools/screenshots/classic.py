"""A Classic game with the largest amounts."""

from game.rules.money import LIMIT
from tools.driver import Launcher
from tools.screenshots.setups import Stops


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play(table="alley", bankroll=LIMIT, seed="lucky")
    player.type("1000000000\n")
    player.roll()
    yield "alley-billion", player
    while not player.sees("Keep playing?") and not player.table.over:
        player.roll()
    player.press("n")
    yield "game-over-billion", player
    player.click("Details")
    yield "game-details", player
