"""Is the Casino Tour fair to every style? Bots play it, and the exit status is 1 if a goal is missed."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from statistics import mean, stdev

from game.modes.tour.edition import TourCharm
from game.modes.tour.layouts import BettingStyle
from tools.balance.tour.bots import BLANK, EDITION, Bot, Follower, Picks, play
from tools.balance.tour.roster import FOLLOWER, SCHEMES, STYLES

Goals = Iterator[tuple[bool, str]]
"""Whether each goal is met, and a sentence with its figure."""

_PICKS: tuple[Picks, ...] = ("none", "random", "fit")


class Cell:
    """One bot's runs under one condition. Every cell plays the same seeds."""

    def __init__(
        self,
        bot: Bot | Follower,
        seeds: Sequence[str],
        picks: Picks = "fit",
        stake: int = 1,
        first: TourCharm | None = None,
    ) -> None:
        self.results = [play(bot, seed, picks, stake, first) for seed in seeds]
        self.won = 100 * mean(result.won for result in self.results)
        self.first_room = 100 * mean(result.first_room for result in self.results)
        self.rolls = mean([result.rolls for result in self.results if result.won] or [0])

    def gain(self, other: "Cell") -> tuple[float, float]:
        """The percentage points by which it wins more than another cell, and their standard error."""
        gains = [100 * (a.won - b.won) for a, b in zip(self.results, other.results, strict=True)]
        return mean(gains), stdev(gains) / sqrt(len(gains))


def styles(seeds: Sequence[str]) -> Goals:
    """Every bot plays with no charms, with random picks and with picks that fit."""
    print(f"{'Share of runs won':24} no charms  random     fit  first room  rolls a win")
    rows = {}
    bots: tuple[Bot | Follower, ...] = (*STYLES.values(), FOLLOWER, *SCHEMES)
    for bot in bots:
        none, random, fit = rows[bot.name] = [Cell(bot, seeds, picks=p) for p in _PICKS]
        shares = f"{none.won:8.1f}% {random.won:6.1f}% {fit.won:6.1f}% {fit.first_room:10.1f}%"
        print(f"{bot.name:24} {shares} {fit.rolls:12.0f}", flush=True)
    nones, randoms, fits = zip(*rows.values(), strict=True)
    own = [rows[bot.name][2] for bot in STYLES.values()]
    within = sum(35 <= cell.won <= 65 for cell in own)
    yield within >= 4, f"four styles or more win 35% to 65%: {within} of {len(own)} do"
    best = max(cell.won for cell in fits)
    yield best <= 70, f"no bot wins over 70%: the best wins {best:.1f}%"
    ratio = min((a.won / b.won for a, b in zip(fits, randoms, strict=True) if b.won), default=float("inf"))
    yield ratio >= 2, f"picks that fit win twice as often as random ones: {ratio:.2f} times at least"
    best = max(cell.won for cell in nones)
    yield best < 10, f"with no charms every bot wins under 10%: the best wins {best:.1f}%"
    _, newcomer, sensible = rows[FOLLOWER.name]
    cleared = f"{sensible.first_room:.1f}%, and {newcomer.first_room:.1f}% with a random pick"
    yield (
        sensible.first_room >= 85,
        f"the ready layout clears room 1 at the first try 85% of the time: {cleared}",
    )
    low, high = min(cell.rolls for cell in (*own, sensible)), max(cell.rolls for cell in (*own, sensible))
    yield (
        low >= 120 and high <= 165,
        f"a won run averages 120 to 165 rolls in each style: {low:.0f} to {high:.0f}",
    )


def stakes(seeds: Sequence[str]) -> Goals:
    """The ready layout plays at every stake."""
    print("\nThe ready layout, with picks that fit")
    won = []
    for stake, difficulty in enumerate(EDITION.stakes, 1):
        won.append(Cell(FOLLOWER, seeds, stake=stake).won)
        print(f"{stake} {difficulty.name:22} {won[-1]:8.1f}%", flush=True)
    yield all(a > b for a, b in pairwise(won)), "each stake is harder than the last"


def charms(seeds: Sequence[str]) -> Goals:
    """Every charm is tried by the pass bot, and by the style that it suits. The place bot tries the best."""
    print("\nPercentage points gained by a charm as the first pick, against a blank one")
    blanks: dict[BettingStyle, Cell] = {}
    gains: dict[BettingStyle, dict[str, tuple[float, float]]] = {style: {} for style in STYLES}

    def measure(style: BettingStyle, charm: TourCharm) -> tuple[float, float]:
        if style not in blanks:
            blanks[style] = Cell(STYLES[style], seeds, first=BLANK)
        if charm.id not in gains[style]:
            gain, error = gains[style][charm.id] = Cell(STYLES[style], seeds, first=charm).gain(blanks[style])
            print(f"{charm.name:18} {STYLES[style].name:15} {gain:+6.1f} ± {error:.1f}", flush=True)
        return gains[style][charm.id]

    own = {charm: measure(charm.suits or BettingStyle.PASS, charm) for charm in EDITION.charms.values()}
    weak = [charm.name for charm, (gain, error) in own.items() if gain <= 3 * error]
    yield not weak, f"each charm gains its style over three standard errors: {', '.join(weak) or 'none'} fail"
    best = max(EDITION.charms.values(), key=lambda charm: measure(BettingStyle.PASS, charm))
    gain, _ = measure(BettingStyle.PLACE, best)
    better = sum(other > gain for other, _ in gains[BettingStyle.PLACE].values())
    yield better > 0, f"no charm is best for all: {best.name} is for pass, but {better} beat it for place"


def main() -> int:
    """Print the tables, then each goal as met or missed."""
    parts = {part.__name__: part for part in (styles, stakes, charms)}
    parser = argparse.ArgumentParser(prog="python -m tools.balance.tour", description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="runs a cell (default 1000)")
    parser.add_argument("--seed", default="report", help="run k is dealt from SEED-k (default report)")
    parser.add_argument("--only", choices=parts, help="measure only this part")
    args = parser.parse_args()
    if args.runs < 2:
        parser.error("--runs must be 2 or more")
    seeds = [f"{args.seed}-{number}" for number in range(args.runs)]
    goals = [goal for name, part in parts.items() if args.only in (None, name) for goal in part(seeds)]
    print(f"\nGoals, at {args.runs:,} runs a cell")
    for met, text in goals:
        print(f"{'met' if met else 'MISSED':7}{text}")
    return 0 if all(met for met, _ in goals) else 1


if __name__ == "__main__":
    raise SystemExit(main())
