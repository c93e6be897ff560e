"""Speech bubbles."""

from typing import Literal

from pygame import Surface

from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BALLOON, BALLOON_INK

Tail = Literal["left", "right"]

BUBBLE = Box(800, 52, 330, 104)
"""The space for a bubble beside the head of a character who stands behind a table."""

_TEXT, _LINE = 21, 28
_MARGIN, _RADIUS, _TAIL = 16, 18, 30


def bubble(canvas: Canvas, text: str, box: Box = BUBBLE, tail: Tail = "left") -> None:
    """Draw words in a bubble no larger than they need, within a box. The tail reaches outside it."""
    if text:
        canvas.layer(("bubble", text, box.w, box.h, tail), lambda: _draw(canvas, text, box, tail), box[:2])


def _draw(canvas: Canvas, text: str, box: Box, tail: Tail) -> None:
    box = box._replace(x=0, y=0)
    lines = canvas.wrap(text, _TEXT, "serif", box.w - 2 * _MARGIN)
    width = max(canvas.measure(line, _TEXT, "serif") for line in lines) + 2 * _MARGIN + 2
    height = min(box.h, len(lines) * _LINE * (1.15 if canvas.larger_text else 1) + _MARGIN + 6)
    body = Box(box.x if tail == "left" else box.right - width, box.cy - height / 2, width, height)
    draw_balloon(canvas, body, tail)
    room = Box(body.x + _MARGIN, body.y + 11, body.w - 2 * _MARGIN, body.h - _MARGIN)
    canvas.paragraph(text, room, _TEXT, BALLOON_INK, "center", "serif")


def draw_balloon(canvas: Canvas, body: Box, tail: Tail = "left") -> None:
    """Draw an empty bubble."""

    def draw_tail(size: shapes.Size) -> Surface:
        w, h = size
        root, tip = (w, 0) if tail == "left" else (0, w)
        path = f"M{root} 0Q{w / 2} {h * 0.7} {tip} {h}Q{w / 2} {h} {root} {h * 0.8}z"
        return shapes.vector(f'<path d="{path}" fill="{BALLOON}"/>', size)

    canvas.box(body, BALLOON, _RADIUS)
    x = body.x - _TAIL + 3 if tail == "left" else body.right - 3
    canvas.picture(("tail", tail), Box(x, body.cy - 10, _TAIL, 24), draw_tail)
