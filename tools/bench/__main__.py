"""Print the table of docs/performance.md. The exit status is 1 if a goal is missed."""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tools.bench.figure import HEAD

PARTS = (
    "window",
    "frames",
    "hustle",
    "night",
    "scenes",
    "memory",
    "records",
    "systems",
)


def main() -> int:
    """Run from the command line."""
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    print(HEAD)
    all_met = True
    for part in parts:
        with tempfile.TemporaryDirectory() as folder:
            for figure in import_module(f"tools.bench.{part}").figures(Path(folder)):
                print(figure.row(), flush=True)
                all_met &= figure.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
