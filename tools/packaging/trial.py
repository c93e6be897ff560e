"""On Linux, build the game and play it in a real window; for Windows, under Wine.

python -m tools.packaging.trial linux
python -m tools.packaging.trial windows
python -m tools.packaging.trial windows-tests [pytest's arguments]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools.packaging import desktop
from tools.packaging.check import AWKWARD_FOLDER, Failed
from tools.packaging.layout import CONSOLE, FOLDER, ROOT, TITLE, WINDOW
from tools.packaging.wine import NEEDS, Wine, windows_path


def try_linux(work: Path, env: Mapping[str, str]) -> None:
    """Build and play."""
    subprocess.run([sys.executable, "-m", "tools.packaging", "--work", work], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as name:
        game = _unpack("linux", Path(name))
        desktop.play([game / WINDOW], [game / CONSOLE], str(game.parent / "saves"), work / "linux.png", env)


def try_windows(work: Path, wine: Wine) -> None:
    """Build and play."""
    wine.python("-m", "tools.packaging", "--work", windows_path(work))
    with tempfile.TemporaryDirectory() as name:
        game = _unpack("windows", Path(name))
        window, console = (["wine", str(game / f"{program}.exe")] for program in (TITLE, CONSOLE))
        desktop.play(window, console, windows_path(game.parent / "saves"), work / "windows.png", wine.env)


def _unpack(system: str, folder: Path) -> Path:
    shutil.unpack_archive(next((ROOT / "dist").glob(f"{FOLDER}-{system}-*")), folder / AWKWARD_FOLDER)
    return folder / AWKWARD_FOLDER / FOLDER


def main() -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m tools.packaging.trial")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="the folder for Wine and pictures")
    parser.add_argument("what", choices=["linux", "windows", "windows-tests"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for pytest")
    flags = parser.parse_args()
    work, needs = flags.work.absolute(), desktop.NEEDS + (() if flags.what == "linux" else NEEDS)
    if missing := [name for name in needs if not shutil.which(name)]:
        parser.error(f"these programs are missing: {', '.join(missing)}; see docs/building.md")
    try:
        with desktop.display() as env:
            if flags.what == "linux":
                try_linux(work, env)
            elif flags.what == "windows":
                try_windows(work, Wine(work, env))
            else:
                Wine(work, env).python("-m", "pytest", *flags.arguments)
                return 0
    except (Failed, subprocess.CalledProcessError) as failure:
        print(f"The trial failed: {failure}", file=sys.stderr)
        return 1
    print(f"The build plays in a window: see {work / flags.what}.png")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
