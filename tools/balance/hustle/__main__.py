"""Does the Hustle reward skill and variety? The exit status is 1 if a goal is missed."""

import argparse

from tools.balance.hustle.goals import PARTS, Trial

TUNING, MEASURING = 0, 10_000_000
"""The first seed of each kind."""


def main() -> int:
    """Play the parts asked for, and print each goal as it is measured."""
    parser = argparse.ArgumentParser(prog="python -m tools.balance.hustle", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--runs", type=int, default=200, help="runs a row")
    parser.add_argument("--tuning", action="store_true", help="use the seeds that are for tuning")
    flags = parser.parse_args()
    if flags.runs < 1:
        parser.error("--runs must be 1 or more")
    first, missed = TUNING if flags.tuning else MEASURING, False
    trial = Trial(range(first, first + flags.runs))
    for part in flags.parts:
        for met, sentence in PARTS[part](trial):
            print({True: "met   ", False: "MISSED", None: "      "}[met], sentence, flush=True)
            missed |= met is False
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
