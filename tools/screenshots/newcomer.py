"""A newcomer's first casino game on the simple felt, and a first lesson."""

from tools.driver import Launcher
from tools.screenshots.setups import Stops


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play(new=True, dice="5-4,4-4,1-1,6-3,3-4")
    player.click("Casino")
    yield "casino-menu", player
    player.click("Sit down")
    yield "simple-start", player
    player.click("pass")
    player.roll()
    yield "simple-point", player
    player.click("pass-odds", "pass-odds", "place-6", "place-8")
    yield "simple-tip", player
    player.roll()
    yield "simple-paid", player
    player.click("field", "chip-2500", "place-4")
    yield "simple-advice", player
    player.roll()
    player.roll()
    yield "simple-come-out", player
    player.click("All bets", "big-6")
    yield "casino-advice", player
    player.click("Undo", "Simple felt", "Clear", "Menu", "Cash out")
    yield "game-over-newcomer", player
    player.click("A lesson")
    yield "lesson-simple", player
    player.click("Leave", "Odds")
    yield "lesson-chip", player

    player = play(table="crapless", own_dice=True)
    player.click("Simple felt")
    player.click("pass", "face-6", "face-6", "pass-odds", "place-2", "place-11", "field")
    player.wait(5, 1)
    yield "simple-crapless", player
