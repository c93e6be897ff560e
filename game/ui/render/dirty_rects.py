"""Keeping a surface up to date with a list of placed sprites, by repainting only what has changed."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import compress, count, zip_longest
from operator import ne

from pygame import Rect, Surface

from game.ui.render.sprite import Placed, paint


class DirtyRects:
    """Remembers what was last painted. The first sprite must cover the whole sheet."""

    def __init__(self, size: tuple[int, int], crowd: float = math.inf) -> None:
        """With more than a `crowd` of changes in a frame, all sprites are rubbed out and painted again."""
        self._crowd = crowd
        self.whole = Rect((0, 0), size)
        self._shown: list[Placed] = []
        self._rects: list[Rect] = []

    def repaint(
        self,
        surface: Surface,
        placed: list[Placed],
        stale: Sequence[Rect] = (),
        at: tuple[int, int] = (0, 0),
    ) -> list[Rect]:
        """Paint what differs from the last call, and the `stale` areas too. Return the areas painted."""
        if placed == self._shown and not stale:
            return []
        same = next(compress(count(), map(ne, self._shown, placed)), min(len(self._shown), len(placed)))
        old, self._rects = self._rects, [*self._rects[:same], *map(_rect, placed[same:])]
        shown, self._shown = self._shown, placed
        areas = [*map(Rect, stale)]
        differing = _differing(shown[same:], placed[same:])
        if same and len(differing) > self._crowd:
            return [self._start_over(surface, [*areas, *old[1:]], at)]
        areas = _merged([*areas, *map(_rect, differing)])
        for area in areas:
            surface.set_clip(area.clip(self.whole).move(at))
            paint(surface, [placed[index] for index in area.collidelistall(self._rects)], *at)
        surface.set_clip(None)
        return areas

    def _start_over(self, surface: Surface, soiled: list[Rect], at: tuple[int, int]) -> Rect:
        """Cover those areas with the first sprite, paint all the others, and return the area round it all."""
        ground = self._shown[0][0].surface
        surface.set_clip(self.whole.move(at))
        surface.blits([(ground, area.move(at), area) for area in soiled], doreturn=False)
        paint(surface, self._shown[1:], *at)
        surface.set_clip(None)
        first, *others = *soiled, *self._rects[1:]
        return first.unionall(others)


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
    """The fewest sprites without which two orders agree: all but a longest run that keeps its order."""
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
