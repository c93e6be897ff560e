"""Panels that open over another scene, and the dialog that shows a message or asks a question."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.input.meanings import Binding
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import GILT, LARGE_TEXT
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control
from game.ui.widgets.plaque import crested

MARGIN, TITLE_HEIGHT = 36, 80
"""The space that an overlay leaves at its sides and at its top."""
_BUTTON_WIDTH, _WIDEST_ROW = 260, 620
_SHORT = 110
"""The most characters that fit in a small dialog."""


class Overlay(Scene):
    """A titled panel over a darkened scene."""

    overlay = True

    def __init__(self, services: Services, box: Box, title: str, focus: str | None = None) -> None:
        super().__init__(services, focus)
        self.box, self.title = box, title

    def paint(self, canvas: Canvas) -> None:
        box = self.box
        canvas.veil()
        crested(canvas, box)
        canvas.text(self.title, (box.cx, box.y + 42), 32, GILT, "serif", "center", box.w - 48)

    def leave_for(self, action: Action | None) -> None:
        """Close the overlay, and then call `action`."""
        self.stack.pop()
        if action:
            action()


class DialogButton(NamedTuple):
    """One button of a dialog."""

    label: str
    action: Action | None = None
    key: Binding | None = None


class Dialog(Overlay):
    """A message with buttons. The last one is gold and has the focus. Esc closes it with no answer."""

    def __init__(
        self,
        services: Services,
        title: str,
        text: str,
        answers: Sequence[DialogButton] = (DialogButton("OK"),),
    ) -> None:
        box = around(STAGE.center, 680, 250 if len(text) <= _SHORT else 330)
        super().__init__(services, box, title, answers[-1].label)
        self._text, self._answers = text, answers
        self._words, self._buttons = box.inset(MARGIN, top=TITLE_HEIGHT, bottom=26).rows(None, 56, gap=10)

    def list_controls(self) -> list[Control]:
        row = around(
            self._buttons.center, min(_WIDEST_ROW, _BUTTON_WIDTH * len(self._answers)), self._buttons.h
        )
        return [
            button(label, box, partial(self.leave_for, action), key, gold=label == self._answers[-1].label)
            for (label, action, key), box in zip(
                self._answers, row.grid(len(self._answers), gap=14), strict=True
            )
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self._text, self._words, LARGE_TEXT, align="center")
