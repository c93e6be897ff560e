"""What the game is measured, checked and made with. None of it is installed."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
