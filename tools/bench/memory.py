"""Memory over a long game and over a whole run, at 1080p. Each is measured in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from game.rules.money import LIMIT
from tools.bench.figure import Figure
from tools.bench.records import python
from tools.driver import Driver
from tools.screenshots.hustle_player import BIG_BUILD, heat_up, jump_to, next_click, run_of

FULL_HD = (1920, 1080)


_ALLOWED = 200
_HOT_DICE = "2-4,5-4,3-3," * 200


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with saves in `folder`."""
    casino = python("-m", "tools.bench.memory", "long_game", folder)
    early, late = max(casino[:5]), max(casino[5:])
    yield Figure("memory in rolls 6,000 to 10,000", late, "in the first 5,000", early, "MB", 1.05)
    run = python("-m", "tools.bench.memory", "whole_run", folder)
    detail = f"{max(run):.0f} at the most"
    yield Figure("memory after a whole run of the Hustle", run[-1], "allowed", _ALLOWED, "MB", 1, detail)


def resident() -> float:
    """This process's megabytes."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def long_game(folder: Path) -> None:
    """Print the megabytes after every 1,000 rolls."""
    player = Driver(folder, size=FULL_HD, mute=False, table="casino", bankroll=LIMIT, seed="long")
    player.show_art()
    player.click("pass", "field", "Across", "hard-6")
    for roll in range(1, 10_001):
        player.press("r", "f", "space")
        while player.rolling:
            player.frame(0.6)
        if roll % 1000 == 0:
            print(resident())


def whole_run(folder: Path) -> None:
    """Print the megabytes after every move of a run that is handed the charms, Heat and dice to win."""
    player = Driver(folder, _HOT_DICE, FULL_HD, mute=False, live=True)
    player.app.load_ahead()
    player.click("The Hustle", "Start")
    jump_to(player, 1, BIG_BUILD)
    while player.scene != "HustleOverScene":
        if run_of(player).phase == "throw" and not run_of(player).sides:
            heat_up(player, 1 + run_of(player).table.target // 100)
        player.app.display.art_cache.wait()
        player.wait(0.5)
        player.click("Next" if player.scene == "ShopScene" else next_click(player))
        while player.rolling:
            player.frame(0.1)
        print(resident())
    assert run_of(player).won


if __name__ == "__main__":
    {"long_game": long_game, "whole_run": whole_run}[sys.argv[1]](Path(sys.argv[2]))
