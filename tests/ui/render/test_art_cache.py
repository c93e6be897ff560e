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
    gallery = ArtCache(100, stalled := Stalled())
    assert gallery.get("a", Picture) is gallery.get("a", Picture) is None
    assert gallery.waiting and not gallery.collect()
    (future,) = stalled.futures
    future.set_result(Picture(7))
    assert gallery.collect()
    gallery.begin()
    assert gallery.get("a", Picture) == Picture(7) and not gallery.waiting


def test_the_longest_unused_go_but_never_what_is_on_the_screen():
    gallery, made = ArtCache(25), []

    def frame(*keys):
        gallery.begin()
        for key in keys:
            gallery.get(key, lambda key=key: made.append(key) or Picture())

    for key in "abacab":
        frame(key)
    assert made == list("abcb") and gallery.pixels == 20
    made.clear()
    frame(*"wxyz")
    frame(*"wxyz")
    assert made == list("wxyz") and gallery.pixels == 40


def test_what_the_screen_lacks_goes_before_what_was_ordered_ahead():
    gallery = ArtCache(100, stalled := Stalled())
    gallery.order("ahead", Picture)
    gallery.begin()
    gallery.get("shown", Picture)
    gallery.collect()
    assert [future.cancelled() for future in stalled.futures] == [True, False]


def test_a_fault_on_the_thread_reaches_the_frame_loop():
    gallery = ArtCache(100, ThreadPoolExecutor(1))
    gallery.get("a", lambda: 1 / 0)
    gallery.wait()
    with pytest.raises(ZeroDivisionError):
        gallery.collect()
    gallery.close()
