"""What a build is called, and where its parts are."""

import platform
import sys
from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[2]
TITLE = "Craps Arcade"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MACHINE = {"amd64": "x86_64", "aarch64": "arm64"}.get(platform.machine().lower(), platform.machine().lower())
FOLDER = f"craps-arcade-{__version__}"
"""The one folder in the archive."""
ARCHIVE = f"{FOLDER}-{SYSTEM}-{MACHINE}"

# Not "Craps" and "craps", which are one name on Windows and on a Mac.
WINDOW = "craps-arcade" if SYSTEM == "linux" else TITLE
CONSOLE = "craps"


def program(folder: Path, name: str) -> Path:
    """One of the two programs in an unpacked archive."""
    if SYSTEM == "macos":
        return folder / f"{TITLE}.app" / "Contents" / "MacOS" / name
    return folder / (f"{name}.exe" if SYSTEM == "windows" else name)
