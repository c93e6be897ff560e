"""The count of rounds won and lost, kept in a corner of the table."""

from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, ROSE, WIN, faded
from game.ui.widgets.page import caption


def draw_rounds(canvas: Canvas, box: Box, won: int, lost: int) -> None:
    """Draw the two counts under a rule, once a round has been decided."""
    if not won + lost:
        return
    canvas.box(Box(box.x, box.y + 22, box.w, 1.5), faded(CREAM, 0x88), 0)
    canvas.box(Box(box.cx, box.y, 1.5, box.h - 6), faded(CREAM, 0x88), 0)
    for cell, label, count, colour in zip(
        box.grid(2), ("Won", "Lost"), (won, lost), (WIN, ROSE), strict=True
    ):
        caption(canvas, label, (cell.cx, cell.y + 9), align="centre", fill=CREAM)
        canvas.text(f"{count:,}", (cell.cx, cell.y + 46), 34, colour, "serif", "centre", cell.w - 8)
