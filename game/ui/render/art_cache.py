"""Large pictures, made away from the frame loop and kept for a while."""

import sys
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from typing import Protocol, TypeVar, cast


class Picture(Protocol):
    """What a gallery keeps."""

    @property
    def pixels(self) -> int:
        """Its size in memory."""


_P = TypeVar("_P", bound=Picture)


class ArtCache:
    """Pictures by key. Past `room` pixels, the longest unused go, but never one that the last frame wanted.

    Without an `executor`, a picture is made when it is asked for.
    """

    def __init__(self, room: float, executor: Executor | None = None) -> None:
        self.room, self.executor = room, executor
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
        """The size of all that is kept."""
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
        """Have a picture made that will be needed soon, and keep it for as long as each frame asks."""
        self._wanted.add(key)
        if self.executor and key not in self._kept and key not in self._orders:
            self._orders[key] = self.executor.submit(make)

    def collect(self) -> bool:
        """Take in the pictures that are ready, and tell whether the last frame missed one of them."""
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
        """Make pictures when they are asked for, for a drawing that will not be made again."""
        executor, self.executor = self.executor, None
        try:
            yield
        finally:
            self.executor = executor

    def wait(self) -> None:
        """Block until all that has been ordered is made. It is for another thread than the frame loop's."""
        for order in list(self._orders.values()):
            with suppress(CancelledError):
                order.exception()

    def close(self) -> None:
        """Stop making pictures."""
        if self.executor:
            self.executor.shutdown(cancel_futures=True)

    def _withdraw_unneeded(self) -> None:
        """Let what the screen needs go before what was ordered ahead, or for a scene that has gone."""
        for key in self._orders.keys() - self._wanted:
            if self._orders[key].cancel():
                del self._orders[key]

    def _keep(self, key: Hashable, picture: Picture) -> None:
        unused = [each for each in self._kept if each not in self._wanted]
        self._kept[key] = picture
        for each in unused:
            if self.pixels > self.room:
                del self._kept[each]


def _release_memory() -> None:
    """Ask glibc to return freed memory to the system. It would keep about 50 MB after a run at 1080p."""
    if sys.platform == "linux":
        import ctypes  # Here, to keep it out of the launch time.

        if malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            malloc_trim(0)
