"""Each player's chips. They have a color and a pattern, and either is enough to tell whose they are."""

from typing import NamedTuple

from game.rules.money import DOLLAR, dollars, signed
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, around
from game.ui.render.sprite import Sprite
from game.ui.render.theme import CHIP_LABEL, INK, WHITE, faded
from game.ui.widgets.page import brief


class ChipLook(NamedTuple):
    """A chip's color, and the color and SVG path of its pattern. The chip's radius is 10."""

    color: str
    ink: str
    pattern: str


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


_LOOKS = (
    ChipLook("#f0483e", WHITE, "M-2.2-9h4.4v6.8H9v4.4H2.2V9h-4.4V2.2H-9v-4.4h6.8z"),
    ChipLook("#4aa8ff", WHITE, "M-7-6.5H7v2.8H-7zM-9-1.4H9v2.8H-9zM-7 3.7H7v2.8H-7z"),
    ChipLook("#ffd23e", INK, "M0-9L2.3-3L8.6-2.8L3.7 1.2L5.3 7.3L0 3.8L-5.3 7.3L-3.7 1.2L-8.6-2.8L-2.3-3z"),
    ChipLook("#f6f1e4", INK, "M0 0V-9A9 9 0 0 1 9 0H-9A9 9 0 0 0 0 9z"),
    ChipLook("#a76bf2", WHITE, "".join(_disc(x, y, 2.5) for x in (-4.3, 4.3) for y in (-4.3, 4.3))),
    ChipLook("#ff9333", INK, "M0-9L7.8 4.5H-7.8z"),
    ChipLook("#86e05a", INK, _disc(0, 0, 8.2) + _disc(0, 0, 5.4)),
    ChipLook("#ff8fc8", INK, "M0-9L6 0L0 9L-6 0z"),
)
"""In the order of `CHIP_STYLES`."""


def chip_color(style: int) -> str:
    """The color of a player's chips."""
    return _LOOKS[style].color


def money(cents: int, sign: bool = False) -> str:
    """Write an amount to be read from across a room: without zero cents, and short if it is large."""
    exact = (signed if sign else dollars)(cents)
    return exact.removesuffix(".00") if abs(cents) < 100_000 * DOLLAR else brief(cents, 0, sign)


def draw_seat_chip(canvas: Canvas, style: int, at: Point, size: float, alpha: float = 1) -> None:
    """Draw one of a player's chips."""
    side = canvas.px(size * 1.2)

    def make() -> Sprite:
        color, ink, pattern = _LOOKS[style]
        chip = (
            f'<g transform="scale({side / 24}) translate(12 12)">'
            f'<circle cy="1.3" r="10.5" fill="{INK}"/><circle cy="1" r="9.8" fill="{color}" opacity=".6"/>'
            f'<circle r="10" fill="{color}" stroke="{INK}" stroke-width=".7"/>'
            f'<path d="{pattern}" fill="{ink}" fill-rule="evenodd" transform="scale(.92)"/></g>'
        )
        return Sprite(shapes.vector(chip, (side, side)))

    canvas.put(canvas.cached(("seat chip", style, side), make), at, alpha)


def draw_amount(canvas: Canvas, text: str, at: Point, size: float) -> None:
    """Draw the label that says what a stack is worth."""

    def draw() -> None:
        canvas.box(around((0, 0), len(text) * size * 0.5 + 7, size + 2), CHIP_LABEL, 4, faded(INK, 0x80))
        canvas.text(text, (0, 0), size, INK, "bold", "center", exact=True)

    canvas.layer(("amount", text, size), draw, at)
