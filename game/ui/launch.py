"""Opens the window and runs the game, and reports a missing display or a crash."""

import os
import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.session.launch_options import LaunchOptions
from game.session.session import AnySession
from game.storage.store import Store

_NO_SCREEN = ("offscreen", "dummy", "evdev")
_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


def launch(options: LaunchOptions) -> int:
    """Play until the window closes, and return the exit status."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    import pygame

    from game.ui.app import App

    if reason := _open_video():
        print(f"craps: there is no display to open a window on ({reason}).", file=sys.stderr)
        return 1
    store, app = Store(options.data_dir), None
    try:
        app = App(options, store)
        app.run()
    except Exception:
        report_crash(store.folder, app.player.session if app else None)
        return 1
    finally:
        if app:
            app.close()
        store.close()
        pygame.quit()
    return 0


def _open_video() -> str | None:
    """Start SDL's video, or say why there is none."""
    import pygame

    from game.ui.sound.audio import no_stderr

    try:
        with no_stderr():
            pygame.display.init()
    except pygame.error as error:
        return str(error)
    driver = pygame.display.get_driver()
    if driver in _NO_SCREEN and not os.environ.get("SDL_VIDEODRIVER"):
        return "run it on a desktop; `craps --help` lists the commands that need none"
    if driver == "x11":
        # X11 takes changed rectangles directly; through OpenGL every frame would be uploaded whole.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    return None


def report_crash(folder: Path, session: AnySession | None) -> None:
    """Log the exception being handled beside the save, and tell the player where."""
    import pygame

    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"
    lines = [f"Craps {__version__}, {versions}", *traceback.format_exc().splitlines()]
    # The trace goes in as comments, so that the log itself replays with `craps replay`.
    text = "".join(f"# {line[:900]}\n" for line in lines)
    with suppress(Exception):
        text += session.record() if session else ""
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
