"""How far long work has come."""

from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GILT, HAIRLINE, INK


def progress_bar(canvas: Canvas, box: Box, share: float) -> None:
    """A bar filled to a share from 0 to 1, in whole percent so that few sprites are made."""
    canvas.box(box, INK, box.h / 2, HAIRLINE)
    canvas.box(box._replace(w=max(box.h, box.w * round(min(1.0, share), 2))), GILT, box.h / 2)
