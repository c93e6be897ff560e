"""Launch time and idle processor time, each against a bare pygame program, on this machine's display.

With no display, the dummy driver stands in, and the bare loop then has no screen to pay for.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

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
flip = pygame.display.flip
def shown():
    flip()
    print(flush=True)
    os._exit(0)
pygame.display.flip = shown
main([])
"""
GAME_IDLE = f"""
import sys, threading, time
from game.cli import main
import pygame
def watch():
    time.sleep(4)
    if sys.argv[1] == "minimized":
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    time.sleep(0.5)
    began = time.process_time()
    time.sleep({IDLE})
    print(time.process_time() - began)
    pygame.event.post(pygame.Event(pygame.QUIT))
threading.Thread(target=watch).start()
main(["--table", "casino", "--fullscreen"])
"""


def figures():
    """Rows of (figure, measured, baseline in the same run, goal, met)."""
    with tempfile.TemporaryDirectory() as home:
        environment = {
            **{
                name: value
                for name, value in os.environ.items()
                if name not in ("SDL_VIDEODRIVER", "PYTHONDONTWRITEBYTECODE")
            },
            **dict.fromkeys(("HOME", "XDG_DATA_HOME"), home),
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        if sys.platform == "linux":
            # The game draws to X11 without OpenGL, so the bare program gets the same advantage.
            environment.update(
                {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
                if "DISPLAY" in os.environ
                else {"SDL_VIDEODRIVER": "dummy"}
            )
        yield launching(environment)
        yield from idling(environment)


def launching(environment):
    def first_frame(script):
        began = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-c", script], env=environment, stdout=subprocess.PIPE
        ) as child:
            assert child.stdout.readline()
            return time.perf_counter() - began

    laps = [(first_frame(GAME_LAUNCH), first_frame(BARE_LAUNCH)) for _ in range(16)][1:]
    game, bare = map(statistics.median, zip(*laps, strict=True))
    measured = f"{1000 * game:.0f} ms, {game / bare:.2f} times"
    return (
        "launch to first frame",
        measured,
        f"a bare window {1000 * bare:.0f} ms",
        "within 2 times",
        game <= 2 * bare,
    )


def idling(environment):
    def share(script, *arguments):
        return (
            float(subprocess.check_output([sys.executable, "-c", script, *arguments], env=environment)) / IDLE
        )

    bare, table = share(BARE_IDLE, "1080p"), share(GAME_IDLE, "shown")
    yield (
        "idle at a table, sound on",
        f"{table:.1%} of a core",
        f"a bare loop at 1080p {bare:.1%}",
        "half",
        table <= bare / 2,
    )
    hidden = share(GAME_IDLE, "minimized")
    yield (
        "idle and minimized",
        f"{hidden:.1%} of a core",
        f"not minimized {table:.1%}",
        "no more",
        hidden <= table,
    )
