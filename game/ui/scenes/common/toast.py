"""A line that a table shows until the next move."""

from game.modes.outcome import Note, Tone
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, around
from game.ui.render.theme import CREAM, GOLD, INK, LOSS

_COLORS = {Tone.PLAIN: CREAM, Tone.ADVICE: GOLD, Tone.WARNING: LOSS}
_WIDEST, _HEIGHT, _PADDING, _TEXT = 1180, 27, 40, 17


class Toast:
    """Stands in the middle of the stage, at a height of the table's choosing."""

    def __init__(self, y: float) -> None:
        self.note: Note | None = None
        self._y = y

    def draw(self, canvas: Canvas) -> None:
        """Draw the note, if there is one."""
        if self.note:
            text, color = self.note.text, _COLORS[self.note.tone]
            width = min(_WIDEST, canvas.measure(text, _TEXT, "bold") + _PADDING)
            box = around((STAGE.cx, self._y), width, _HEIGHT)
            canvas.box(box, INK, 14, color, 1.5)
            canvas.text(text, box.center, _TEXT, color, "bold", "center", box.w - 24)
