"""Work that is done a slice at a time, so that the window stays alive."""

import time
from collections.abc import Callable, Generator


class SlicedTask:
    """A generator that yields how far it is, from 0 to 1, and returns what is to be done at its end."""

    def __init__(self, steps: Generator[float, None, Callable[[], object]]) -> None:
        self.share = 0.0
        self._steps = steps

    def run_for(self, seconds: float) -> Callable[[], object] | None:
        """Do one step or more. Once the work has ended, return what follows it."""
        deadline = time.perf_counter() + seconds
        try:
            self.share = next(self._steps)
            while time.perf_counter() < deadline:
                self.share = next(self._steps)
        except StopIteration as end:
            follows: Callable[[], object] = end.value
            return follows
        return None

    def cancel(self) -> None:
        """Stop, with nothing to follow."""
        self._steps.close()
