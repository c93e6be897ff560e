"""The body of every panel and button: a board with a brass edge and cut corners."""

from pygame import Surface

from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.sprite import Sprite
from game.ui.render.theme import BAIZE, BRASS, SHADOW, WHITE, Fill, faded

_CREST = 150
_RULED_FROM = 70
"""A plaque this tall and wide has a second line inside its edge."""


def plaque(canvas: Canvas, box: Box, fill: Fill | None = BAIZE, edge: str = BRASS, alpha: float = 1) -> None:
    """Draw a plaque. Without a fill it is a frame."""
    size, ruled = canvas.size_of(box), min(box.w, box.h) >= _RULED_FROM

    def make() -> Sprite:
        cut = canvas.px(11 if ruled else min(7, box.h / 6))
        return Sprite(_surface(size, cut, canvas.scale, fill, edge, ruled), (0, 0), solid=fill is not None)

    canvas.put(canvas.cached(("plaque", size, fill, edge), make), box[:2], alpha)


def crested(canvas: Canvas, box: Box) -> None:
    """Draw a plaque with a golden fan on top, for a dialog or a sign."""
    canvas.art("crest", (box.cx, box.y), _CREST)
    plaque(canvas, box)


def _surface(size: shapes.Size, cut: int, scale: float, fill: Fill | None, edge: str, ruled: bool) -> Surface:
    """Only the corners are rasterized; the sides are stretched."""
    w, h = min(size[0], 4 * cut + 1), min(size[1], 4 * cut + 1)

    def outline(inset: float, paint: str) -> str:
        corner = cut - inset * 0.6
        across, down = w - 2 * (inset + corner), h - 2 * (inset + corner)
        return (
            f'<path d="M{inset + corner} {inset}h{across}l{corner} {corner}v{down}l{-corner} {corner}'
            f'h{-across}l{-corner} {-corner}v{-down}z" {paint}/>'
        )

    def line(inset: float, color: str, width: float) -> str:
        return outline(
            inset * scale, f'fill="none" stroke-width="{width * scale}" {shapes.ink("stroke", color)}'
        )

    def tile(body: str) -> Surface:
        return shapes.stretch(shapes.vector(body, (w, h)), size)

    lines = line(1, SHADOW, 2) + line(1.5, edge, 1.5)
    if ruled:
        lines = (
            line(4, faded(SHADOW, 0x50), 5)
            + line(1, SHADOW, 2)
            + line(2, edge, 2)
            + line(6, faded(edge, 0x50), 1)
        )
    if not isinstance(fill, tuple):
        return tile((outline(scale, shapes.ink("fill", fill)) if fill else "") + lines)
    surface = shapes.tint(tile(outline(scale, shapes.ink("fill", WHITE))), fill)
    surface.blit(tile(lines))
    return surface
