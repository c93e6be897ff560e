"""A lesson and a drill."""

from tools.driver import Launcher
from tools.screenshots.setups import Stops


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play()
    yield "title-continue", player
    player.click("Learn")
    yield "learn", player
    player.click("Odds")
    yield "lesson", player
    player.click("Leave", player.app.stack.scenes[-2].controls[10].id)
    player.type("1\n")
    yield "drill", player
