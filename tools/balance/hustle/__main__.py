"""Does the Hustle reward skill and variety? The exit status is 1 if a goal is missed."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import mean, median

from game.modes.hustle.editions import LATEST
from game.modes.hustle.engine.edition import RunSetup
from tools.balance.hustle.choosers import Chooser, never, planner, rule
from tools.balance.hustle.runs import Result, play_run
from tools.balance.hustle.shoppers import Shopper, collector, first_things, wise

Goals = Iterator[tuple[bool, str]]
"""Whether each goal is met, and a sentence with its figure."""

TUNING, MEASURING = 0, 4_000_000
"""The first seed of each kind."""

BUILDS = {
    "doubles": ("cherries", "anvil", "hammer", "wishbone", "cigar"),
    "a long pot": ("candle", "ladder", "hourglass", "snowball", "coffee"),
    "clean hands": ("feather", "match", "halo", "ace", "boomerang"),
    "all nudges": ("magnet", "oil-can", "glove", "umbrella", "flask"),
    "a late boil": ("chili", "sunflower", "kettle", "clover", "watch"),
}


def row(
    seeds: Sequence[int],
    choose: Chooser,
    shop: Shopper,
    every_charm: bool = False,
    weigh: bool = False,
    stake: int = 1,
    shooter: str = "kid",
) -> list[Result]:
    """One run on each seed."""
    unlocked = frozenset(LATEST.locked if every_charm else ())
    setup = (RunSetup(LATEST, stake, LATEST.shooters[shooter], unlocked, f"k{seed}") for seed in seeds)
    return [play_run(each, seed, choose, shop, weigh) for each, seed in zip(setup, seeds, strict=True)]


def won(results: Sequence[Result]) -> float:
    """The percentage of runs won."""
    return 100 * mean(result.run.won for result in results)


def skill(seeds: Sequence[int]) -> Goals:
    """With the opening charms, worse play wins less."""
    share = won(row(seeds, never, wise))
    yield share < 3, f"Never nudging, with wise shopping, wins {share:.1f}% (under 3%)."
    share = won(row(seeds, rule, first_things))
    yield share < 15, f"The rule, buying the first things, wins {share:.1f}% (under 15%)."
    results = row(seeds, rule, wise)
    yield 25 <= won(results) <= 45, f"The rule, with wise shopping, wins {won(results):.1f}% (25% to 45%)."
    share = 100 * mean(all(lost.stage > 1 for lost in result.losses) for result in results)
    yield share >= 95, f"The rule clears table 1 at the first try in {share:.1f}% (95% or more)."


def decisions(seeds: Sequence[int]) -> Goals:
    """The planner, with the opening charms."""
    results = row(seeds, planner, wise, weigh=True)
    yield 60 <= won(results) <= 80, f"The planner wins {won(results):.1f}% (60% to 80%)."
    idle = 100 * sum(result.idle_throws for result in results) / sum(result.throws for result in results)
    yield idle < 10, f"{idle:.2f}% of throws change nothing (under 10%)."
    telling, made = mean(r.telling_choices for r in results), mean(r.choices for r in results)
    yield telling >= 40, f"{telling:.0f} of a run's {made:.0f} choices move the chance by 3 points (40)."
    wins = [result for result in results if result.run.won]
    first, last = (median([win.best_pays[at] for win in wins] or [0]) for at in (1, len(LATEST.targets)))
    yield 0 < 300 * first <= last, f"A win's median best pay grows from {first:,.0f} to {last:,.0f} (×300)."


def variety(seeds: Sequence[int]) -> Goals:
    """The planner, with every charm open. A charm counts if it is held at the winning table."""
    results = row(seeds, planner, wise, every_charm=True)
    yield 60 <= won(results) <= 80, f"With every charm, the planner wins {won(results):.1f}% (60% to 80%)."
    wins = [result.run for result in results if result.run.won]
    held = Counter(dict.fromkeys(LATEST.charms, 0))
    held.update(charm.id for run in wins for charm in run.build.charms)
    print(f"Held in {len(wins)} wins:", ", ".join(f"{id} {count}" for id, count in held.most_common()))
    (top, most), *_, (bottom, least) = held.most_common()
    yield most <= 0.35 * len(wins), f"The most held charm, {top}, is in {most} of {len(wins)} wins (35%)."
    yield least > 0, f"The least held, {bottom}, is in {least} (some)."


def builds(seeds: Sequence[int]) -> Goals:
    """The planner, offered the charms of one build, a shop at a time."""
    for name, build in BUILDS.items():
        share = won(row(seeds, planner, collector(build), every_charm=True))
        yield share >= 40, f"The build of {name} ({', '.join(build)}) wins {share:.1f}% (40% or more)."


def cast(seeds: Sequence[int]) -> Goals:
    """The planner with every charm, as each other shooter and at each higher stake. Each can be won."""
    for shooter in list(LATEST.shooters)[1:]:
        share = won(row(seeds, planner, wise, every_charm=True, shooter=shooter))
        yield share > 0, f"The {shooter} wins {share:.1f}%."
    for stake in range(2, len(LATEST.stakes) + 1):
        share = won(row(seeds, planner, wise, every_charm=True, stake=stake))
        yield share > 0, f"Stake {stake} is won in {share:.1f}%."


PARTS: dict[str, Callable[[Sequence[int]], Goals]] = {
    part.__name__: part for part in (skill, decisions, variety, builds, cast)
}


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
    for part in flags.parts:
        for met, sentence in PARTS[part](range(first, first + flags.runs)):
            print("met   " if met else "MISSED", sentence, flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
