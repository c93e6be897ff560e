"""Run the monkey for a given number of events."""

import argparse
import tempfile
from pathlib import Path

from tools.monkey import let_loose


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("events", type=int)
    parser.add_argument("seed", nargs="?", default="long")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        monkey = let_loose(Path(folder), flags.seed, flags.events)
    print(f"{monkey.events:,} events; checked {dict(monkey.checked)}")
    print(f"{len(monkey.visited)} scenes: {dict(monkey.visited)}")


if __name__ == "__main__":
    main()
