"""The Hustle: its menu, the first table, the shop, a late table, and both ends of a run."""

from game.modes.hustle.engine.wares import FacePaint, Offer
from tools.driver import Launcher
from tools.screenshots.hustle_player import BIG_BUILD, act, jump_to, play_until, rig, run_of
from tools.screenshots.setups import Stops


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    player = play(seed="tour", dice="4-2,5-4,3-4")
    player.click("The Hustle", "The Hustle")
    yield "hustle-first", player
    for _ in range(5):
        act(player)
    yield "hustle-seven", player
    play_until(player, lambda run: run.phase == "shop")
    yield "hustle-table-end", player
    act(player)
    yield "hustle-shop", player
    player.click("Menu", "Rules")
    yield "hustle-rules", player

    player = play(table="hustle", seed="tour", dice="2-4,3-3," * 40)
    jump_to(player, 12, BIG_BUILD, shop=True)
    offers = run_of(player).offers
    rig(
        player,
        offers=(*offers[:-1], Offer(FacePaint("plain", run_of(player).edition.finishes["plain"], 4), 2)),
    )
    player.hover("charm-2")
    yield "hustle-shop-late", player
    player.click("charm-2")
    yield "hustle-charm", player
    player.click("Done", "offer-1")
    yield "hustle-swap", player
    player.click("Cancel", f"offer-{len(offers)}")
    player.hover("paint 6 1 1")
    yield "hustle-paint", player
    player.click("Cancel", "Next")
    play_until(player, lambda run: run.table.point and run.phase == "choose")
    yield "hustle-boss", player
    play_until(player, lambda run: run.phase == "shop")
    player.click("Score")
    yield "hustle-account", player
    player.click("Done", "On")
    player.wait(2)
    yield "hustle-won", player
    player.click("Walk away")
    player.wait(2)
    yield "hustle-story", player

    player = play(table="hustle", seed="2026-12-25")
    play_until(player, lambda run: run.stage == 2)
    player.click("Menu", "End the run", "End it")
    yield "hustle-over", player
    player.click("Collection")
    player.hover("mirror")
    yield "hustle-collection", player
    player.click("Back", "Title", "The Hustle")
    yield "hustle-menu", player
    player.click("Back", "History")
    yield "hustle-history", player
    player.click("Watch")
    player.wait(4)
    yield "hustle-watch", player
