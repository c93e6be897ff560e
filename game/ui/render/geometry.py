"""Points, boxes and easing, in the 1280×720 units that every scene is laid out in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720
Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.h

    @property
    def cx(self) -> float:
        """The x of the middle."""
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        """The y of the middle."""
        return self.y + self.h / 2

    @property
    def center(self) -> Point:
        """The middle."""
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        """Whether a point is inside."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def grown(self, by: float) -> "Box":
        """The box with each edge moved outward."""
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def moved(self, right: float = 0, down: float = 0) -> "Box":
        """The same box elsewhere."""
        return Box(self.x + right, self.y + down, self.w, self.h)

    def inset(self, sides: float, top: float = 0, bottom: float = 0) -> "Box":
        """What is left inside margins."""
        return Box(self.x + sides, self.y + top, self.w - 2 * sides, self.h - top - bottom)

    def columns(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        """Boxes side by side. Those whose width is None share what is left."""
        return [self._replace(x=x, w=w) for x, w in _spans(self.x, self.w, widths, gap)]

    def rows(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        """Boxes one under another. Those whose height is None share what is left."""
        return [self._replace(y=y, h=h) for y, h in _spans(self.y, self.h, heights, gap)]

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        w, h = (self.w + gap) / columns, (self.h + gap) / rows
        return [
            Box(self.x + column * w, self.y + row * h, w - gap, h - gap)
            for row in range(rows)
            for column in range(columns)
        ]


def _spans(start: float, room: float, lengths: Sequence[float | None], gap: float) -> Iterator[Point]:
    spare = room - gap * (len(lengths) - 1) - sum(length or 0 for length in lengths)
    for length in lengths:
        length = spare / lengths.count(None) if length is None else length
        yield start, length
        start += length + gap


STAGE = Box(0, 0, WIDTH, HEIGHT)


def around(center: Point, w: float, h: float) -> Box:
    """The box of this size with that middle."""
    return Box(center[0] - w / 2, center[1] - h / 2, w, h)


def progress(time: float, start: float, end: float) -> float:
    """How far a time is through a span, from 0 to 1."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


def ease(share: float) -> float:
    """Start and stop gently."""
    return share * share * (3 - 2 * share)


def between(start: Point, end: Point, share: float) -> Point:
    """The point that share of the way along a line."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
