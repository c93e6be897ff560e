"""The log that a crash leaves behind."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from game import __version__
from game.play.sitting import Sitting


def report_crash(folder: Path, sitting: Sitting | None) -> None:
    """Log the exception being handled beside the save, and tell the player where."""
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    lines = [f"Craps {__version__}, {versions}", *traceback.format_exc().splitlines()]
    # The trace goes in as comments, so that the log itself replays with `craps replay`.
    text = "".join(f"# {line[:900]}\n" for line in lines)
    with suppress(Exception):
        text += sitting.record() if sitting else ""
    path = _write(folder, text) or _write(Path(tempfile.gettempdir()), text)
    where = f"A log with the game's record is in {path}" if path else "No log could be written."
    message = f"Craps has stopped because of a fault ({type(sys.exc_info()[1]).__name__}). {where}"
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        if pygame.display.get_driver() not in ("dummy", "offscreen"):
            pygame.display.message_box("Craps", message, "error")


def _write(folder: Path, text: str) -> Path | None:
    path = folder / f"crash-{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", errors="replace") as log:
            log.write(text)
    except OSError:
        return None
    return path
