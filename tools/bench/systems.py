"""`craps simulate` as a whole command on one core, beside crapssim playing the same systems on one core."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.systems.library import Library
from game.systems.simulation.workers import cores_here
from tools.bench.figure import Figure
from tools.bench.records import python

GAMES, ROLLS, TURNS = 10_000, 200, 2
THEIR_GAMES = 30
"""crapssim's time for a roll does not depend on the number of games, and 10,000 would take it minutes."""
STRATEGIES = {
    "pass-line": "BetPassLine(5)",
    "pass-odds": "BetPassLine(5) + PassLineOddsMultiplier(FULL)",
    "dont-pass": "BetDontPass(5)",
    "dont-odds": "BetDontPass(5) + DontPassOddsMultiplier(6)",
    "doey-dont": "Knockout(5)",
    "molly": "ThreePointMolly(5, None) + PassLineOddsMultiplier(FULL) + ComeOddsMultiplier(FULL)",
    "six-eight": "BetPlace({6: 6, 8: 6}, skip_point=False)",
    "inside": "PlaceInside(5)",
    "iron-cross": "IronCross(5)",
    "hammerlock": "HammerLock(5)",
    "double-tap": "DoubleTap(5)",
    "press-forever": "PressAcross()",
}
"""The shipped systems that crapssim plays too, each with its strategy there."""
LATER_SYSTEMS = ("oscars-grind", "labouchere", "power-press", "lay-hedge", "come-replaces-place", "half-peak")
"""The goal for the slowest system over the median is set on the other 30. These are timed beside them."""
CRAPSSIM = """
import time
from crapssim import Table
from crapssim.bet import Place
from crapssim.strategy.examples import DoubleTap, HammerLock, IronCross, Knockout, PlaceInside
from crapssim.strategy.examples import ThreePointMolly
from crapssim.strategy.odds import ComeOddsMultiplier, DontPassOddsMultiplier, PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetDontPass, BetPassLine, BetPlace
from crapssim.strategy.tools import Strategy

FULL = {{4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}}
UNITS = {{4: 5, 5: 5, 6: 6, 8: 6, 9: 5, 10: 5}}

class PressAcross(Strategy):
    hit = None
    def after_roll(self, player):
        self.hit = player.table.dice.total if player.table.point == "On" else None
    def update_bets(self, player):
        up = {{bet.number for bet in player.bets}}
        for number, unit in UNITS.items():
            if (number == self.hit) if number in up else (player.table.point == "On"):
                player.add_bet(Place(number, unit))
    def completed(self, player):
        return not player.bets and player.bankroll < 5

began, rolls = time.process_time(), 0
for game in range({games}):
    table = Table(seed=game)
    table.add_player(1000, {strategy})
    table.run(max_rolls={rolls}, verbose=False)
    rolls += table.dice.n_rolls
print(rolls / (time.process_time() - began))
"""
# Workers are the command's children, and the peak is that of the largest single process.
MEASURE = """
import json, resource, subprocess, sys
run = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, stderr=subprocess.PIPE, check=True, text=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1)
workers = run.stderr.split()[-1].rstrip(".")
print(used.ru_utime + used.ru_stime, json.loads(run.stdout)["rolls"], megabytes, 1 + int(workers))
"""
FIRST_FIGURES = """
import sys, time
from pathlib import Path
from tools.driver import Driver

if __name__ == "__main__":
    player = Driver(Path(sys.argv[1]))
    began = time.perf_counter()
    from game.ui.scenes.systems.main import SystemsScene
    player.app.stack.push(SystemsScene(player.app.services))
    comparison = player.app.scene.comparison
    while not comparison.current.figures:
        player.frame()
    first, laps = time.perf_counter() - began, []
    while not comparison.final:
        lap = time.perf_counter()
        player.frame()
        laps.append(time.perf_counter() - lap)
        time.sleep(max(0, 1 / 60 - laps[-1]))
    print(1000 * first, 1000 * sorted(laps)[int(0.95 * len(laps))], time.perf_counter() - began)
    player.close()
"""


