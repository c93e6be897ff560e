"""A casino game from its first bet to its end, and the busiest tables."""

import pygame

from game.rules.money import DOLLAR, LIMIT
from tools.driver import Launcher
from tools.screenshots.setups import BUSY_DICE, Stops, busiest_table


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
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
    player.click("Cancel", "More")
    yield "casino-more", player
    player.click("Layouts", "Save 1")
    yield "layouts", player
    player.click("Done", "Menu", "Cash out")
    yield "play-it-out", player
    player.click("Play it out")
    for _ in range(3):
        player.settle()
        player.frame(2)
    player.settle()
    player.press("escape")
    player.click("Cash out", "Give it up and leave")
    yield "game-over", player

    player = play()
    player.click("Casino", "Change table", "House rules", "Hard ways")
    yield "house-rules", player

    player = play()
    player.post(pygame.DROPTEXT, text="Friday\n[7, 10, 3, h8, 6, 10, 5, 7, 11, 4, 9, 6, 8, 7]")
    player.post(pygame.DROPCOMPLETE)
    player.frame()
    yield "roll-log", player
    player.click("Play these rolls", "Dice: less", "Sit down", "pass", "Inside", "face-3", "face-4")
    player.wait(5, 1)
    yield "own-dice", player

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
