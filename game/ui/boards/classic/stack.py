"""The player's money as piles of chips, which grow and shrink against what they came with."""

import math

from game.rules.money import DOLLAR
from game.ui.art import chips
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, around
from game.ui.render.sprite import Sprite
from game.ui.render.theme import BLACK, CHIP_SPOT, CLAYS, OTHER_CHIP_SPOTS, faded

AT_THE_START, MOST = 24, 108
"""How many chips stand for the first bankroll, and for any fortune."""

_CHIP, _FLAT, _THICK = 46, 0.42, 6.5
_PILES = (
    (0, 0, 10, 0),
    (-47, -3, 8, 1),
    (47, -3, 6, -1),
    (-24, -22, 16, 2),
    (24, -22, 13, 0),
    (-70, -26, 12, -1),
    (70, -26, 9, 1),
    (0, -42, 19, 1),
    (-46, -46, 15, 0),
)
"""In the order that they are built: x, y, chips, and how many values up the rack their color is."""


def chips_for(money: int, start: int) -> int:
    """The number of chips to draw: in proportion up to twice the start, then 24 more for each doubling."""
    share = money / start
    return min(MOST, math.ceil(AT_THE_START * (share if share <= 2 else 1 + math.log2(share))))


def draw_bankroll(canvas: Canvas, money: int, start: int, at: Point, size: float = 1) -> None:
    """Draw the piles, the foremost standing on a point."""
    count = chips_for(money, start)
    usual = max(1, sum(value * AT_THE_START <= start * 2 for value in chips.VALUES) - 1)
    if count:
        canvas.layer(("bankroll", count, usual, size), lambda: _draw_piles(canvas, count, usual, size), at)


def _draw_piles(canvas: Canvas, count: int, usual: int, size: float) -> None:
    piles = []
    for x, y, tallest, step in _PILES:
        if height := min(count, tallest):
            piles.append((y, x, height, chips.VALUES[(usual + step) % len(chips.VALUES)]))
        count -= height
    for y, x, _, _ in piles:
        canvas.glow(
            around(((x + 4) * size, (y + 6) * size), _CHIP * 0.7 * size, 8), faded(BLACK, 0xC0), 14 * size
        )
    for y, x, height, value in sorted(piles):
        for level in range(height):
            lean = 1.3 * math.sin(level * 2.3 + x)
            canvas.put(
                _chip(canvas, value, level % 3, size), ((x + lean) * size, (y - level * _THICK) * size)
            )


def _chip(canvas: Canvas, value: int, turn: int, size: float) -> Sprite:
    def make() -> Sprite:
        pixels = canvas.px((_CHIP + 2) * size), canvas.px((_CHIP * _FLAT + _THICK + 2) * size)
        middle = f"{_CHIP / 2 + 1} {_CHIP * _FLAT / 2 + 1}"
        shape = f'<g transform="scale({canvas.scale * size}) translate({middle})">'
        return Sprite(shapes.vector(f"{shape}{_lying(value // DOLLAR, turn)}</g>", pixels))

    return canvas.cached(("lying chip", value, turn, size), make)


def _lying(dollars: int, turn: int) -> str:
    """A chip seen from the side and a little above."""
    clay, spots = CLAYS[dollars], OTHER_CHIP_SPOTS.get(dollars, CHIP_SPOT)
    w, h = _CHIP / 2, _CHIP * _FLAT / 2
    edge = f'd="M{-w} 0v{_THICK}a{w} {h} 0 0 0 {_CHIP} 0V0z"'
    marks = ""
    for start in range(6 + turn * 16, 160, 56):
        (x1, y1), (x2, y2) = (
            (w * math.cos(t), h * math.sin(t)) for t in map(math.radians, (start, start + 20))
        )
        marks += f"M{x1} {y1}v{_THICK}L{x2} {y2 + _THICK}V{y2}z"
    inlays = "".join(
        f'<path d="M{w - 3} -4v8" stroke-width="5" transform="rotate({angle})"/>'
        for angle in range(15, 360, 60)
    )
    return (
        f'<path {edge} fill="{clay}"/><path d="{marks}" fill="{spots}"/>'
        f'<path {edge} fill="black" fill-opacity=".22" stroke="black" stroke-opacity=".55"/>'
        f'<ellipse rx="{w}" ry="{h}" fill="{clay}" stroke="white" stroke-opacity=".3" stroke-width=".8"/>'
        f'<g transform="scale(1 {_FLAT})" fill="none" stroke="{spots}">'
        f"{inlays}"
        f'<circle r="{w / 2}" stroke-width="1.6"/></g>'
    )
