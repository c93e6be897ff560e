"""Is betting in a tournament a skill? The exit status is 1 if a goal is missed."""

import argparse
from math import sqrt

from game.modes.night.tournament import Round
from tools.balance.night.bots import BIG_BET, IRON_CROSS, MINIMUM, SEAT, SHARP, play_round

BOTS = {"the minimum": MINIMUM, "one big bet": BIG_BET, "iron cross": IRON_CROSS, "sharp": SHARP}


def main() -> int:
    """Print each bot's share of successes in each round, and then the goals."""
    parser = argparse.ArgumentParser("python -m tools.balance.night", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="rounds for each figure (default: 1000)")
    parser.add_argument("--tuning", action="store_true", help="use the seeds that are set aside for tuning")
    flags = parser.parse_args()
    seeds = [f"{'tuning' if flags.tuning else 'measuring'}-{number}" for number in range(flags.rounds)]
    share = {}
    for name, bot in BOTS.items():
        for round in Round:
            won = sum(SEAT in play_round(bot, round, seed).winners for seed in seeds) / len(seeds)
            share[name, round] = 100 * won
            margin = 196 * sqrt(won * (1 - won) / len(seeds))
            print(f"{name:12} {round.value:11} {100 * won:5.1f}% ± {margin:.1f}", flush=True)
    least, big, sharp = (share[name, Round.FINAL] for name in ("the minimum", "one big bet", "sharp"))
    heats = share["sharp", Round.HEAT]
    goals = [
        (least < 5, f"Betting the minimum wins {least:.1f}% of finals (under 5%)."),
        (big < sharp, f"One big bet on the last roll wins {big:.1f}% of finals (fewer than a sharp player)."),
        (15 <= sharp <= 30, f"A sharp player wins {sharp:.1f}% of finals (15% to 30%)."),
        (heats >= 70, f"A sharp player goes on from {heats:.1f}% of heats (70% or more)."),
    ]
    for met, sentence in goals:
        print(f"{'met   ' if met else 'MISSED'} {sentence}")
    return 0 if all(met for met, _ in goals) else 1


if __name__ == "__main__":
    raise SystemExit(main())
