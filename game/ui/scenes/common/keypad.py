"""Entering an amount or a code with a mouse or a gamepad. Typing works too."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, LOSS
from game.ui.scenes.common.dialog import Answer, Overlay
from game.ui.shell.scene import Ui
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Control
from game.ui.widgets.field import Field

AMOUNT = ("123", "456", "789", ".0<")
CODE = ("1234567890", "ABCDEFGHJK", "MNPQRSTVWX", "YZ-<")
"""Rows of keys; `<` erases."""
_OPENER_WIDTH = 42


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
        ui: Ui,
        title: str,
        prompt: str,
        text: str,
        submit: Callable[[str], object],
        rows: Sequence[str] = AMOUNT,
        extras: Sequence[Answer] = (),
    ) -> None:
        box = around(STAGE.centre, 460 if rows is AMOUNT else 700, 540 + 50 * bool(extras))
        super().__init__(ui, box, title, "5" if ui.input.device == "gamepad" else "Entry")
        self.claims = (Meaning.MUTE,) if rows is CODE else ()
        self._entry = Field("XXXX-XXXX-XXXX" if rows is CODE else "$0.00", text)
        self._prompt, self._submit, self._rows, self._extras = prompt, submit, rows, extras
        self._error = ""

    def _done(self) -> None:
        try:
            self._submit(self._entry.text)
        except Refused as error:
            self._error = str(error)
            self._entry.offer(self._entry.text)
            self.audio.play("refuse")
        else:
            if self.on_top:
                self.go.pop()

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
            button("Cancel", cancel, self.back, Meaning.BACK),
            button("OK", done, self._done, Meaning.GO if self.input.device == "gamepad" else None, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = Box(self.box.x + 30, self.box.y + 74, self.box.w - 60, 56)
        text = self._error or self._prompt or "Type it, or use the keys."
        canvas.paragraph(text, box, 17, LOSS if self._error else CREAM, "centre")


def with_keypad(ui: Ui, field: Field, label: str, box: Box, submit: Callable[[], object]) -> list[Control]:
    """A field, and beside it a keypad for the mouse. On a gamepad the field opens the keypad too."""

    def entered(text: str) -> None:
        field.offer(text)
        submit()

    def open_keypad() -> None:
        ui.go.push(KeypadScene(ui, label, "", field.text, entered))

    def enter() -> None:
        if ui.input.device == "gamepad":
            open_keypad()
        else:
            submit()

    opener = Box(box.right - _OPENER_WIDTH, box.y, _OPENER_WIDTH, box.h)
    return [
        field.control(label, box._replace(w=box.w - _OPENER_WIDTH - 6), enter),
        icon_button(f"{label} keypad", "keypad", opener, open_keypad)._replace(focusable=False),
    ]
