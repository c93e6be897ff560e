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
import os
from game.cli import main
import game.ui.launch, pygame
from game.ui.scenes.title import TitleScene
from game.ui.shell.display import Display
present = Display.present
def presented(display, *most):
    present(display, *most)
    assert not (display.art_cache.waiting or display.unpainted), "a part of the frame is missing"
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, unicode=""))
def handled(*_):
    print(flush=True)
    os._exit(0)
Display.present, TitleScene.handle = presented, handled
main([])
"""
"""Presses a key when the first frame is on the screen, and stops when the title is handed it."""
GAME_IDLE = f"""
import sys, threading, time
from game.cli import main
import pygame
def watch():
    time.sleep(float(sys.argv[1]))
    if sys.argv[2] == "minimized":
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    elif sys.argv[2] == "moving":
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(1, 1), rel=(1, 1), buttons=(0, 0, 0)))
    time.sleep(0.5)
    began = time.process_time()
    time.sleep({IDLE})
    print(time.process_time() - began)
    pygame.event.post(pygame.Event(pygame.QUIT))
threading.Thread(target=watch).start()
main(["--fullscreen", *sys.argv[3:]])
"""
"""The scenery moves for REST_AFTER seconds after any input."""
_LOADED = 5
"""Seconds after launch by which the sounds and the other scenes have been loaded."""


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

    laps = [[first_frame(script) for script in (GAME_LAUNCH, BARE_LAUNCH)] for _ in range(16)][1:]
    game, bare = map(statistics.median, zip(*laps, strict=True))
    yield Figure("launch to a title that is whole and takes input", game, "a bare window", bare, "ms", 3)


def idling(environment: dict[str, str]) -> Iterator[Figure]:
    """Processor time while nothing happens."""

    def percent(script: str, *arguments: object) -> float:
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return 100 * float(subprocess.check_output(command, env=environment)) / IDLE

    bare = percent(BARE_IDLE, "1080p")
    for name, wait, state, flags, most in (
        ("the title, scenery moving", _LOADED, "moving", (), 1),
        ("a table, scenery moving", _LOADED, "moving", ("--table", "fiver"), 1),
        ("a table, at rest", REST_AFTER + 4, "resting", ("--table", "fiver"), 1 / 3),
        ("minimized", _LOADED, "minimized", ("--table", "fiver"), 1 / 3),
    ):
        game = percent(GAME_IDLE, wait, state, *flags)
        yield Figure(f"idle, music on: {name}", game, "a bare redraw loop", bare, "% of a core", most)