class Run(NamedTuple):
    """The measurements of one command."""

    seconds: float
    """Processor time, start-up included."""
    rolls: float
    megabytes: float
    processes: float


def figures(folder: Path) -> Iterator[Figure]:
    """A simulation's time is processor time, the best of two turns. crapssim's leaves out its start-up."""
    runs, theirs = {}, {}
    for key in (path.stem for path in Library().shipped()):
        runs[key] = min(simulate(key, GAMES, 1, folder) for _ in range(TURNS))
        if key in STRATEGIES:
            script = CRAPSSIM.format(games=THEIR_GAMES, rolls=ROLLS, strategy=STRATEGIES[key])
            theirs[key] = max(python("-c", script)[0] for _ in range(TURNS))
    yield from against_crapssim(runs, theirs)
    yield from against_the_median(runs)
    yield from memory(runs, folder)
    first, lap, whole = min(python("-c", FIRST_FIGURES, folder / str(turn)) for turn in range(3))
    yield Figure("Systems screen, first figures", first, "the goal", 500, "ms", 1, f"final in {whole:.1f} s")
    yield Figure("its frames meanwhile, p95", lap, "two frames", 1000 / 30, "ms", 1)


def against_crapssim(runs: dict[str, Run], theirs: dict[str, float]) -> Iterator[Figure]:
    """The system with the median gain over crapssim (the lower of the middle two), and the least."""
    gains = {key: runs[key].rolls / runs[key].seconds / rate for key, rate in theirs.items()}
    ranked = sorted(gains, key=gains.__getitem__)
    for which, key, goal in ("median", ranked[(len(ranked) - 1) // 2], 100), ("slowest", ranked[0], 10):
        name = f"simulate on one core, the {which} of the {len(ranked)} systems that crapssim plays too"
        detail = f"{key}, {runs[key].seconds:.2f} s, {gains[key]:.0f} times its rolls a second"
        ours = 1e6 * runs[key].seconds / runs[key].rolls
        yield Figure(name, ours, "crapssim", 1e6 / theirs[key], "µs a roll", 1 / goal, detail)


def against_the_median(runs: dict[str, Run]) -> Iterator[Figure]:
    """The slowest of the first 30 systems, and each later one, held to the same goal."""
    first = {key: run.seconds for key, run in runs.items() if key not in LATER_SYSTEMS}
    usual, slowest = median(first.values()), max(first, key=first.__getitem__)
    baseline = f"the median of the first {len(first)}"
    yield Figure(
        "10,000 visits on one core, the slowest of the first 30",
        first[slowest],
        baseline,
        usual,
        "s",
        6,
        slowest,
    )
    for key in LATER_SYSTEMS:
        yield Figure(f"10,000 visits on one core, {key}", runs[key].seconds, baseline, usual, "s", 6)


def memory(runs: dict[str, Run], folder: Path) -> Iterator[Figure]:
    """The largest of the runs so far, and then that system with ten times the visits on every core."""
    key = max(runs, key=lambda key: runs[key].megabytes)
    yield Figure("simulate's memory on one core", runs[key].megabytes, "the goal", 300, "MB", 1, key)
    run = simulate(key, 10 * GAMES, cores_here(), folder)
    detail = f"{run.processes:.0f} processes of at most {run.megabytes:.0f} MB"
    name = "its memory with 100,000 visits on every core"
    yield Figure(name, run.megabytes * run.processes, "the goal", 300, "MB", 1, detail)


def simulate(key: str, games: int, cores: int, folder: Path) -> Run:
    """Measure one command."""
    flags = "--games", str(games), "--cores", str(cores), "--seed", "bench", "--json", "--verbose"
    return Run(
        *python("-c", MEASURE, sys.executable, "-m", "game", "simulate", key, *flags, "--data-dir", folder)
    )
