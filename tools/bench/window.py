"""Launch time and idle processor time, each against a bare pygame program, on this machine's display.

With no display, the dummy driver stands in, and the bare loop then has no screen to pay for.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from game.ui.render.scenery_clock import REST_AFTER
from tools.bench.figure import Figure

IDLE = 6
BARE = """
import sys, pygame
pygame.display.init()
screen = pygame.display.set_mode((1280, 720) if sys.argv[1:] == [] else (1920, 1080))
clock = pygame.Clock()
def frame():
    pygame.event.get()
    screen.fill("darkgreen")
    pygame.display.flip()
"""
BARE_LAUNCH = BARE + "frame()\nprint(flush=True)"
BARE_IDLE = (
    BARE
    + f"""
import time
frame()
began, until = time.process_time(), time.monotonic() + {IDLE}
while time.monotonic() < until:
    frame()
    clock.tick(60)
print(time.process_time() - began)
"""
)
GAME_LAUNCH = """
import os, sys
from game.cli import main
import game.ui.launch, pygame
from game.ui.shell.window import Window
show = Window.show
def shown(window):
    show(window)
    print(flush=True)
    os._exit(0)
Window.show = shown
main([])
"""
GAME_DRAWN = """
import os
from game.cli import main
import game.ui.launch, pygame
from game.ui.shell.display import Display
present = Display.present
def presented(display, *most):
    present(display, *most)
    if not display.art_cache.waiting:
        print(flush=True)
        os._exit(0)
Display.present = presented
main([])
"""
GAME_IDLE = f"""
import sys, threading, time
from game.cli import main
import pygame
def watch():
    time.sleep({REST_AFTER + 4})
    if sys.argv[1] == "minimized":
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    time.sleep(0.5)
    began = time.process_time()
    time.sleep({IDLE})
    print(time.process_time() - began)
    pygame.event.post(pygame.Event(pygame.QUIT))
threading.Thread(target=watch).start()
main(["--table", "fiver", "--fullscreen"])
"""


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with `folder` as the home."""
    dropped = ("SDL_VIDEODRIVER", "PYTHONDONTWRITEBYTECODE")
    environment = {name: value for name, value in os.environ.items() if name not in dropped}
    environment.update(HOME=str(folder), XDG_DATA_HOME=str(folder), SDL_AUDIODRIVER="dummy")
    if sys.platform == "linux" and "DISPLAY" in os.environ:
        # The game draws to X11 without OpenGL, so the bare program gets the same advantage.
        environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    elif sys.platform == "linux":
        environment["SDL_VIDEODRIVER"] = "dummy"
    yield from launching(environment)
    yield from idling(environment)


def launching(environment: dict[str, str]) -> Iterator[Figure]:
    """The median of 15 starts, taking turns with the bare program."""

    def first_frame(script: str) -> float:
        began = time.perf_counter()
        command = [sys.executable, "-c", script]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
            assert child.stdout and child.stdout.readline()
            return 1000 * (time.perf_counter() - began)

    laps = [[first_frame(script) for script in (GAME_LAUNCH, GAME_DRAWN, BARE_LAUNCH)] for _ in range(16)][1:]
    game, drawn, bare = map(statistics.median, zip(*laps, strict=True))
    yield Figure("launch to first frame", game, "a bare window", bare, "ms", 2)
    yield Figure("launch to the title with all its art", drawn, "a bare window", bare, "ms", 4)


def idling(environment: dict[str, str]) -> Iterator[Figure]:
    """Processor time while nothing happens."""

    def percent(script: str, argument: str) -> float:
        seconds = subprocess.check_output([sys.executable, "-c", script, argument], env=environment)
        return 100 * float(seconds) / IDLE

    bare, table = percent(BARE_IDLE, "1080p"), percent(GAME_IDLE, "shown")
    yield Figure("at rest at a table, music on", table, "a bare loop at 1080p", bare, "% of a core", 0.5)
    hidden = percent(GAME_IDLE, "minimized")
    yield Figure("idle and minimized", hidden, "not minimized", table, "% of a core", 1)
