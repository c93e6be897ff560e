"""Play a built game in a real window, on an X display of its own, with real key presses."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.packaging.check import Failed

NEEDS = ("Xvfb", "openbox", "xdotool", "import")
_PATIENCE = 120

Command = Sequence[str | Path]


@contextmanager
def running(command: Command, env: Mapping[str, str]) -> Iterator["subprocess.Popen[str]"]:
    """A process that does not outlive the block."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, env=env, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display() -> Iterator[dict[str, str]]:
    """The environment of a desktop with a window manager, on the first free display."""
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"], os.environ) as server:
        assert server.stdout
        env = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "SDL_AUDIODRIVER": "dummy"}
        env.pop("WAYLAND_DISPLAY", None)
        with running(["openbox"], env):
            yield env


def play(window: Command, console: Command, saves: str, picture: Path, env: Mapping[str, str]) -> None:
    """Roll twice at the casino, take a picture, close the window and read the save. Raises Failed."""

    def tool(*command: str | Path) -> str:
        run = subprocess.run(command, env=env, input="", capture_output=True, encoding="utf-8", check=False)
        return run.stdout.strip()

    def saved(line: str) -> bool:
        return line in tool(*console, "export", "--data-dir", saves)

    def rolled(line: str) -> bool:
        tool("xdotool", "key", "space")
        time.sleep(3)
        return saved(line)

    with running([*window, "--table", "casino", "--dice", "2-2,3-1", "--data-dir", saves], env) as game:
        _wait(lambda: "Craps" in tool("xdotool", "getactivewindow", "getwindowname"), "no window opened")
        _wait(lambda: rolled("roll 2 2"), "Space rolled no dice")
        _wait(lambda: rolled("roll 3 1"), "Space did not roll again")
        tool("import", "-window", "root", picture)
        tool("xdotool", "key", "alt+F4")
        _wait(lambda: game.poll() is not None, "the window did not close")
        if game.returncode:
            raise Failed(f"the game ended with {game.returncode}")


def _wait(done: Callable[[], bool], otherwise: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise Failed(otherwise)
        time.sleep(0.2)
