"""A roll log that was dropped on the window or pasted: what it holds, and the way to play it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.records.roll_logs.items import Ambiguous, Reading
from game.records.roll_logs.log import RollLog
from game.records.roll_logs.reading import read_file, read_text
from game.records.roll_logs.report import rolls_per_seven
from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BODY_TEXT, CREAM, GOLD, LARGE_TEXT, LOSS, MUTED, NOTE_TEXT
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets import charts
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import figure

_READ, _UNREAD = around(STAGE.center, 780, 560), around(STAGE.center, 780, 260)
_FIGURES = Box(_READ.x + 30, _READ.y + 84, 180, 270).grid(1, 3, 8)
_CHART = Box(_READ.x + 218, _READ.y + 84, 532, 270)
_FIRST_Y, _NOTES = _READ.y + 382, Box(_READ.x + 30, _READ.y + 404, 720, 66)
_SHOWN = 16


class RollLogScene(Overlay):
    """Shows the rolls, or why they cannot be read, or asks which of two readings is meant."""

    def __init__(
        self,
        services: Services,
        source: Path | str,
        then: Callable[[RollLog], object],
    ) -> None:
        super().__init__(services, _READ, "")
        self._read = partial(read_file, source) if isinstance(source, Path) else partial(read_text, source)
        self._then = then
        self._try(None)

    def _try(self, reading: Reading | None) -> None:
        self._found: RollLog | Refused
        try:
            self._found = log = self._read(reading)
        except Refused as refused:
            self._found, self.box = refused, _UNREAD
            self.title = "Totals or faces?" if self._ambiguous else "Those rolls cannot be read"
        else:
            self.box, self.title, self.focus = _READ, "Your roll log", "Play these rolls"
            self._counts, self._longest, self._notes = log.counts, log.longest_hand, (log.drawn, *log.notes)

    @property
    def _ambiguous(self) -> bool:
        return isinstance(self._found, Ambiguous)

    def list_controls(self) -> list[Control]:
        def row(count: int) -> list[Box]:
            return around((self.box.cx, self.box.bottom - 50), 230 * count, 56).grid(count, gap=14)

        if isinstance(self._found, RollLog):
            cancel, play = row(2)
            use = partial(self.leave_for, partial(self._then, self._found))
            return [
                button("Cancel", cancel, self.back, Meaning.BACK),
                button("Play these rolls", play, use, Meaning.GO, gold=True),
            ]
        if not self._ambiguous:
            return [button("OK", row(1)[0], self.back, gold=True)]
        cancel, totals, faces = row(3)
        return [
            button("Cancel", cancel, self.back, Meaning.BACK),
            button("Totals", totals, partial(self._try, "totals"), "t"),
            button("Faces", faces, partial(self._try, "faces"), "f"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        found, box = self._found, self.box
        if isinstance(found, Refused):
            text = f"{found.doubt}." if isinstance(found, Ambiguous) else str(found)
            room = Box(box.x + 36, box.y + 86, box.w - 72, 84)
            canvas.paragraph(
                text[0].upper() + text[1:], room, LARGE_TEXT, CREAM if self._ambiguous else LOSS, "center"
            )
            return
        figures = (
            ("Rolls", f"{len(found.rolls):,}"),
            ("Rolls per seven", rolls_per_seven(self._counts)),
            ("Longest hand", f"{self._longest:,}"),
        )
        for (label, value), cell in zip(figures, _FIGURES, strict=True):
            figure(canvas, cell, label, value, GOLD)
        charts.totals_chart(canvas, _CHART, self._counts, self.input.pointer)
        first = ", ".join(
            "{}-{}".format(*roll.faces) if roll.faces else str(roll.total) for roll in found.rolls[:_SHOWN]
        )
        canvas.text(f"It starts {first}", (box.cx, _FIRST_Y), BODY_TEXT, align="center", fit=_NOTES.w)
        canvas.paragraph(" ".join(self._notes).strip(), _NOTES, NOTE_TEXT, MUTED, "center")
