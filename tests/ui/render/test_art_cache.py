from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import NamedTuple

import pytest

from game.ui.render.art_cache import ArtCache


class Picture(NamedTuple):
    pixels: int = 10


class Stalled(Executor):
    def __init__(self):
        self.futures = []

    def submit(self, fn):
        self.futures.append(Future())
        return self.futures[-1]


def test_a_picture_is_missing_until_it_is_made_and_is_made_once():
    art_cache = ArtCache(100, stalled := Stalled())
    assert art_cache.get("a", Picture) is art_cache.get("a", Picture) is None
    assert art_cache.waiting and not art_cache.collect()
    (future,) = stalled.futures
    future.set_result(Picture(7))
    assert art_cache.collect()
    art_cache.begin()
    assert art_cache.get("a", Picture) == Picture(7) and not art_cache.waiting


def test_the_longest_unused_go_but_never_what_is_on_the_screen():
    art_cache, made = ArtCache(25), []

    def frame(*keys):
        art_cache.begin()
        for key in keys:
            art_cache.get(key, lambda key=key: made.append(key) or Picture())

    for key in "abacab":
        frame(key)
    assert made == list("abcb") and art_cache.pixels == 20
    made.clear()
    frame(*"wxyz")
    frame(*"wxyz")
    assert made == list("wxyz") and art_cache.pixels == 40


def test_what_the_screen_lacks_goes_before_what_was_ordered_ahead():
    art_cache = ArtCache(100, stalled := Stalled())
    art_cache.order("ahead", Picture)
    art_cache.begin()
    art_cache.get("shown", Picture)
    art_cache.collect()
    assert [future.cancelled() for future in stalled.futures] == [True, False]


def test_a_fault_on_the_thread_reaches_the_frame_loop():
    art_cache = ArtCache(100, ThreadPoolExecutor(1))
    art_cache.get("a", lambda: 1 / 0)
    art_cache.wait()
    with pytest.raises(ZeroDivisionError):
        art_cache.collect()
    art_cache.close()
