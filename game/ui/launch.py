"""Opening the window, and what happens when that, or anything after it, goes wrong."""

import os
import sys

from game.play.options import Options
from game.storage.store import Store

_NO_SCREEN = ("offscreen", "dummy", "evdev")
_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


def launch(options: Options) -> int:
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
    except KeyboardInterrupt:
        pass
    except Exception:
        from game.ui.crash import report_crash

        report_crash(store.folder, app.games.sitting if app else None)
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
