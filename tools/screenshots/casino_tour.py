"""A Casino Tour run: its code, its rooms, a lost life and a victory."""

from tools.driver import Launcher
from tools.screenshots.setups import WINNING_SEED, Stops, play_run, tour_game


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play()
    player.click("Casino", "Casino Tour", "Enter a code")
    player.type("abc\n")
    yield "code", player

    player = play(table="arcade", seed=WINNING_SEED)
    yield "pick", player
    player.press("1")
    yield "room", player
    player.press("space")
    yield "arcade-start", player
    player.click("place-4")
    while player.scene == "TourTableScene":
        player.click(*([] if player.table.bets else ["place-4"]), "Roll")
        player.settle()
    yield "life-lost", player

    player = play(table="arcade", seed=WINNING_SEED)
    play_run(player, lambda game: game.run.room == 6)
    yield "pick-last", player
    player.press("1")
    yield "room-last", player
    player.press("space")
    while player.scene == "TourTableScene" and not tour_game(player).run.score:
        player.press("r")
        player.roll()
    yield "arcade", player

    player = play(table="arcade", seed=WINNING_SEED)
    play_run(player)
    player.wait(2)
    yield "victory", player
    player.click("Title", "Casino", "Casino Tour")
    yield "arcade-menu", player
