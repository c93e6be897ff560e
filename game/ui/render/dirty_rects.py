"""Keeps a surface up to date with a list of placed sprites, by repainting only what has changed."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import compress, count, zip_longest
from operator import ne

from pygame import Rect, Surface

from game.ui.render.sprite import Placed, paint


class DirtyRects:
    """Remembers the sprites that were last painted on a surface. The first must cover the whole surface."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.whole = Rect((0, 0), size)
        self.postponed: list[Rect] = []
        """The areas that the last call left for the next."""
        self._shown: list[Placed] = []
        self._rects: list[Rect] = []

    def repaint(
        self,
        surface: Surface,
        placed: list[Placed],
        stale: Sequence[Rect] = (),
        at: tuple[int, int] = (0, 0),
        most_pixels: float = math.inf,
    ) -> list[Rect]:
        """Paint what differs from the last call, and the `stale` areas too. Return the areas painted.

        Once `most_pixels` have been painted, the other areas are left for the next call.
        """
        if placed == self._shown and not (stale or self.postponed):
            return []
        same = next(compress(count(), map(ne, self._shown, placed)), min(len(self._shown), len(placed)))
        differing = _differing(self._shown[same:], placed[same:])
        self._shown, self._rects = placed, [*self._rects[:same], *map(_rect, placed[same:])]
        self.postponed, painted = _merged([*self.postponed, *map(Rect, stale), *map(_rect, differing)]), []
        while self.postponed and most_pixels > 0:
            painted.append(area := self.postponed.pop(0))
            most_pixels -= _area(area)
            surface.set_clip(area.clip(self.whole).move(at))
            paint(surface, [placed[index] for index in area.collidelistall(self._rects)], *at)
        surface.set_clip(None)
        return painted


def _rect(placed: Placed) -> Rect:
    return Rect(placed[1:3], placed[0].surface.size)


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _differing(old: list[Placed], new: list[Placed]) -> set[Placed]:
    """The sprites that have come, gone, moved or changed places in the order."""
    differing = set(old).symmetric_difference(new)
    were, are = ([each for each in frame if each not in differing] for frame in (old, new))
    if were == are:
        return differing
    if not len(were) == len(are) == len(set(were)):  # One sprite lies on itself, so places are ambiguous.
        return differing.union(*(filter(None, pair) for pair in zip_longest(were, are) if pair[0] != pair[1]))
    return differing.union(_out_of_order(were, are))


def _out_of_order(were: list[Placed], are: list[Placed]) -> list[Placed]:
    """Return the fewest sprites that must be removed for both lists to be in the same order."""
    old_place = {each: index for index, each in enumerate(were)}
    ends: list[int] = []
    lengths = []
    for each in are:
        length = bisect_left(ends, old_place[each])
        ends[length : length + 1] = [old_place[each]]
        lengths.append(length)
    strays, wanted = [], len(ends) - 1
    for each, length in zip(reversed(are), reversed(lengths), strict=True):
        if length == wanted:
            wanted -= 1
        else:
            strays.append(each)
    return strays


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Join rectangles that overlap, unless that would take in much that neither covers."""
    merged: list[Rect] = []
    for rect in rects:
        for index in reversed(rect.collidelistall(merged)):
            both = rect.union(merged[index])
            if _area(both) <= 1.2 * (_area(rect) + _area(merged[index])):
                rect = both
                del merged[index]
        merged.append(rect)
    return merged
