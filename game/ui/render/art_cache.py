"""A cache of large pictures, which are rasterized on another thread."""

import sys
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from typing import Protocol, TypeVar, cast


class Picture(Protocol):
    """Anything that the cache can hold."""

    @property
    def pixels(self) -> int:
        """Its size, in pixels."""


_P = TypeVar("_P", bound=Picture)


class ArtCache:
    """Keeps pictures by key, and drops the least recently used when there are more than `capacity` pixels.

    A picture that the last frame used is never dropped. Without an `executor`, pictures are made on request.
    """

    def __init__(self, capacity: float, executor: Executor | None = None) -> None:
        self.capacity, self.executor = capacity, executor
        self._kept: dict[Hashable, Picture] = {}
        """The most recently used is last."""
        self._orders: dict[Hashable, Future[Picture]] = {}
        self._wanted: set[Hashable] = set()
        self._missed: set[Hashable] = set()

    @property
    def waiting(self) -> bool:
        """Whether the last frame asked for a picture that was not ready."""
        return bool(self._missed)

    @property
    def pixels(self) -> int:
        """The total size of the pictures in the cache."""
        return sum(picture.pixels for picture in self._kept.values())

    def begin(self) -> None:
        """Start a frame."""
        self._wanted, self._missed = set(), set()

    def get(self, key: Hashable, make: Callable[[], _P]) -> _P | None:
        """The picture with this key, or None while it is being made."""
        self._wanted.add(key)
        if key not in self._kept:
            if self.executor:
                self._missed.add(key)
                self.order(key, make)
                return None
            self._keep(key, make())
        self._kept[key] = self._kept.pop(key)
        return cast(_P, self._kept[key])

    def order(self, key: Hashable, make: Callable[[], Picture]) -> None:
        """Start making a picture that will be needed soon. Call this in each frame to keep it cached."""
        self._wanted.add(key)
        if self.executor and key not in self._kept and key not in self._orders:
            self._orders[key] = self.executor.submit(make)

    def collect(self) -> bool:
        """Store the pictures that are ready, and return whether the last frame was waiting for one."""
        if self._missed:
            self._withdraw_unneeded()
        ready = [key for key, order in self._orders.items() if order.done()]
        for key in ready:
            self._keep(key, self._orders.pop(key).result())
        if ready and self.executor and not self._orders:
            self.executor.submit(_release_memory)
        return not self._missed.isdisjoint(ready)

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """Within this block, make each picture when it is asked for, and not on the other thread."""
        executor, self.executor = self.executor, None
        try:
            yield
        finally:
            self.executor = executor

    def wait(self) -> None:
        """Block until every ordered picture has been made. The frame loop must not call this."""
        for order in list(self._orders.values()):
            with suppress(CancelledError):
                order.exception()

    def close(self) -> None:
        """Stop making pictures."""
        if self.executor:
            self.executor.shutdown(cancel_futures=True)

    def _withdraw_unneeded(self) -> None:
        """Cancel the orders that the last frame did not need, so that those it did need are made first."""
        for key in self._orders.keys() - self._wanted:
            if self._orders[key].cancel():
                del self._orders[key]

    def _keep(self, key: Hashable, picture: Picture) -> None:
        unused = [each for each in self._kept if each not in self._wanted]
        self._kept[key] = picture
        for each in unused:
            if self.pixels > self.capacity:
                del self._kept[each]


def _release_memory() -> None:
    """Ask glibc to return freed memory to the system. It would keep about 50 MB after a run at 1080p."""
    if sys.platform == "linux":
        import ctypes  # Here, to keep it out of the launch time.

        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
