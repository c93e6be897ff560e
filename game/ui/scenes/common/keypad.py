"""Entering an amount or a code with a mouse or a gamepad. Typing works too."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BODY_TEXT, CREAM, LOSS, NOTE_TEXT
from game.ui.scenes.common.dialog import DialogButton, Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Control
from game.ui.widgets.field import Field

AMOUNT = ("123", "456", "789", ".0<")
CODE = ("1234567890", "ABCDEFGHJK", "MNPQRSTVWX", "YZ-<")
"""Rows of keys; `<` erases."""
_OPENER_WIDTH, _EXTRAS_HEIGHT = 42, 50
_MARGIN, _GAP = 30, 8
_LONGEST_CODE = 48
"""Room for a code with its dashes, and for stray spaces around them."""


def key_controls(field: Field, box: Box, rows: Sequence[str] = AMOUNT) -> list[Control]:
    """Buttons that type into a field."""
    keys = "".join(rows)
    return [
        button("Del", cell, field.erase, size=BODY_TEXT)
        if key == "<"
        else button(key, cell, partial(field.type, key), size=24)
        for key, cell in zip(keys, box.grid(len(rows[0]), len(rows), _GAP), strict=False)
    ]


class KeypadScene(Overlay):
    """An on-screen keypad. `submit` gets the text; if it raises Refused, the keypad shows the reason."""

    def __init__(
        self,
        services: Services,
        title: str,
        prompt: str,
        text: str,
        submit: Callable[[str], object],
        rows: Sequence[str] = AMOUNT,
        extras: Sequence[DialogButton] = (),
    ) -> None:
        box = around(STAGE.center, 460 if rows is AMOUNT else 700, 540 + (_EXTRAS_HEIGHT if extras else 0))
        super().__init__(services, box, title, "5" if services.input.device == "gamepad" else "Entry")
        inside = box.inset(_MARGIN, top=74, bottom=24)
        self._prompt_box, self._line, self._keys, self._row, self._buttons = inside.rows(
            56, 70, 232, None, 56, gap=6
        )
        self.claims = (Meaning.MUTE,) if rows is CODE else ()
        self._entry = (
            Field("Type or paste the code", text, _LONGEST_CODE) if rows is CODE else Field("$0.00", text)
        )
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
                self.stack.pop()

    def list_controls(self) -> list[Control]:
        cancel, done = self._buttons.grid(2, gap=12)
        extras = self._row.inset(0, top=4, bottom=4).grid(max(1, len(self._extras)), gap=_GAP)
        return [
            self._entry.control("Entry", self._line.inset(0, bottom=12), self._done),
            *key_controls(self._entry, self._keys, self._rows),
            *(
                button(answer.label, box, partial(self.leave_for, answer.action), size=NOTE_TEXT)
                for answer, box in zip(self._extras, extras, strict=False)
            ),
            button("Cancel", cancel, self.back, Meaning.BACK),
            button("OK", done, self._done, Meaning.GO if self.input.device == "gamepad" else None, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        text = self._error or self._prompt or "Type it, or use the keys."
        canvas.paragraph(text, self._prompt_box, 17, LOSS if self._error else CREAM, "center")


def with_keypad(
    services: Services, field: Field, label: str, box: Box, submit: Callable[[], object]
) -> list[Control]:
    """A field, and beside it a keypad for the mouse. On a gamepad the field opens the keypad too."""

    def entered(text: str) -> None:
        field.offer(text)
        submit()

    def open_keypad() -> None:
        services.stack.push(KeypadScene(services, label, "", field.text, entered))

    def enter() -> None:
        if services.input.device == "gamepad":
            open_keypad()
        else:
            submit()

    entry, opener = box.columns(None, _OPENER_WIDTH, gap=6)
    return [
        field.control(label, entry, enter),
        icon_button(f"{label} keypad", "keypad", opener, open_keypad)._replace(focusable=False),
    ]
