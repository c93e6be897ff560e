"""Frame times, opening scenes and memory, in the real loop on the dummy drivers, with sound and saving on."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame

import tests.conftest  # noqa: F401
from game.records.sitting import Sitting
from game.rules.money import LIMIT
from game.rules.moves import CashOut
from game.storage.store import Store
from tests.ui.driver import FRAME, Driver
from tests.ui.tour import BUSY_DICE, WINNING_SEED, busiest_table, play_run

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
HANDS = 12


def figures():
    """Rows of (figure, measured, baseline in the same run, goal, met)."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield frames("busiest table, seven-out, 1080p", busiest, folder, FULL_HD, 4)
        yield frames("busiest table, seven-out, 4K", busiest, folder, FOUR_K, 12)
        yield frames("Classic rolls with showers, 1080p", classic, folder, FULL_HD, 8)
        yield frames("arcade rolls with scoring, 1080p", arcade, folder, FULL_HD, 8)
        yield responding(folder)
        yield opening(folder)
        yield memory(folder)


def timed_roll(player):
    """Every frame of a roll in ms, from the one that takes the key and saves the move to the one after."""
    player.post(pygame.KEYUP, key=player.key_down("space"))
    laps = []
    while not laps or player.rolling:
        began = time.perf_counter()
        player.frame()
        laps.append(1000 * (time.perf_counter() - began))
        time.sleep(0.001)  # The sound's thread gets its turn between frames, as it does in play.
    return laps


def busiest(folder, size):
    player = Driver(
        folder, ",".join([f"{BUSY_DICE},3-4"] * HANDS), size, mute=False, table="casino", bankroll=LIMIT
    )
    laps = []
    for hand in range(HANDS):
        busiest_table(player, 500 + 700 * hand)
        laps += timed_roll(player)
    return player, laps


def classic(folder, size):
    player = Driver(folder, "3-4,2-2,2-2," * 5 + "2-2,3-4", size, mute=False, table="alley", bankroll=10000)
    laps = []
    while not player.table.over:
        if not player.table.bets:
            player.type(f"{'y' * bool(laps)}{player.table.balance // 100}\n")
        laps += timed_roll(player)
    return player, laps[:-1]  # The last frame is the first of the game-over scene.


def arcade(folder, size):
    player = Driver(folder, size=size, mute=False, table="arcade", seed=WINNING_SEED)
    play_run(player, lambda game: game.run.room == 6)
    player.press("1", "space", "r")
    return player, [lap for _ in range(10) for lap in timed_roll(player)]


def percentile(laps, share):
    return sorted(laps)[int(share * len(laps))]


def frames(figure, script, folder, size, goal):
    player, laps = script(folder, size)
    picture, bare = player.screen.copy(), []
    for _ in range(300):
        began = time.perf_counter()
        player.screen.blit(picture)
        pygame.display.flip()
        bare.append(1000 * (time.perf_counter() - began))
    player.close()
    p99 = percentile(laps, 0.99)
    measured = (
        f"p99 {p99:.1f} ms (median {percentile(laps, 0.5):.1f}, worst {max(laps):.1f}; {len(laps):,} frames)"
    )
    return (
        figure,
        measured,
        f"one full-window blit, p99 {percentile(bare, 0.99):.1f} ms",
        f"p99 {goal} ms",
        p99 < goal,
    )


def responding(folder):
    player, waits, laps = Driver(folder, size=FULL_HD, table="casino", bankroll=LIMIT), [], []
    for count in range(1, 201):
        began, wait = time.perf_counter(), 1
        player.click("field")
        laps.append(1000 * (time.perf_counter() - began))
        while not player.sees(f"${5 * count:,}.00 pays"):
            player.frame()
            wait += 1
        waits.append(wait)
    player.close()
    measured = f"{max(waits)} frame, p99 {percentile(laps, 0.99):.1f} ms with its save"
    met = max(waits) == 1 and percentile(laps, 0.99) < 1000 * FRAME
    return (
        "a click to the frame that shows it",
        measured,
        f"a frame lasts {1000 * FRAME:.1f} ms",
        "one frame",
        met,
    )


def opening(folder):
    seconds = {}
    for games in (10, 1000):
        store = Store(folder / str(games))
        for _ in range(games):
            sitting = Sitting.new(store, "casino")
            sitting.roll()
            sitting.play(CashOut())
        store.close()
        laps = []
        for _ in range(5):
            began = time.perf_counter()
            player = Driver(folder / str(games))
            player.click("History")
            laps.append(time.perf_counter() - began)
            assert player.sees(f"GAMES {games:,}")
            player.close()
        seconds[games] = min(laps)
    few, many = (f"{1000 * seconds[games]:.0f} ms" for games in (10, 1000))
    return (
        "title and History, 1,000 games",
        many,
        f"10 games {few}",
        "within 2 times",
        seconds[1000] < 2 * seconds[10],
    )


def resident():
    told = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(told) / 1024


def long_game(folder):
    """In a process of its own: prints the megabytes of a bare window, and then every 1,000 rolls."""
    pygame.display.init()
    pygame.display.set_mode(FULL_HD).fill("white")
    print(resident())
    player = Driver(Path(folder), size=FULL_HD, mute=False, table="casino", bankroll=LIMIT, seed="long")
    player.click("pass", "field", "Across", "hard-6")
    for roll in range(1, 10_001):
        player.press("r", "f", "space")
        while player.rolling:
            player.frame(0.6)
        if roll % 1000 == 0:
            print(resident())


def memory(folder):
    told = subprocess.check_output([sys.executable, "-m", __spec__.name, folder / "long"], text=True)
    bare, *marks = (float(line) for line in told.splitlines() if not line.startswith("pygame"))
    early, late = max(marks[:5]), max(marks[5:])
    measured = f"{late:.0f} MB at most in rolls 6,000 to 10,000; {early:.0f} MB in the first 5,000"
    met = max(marks) < 150 and late < 1.05 * early
    return "memory at 1080p", measured, f"a bare window {bare:.0f} MB", "under 150 MB, not growing", met


if __name__ == "__main__":
    long_game(sys.argv[1])
