"""Sharing a simulation among worker processes. Which process plays a visit does not affect its result."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from time import perf_counter

from game.rules.refusal import Refused
from game.systems.engine.fast import CACHE_LIMIT
from game.systems.model import System
from game.systems.simulation.sample import Batch, Sample, clear_caches, play_batch
from game.systems.visit import Visit

GAMES = 10_000
MOST_GAMES = 1_000_000
MOST_IN_ALL = 4 * MOST_GAMES
_BATCH_SECONDS = 0.1
_OWN_BATCH_SECONDS = 0.01
"""This process plays short batches, because a worker that has finished waits for it."""
_ROLLS_PER_WORKER = 500_000
"""Fewer rolls than this are played before another process could start."""
_TOTAL_CACHE_LIMIT = 240_000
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


def workers_for(simulations: Sequence[Simulation], most: int) -> int:
    """How many worker processes the visits that nobody has begun are worth."""
    rolls = sum((each.games - each.claimed) * each.visit.usual_rolls for each in simulations)
    return max(0, min(most, _MOST_WORKERS, -(-rolls // _ROLLS_PER_WORKER) - 1))


@dataclass
class _Worker:
    """A worker process, and the batch that it is playing."""

    process: BaseProcess
    pipe: Connection
    ready: bool = False
    job: tuple[Simulation, Batch] | None = None


class WorkerPool:
    """Plays batches here and in worker processes. If a worker cannot start or dies, this process plays on."""

    def __init__(self) -> None:
        self.size = 0
        """How many workers have been asked for."""
        self.helpers: set[int | None] = set()
        """The process ids of the workers that have played a batch."""
        self._workers: list[_Worker] = []
        self._closed = False

    @property
    def helped(self) -> bool:
        """Whether a worker process has started and can take work."""
        return any(worker.ready for worker in self._workers)

    def grow(self, size: int) -> None:
        """Start workers until this many have been asked for. Each takes some milliseconds."""
        more, self.size = size - self.size, max(size, self.size)
        self._start(more)

    def grow_in_background(self, size: int) -> None:
        """Do as `grow` does, in a thread, so that the caller does not wait."""
        if size > self.size:
            more, self.size = size - self.size, size
            with suppress(RuntimeError):  # No thread can start.
                threading.Thread(target=self._start, args=(more,), daemon=True).start()

    def advance(self, simulations: Sequence[Simulation], seconds: float) -> None:
        """Collect the workers' results, give them more batches, and play here for about this long."""
        deadline = perf_counter() + seconds
        while True:
            for worker in list(self._workers):
                self._serve(worker, simulations)
            left = deadline - perf_counter()
            if left <= 0 or all(each.done for each in simulations):
                return
            if simulation := _furthest_behind(simulations):
                batch = simulation.claim(min(left, _OWN_BATCH_SECONDS), self._cache_limit)
                simulation.deliver(batch, *play_batch(batch))
            else:
                wait([worker.pipe for worker in self._workers], left)

    def close(self) -> None:
        """Stop the workers, and free this process's caches."""
        self._closed = True
        while self._workers:
            _stop(self._workers.pop())
        clear_caches()

    @property
    def _cache_limit(self) -> int:
        return min(CACHE_LIMIT, _TOTAL_CACHE_LIMIT // (self.size + 1))

    def _start(self, count: int) -> None:
        with suppress(OSError):  # No process can start.
            for _ in range(count):
                worker = _start_worker()
                self._workers.append(worker)
                if self._closed:
                    _stop(worker)
                    return

    def _serve(self, worker: _Worker, simulations: Sequence[Simulation]) -> None:
        """Take a worker's result if it has one, and give it another batch if it is idle."""
        try:
            if worker.pipe.poll():
                played = worker.pipe.recv()
                if worker.job:
                    worker.job[0].deliver(worker.job[1], *played)
                    self.helpers.add(worker.process.pid)
                worker.ready, worker.job = True, None
            if worker.ready and not worker.job and (simulation := _furthest_behind(simulations)):
                worker.job = simulation, simulation.claim(_BATCH_SECONDS, self._cache_limit)
                worker.pipe.send(worker.job[1])
        except (EOFError, OSError):
            self._workers.remove(worker)
            _stop(worker)
            if worker.job:
                worker.job[0].deliver(worker.job[1], *play_batch(worker.job[1]))


def run(
    simulations: Sequence[Simulation], cores: int, progress: Callable[[float], None] | None = None
) -> int:
    """Play every visit on up to this many cores, and return how many worker processes took part.

    `progress` is told the share that is done, about ten times a second.
    """
    games, pool, collects = sum(each.games for each in simulations), WorkerPool(), gc.isenabled()
    gc.disable()  # The only reference cycles are in the cache, which `clear_cache` breaks.
    try:
        pool.grow(workers_for(simulations, cores - 1))
        for simulation in simulations:
            while not simulation.done:
                pool.advance([simulation], 0.1)
                if progress:
                    progress(sum(len(each.sample) for each in simulations) / games)
    finally:
        pool.close()
        if collects:
            gc.enable()
    return len(pool.helpers)


def _furthest_behind(simulations: Sequence[Simulation]) -> Simulation | None:
    waiting = [each for each in simulations if each.claimed < each.games]
    return min(waiting, key=lambda each: each.claimed, default=None)


def _may_fork() -> bool:
    """Whether to fork workers, which saves their imports. It is safe only on Linux with a single thread."""
    try:
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    except OSError:
        return False


def _start_worker() -> _Worker:
    forks = _may_fork()
    context = multiprocessing.get_context("fork") if forks else multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs, ours if forks else None), daemon=True)
    with theirs, _ctrl_c_held(spawns=not forks):
        process.start()
    return _Worker(process, ours)


def _stop(worker: _Worker) -> None:
    worker.process.kill()
    worker.pipe.close()


@contextmanager
def _ctrl_c_held(spawns: bool) -> Iterator[None]:
    """Hold Ctrl-C back while a worker starts. It inherits that, so it prints no traceback as it loads."""
    if sys.platform == "win32":
        yield
        return
    if spawns:
        resource_tracker.ensure_running()  # Its first start would let Ctrl-C through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Connection, parents_end: Connection | None) -> None:
    """Play batches at low priority until the parent closes the pipe or dies. Ctrl-C is left to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parents_end:
        parents_end.close()
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(1)
    gc.disable()
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            pipe.send(play_batch(pipe.recv()))
