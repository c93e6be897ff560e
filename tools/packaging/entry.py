"""What both programs of a build run."""

import multiprocessing
import os
import sys
import threading
import time
from pathlib import Path

from game.cli import main

CHECK = "CRAPS_BUILD_CHECK"
"""Set to the file of `--record`, this makes the window roll once and close."""


def _roll_and_close(record: Path) -> None:
    while not record.exists():
        time.sleep(0.05)
    pygame = sys.modules["pygame"]
    while "\nroll " not in record.read_text(encoding="utf-8"):
        time.sleep(0.5)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_SPACE, mod=0, unicode=" ", scancode=0))
    time.sleep(1)
    pygame.event.post(pygame.Event(pygame.QUIT))


if __name__ == "__main__":
    multiprocessing.freeze_support()
    if CHECK in os.environ:
        threading.Thread(target=_roll_and_close, args=[Path(os.environ[CHECK])], daemon=True).start()
    raise SystemExit(main())
