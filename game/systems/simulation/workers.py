"""Many games of a system, shared among the cores. Who plays a game has no effect on its result."""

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
from game.systems.engine.fast import MOST_STEPS
from game.systems.model import System
from game.systems.simulation.sample import Batch, Sample, forget_players, play_batch
from game.systems.visit import Visit

GAMES = 10_000
MOST_GAMES = 1_000_000
MOST_IN_ALL = 4 * MOST_GAMES
_BATCH_SECONDS = 0.06
_WORTH_SHARING = 500_000
"""Fewer rolls than this are played before another process could start."""
_SHARED_STEPS = 3 * MOST_STEPS
_MOST_HELPERS = 60
"""Windows cannot wait for more."""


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
    """One system's games. The sample grows as a crew plays them."""

    def __init__(self, system: System, visit: Visit, games: int, seed: str, charted: bool = False) -> None:
        check_games(games)
        self.system, self.visit, self.games, self.seed = system, visit, games, seed
        self.sample = Sample()
        self.claimed = 0
        self._charted = charted
        self._early: dict[int, Sample] = {}
        self._pace = 1.0
        """Seconds a game, in the last batch."""

    @property
    def done(self) -> bool:
        """Whether every game is in the sample."""
        return len(self.sample) == self.games

    def claim(self, seconds: float, most_steps: int) -> Batch:
        """Take the next games, about this much work."""
        size = max(1, min(int(seconds / self._pace), self.claimed + 8))
        games = range(self.claimed, min(self.claimed + size, self.games))
        self.claimed = games.stop
        return Batch(self.system, self.visit, self.seed, games, self._charted, most_steps)

    def deliver(self, batch: Batch, sample: Sample, seconds: float) -> None:
        """Hand a batch in. It joins the sample once all the games before it have."""
        self._pace = max(seconds, 1e-6) / len(sample)
        self._early[batch.games.start] = sample
        while following := self._early.pop(len(self.sample), None):
            self.sample.extend(following)


class WorkerPool:
    """This process and some helpers. If they cannot start, or die, this process plays their games."""

    def __init__(self, helpers: int) -> None:
        self._helpers = min(helpers, _MOST_HELPERS)
        self._most_steps = min(MOST_STEPS, _SHARED_STEPS // (self._helpers + 1))
        self._pool: ProcessPoolExecutor | None = None
        self._arrivals: list[Future[int]] = []
        self._out: dict[Future[tuple[Sample, float]], tuple[Simulation, Batch]] = {}
        if helpers:
            try:
                context = multiprocessing.get_context("fork" if _may_fork() else "spawn")
                self._pool = ProcessPoolExecutor(self._helpers, context, _start_helper)
                self._arrivals = [self._pool.submit(os.getpid) for _ in range(self._helpers)]
            except (OSError, NotImplementedError, BrokenExecutor):
                self._dismiss()

    @property
    def helped(self) -> bool:
        """Whether a helper has started and can take work."""
        return self._pool is not None and any(arrival.done() for arrival in self._arrivals)

    def advance(self, simulations: Sequence[Simulation], seconds: float) -> None:
        """Collect what the helpers have done, give them more, and play here for about this long."""
        deadline = perf_counter() + seconds
        while True:
            self._collect()
            self._hand_out(simulations)
            left = deadline - perf_counter()
            if left <= 0 or all(each.done for each in simulations):
                return
            if simulation := _furthest_behind(simulations):
                batch = simulation.claim(min(left, _BATCH_SECONDS / 2), self._most_steps)
                simulation.deliver(batch, *play_batch(batch))
            else:
                wait(self._out, left, FIRST_COMPLETED)

    def close(self, wait: bool = False) -> None:
        """Let the helpers go, and free the kept steps.

        A program that is about to exit must `wait`, or Python may print a fault as it closes the pool twice.
        """
        self._dismiss(wait)
        forget_players()

    def _dismiss(self, wait: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=True)
        self._pool = None

    def _collect(self) -> None:
        for future in [future for future in self._out if future.done()]:
            simulation, batch = self._out.pop(future)
            if future.cancelled() or isinstance(future.exception(), BrokenExecutor):
                self._dismiss()
                simulation.deliver(batch, *play_batch(batch))
            else:
                simulation.deliver(batch, *future.result())

    def _hand_out(self, simulations: Sequence[Simulation]) -> None:
        while self._pool and self.helped and len(self._out) < 2 * self._helpers:
            if not (simulation := _furthest_behind(simulations)):
                return
            batch = simulation.claim(_BATCH_SECONDS, self._most_steps)
            try:
                self._out[self._pool.submit(play_batch, batch)] = simulation, batch
            except (OSError, BrokenExecutor):
                self._dismiss()
                simulation.deliver(batch, *play_batch(batch))


def run(
    simulations: Sequence[Simulation], cores: int, progress: Callable[[float], None] | None = None
) -> None:
    """Play every game on up to this many cores, telling the share done about ten times a second."""
    games = sum(each.games for each in simulations)
    rolls = sum(each.games * each.visit.usual_rolls for each in simulations)
    crew = WorkerPool(min(max(0, cores - 1), rolls // _WORTH_SHARING))
    try:
        for simulation in simulations:
            while not simulation.done:
                crew.advance([simulation], 0.1)
                if progress:
                    progress(sum(len(each.sample) for each in simulations) / games)
    finally:
        crew.close(wait=True)


def _furthest_behind(simulations: Sequence[Simulation]) -> Simulation | None:
    waiting = [each for each in simulations if each.claimed < each.games]
    return min(waiting, key=lambda each: each.claimed, default=None)


def _may_fork() -> bool:
    """A forked helper has nothing to import, but only on Linux, and with no other thread, is that safe."""
    try:
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    except OSError:
        return False


def _start_helper() -> None:
    """A helper leaves Ctrl-C to its parent, gives way to it, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(1)
    gc.disable()  # Its only circles are kept steps, which `FastPlayer.forget` breaks.
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
