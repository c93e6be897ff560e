"""The games that the walks before this one left behind, and the attract mode."""

from game.ui.scenes.title import ATTRACT_AFTER
from tools.driver import Launcher
from tools.screenshots.setups import Stops


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play()
    player.click("History")
    yield "history-run", player
    player.click("Casino")
    yield "history", player
    player.hover("Balance chart")
    yield "history-pointed", player
    player.click("Lifetime")
    yield "lifetime", player
    player.click("Done", "Watch", "Step", "Step", "Step")
    yield "watch", player
    player.click("Back", "Back")
    player.wait(ATTRACT_AFTER + 0.5)
    yield "attract", player
