"""Keeping a surface up to date with a list of placed sprites, by repainting only what has changed."""

import math
from collections.abc import Iterable
from itertools import accumulate, compress, count, zip_longest
from operator import ne

from pygame import Rect, Surface

from game.ui.sprite import Placed, paint


class Sheet:
    """Remembers what was last painted. The first sprite must cover the whole sheet."""

    def __init__(self, size: tuple[int, int], crowd: float = math.inf) -> None:
        """With more than a `crowd` of sprites past the first change, one area round them all is painted."""
        self._crowd = crowd
        self.whole = Rect((0, 0), size)
        self._shown: list[Placed] = []
        self._rects: list[Rect] = []
        self._owed: list[Rect] = []

    def repaint(
        self,
        surface: Surface,
        placed: list[Placed],
        stale: Iterable[Rect] = (),
        at: tuple[int, int] = (0, 0),
        share: float = math.inf,
    ) -> list[Rect]:
        """Paint what differs from last time, and the `stale` areas too. Returns the areas painted.

        Once that `share` of the sheet has been painted, the rest is left for the next call.
        """
        same = next(compress(count(), map(ne, self._shown, placed)), min(len(self._shown), len(placed)))
        old, new = self._rects[same:], list(map(_rect, placed[same:]))
        self._rects[same:] = new
        areas = [*self._owed, *map(Rect, stale)]
        if len(new) > self._crowd:
            areas = [new[0].unionall([*areas, *old, *new])]
        else:
            areas = _merged([*areas, *map(_rect, _differing(self._shown[same:], placed[same:]))])
        now = 1 + sum(painted < share * _area(self.whole) for painted in accumulate(map(_area, areas)))
        areas, self._owed = areas[:now], areas[now:]
        for area in areas:
            surface.set_clip(area.clip(self.whole).move(at))
            paint(surface, [placed[index] for index in area.collidelistall(self._rects)], *at)
        surface.set_clip(None)
        self._shown = placed
        return areas


def _rect(placed: Placed) -> Rect:
    return Rect(placed[1:3], placed[0].surface.size)


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _differing(old: list[Placed], new: list[Placed]) -> set[Placed]:
    """The sprites that have come, gone, moved or changed places in the order."""
    differing = set(old).symmetric_difference(new)
    stayed = ([each for each in frame if each not in differing] for frame in (old, new))
    return differing.union(*(filter(None, pair) for pair in zip_longest(*stayed) if pair[0] != pair[1]))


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
