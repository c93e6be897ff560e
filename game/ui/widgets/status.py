"""What is shown over every scene: that the sound is muted, or that nothing is being saved."""

from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import INK, LOSS, MUTED, SMALL_TEXT


def draw_status(canvas: Canvas, muted: bool, trouble: str | None) -> None:
    """Draw the marks that apply."""
    if muted:
        canvas.art("icons/muted", (1268, 12), 16, MUTED)
    if trouble:
        width = min(480, canvas.measure(trouble, SMALL_TEXT, "bold") + 24)
        box = Box(1256 - width, 50, width, 21)
        canvas.box(box, LOSS, 10)
        canvas.text(trouble, box.center, SMALL_TEXT, INK, "bold", "center", fit=width - 16)
