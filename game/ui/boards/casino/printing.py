"""Draws the lines, words and colors that are printed on the casino felt."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from game.ui.art import die
from game.ui.boards.casino.layout import Faces, Spot, picker_of
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import (
    BLACK,
    BRONZE,
    CREAM,
    GOLD,
    HIGH_EDGE,
    LEMON,
    LOSS,
    LOW_EDGE,
    MIDDLING_EDGE,
    SKY,
    SMALL_TEXT,
    SMALLEST_TEXT,
    faded,
)

LINES = faded(CREAM, 0xB0)


def draw_lines(canvas: Canvas, spots: Mapping[str, Spot]) -> None:
    """Draw the outline of every spot."""
    for name, spot in spots.items():
        box = spot.box
        if name.startswith("place-"):
            canvas.box(box._replace(y=76, h=188), faded(BLACK, 0x14), 8, LINES, 1.5)
            for y in (box.y, box.bottom):
                canvas.box(Box(box.x, y - 0.5, box.w, 1), LINES, 0)
        elif spot.cell:
            if any(other.box.y == box.y and abs(other.box.right - box.x) < 1 for other in spots.values()):
                canvas.box(Box(box.x, box.y, 1, box.h), faded(CREAM, 0x60), 0)
        elif not picker_of(name):
            canvas.box(box, faded(BLACK, 0x14), 8, LINES, 2.5 if name == "pass" else 1.5)
    for name, words in (("hard-4", "HARD WAYS"), ("any-7", "ONE ROLL")):
        at = 1077, spots[name].box.y - 10
        canvas.text(words, at, SMALLEST_TEXT, GOLD, "bold", "center", spacing=3, exact=True)


def draw_print(canvas: Canvas, spot: Spot, taken: bool, lift: float, alpha: float) -> None:
    """Draw a spot's words and dice, except those that its chips would partly hide."""
    printed = tuple(item for item in spot.printed if not (taken and math.dist(item.at, spot.chips) < 12))

    def draw() -> None:
        for item in printed:
            if isinstance(item, Faces):
                die.draw_pair(canvas, item.dice, item.at, item.size)
            else:
                canvas.text(
                    item.text, item.at, item.size, item.color, item.face, "center", item.fit, item.spacing
                )

    canvas.layer(printed, draw, (0 if taken else spot.slack, -lift), alpha)


def draw_marks(canvas: Canvas, box: Box, targets: frozenset[int], marks: frozenset[int]) -> None:
    """Draw a bonus bet's numbers, with those already made in gold."""

    def draw() -> None:
        row = Box(box.x + 70, box.y, box.w - 114, box.h)
        for number, cell in zip(sorted(targets), row.grid(len(targets)), strict=True):
            made = number in marks
            canvas.box(
                around(cell.center, 25, 25), GOLD if made else None, 13, None if made else faded(CREAM, 0x70)
            )
            canvas.text(
                str(number), cell.center, SMALL_TEXT, BRONZE if made else CREAM, "bold", "center", exact=True
            )

    canvas.layer((box, marks), draw)


class Tint(NamedTuple):
    """The colors for house edges up to `bound`. Blue, yellow and red suit color-blind players too."""

    name: str
    bound: Fraction
    felt: str
    ink: str


TINTS = (
    Tint("Blue", Fraction(2, 100), LOW_EDGE, SKY),
    Tint("Yellow", Fraction(7, 100), MIDDLING_EDGE, LEMON),
    Tint("Red", Fraction(1), HIGH_EDGE, LOSS),
)


def edge_tint(share: Fraction) -> Tint:
    """The tint of a house edge."""
    return next(tint for tint in TINTS if share <= tint.bound)
