"""Memory over a long game at 1080p, measured in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from game.rules.money import LIMIT
from tools.bench.figure import Figure
from tools.driver import Driver

FULL_HD = (1920, 1080)


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with saves in `folder`."""
    told = subprocess.check_output([sys.executable, "-m", "tools.bench.memory", folder], text=True)
    marks = [float(line) for line in told.split()]
    early, late = max(marks[:5]), max(marks[5:])
    yield Figure("memory in rolls 6,000 to 10,000", late, "in the first 5,000", early, "MB", 1.05)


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


if __name__ == "__main__":
    long_game(Path(sys.argv[1]))
