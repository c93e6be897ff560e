"""A walk through every scene, for the legibility test and for looking at.

python -m tests.ui.tour FOLDER [WIDTHxHEIGHT] [larger] saves a picture of each stop.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import tests.conftest  # noqa: F401
from game.arcade.moves import Pick
from game.rules.money import DOLLAR, LIMIT
from game.rules.moves import Stake
from game.rules.refusal import Refused
from game.rules.shortcuts import lay_out, proper
from game.ui.scenes.menus.title import ATTRACT_AFTER
from tests.ui.driver import Driver
from tools.balance.roster import FOLLOWER


def cover_the_table(player, stake=5 * DOLLAR):
    """Put up every bet that is open now, straight through the sitting."""
    sitting = player.app.games.sitting
    for name, bet in sorted(sitting.game.table.house.bets.items(), key=lambda row: row[1].flat is not None):
        if name not in sitting.game.table.bets:
            with suppress(Refused):
                sitting.play(Stake(name, proper(sitting.game.table, bet, stake)))
    player.app.scene.board.catch_up()
    player.click((0, 0))


BUSY_DICE = "3-3,2-2,2-3,4-4,4-5,5-5"


def busiest_table(player, stake=5 * DOLLAR):
    """With BUSY_DICE: a point, then don't come bets travelling to the other numbers."""
    for _ in BUSY_DICE.split(","):
        cover_the_table(player, stake)
        player.roll()
    cover_the_table(player, stake)


def next_moves(game):
    if offer := game.run.offer:
        return [Pick(1 + offer.index(min(offer, key=lambda charm: FOLLOWER.rank(game.run, charm))))]
    layout = game.ready()
    return lay_out(game.table, layout) if layout else []


def play_run(player, until=lambda game: False):
    """Let a sensible bot play an arcade run through the sitting, leaving the last roll to the window."""
    sitting = player.app.games.sitting
    while not sitting.game.table.over and not until(sitting.game):
        for move in next_moves(sitting.game):
            sitting.play(move)
        if not sitting.game.check_roll():
            sitting.roll()
    player.app.games.carry_on(sitting.id)
    player.frame()


def tour(play):
    """Yield a name and the player at each stop."""
    player = play(new=True, dice="4-4,5-4,6-2,1-1")
    yield "title", player
    player.click("History")
    yield "history-empty", player
    player.click("Back", "Classic")
    yield "rules", player
    for page in ("Bets and odds", "Arcade", "Controls", "Fair dice"):
        player.click(page)
        yield "rules-" + page.lower().replace(" ", "-"), player
    player.click("Done")
    yield "tables", player
    player.click("Back Alley")
    player.type("10,50\n")
    yield "bankroll", player
    player.click("Bankroll keypad")
    yield "keypad", player
    player.click("Cancel", "Back", "Five-Dollar Table")
    yield "classic-start", player
    player.type("130\n")
    yield "classic-refused", player
    player.type("80\n")
    player.roll()
    player.roll()
    yield "classic-point", player
    player.roll()
    yield "classic-won", player
    player.press("escape")
    yield "pause", player
    player.click("Settings")
    yield "settings", player
    player.click("Done", "Title", "Casino")
    yield "offer", player
    player.click("Just play")
    yield "casino-setup", player

    player = play(table="casino", dice="3-3,2-3,5-4," + "4-4,2-6,1-2,4-2,5-6,3-4")
    yield "casino-start", player
    player.click("pass", "pass", "small", "fire")
    player.roll()
    player.click("Full odds", "come", "place-8", "place-8")
    yield "casino-tip", player
    player.roll()
    player.click("come-odds-5", "field", "hard-8", "place-9")
    player.roll()
    yield "casino", player
    player.hover("total-8")
    yield "casino-total", player
    player.press("e")
    yield "casino-edges", player
    player.press("e")
    player.click("hop-", "hop-2-6")
    yield "casino-hop", player
    player.click("Close", "horn-high-")
    yield "casino-horn-high", player
    player.click("Close", "Amount", "place-8")
    yield "casino-amount", player
    player.click("Cancel", "Layouts", "Save 1")
    yield "layouts", player
    player.click("Done", "Menu", "Cash out")
    yield "play-it-out", player
    player.click("Play it out")
    for _ in range(4):
        player.roll()
    player.press("escape")
    player.click("Cash out", "Give it up and leave")
    yield "game-over", player

    for table in ("casino", "crapless"):
        player = play(table=table, bankroll=LIMIT, dice=BUSY_DICE + ",3-4")
        busiest_table(player, 4321 * DOLLAR + 99)
        yield f"{table}-busiest", player
        player.press("o")
        yield f"{table}-off", player
        player.press("z")
        player.roll()
        yield f"{table}-seven-out", player
        player.press("h")
        yield f"{table}-receipt", player

    player = play(table="alley", bankroll=LIMIT, seed="lucky")
    player.type("1000000000\n")
    player.roll()
    yield "alley-billion", player
    while not player.sees("Keep playing?") and not player.table.over:
        player.roll()
    player.press("n")
    yield "game-over-billion", player

    player = play()
    yield "title-continue", player
    player.click("Learn")
    yield "learn", player
    player.click("Odds")
    yield "lesson", player
    player.click("Leave", player.app.stack.scenes[-2].controls[10].id)
    player.type("1\n")
    yield "drill", player
    player.click("Back", "Back", "Arcade", "Enter a code")
    player.type("abc\n")
    yield "code", player

    player = play(table="arcade", seed=WINNING_SEED)
    yield "pick", player
    player.press("1")
    yield "room", player
    player.press("space")
    yield "arcade-start", player
    player.click("place-4")
    while player.scene == "ArcadeScene":
        player.click(*["place-4"] * (not player.table.bets), "Roll")
        player.settle()
    yield "life-lost", player

    player = play(table="arcade", seed=WINNING_SEED)
    play_run(player, lambda game: game.run.room == 6)
    yield "pick-last", player
    player.press("1")
    yield "room-last", player
    player.press("space")
    while player.scene == "ArcadeScene" and not player.app.games.sitting.game.run.score:
        player.press("r")
        player.roll()
    yield "arcade", player

    player = play(table="arcade", seed=WINNING_SEED)
    play_run(player)
    player.wait(2)
    yield "victory", player
    player.click("Title", "Arcade")
    yield "arcade-menu", player
    player.click("Back", "History")
    yield "history-run", player
    player.click("Casino")
    yield "history", player
    player.click("Watch", "Step", "Step", "Step")
    yield "watch", player
    player.click("Back", "Back")
    player.wait(ATTRACT_AFTER + 0.3)
    yield "attract", player


WINNING_SEED = "hot"

if __name__ == "__main__":
    folder, size = Path(sys.argv[1]), tuple(map(int, (sys.argv[2:] or ["1280x720"])[0].split("x")))
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        opened = []

        def start(**options):
            if opened:
                opened.pop().close()
            opened.append(
                Driver(Path(data), size=size, settings={"larger_text": "larger" in sys.argv}, **options)
            )
            return opened[0]

        for name, driver in tour(start):
            driver.shot(folder / f"{name}.png")
