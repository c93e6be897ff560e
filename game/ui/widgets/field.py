"""A line of typed text."""

import unicodedata
from collections.abc import Callable

from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, INK, LINE, MUTED, NOTE_TEXT, SELECTED
from game.ui.widgets.control import Control, ControlState

_LONGEST = 24


class Field:
    """Text with a caret at its end. Text that is `offered` is replaced by the first thing typed."""

    def __init__(self, placeholder: str, text: str = "", longest: int = _LONGEST) -> None:
        self.placeholder, self.longest = placeholder, longest
        self.offer(text)

    def offer(self, text: str = "") -> None:
        """Put text in, selected."""
        self.text, self.offered = text, bool(text)

    def type(self, text: str) -> None:
        """Add typed or pasted characters. What cannot be shown is left out, and a line break is a space."""
        text = unicodedata.normalize("NFC", text[: 4 * self.longest])
        if typed := "".join(
            " " if each.isspace() else each for each in text if each.isspace() or each.isprintable()
        ):
            whole = (typed if self.offered else self.text + typed).lstrip()
            # The ellipsis keeps text that was cut short from being read as some other amount.
            self.text = whole if len(whole) <= self.longest else whole[: self.longest - 1] + "…"
            self.offered = False

    def erase(self) -> None:
        """Delete the last character, or all that was offered."""
        self.text, self.offered = "" if self.offered else self.text[:-1], False

    def control(self, label: str, box: Box, submit: Callable[[], object], enabled: bool = True) -> Control:
        """The field as a control; Enter submits it."""
        return Control(label, label, box, submit, self._paint, enabled=enabled, field=self, sound=None)

    def _paint(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        box, size = control.box, min(30, control.box.h / 2)
        edge = GOLD if look.focused else MUTED if look.hover else LINE
        canvas.box(box, INK, 9, edge, 2 if look.focused else 1)
        at, room = (box.x + 14, box.cy), box.w - 28
        if self.offered and look.focused:
            width = min(room, canvas.measure(self.text, size, "bold"))
            canvas.box(Box(box.x + 10, box.cy - size * 0.68, width + 8, size * 1.36), SELECTED, 4)
        width = canvas.text(
            self.text, at, size, CREAM, "bold", fit=room, alpha=1 if control.enabled else 0.45
        )
        if not self.text:
            canvas.text(self.placeholder, (box.x + 20, box.cy), NOTE_TEXT, MUTED, fit=room - 6)
        if look.focused and not self.offered:
            canvas.box(Box(at[0] + width + 1, box.cy - size * 0.55, 2, size * 1.1), GOLD, 0)
