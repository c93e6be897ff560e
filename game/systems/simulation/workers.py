"""Sharing a simulation among worker processes. Which process plays a visit does not affect its result."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from time import perf_counter

from game.rules.refusal import Refused
from game.systems.engine.fast import CACHE_LIMIT
from game.systems.model import System
from game.systems.simulation.sample import Batch, Sample, clear_caches, play_batch
from game.systems.visit import Visit

GAMES = 10_000
MOST_GAMES = 1_000_000
MOST_IN_ALL = 4 * MOST_GAMES
_BATCH_SECONDS = 0.06
_ROLLS_PER_WORKER = 500_000
"""Fewer rolls than this are played before another process could start."""
_TOTAL_CACHE_LIMIT = 300_000
_MOST_WORKERS = 60
"""Windows cannot wait for more processes than this."""


def cores_here() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def check_games(games: int, systems: int = 1) -> None:
    """Raise Refused if that many games are past a limit."""
    if not 1 <= games <= MOST_GAMES:
        raise Refused(f"A simulation cannot have {games:,} games: use 1 to {MOST_GAMES:,}.")
    if games * systems > MOST_IN_ALL:
        raise Refused(f"{systems} systems of {games:,} games are over the limit of {MOST_IN_ALL:,} in all.")


class Simulation:
    """The visits to be played for one system. The sample grows as batches are delivered."""

    def __init__(self, system: System, visit: Visit, games: int, seed: str, charted: bool = False) -> None:
        check_games(games)
        self.system, self.visit, self.games, self.seed = system, visit, games, seed
        self.sample = Sample()
        self.claimed = 0
        self._charted = charted
        self._out_of_order: dict[int, Sample] = {}
        self._seconds_per_game = 1.0
        """The pace of the last batch."""

    @property
    def done(self) -> bool:
        """Whether every game is in the sample."""
        return len(self.sample) == self.games

    def claim(self, seconds: float, cache_limit: int) -> Batch:
        """Reserve the next visits as a batch that will take about this long."""
        size = max(1, min(int(seconds / self._seconds_per_game), self.claimed + 8))
        games = range(self.claimed, min(self.claimed + size, self.games))
        self.claimed = games.stop
        return Batch(self.system, self.visit, self.seed, games, self._charted, cache_limit)

    def deliver(self, batch: Batch, sample: Sample, seconds: float) -> None:
        """Accept a batch's results. They join the sample once all earlier batches have."""
        self._seconds_per_game = max(seconds, 1e-6) / len(sample)
        self._out_of_order[batch.games.start] = sample
        while following := self._out_of_order.pop(len(self.sample), None):
            self.sample.extend(following)


class WorkerPool:
    """Plays batches here and in worker processes. If the workers fail, this process plays their share."""

    def __init__(self, workers: int) -> None:
        self._workers = min(workers, _MOST_WORKERS)
        self._cache_limit = min(CACHE_LIMIT, _TOTAL_CACHE_LIMIT // (self._workers + 1))
        self._pool: ProcessPoolExecutor | None = None
        self._started: list[Future[int]] = []
        self._pending: dict[Future[tuple[Sample, float]], tuple[Simulation, Batch]] = {}
        if workers:
            try:
                context = multiprocessing.get_context("fork" if _may_fork() else "spawn")
                self._pool = ProcessPoolExecutor(self._workers, context, _start_worker)
                self._started = [self._pool.submit(os.getpid) for _ in range(self._workers)]
            except (OSError, NotImplementedError, BrokenExecutor):
                self._stop_workers()

    @property
    def helped(self) -> bool:
        """Whether a worker process has started and can take work."""
        return self._pool is not None and any(arrival.done() for arrival in self._started)

    def advance(self, simulations: Sequence[Simulation], seconds: float) -> None:
        """Collect the workers' results, give them more batches, and play here for about this long."""
        deadline = perf_counter() + seconds
        while True:
            self._collect()
            self._hand_out(simulations)
            left = deadline - perf_counter()
            if left <= 0 or all(each.done for each in simulations):
                return
            if simulation := _furthest_behind(simulations):
                batch = simulation.claim(min(left, _BATCH_SECONDS / 2), self._cache_limit)
                simulation.deliver(batch, *play_batch(batch))
            else:
                wait(self._pending, left, FIRST_COMPLETED)

    def close(self, wait: bool = False) -> None:
        """Stop the workers, and free this process's caches.

        A program that is about to exit must `wait`, or Python may print a fault as it closes the pool twice.
        """
        self._stop_workers(wait)
        clear_caches()

    def _stop_workers(self, wait: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=True)
        self._pool = None

    def _collect(self) -> None:
        for future in [future for future in self._pending if future.done()]:
            simulation, batch = self._pending.pop(future)
            if future.cancelled() or isinstance(future.exception(), BrokenExecutor):
                self._stop_workers()
                simulation.deliver(batch, *play_batch(batch))
            else:
                simulation.deliver(batch, *future.result())

    def _hand_out(self, simulations: Sequence[Simulation]) -> None:
        while self._pool and self.helped and len(self._pending) < 2 * self._workers:
            if not (simulation := _furthest_behind(simulations)):
                return
            batch = simulation.claim(_BATCH_SECONDS, self._cache_limit)
            try:
                self._pending[self._pool.submit(play_batch, batch)] = simulation, batch
            except (OSError, BrokenExecutor):
                self._stop_workers()
                simulation.deliver(batch, *play_batch(batch))


def run(
    simulations: Sequence[Simulation], cores: int, progress: Callable[[float], None] | None = None
) -> None:
    """Play every visit on up to this many cores, reporting the share done about ten times a second."""
    games = sum(each.games for each in simulations)
    rolls = sum(each.games * each.visit.usual_rolls for each in simulations)
    pool = WorkerPool(min(max(0, cores - 1), rolls // _ROLLS_PER_WORKER))
    try:
        for simulation in simulations:
            while not simulation.done:
                pool.advance([simulation], 0.1)
                if progress:
                    progress(sum(len(each.sample) for each in simulations) / games)
    finally:
        pool.close(wait=True)


def _furthest_behind(simulations: Sequence[Simulation]) -> Simulation | None:
    waiting = [each for each in simulations if each.claimed < each.games]
    return min(waiting, key=lambda each: each.claimed, default=None)


def _may_fork() -> bool:
    """Whether to fork workers, which saves their imports. It is safe only on Linux with a single thread."""
    try:
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    except OSError:
        return False


def _start_worker() -> None:
    """Set a worker up to ignore Ctrl-C, run at low priority, and exit when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(1)
    gc.disable()  # Its only reference cycles are in the cache, which `clear_cache` breaks.
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
