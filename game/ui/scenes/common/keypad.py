"""Entering an amount or a code with a mouse or a gamepad. Typing works too."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, LOSS
from game.ui.scenes.common.dialog import Answer, Overlay
from game.ui.shell.app import App
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.field import Field

AMOUNT = ("123", "456", "789", ".0<")
CODE = ("1234567890", "ABCDEFGHJK", "MNPQRSTVWX", "YZ-<")
"""Rows of keys; `<` erases."""


def key_controls(field: Field, box: Box, rows: Sequence[str] = AMOUNT) -> list[Control]:
    """Buttons that type into a field."""
    keys = "".join(rows)
    return [
        button("Del", cell, field.erase, size=18)
        if key == "<"
        else button(key, cell, partial(field.type, key), size=24)
        for key, cell in zip(keys, box.grid(len(rows[0]), len(rows), 8), strict=False)
    ]


class KeypadScene(Overlay):
    """`submit` takes the text. If it raises ValueError, the keypad stays and shows the reason."""

    def __init__(
        self,
        app: App,
        title: str,
        prompt: str,
        text: str,
        submit: Callable[[str], object],
        rows: Sequence[str] = AMOUNT,
        extras: Sequence[Answer] = (),
    ) -> None:
        box = around(STAGE.centre, 460 if rows is AMOUNT else 700, 540 + 50 * bool(extras))
        super().__init__(app, box, title, "5" if app.input.device == "gamepad" else "Entry")
        self.claims = ("m",) if rows is CODE else ()
        self._entry = Field("XXXX-XXXX-XXXX" if rows is CODE else "$0.00", text)
        self._prompt, self._submit, self._rows, self._extras = prompt, submit, rows, extras
        self._error = ""

    def _done(self) -> None:
        try:
            self._submit(self._entry.text)
        except ValueError as error:
            self._error = str(error)
            self._entry.offer(self._entry.text)
            self.app.audio.play("refuse")
        else:
            if self.app.scene is self:
                self.app.pop()

    def list_controls(self) -> list[Control]:
        x, y, w = self.box.x + 30, self.box.y, self.box.w - 60
        cancel, done = Box(x, self.box.bottom - 80, w, 56).grid(2, gap=12)
        extras = Box(x, y + 452, w, 42).grid(max(1, len(self._extras)), gap=8)
        return [
            self._entry.control("Entry", Box(x, y + 136, w, 58), self._done),
            *key_controls(self._entry, Box(x, y + 208, w, 232), self._rows),
            *(
                button(answer.label, box, partial(self.leave_for, answer.action), size=16)
                for answer, box in zip(self._extras, extras, strict=False)
            ),
            button("Cancel", cancel, self.back, "escape"),
            button(
                "OK", done, self._done, "space" if self.app.input.device == "gamepad" else None, gold=True
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = Box(self.box.x + 30, self.box.y + 74, self.box.w - 60, 56)
        text = self._error or self._prompt or "Type it, or use the keys."
        canvas.paragraph(text, box, 17, LOSS if self._error else CREAM, "centre")
