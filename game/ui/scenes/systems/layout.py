"""The layout of the Systems screen, and text helpers that its scenes share."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.text import TextRenderer
from game.ui.render.theme import CREAM, GOLD, MUTED, SMALL_TEXT, Face, faded

CARD = Box(44, 78, 376, 546)
RESULTS = Box(434, 78, 802, 542)
BAR = Box(RESULTS.x, 644, RESULTS.w, 56)
"""The buttons under the results."""
CARD_BAR = BAR._replace(x=CARD.x, w=CARD.w)
EDITOR = RESULTS._replace(y=396, h=312)


_GAP, _INDENT = 3, 12
_LONGEST = 300


@lru_cache(maxsize=1024)
def wrapped(text: str, size: float, face: Face, room: float, most: int) -> tuple[str, ...]:
    """Break text into lines before there is a canvas to measure on. Past `most`, the rest is left out."""
    lines = TextRenderer(1).wrap(text[:_LONGEST], size, face, room)
    return tuple(lines) if len(lines) <= most else (*lines[: most - 1], f"{lines[most - 1][:-2]}…")


@lru_cache(maxsize=1024)
def width_of(text: str, size: float, face: Face) -> float:
    """Measure a line before there is a canvas to measure on."""
    return TextRenderer(1).width(text[:_LONGEST], size, face)


def pages_of(lines: Sequence[str], room: Box, size: float = SMALL_TEXT) -> list[list[str]]:
    """Split lines into as many lists as it takes for each to fit."""
    pages: list[list[str]] = [[]]
    for line in lines:
        if pages[-1] and sum(_height(each, room, size) for each in (*pages[-1], line)) > room.h + _GAP:
            pages.append([])
        pages[-1].append(line)
    return pages


def draw_lines(
    canvas: Canvas, room: Box, lines: Sequence[str], lit: Collection[int] = (), size: float = SMALL_TEXT
) -> None:
    """Draw as many lines as fit, with the lit ones among them. `lit` holds their indexes."""
    shown, height = list(range(len(lines))), sum(_height(line, room, size) for line in lines)
    while len(shown) > 1 and height > room.h + _GAP:
        dropped = next((index for index in reversed(shown) if index not in lit), shown[-1])
        shown.remove(dropped)
        height -= _height(lines[dropped], room, size)
    y, leading = room.y, size + _GAP
    for index in shown:
        line = lines[index]
        if index in lit:
            box = Box(room.x - 6, y - 1, room.w + 12, _height(line, room, size) - 1)
            canvas.box(box, faded(GOLD, 0x30), 5, GOLD)
        for number, text in enumerate(_parts(line, room, size)):
            at = room.x + (_INDENT if number else 0), y + (number + 0.5) * leading
            canvas.text(text, at, size, CREAM if index in lit or not lit else MUTED, exact=True)
        y += _height(line, room, size)


def _parts(line: str, room: Box, size: float) -> tuple[str, ...]:
    return wrapped(line, size, "plain", room.w - _INDENT / 2, most=3)


def _height(line: str, room: Box, size: float) -> float:
    return len(_parts(line, room, size)) * (size + _GAP) + _GAP
