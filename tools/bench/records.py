"""Replay, resuming, History's queries and commits."""

import os
import random
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path

from game.records.header import Header
from game.records.rebuild import begin
from game.records.sealed import seal_of, seeded_roll
from game.rules.moves import CashOut, Roll
from game.session.session import Session
from game.storage.entries import GameSetup
from game.storage.slot import SaveSlot
from game.storage.store import Store
from tools.bench.figure import Figure, percentile, quickest
from tools.iron_cross import RICH, iron_cross, iron_cross_record

ROLLS = 50_000
ROOT = Path(__file__).parents[2]
CRAPSSIM = f"""
import time
from crapssim import Table
from crapssim.strategy.examples import IronCross
table = Table(seed=1)
table.add_player({RICH // 100}, IronCross(5))
began = time.process_time()
table.run(max_rolls={ROLLS}, verbose=False)
assert table.dice.n_rolls == {ROLLS}
print(time.process_time() - began)
"""
# A child's peak memory starts at its parent's, so the replay is started from a process smaller than itself.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1))
"""


def figures(folder: Path) -> Iterator[Figure]:
    """Measure, with records and saves in `folder`."""
    yield from replaying(folder)
    yield resuming(folder)
    yield listing(folder)
    yield history(folder)
    yield committing(folder)
    yield from reading_logs(folder)


def python(*arguments: str | Path) -> list[float]:
    """Run Python, and read the numbers that it prints."""
    as_installed = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *arguments]
    run = subprocess.run(command, cwd=ROOT, env=as_installed, check=True, stdout=subprocess.PIPE, text=True)
    return [float(figure) for figure in run.stdout.split()]


def replaying(folder: Path) -> Iterator[Figure]:
    """Processor time of the whole command, start-up included, against crapssim's play alone."""
    for rolls in (ROLLS, 10 * ROLLS):
        with open(folder / f"{rolls}.craps", "w") as file:
            file.writelines(iron_cross_record(rolls))

    def replay(rolls: int) -> list[float]:
        return python(
            "-c", MEASURE, sys.executable, "-m", "game", "replay", folder / f"{rolls}.craps", "--json"
        )

    turns = [(replay(ROLLS), python("-c", CRAPSSIM)) for _ in range(3)]
    (seconds, memory), (theirs,) = map(min, zip(*turns, strict=True))
    _, long_memory = replay(10 * ROLLS)
    yield Figure("replay --json, 50,000 iron-cross rolls", seconds, "crapssim", theirs, "s", 0.5)
    yield Figure("replay memory, 500,000 rolls", long_memory, "50,000 rolls", memory, "MB", 1.1)


def reading_logs(folder: Path) -> Iterator[Figure]:
    """The peak memory of `craps rolls` on a million rolls, as bare totals and as a sheet of four columns."""
    dice = [(first, second) for first in range(1, 7) for second in range(1, 7)]
    rolled = random.Random(1).choices(dice, k=1_000_000)
    logs = {
        "totals": (f"{a + b}\n" for a, b in rolled),
        "sheet": chain(
            ["#,Die 1,Die 2,Total\n"], (f"{n},{a},{b},{a + b}\n" for n, (a, b) in enumerate(rolled, 1))
        ),
    }
    for shape, lines in logs.items():
        with open(folder / shape, "w") as file:
            file.writelines(lines)
        seconds, memory = python("-c", MEASURE, sys.executable, "-m", "game", "rolls", folder / shape)
        yield Figure(
            f"a log of a million rolls, {shape}", memory, "the goal", 250, "MB", 1, f"{seconds:.0f} s"
        )


def store_a_game(store: Store, rolls: int, finished: bool = False) -> int:
    """Store a sealed iron-cross game in one commit, each bet an action of its own, and return its id."""
    seed = f"game-{store.lifetime().games}"
    setup = GameSetup(Header("casino", RICH, seal=seal_of(seed)), seed)
    play = begin(setup.header)
    for roll in range(rolls):
        for move in (*iron_cross(play.game.table), Roll(seeded_roll(seed, roll))):
            play.play(move)
    if finished:
        play.play(CashOut())
    slot = SaveSlot(store, setup)
    slot.save(play.actions, play.summarizer, {})
    assert slot.id is not None
    return slot.id


def resuming(folder: Path) -> Figure:
    """A game four times as long should take four times as long."""
    with closing(Store(folder / "resume")) as store:
        games = store_a_game(store, 10_000), store_a_game(store, 40_000)
        short, long = (quickest(partial(Session.resume, store, id), 3) for id in games)
    return Figure("resume 40,000 rolls", long, "10,000 rolls", short, "ms", 5)


def listing(folder: Path) -> Figure:
    """Opening the store, and all that the title and History ask of it."""

    def look(games: int) -> None:
        with closing(Store(folder / str(games))) as store:
            assert store.unfinished() and store.lifetime().games == games
            assert len(store.entries(0, 8)) == 8

    for games in (10, 1000):
        with closing(Store(folder / str(games))) as store:
            for number in range(games):
                store_a_game(store, 50, finished=number > 0)
    few, many = (quickest(partial(look, games), 50) for games in (10, 1000))
    return Figure("open and list, 1,000 games", many, "10 games", few, "ms", 2)


def history(folder: Path) -> Figure:
    """Opening the store, and all that History asks of it about an unfinished game."""

    def look(rolls: int) -> None:
        with closing(Store(folder / f"rolls-{rolls}")) as store:
            assert store.summary(store.entries(0, 8)[0].id).rolls == store.lifetime().rolls == rolls

    for rolls in (100, 100_000):
        with closing(Store(folder / f"rolls-{rolls}")) as store:
            store_a_game(store, rolls)
    short, long = (quickest(partial(look, rolls), 50) for rolls in (100, 100_000))
    return Figure("open and sum up a game of 100,000 rolls", long, "100 rolls", short, "ms", 1.5)


def committing(folder: Path) -> Figure:
    """A roll played and committed among 1,000 games, taking turns with a one-row commit of bare SQLite."""
    ours, bare = [], []
    with closing(Store(folder / "1000")) as store, closing(sqlite3.connect(folder / "bare.db")) as plain:
        plain.executescript(
            "PRAGMA journal_mode = PERSIST; PRAGMA synchronous = FULL; CREATE TABLE moves (text)"
        )
        session = Session.new(store, "casino", RICH)
        for _ in range(2000):
            session.play_all(iron_cross(session.game.table))
            ours.append(quickest(session.roll, 1))
            bare.append(quickest(lambda: plain.executescript("INSERT INTO moves VALUES ('roll 3 4')"), 1))
        assert store.saving
    p99, baseline = percentile(ours, 0.99), percentile(bare, 0.99)
    return Figure("play and commit a roll, p99", p99, "a bare commit", baseline, "ms", 5)
