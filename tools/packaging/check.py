"""Unpack an archive as a player would, and see that it plays."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from game import __version__
from tools.packaging.entry import CHECK
from tools.packaging.layout import CONSOLE, FOLDER, WINDOW, program

LARGEST = 45_000_000
AWKWARD_FOLDER = "Jeux de dés à côté"
_PATIENCE = 300
_GAMES = 200_000


class Failed(Exception):
    """The build does not do what it should."""


def check(archive: Path) -> None:
    """Raises Failed."""
    _expect(archive.stat().st_size < LARGEST, f"it is over {LARGEST // 10**6} MB")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        place = Path(name, AWKWARD_FOLDER)
        shutil.unpack_archive(archive, place)
        console, window = program(place / FOLDER, CONSOLE), program(place / FOLDER, WINDOW)
        _expect(__version__ in _run(console, "--version"), "it has the wrong version")
        _roll_in_the_window(window, console, place / "fenêtre")
        _roll_in_the_terminal(console, place / "terminal")
        _simulate(console)


def _roll_in_the_window(window: Path, console: Path, saves: Path) -> None:
    record = saves.with_suffix(".craps")
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", CHECK: str(record)}
    _run(window, "--table", "casino", "--dice", "2-2", "--data-dir", saves, "--record", record, env=unseen)
    _expect("roll 2 2" in _run(console, "export", "--data-dir", saves), "the window saved no roll")


def _roll_in_the_terminal(console: Path, saves: Path) -> None:
    flags = "--json", "--table", "fiver", "--dice", "3-4", "--data-dir", saves
    answers = _run(console, "play", *flags, typed="bet pass 5\nroll\n").splitlines()
    _expect(json.loads(answers[-1])["balance"] == 10_500, "a natural was not paid")


def _simulate(console: Path) -> None:
    """A system that ships with the game, over enough games for a worker process to start and play some."""
    flags = "--games", str(_GAMES), "--cores", "2", "--json", "--verbose"
    run = _complete(console, "simulate", "molly", *flags)
    result = json.loads(run.stdout)
    _expect(result["games"] == _GAMES and result["rolls"] > 0, "the simulation played no games")
    _expect("Worker processes that played: 1." in run.stderr, "no worker process played")


def _run(*command: str | Path, typed: str = "", env: dict[str, str] | None = None) -> str:
    """Run a program, and return what it prints."""
    return _complete(*command, typed=typed, env=env).stdout


def _complete(
    *command: str | Path, typed: str = "", env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """Run a program from its own folder with no Python in sight. It must succeed."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "WINEPATH"))}
    shown = " ".join([Path(command[0]).name, *map(str, command[1:])])
    try:
        run = subprocess.run(
            command,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=clean | {"PATH": os.defpath} | (env or {}),
            cwd=Path(command[0]).parent,
            timeout=_PATIENCE,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Failed(f"`{shown}` did not end") from None
    _expect(run.returncode == 0, f"`{shown}` ended with {run.returncode}: {run.stderr.strip()}")
    return run


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)
