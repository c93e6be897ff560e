"""`craps simulate` as a whole command, beside crapssim playing the same system."""

import sys
from collections.abc import Iterator
from pathlib import Path

from game.systems.simulation.workers import cores_here
from tools.bench.figure import Figure
from tools.bench.records import python

GAMES, ROLLS = 10_000, 200
THEIR_GAMES = 60
"""crapssim's time for a roll does not depend on the number of games, and 10,000 would take it minutes."""
SYSTEMS = {
    "pass-odds": ("BetPassLine(5) + PassLineOddsMultiplier(FULL)", 100),
    "molly": ("ThreePointMolly(5, None) + PassLineOddsMultiplier(FULL) + ComeOddsMultiplier(FULL)", 100),
    "iron-cross": ("IronCross(5)", 100),
    "press-forever": ("PressAcross()", 10),
}
"""Each one's strategy in crapssim, and how many times as fast it must be played."""
CRAPSSIM = """
import time
from crapssim import Table
from crapssim.bet import Place
from crapssim.strategy.examples import IronCross, ThreePointMolly
from crapssim.strategy.odds import ComeOddsMultiplier, PassLineOddsMultiplier
from crapssim.strategy.single_bet import BetPassLine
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

began, rolls = time.perf_counter(), 0
for game in range({games}):
    table = Table(seed=game)
    table.add_player(1000, {strategy})
    table.run(max_rolls={rolls}, verbose=False)
    rolls += table.dice.n_rolls
print(1e6 * (time.perf_counter() - began) / rolls)
"""
# Helpers are the command's children, and the peak is that of the largest single process.
MEASURE = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
run = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, check=True)
seconds, used = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1)
print(seconds, json.loads(run.stdout)["rolls"], megabytes)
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


def figures(folder: Path) -> Iterator[Figure]:
    """Each time is by the clock, and the best of three turns."""
    for key, (strategy, times) in SYSTEMS.items():
        theirs = CRAPSSIM.format(games=THEIR_GAMES, rolls=ROLLS, strategy=strategy)
        turns = [(simulate(key, GAMES, folder), python("-c", theirs)) for _ in range(3)]
        (seconds, rolls, _), (lap,) = map(min, zip(*turns, strict=True))
        ours = 1e6 * seconds / rolls
        detail = f"{seconds:.2f} s, {lap / ours:.0f} times as fast"
        yield Figure(f"simulate {key}, 10,000 games", ours, "crapssim", lap, "µs a roll", 1 / times, detail)
    longer, _, memory = simulate(key, 10 * GAMES, folder)
    yield Figure(f"simulate {key}, 100,000 games", longer, "10,000 games", seconds, "s", 10)
    processes = min(cores_here(), 1 + GAMES * ROLLS * 10 // 500_000)
    detail = f"{processes} processes of at most {memory:.0f} MB"
    yield Figure("its memory", memory * processes, "the goal", 300, "MB", 1, detail)
    first, lap, whole = min(python("-c", FIRST_FIGURES, folder / str(turn)) for turn in range(3))
    yield Figure("Systems screen, first figures", first, "the goal", 500, "ms", 1, f"final in {whole:.1f} s")
    yield Figure("its frames meanwhile, p95", lap, "two frames", 1000 / 30, "ms", 1)


def simulate(key: str, games: int, folder: Path) -> list[float]:
    """The seconds, the rolls and the megabytes of one command."""
    flags = "--games", str(games), "--seed", "bench", "--json", "--data-dir", folder
    return python("-c", MEASURE, sys.executable, "-m", "game", "simulate", key, *flags)
