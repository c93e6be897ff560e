"""The Hustle: a newcomer's first table and wager, a late run, the House, the first edition and the menus."""

from datetime import date, timedelta

from game.modes.hustle.editions.edition_2_shop import TRICKS
from game.modes.hustle.engine.wares import FacePaint, Offer
from game.modes.seeds import daily_seed
from tools.driver import Launcher
from tools.screenshots.hustle_player import BIG_BUILD, act, heat_up, jump_to, play_until, rig, run_of, sit
from tools.screenshots.setups import Stops

_POINTS = "2-4,3-3," * 60


def walk(play: Launcher) -> Stops:
    """Yield each stop."""
    yield from _first_run(play)
    yield from _late_shop(play)
    yield from _tricks(play)
    yield from _finale(play)
    yield from _first_edition(play)
    yield from _menus(play)


def _first_run(play: Launcher) -> Stops:
    player = play(seed="tour", dice="4-2,5-4,3-4," + "1-1,2-2,2-2," * 2 + "5-5," + "3-4," * 20)
    player.click("The Hustle")
    yield "hustle-menu-new", player
    player.click("Start")
    yield "hustle-first", player
    for _ in range(5):
        act(player)
    yield "hustle-seven", player
    play_until(player, lambda run: run.phase == "ride")
    yield "hustle-wager", player
    player.click("Ride")
    player.settle()
    yield "hustle-riding", player
    play_until(player, lambda run: run.phase == "shop")
    yield "hustle-table-end", player
    act(player)
    yield "hustle-shop", player
    player.click("Menu", "Rules")
    yield "hustle-rules", player


def _late_shop(play: Launcher) -> Stops:
    player = sit(play, "")
    jump_to(player, 6, BIG_BUILD, tricks=TRICKS[:1])
    heat_up(player, run_of(player).table.target // 200)
    play_until(player, lambda run: player.scene == "ShopScene")
    run = run_of(player)
    paint = Offer(FacePaint("plain", run.edition.finishes["plain"], 4), 2)
    rig(player, cash=14, offers=(*run.offers[:3], paint, *run.offers[4:]))
    yield "hustle-shop-late", player
    player.hover("Dice")
    yield "hustle-odds", player
    player.click("charm-2")
    yield "hustle-charm", player
    player.click("Done", "offer-1")
    yield "hustle-swap", player
    player.click("Cancel", "offer-4")
    player.hover("paint 4 1 1")
    yield "hustle-paint", player
    player.click("Cancel", "Next")
    player.hover("door-2")
    yield "hustle-doors", player
    player.click("door-2")
    player.hover("Route")
    yield "hustle-route", player


def _tricks(play: Launcher) -> Stops:
    player = sit(play, "2-4,5-4,3-4," + _POINTS)
    charms = "third-die", "twin-moons", "cherries", "bellows", "snake", "mirror"
    jump_to(player, 10, charms, slots=6, pockets=3, tricks=TRICKS[:3])
    for _ in range(5):
        player.click("Go")
        player.settle()
        player.frame(2)
    yield "hustle-boss", player
    player.press("1")
    yield "hustle-trick", player


def _finale(play: Launcher) -> Stops:
    player = sit(play, _POINTS)
    jump_to(player, 12, BIG_BUILD)
    heat_up(player, run_of(player).table.target // 200)
    yield "hustle-house", player
    play_until(player, lambda run: run.phase == "round")
    yield "hustle-round", player
    play_until(player, lambda run: run.phase == "shop")
    player.click("Score")
    yield "hustle-account", player
    player.click("Done", "On")
    player.wait(2)
    yield "hustle-won", player
    player.click("Walk away")
    player.wait(2)
    yield "hustle-story", player


def _first_edition(play: Launcher) -> Stops:
    player = sit(play, edition="1")
    play_until(player, lambda run: run.phase == "shop")
    yield "hustle-1-table-end", player
    act(player)
    yield "hustle-1-shop", player
    player.click("Menu", "End the run", "End it")


def _menus(play: Launcher) -> Stops:
    for days_ago in (1, 0):
        player = play(table="hustle", seed=daily_seed(date.today() - timedelta(days_ago)))
        play_until(player, lambda run: run.stage == 2)
        player.click("Menu", "End the run", "End it")
    yield "hustle-over", player
    player.click("Play again")
    yield "hustle-menu", player
    for page, name in (("Daily run", "daily"), ("Challenges", "challenges"), ("High scores", "scores")):
        player.click(page)
        yield f"hustle-{name}", player
        player.click("Back")
    player.click("Collection")
    player.hover("crystal-ball")
    yield "hustle-collection", player
    player.click("Back", "Back", "History")
    yield "hustle-history", player
    player.click("Watch")
    while not player.sees("Let it ride") and player.control("Step").enabled:
        player.press("s")
    yield "hustle-watch", player
