"""Each seat's chips. A seat has a color and a pattern, and either is enough to tell whose they are."""

from typing import NamedTuple

from game.rules.money import DOLLAR, dollars, signed
from game.ui.art.chips import short_label
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, around
from game.ui.render.sprite import Sprite
from game.ui.render.theme import CHIP_LABEL, INK, SMALLEST_TEXT, WHITE
from game.ui.widgets.page import brief


class SeatStyle(NamedTuple):
    """A chip's color, and the color and SVG path of its pattern. The chip's radius is 10."""

    color: str
    ink: str
    pattern: str


def _disc(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"
    )


_STYLES = (
    SeatStyle("#f0483e", WHITE, "M-2.2-9h4.4v6.8H9v4.4H2.2V9h-4.4V2.2H-9v-4.4h6.8z"),  # A cross.
    SeatStyle("#4aa8ff", WHITE, "M-7-6.5H7v2.8H-7zM-9-1.4H9v2.8H-9zM-7 3.7H7v2.8H-7z"),  # Stripes.
    SeatStyle("#ffd23e", INK, "M0-9L2.3-3L8.6-2.8L3.7 1.2L5.3 7.3L0 3.8L-5.3 7.3L-3.7 1.2L-8.6-2.8L-2.3-3z"),
    SeatStyle("#f6f1e4", INK, "M0 0V-9A9 9 0 0 1 9 0H-9A9 9 0 0 0 0 9z"),  # Quarters.
    SeatStyle("#a76bf2", WHITE, "".join(_disc(x, y, 2.5) for x in (-4.3, 4.3) for y in (-4.3, 4.3))),
    SeatStyle("#ff9333", INK, "M0-9L7.8 4.5H-7.8z"),  # A triangle.
    SeatStyle("#86e05a", INK, _disc(0, 0, 8.2) + _disc(0, 0, 5.4)),  # A ring.
    SeatStyle("#ff8fc8", INK, "M0-9L6 0L0 9L-6 0z"),  # A diamond.
)


def seat_color(seat: int) -> str:
    """The color of a seat's chips. Seats are numbered from 1."""
    return _STYLES[seat - 1].color


def money(cents: int, sign: bool = False) -> str:
    """Write an amount to be read from across a room: without zero cents, and short if it is large."""
    exact = (signed if sign else dollars)(cents)
    return exact.removesuffix(".00") if abs(cents) < 100_000 * DOLLAR else brief(cents, 0, sign)


def draw_seat_chip(canvas: Canvas, seat: int, at: Point, size: float, alpha: float = 1) -> None:
    """Draw one of a seat's chips."""
    side = canvas.px(size * 1.2)

    def make() -> Sprite:
        color, ink, pattern = _STYLES[seat - 1]
        chip = (
            f'<circle cy="1.3" r="10.5" fill="{INK}"/><circle cy="1" r="9.8" fill="{color}" opacity=".6"/>'
            f'<circle r="10" fill="{color}" stroke="{INK}" stroke-width=".7"/>'
            f'<path d="{pattern}" fill="{ink}" fill-rule="evenodd" transform="scale(.92)"/>'
        )
        return Sprite(
            shapes.vector(f'<g transform="scale({side / 24}) translate(12 12)">{chip}</g>', (side, side))
        )

    canvas.put(canvas.cached(("seat chip", seat, side), make), at, alpha)


def draw_amount(canvas: Canvas, cents: int, at: Point, size: float = 15, prefix: str = "") -> None:
    """Draw the label that says how much a seat's chips are worth."""
    text = prefix + short_label(cents)

    def draw() -> None:
        width = len(text) * size * 0.5 + 7
        canvas.box(around((0, 0), width, size + 2), CHIP_LABEL, 5, INK)
        canvas.text(text, (0, 0), max(SMALLEST_TEXT, size), INK, "bold", "center", exact=True)

    canvas.layer(("amount", text, size), draw, at)
