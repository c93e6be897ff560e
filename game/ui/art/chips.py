"""Chips, stacks and the puck."""

import math
import re

import pygame

from game.rules.money import DOLLAR, dollars, plain
from game.ui.render import shapes
from game.ui.render.assets import drawing
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, around
from game.ui.render.sprite import Sprite
from game.ui.render.theme import (
    BLACK,
    CHIP_LABEL,
    CHIP_SPOT,
    CLAYS,
    CREAM,
    INK,
    OTHER_CHIP_SPOTS,
    PUCK_OFF,
    PUCK_ON,
    SMALLEST_TEXT,
    faded,
)

VALUES = tuple(value * DOLLAR for value in CLAYS)
"""The chips in the rack, in cents."""
TALLEST = 4
_RISE = 0.065
"""The thickness of a chip, as a share of its width."""
_TAG_HEIGHT = 17


def next_value(value: int, step: int) -> int:
    """The chip that is `step` places along the rack, stopping at either end."""
    return VALUES[min(len(VALUES) - 1, max(0, VALUES.index(value) + step))]


def break_down(cents: int) -> list[int]:
    """The largest chips that an amount is made of, largest first."""
    chips: list[int] = []
    for value in reversed(VALUES):
        count = min(TALLEST - len(chips), cents // value)
        chips += [value] * count
        cents -= value * count
    return chips or [VALUES[0]]


def short_label(cents: int) -> str:
    """An amount in seven characters at most."""
    for size, suffix in ((10**9, "B"), (10**6, "M"), (10**3, "K")):
        if cents >= size * DOLLAR and (cents >= 10_000 * DOLLAR or cents % (size * DOLLAR) == 0):
            return f"{cents // (size * DOLLAR // 10) / 10:g}{suffix}"
    return plain(cents)


def _clay(canvas: Canvas, value: int, size: float, turn: int = 0) -> Sprite:
    side = canvas.px(size)

    def make() -> Sprite:
        source = drawing("chip").replace('"currentColor"', f'"{CLAYS[value // DOLLAR]}"')
        source = source.replace(CHIP_SPOT, OTHER_CHIP_SPOTS.get(value // DOLLAR, CHIP_SPOT))
        return Sprite(shapes.rasterize(source.replace("-8.6", str(turn * 17 - 8.6)), (side, side)))

    return canvas.cached(("chip", value, side, turn), make)


def draw_chip(canvas: Canvas, value: int, at: Point, size: float) -> None:
    """Draw one chip in the air, where it casts no shadow."""

    def draw() -> None:
        canvas.put(_clay(canvas, value, size), (0, 0))
        canvas.text(
            short_label(value), (0, 0), max(SMALLEST_TEXT, size * 0.34), INK, "bold", "center", exact=True
        )

    canvas.layer(("flying", value, size), draw, at)


def draw_blank(canvas: Canvas, value: int, at: Point, size: float) -> None:
    """Draw one chip of this value's color, with no figure on it."""
    canvas.put(_clay(canvas, value, size), at)


def draw_stack(
    canvas: Canvas,
    cents: int,
    at: Point,
    size: float,
    alpha: float = 1,
    tag: str = "",
    room: tuple[float, float] = (math.inf, math.inf),
    dollar_sign: bool = False,
) -> None:
    """Draw a stack with its amount on top, and a button such as OFF on that.

    All of it stays within the width and height of `room`: the chips shrink, and a long amount is cut short.
    With `dollar_sign`, an amount under $1,000.00 is written in full, so that it is not taken for a number.
    """
    chips = break_down(cents)
    size = min(size, room[0], room[1] / (1 + _RISE * (len(chips) - 1)))

    def draw() -> None:
        rise = size * _RISE
        depth = rise * (len(chips) - 1)
        canvas.glow(
            around((size * 0.04, depth / 2 + size * 0.07), size * 0.5, size * 0.5),
            faded(BLACK, 0xF0),
            size * 0.32,
        )
        for level, value in reversed(list(enumerate(chips))):
            canvas.put(_clay(canvas, value, size, level), (0, level * rise - depth / 2))
        label = dollars(cents) if dollar_sign and cents < 1000 * DOLLAR else short_label(cents)
        y = -depth / 2
        if len(label) * SMALLEST_TEXT / 2 + 1 > room[0]:
            label = re.sub(r"\.\d+(.*)", r"\1+", label)
        tag_y = max(y - size * 0.42, (_TAG_HEIGHT - room[1]) / 2)
        y = max(y, tag_y + _TAG_HEIGHT) if tag else y
        points = max(SMALLEST_TEXT, size * (0.44 if len(label) < 3 else 0.36 if len(label) < 4 else 0.28))
        width = len(label) * points * 0.5 - (3 if "." in label else 0)
        if width > size * 0.66 or y > 1 - depth / 2:  # The amount is not all on the top chip's pale middle.
            canvas.box(
                around((0, y), min(max(16, width + 4), max(43, size), room[0]), points * 1.2),
                CHIP_LABEL,
                4,
                faded(BLACK, 0x70),
            )
        canvas.text(label, (0, y), points, INK, "bold", "center", exact=True)
        if tag:
            draw_tag(canvas, tag, (0, tag_y))

    canvas.layer(("stack", cents, size, tag, room, dollar_sign), draw, at, alpha)


def draw_tag(canvas: Canvas, text: str, at: Point) -> None:
    """Draw a small button, as a dealer puts on a stack. ON is pale, and all others are dark."""
    fill, ink = (CREAM, INK) if text == "ON" else (INK, CREAM)
    canvas.box(around(at, 28 if len(text) <= 3 else 38, _TAG_HEIGHT), fill, 5, faded(ink, 0x48))
    canvas.text(text, at, SMALLEST_TEXT, ink, "bold", "center", exact=True)


def draw_puck(canvas: Canvas, on: bool, at: Point, size: float, flat: float = 1) -> None:
    """Draw the puck. `flat` under 1 shows it in mid-flip."""

    def draw() -> None:
        canvas.art("puck", (0, 0), size, PUCK_ON if on else PUCK_OFF)
        word, points = ("ON", size * 0.38) if on else ("OFF", size * 0.33)
        canvas.text(
            word,
            (0, -size * 0.03),
            max(SMALLEST_TEXT, points),
            INK if on else CREAM,
            "bold",
            "center",
            exact=True,
        )

    canvas.layer(("puck", on, size), draw, at)
    if flat < 1:
        whole = canvas.placed.pop()[0].surface
        canvas.put(
            Sprite(pygame.transform.smoothscale(whole, (whole.width, max(1, whole.height * flat)))), at
        )


def draw_pile(canvas: Canvas, value: int, at: Point, size: float, height: int) -> None:
    """Draw a pile of one kind of chip, standing on a point."""
    (x, y), rise = at, size * _RISE
    canvas.glow(
        around((x + size * 0.1, y + size * 0.1), size * 0.5, size * 0.5), faded(BLACK, 0xC0), size * 0.4
    )
    for level in range(height):
        canvas.put(_clay(canvas, value, size, level % 2), (x, y - level * rise))
    canvas.text(
        short_label(value), (x, y - (height - 1) * rise), size * 0.34, INK, "bold", "center", exact=True
    )
