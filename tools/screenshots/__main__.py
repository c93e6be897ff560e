"""Save a screenshot of each stop of the walks."""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path

from tools.driver import Launcher
from tools.screenshots import WALKS, all_stops


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", nargs=2, type=int, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--walks", nargs="+", choices=WALKS, default=WALKS)
    flags = parser.parse_args()
    flags.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        launcher = Launcher(Path(data), size=tuple(flags.size), settings={"larger_text": flags.larger_text})
        with closing(launcher):
            for name, player in all_stops(launcher, tuple(flags.walks)):
                player.shot(flags.folder / f"{name}.png")


if __name__ == "__main__":
    main()
