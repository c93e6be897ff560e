"""The frames of a change of scene, with the art rasterized on its own thread as in play."""

import time
from collections.abc import Iterator
from pathlib import Path

from tools.bench.figure import Figure, timed
from tools.driver import FRAME, Driver

_FULL_HD = (1920, 1080)
_FRAMES_ALLOWED = 3
_READING = 2
"""The seconds spent looking at the title."""
_HOME = ("escape", "Title")
ROUTE = (
    *("Rules", "escape", "Settings", "escape", "Learn", "First lesson", "escape", "escape"),
    *("Classic", "Back Alley", "Sit down", *_HOME, "Classic", "Five-Dollar Table", *_HOME),
    *("Casino", "Sit down", *_HOME, "History", "escape"),
    *("Systems", "escape", "The Hustle", "Start", *_HOME),
)
"""The controls that are clicked in turn, and the Esc key."""


def figures(folder: Path) -> Iterator[Figure]:
    """Measure first visits, when nothing is cached."""
    player = Driver(folder, size=_FULL_HD, mute=False, live=True)
    player.app.load_ahead()
    player.app.display.art_cache.wait()
    time.sleep(_READING)
    player.frame()
    worst, waits = [], []
    for step in ROUTE:
        player.read_the_page()
        began = time.perf_counter()
        worst.append((max(change(player, step)), player.scene))
        waits.append(time.perf_counter() - began)
    player.close()
    lap, scene = max(worst)
    detail = f"{scene}; {len(ROUTE)} changes, the longest over in {max(waits):.2f} s"
    yield Figure(
        "worst frame of a scene change, 1080p", lap, "a frame", 1000 * FRAME, "ms", _FRAMES_ALLOWED, detail
    )


def change(player: Driver, step: str) -> list[float]:
    """Every frame from the one that takes the press until the next scene is whole and in full view."""
    laps = [timed(lambda: player.press(step) if step == "escape" else player.click(step))]
    display = player.app.display
    while display.transition or display.art_cache.waiting:
        time.sleep(max(0, FRAME - laps[-1] / 1000))
        laps.append(timed(player.frame))
    return laps
