"""What is marked on a Classic table: printed on felt, or chalked on the alley's paving."""

import math
import random
from collections.abc import Iterator
from functools import partial

from pygame import Surface

from game.rules.house import House
from game.ui.boards.casino.layout import NUMERALS
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, between
from game.ui.render.theme import BLACK, CREAM, GOLD, faded

NUMBERS = Box(340, 312, 600, 52)
PASS_LINE = Box(300, 526, 680, 74)

_PRINT, _SHADE = faded(CREAM, 0xC8), faded(BLACK, 0x18)
_OVERSHOOT, _WOBBLE = 3, 1.4
"""How far a chalk line runs past its corner, and strays from the straight."""


def number_box(house: House, number: int) -> Box:
    """Where a point is marked."""
    return NUMBERS.grid(len(house.numbers), gap=12)[house.numbers.index(number)]


def draw_markings(canvas: Canvas, house: House, chalked: bool) -> None:
    """Draw the points and the pass line."""
    canvas.layer(("points", house.name), lambda: _draw_numbers(canvas, house, chalked))
    canvas.layer(("pass line", chalked), lambda: _draw_pass_line(canvas, chalked))


def draw_lit(canvas: Canvas, box: Box, chalked: bool) -> None:
    """Light a point's box, or the pass line."""
    radius = 4 if chalked else box.h / 2 if box == PASS_LINE else 10
    canvas.box(box, faded(GOLD, 0x24), radius, GOLD, 3)


def _draw_numbers(canvas: Canvas, house: House, chalked: bool) -> None:
    for number in house.numbers:
        box = number_box(house, number)
        if chalked:
            _chalk(canvas, box)
        else:
            canvas.box(box, _SHADE, 10, _PRINT, 2)
        numeral = str(number) if chalked else NUMERALS.get(number, str(number))
        size = 38 if numeral.isdigit() else 28
        canvas.text(numeral, box.center, size, CREAM if chalked else GOLD, "serif", "center")


def _draw_pass_line(canvas: Canvas, chalked: bool) -> None:
    if chalked:
        _chalk(canvas, PASS_LINE)
    else:
        canvas.box(PASS_LINE, _SHADE, PASS_LINE.h / 2, _PRINT, 2.5)
        canvas.box(PASS_LINE.grown(-6), None, PASS_LINE.h / 2 - 6, faded(GOLD, 0x66))
    canvas.text("PASS LINE", (PASS_LINE.x + 165, PASS_LINE.cy), 38, CREAM, "serif", "center", spacing=6)


def _chalk(canvas: Canvas, box: Box) -> None:
    canvas.once(box.grown(2 * _OVERSHOOT), partial(_chalk_lines, box, canvas.scale))


def _chalk_lines(box: Box, scale: float, size: shapes.Size) -> Surface:
    """Draw a box in chalk: each side is three broken lines on top of one another."""
    rng, near = random.Random(box.x), 2 * _OVERSHOOT
    right, bottom, past = near + box.w, near + box.h, _OVERSHOOT
    sides: list[tuple[Point, Point]] = [((near - past, y), (right + past, y)) for y in (near, bottom)]
    sides += [((x, near - past), (x, bottom + past)) for x in (near, right)]
    strokes = ""
    for start, end in sides:
        for width, opacity in ((4.5, 0.16), (2.2, 0.6), (1.2, 0.7)):
            path = "".join(f"M{a[0]} {a[1]} {b[0]} {b[1]}" for a, b in _dashes(start, end, rng))
            strokes += f'<path d="{path}" stroke-width="{width}" opacity="{opacity}"/>'
    return shapes.vector(f'<g transform="scale({scale})" fill="none" stroke="{CREAM}">{strokes}</g>', size)


def _dashes(start: Point, end: Point, rng: random.Random) -> Iterator[tuple[Point, Point]]:
    """A wobbling line, in pieces of uneven length."""
    length, along, stray = math.dist(start, end), 0.0, 0.0

    def point(distance: float, aside: float) -> Point:
        x, y = between(start, end, min(1, distance / length))
        return x + aside, y + aside

    while along < length - 1:
        dash, next_stray = rng.uniform(9, 46), rng.uniform(-_WOBBLE, _WOBBLE)
        yield point(along, stray), point(along + dash, next_stray)
        along, stray = along + dash + rng.uniform(1, 4), next_stray
