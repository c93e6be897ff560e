"""Frame times and opening scenes, in the real loop on the dummy drivers, with sound and saving on."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from game.rules.money import LIMIT
from game.rules.moves import CashOut
from game.session.session import Session
from game.storage.store import Store
from game.ui.render.shapes import Size
from tools.bench.figure import Figure, late_frames, percentile, quickest, timed
from tools.driver import FRAME, Driver
from tools.screenshots.setups import BUSY_DICE, WINNING_SEED, busiest_table, play_run

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
HANDS = 12


Script = Callable[[Path, Size], tuple[Driver, list[float]]]
"""Plays in a window of a size, and returns the player and each frame's milliseconds."""


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with saves in `folder`."""
    yield frames("busiest table, seven-out, 1080p", busiest, folder / "1080p", FULL_HD)
    yield frames("busiest table, seven-out, 4K", busiest, folder / "4K", FOUR_K)
    yield frames("Classic rolls with showers, 1080p", classic, folder, FULL_HD)
    yield frames("Casino Tour rolls with scoring, 1080p", casino_tour, folder, FULL_HD)
    yield responding(folder)
    yield opening(folder)


def timed_roll(player: Driver) -> list[float]:
    """Every frame of a roll, from the one that takes the key and saves the move to the two after."""
    player.read_the_page()
    player.show_art()
    player.post(pygame.KEYUP, key=player.key_down("space"))
    laps: list[float] = []
    while not laps or player.rolling:
        laps.append(timed(player.frame))
        time.sleep(0.001)  # The sound's thread gets its turn between frames, as it does in play.
    return [*laps, timed(player.frame)]


def busiest(folder: Path, size: Size) -> tuple[Driver, list[float]]:
    """A seven-out with every bet up that can stand together."""
    player = Driver(
        folder, ",".join([f"{BUSY_DICE},3-4"] * HANDS), size, mute=False, table="casino", bankroll=LIMIT
    )
    laps = []
    for hand in range(HANDS):
        busiest_table(player, 500 + 700 * hand)
        laps += timed_roll(player)
    return player, laps


def classic(folder: Path, size: Size) -> tuple[Driver, list[float]]:
    """Everything on the line, won five times over and then lost."""
    player = Driver(folder, "3-4,2-2,2-2," * 5 + "2-2,3-4", size, mute=False, table="alley", bankroll=10000)
    laps: list[float] = []
    while not player.table.over:
        if not player.table.bets:
            player.type(f"{'y' if laps else ''}{player.table.balance // 100}\n")
        laps += timed_roll(player)
    return player, laps[:-2]  # The last two frames are those of the game-over scene.


def casino_tour(folder: Path, size: Size) -> tuple[Driver, list[float]]:
    """Ten rolls in the last room, with six charms."""
    player = Driver(folder, size=size, mute=False, table="arcade", seed=WINNING_SEED)
    play_run(player, lambda game: game.run.room == 6)
    player.press("1", "space", "r")
    return player, [lap for _ in range(10) for lap in timed_roll(player)]


def frames(name: str, script: Script, folder: Path, size: Size) -> Figure:
    """The share of a script's frames that are late."""
    player, laps = script(folder, size)
    player.close()
    return late_frames(name, laps)


def responding(folder: Path) -> Figure:
    """A chip is saved and shown in the frame that takes its click."""
    player, laps = Driver(folder, size=FULL_HD, table="casino", bankroll=LIMIT), []
    player.show_art()
    for count in range(1, 201):
        laps.append(timed(partial(player.click, "field")))
        assert player.sees(f"${5 * count:,}.00 pays")
    player.close()
    return Figure("a click saved and shown, p99", percentile(laps, 0.99), "a frame", 1000 * FRAME, "ms", 1)


def opening(folder: Path) -> Figure:
    """From launch to History, with many games and with few."""

    def look(games: int) -> None:
        player = Driver(folder / str(games))
        player.click("History")
        assert player.sees(f"GAMES {games:,}")
        player.close()

    for games in (10, 1000):
        store = Store(folder / str(games))
        for _ in range(games):
            session = Session.new(store, "casino")
            session.roll()
            session.play(CashOut())
        store.close()
    few, many = (quickest(partial(look, games), 5) for games in (10, 1000))
    return Figure("title and History, 1,000 games", many, "10 games", few, "ms", 2)
