"""A roll log that was dropped on the window or pasted: what it holds, and how it is read."""

import os
import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.records.roll_logs.choice import Ambiguous, Reading
from game.records.roll_logs.log import RollLog
from game.records.roll_logs.reading import Preview, read_file, read_text
from game.records.roll_logs.report import rolls_per_seven
from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BODY_TEXT, CREAM, GOLD, LARGE_TEXT, LOSS, MUTED, NOTE_TEXT
from game.ui.scenes.casino.log_preview import LogPreview
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets import charts
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control
from game.ui.widgets.page import figure

_LARGE, _SMALL = around(STAGE.center, 1200, 660), around(STAGE.center, 780, 260)
_GRID = Box(_LARGE.x + 30, _LARGE.y + 78, 720, 310)
_CHOICES = Box(_GRID.x, _GRID.bottom + 10, _GRID.w, 50).grid(2, gap=10)
_SIDE = Box(_GRID.right + 16, _GRID.y, 404, 370)
_FIGURES, _CHART = _SIDE.rows(86, None, gap=8)
_FIRST_Y, _NOTES = _SIDE.bottom + 26, Box(_GRID.x, _SIDE.bottom + 44, 1140, 80)
_DIRECTIONS = {"across": "Across rows", "down": "Down columns", "up": "Last row first"}
_NUMBERS = {"totals": "Totals", "faces": "Faces"}
_MOST_ANSWERS = 4
_READ_AT_ONCE = 20_000
"""A text of more bytes than this, or any workbook, is read on a thread."""


class _Read(NamedTuple):
    """A log, with the figures that take time to work out."""

    log: RollLog
    counts: dict[int, int]
    longest_hand: int
    notes: str


class RollLogScene(Overlay):
    """Shows the rolls, or why they cannot be read, and lets the player choose how they are read."""

    def __init__(self, services: Services, source: Path | str, then: Callable[[RollLog], object]) -> None:
        super().__init__(services, _SMALL, "")
        self._source, self._then = source, then
        self._preview = Preview()
        self._grid = LogPreview(_GRID, self._preview)
        self._found: _Read | Refused | None = None
        self._used: Collection[int] = ()
        self._try(Reading())

    def _try(self, reading: Reading) -> None:
        """Start to read the log. `update` shows the outcome."""
        self._preview.is_wanted = False
        self._reading, self._preview = reading, Preview()
        self._outcome: Future[_Read | Refused] = Future()
        work = partial(_read, self._source, reading, self._preview, self._outcome)
        self.animating = True
        if _is_quick(self._source):
            work()
            self.update(0)
        else:
            self.title, self._found = "Reading the log", None
            threading.Thread(target=work, daemon=True).start()

    def update(self, dt: float) -> bool:
        if not self.animating or not self._outcome.done():
            return self.animating
        self._found, self.animating = self._outcome.result(), False
        self._grid = LogPreview(_GRID, self._preview, self._grid.page)
        self._used = self._preview.used_columns(self._reading)
        is_read = isinstance(self._found, _Read)
        self.box = _LARGE if is_read or self._used or self._reading.columns or self._answers else _SMALL
        self.title = (
            "Your roll log"
            if is_read
            else "How is this log read?"
            if self._answers
            else "Those rolls cannot be read"
        )
        self.refresh()
        if self.focus == "Cancel" or self.focus not in [control.id for control in self.controls]:
            self.focus = self._first_focus()
        return True

    def back(self) -> None:
        self._preview.is_wanted = False
        super().back()

    def turn(self, step: int) -> None:
        self._grid.page = (self._grid.page + step) % self._grid.pages

    @property
    def _answers(self) -> dict[str, Reading]:
        return dict(self._found.readings[:_MOST_ANSWERS]) if isinstance(self._found, Ambiguous) else {}

    def _first_focus(self) -> str:
        return "Play these rolls" if isinstance(self._found, _Read) else next(iter(self._answers), "OK")

    def _toggle(self, column: int) -> None:
        """Add a column or take it away. While the question is which one, a click picks just that."""
        is_open = not self._reading.columns and any(each.columns for each in self._answers.values())
        columns = {column} if is_open else {*(self._reading.columns or self._used)} ^ {column}
        self._try(self._reading._replace(columns=tuple(sorted(columns))))

    def list_controls(self) -> list[Control]:
        def row(count: int) -> list[Box]:
            return around((self.box.cx, self.box.bottom - 50), 230 * count, 56).grid(count, gap=14)

        if self._found is None:
            return [button("Cancel", row(1)[0], self.back, Meaning.BACK)]
        controls = self._reading_controls() if self.box is _LARGE and self._preview.rows else []
        if isinstance(self._found, _Read):
            cancel, play = row(2)
            use = partial(self.leave_for, partial(self._then, self._found.log))
            return [
                *controls,
                button("Cancel", cancel, self.back, Meaning.BACK),
                button("Play these rolls", play, use, Meaning.GO, gold=True),
            ]
        if not self._answers:
            return [*controls, button("OK", row(1)[0], self.back, gold=True)]
        boxes = _SIDE.inset(20, top=134).grid(1, _MOST_ANSWERS, 10)
        answers = [
            button(label, box, partial(self._try, reading), str(key))
            for key, ((label, reading), box) in enumerate(zip(self._answers.items(), boxes, strict=False), 1)
        ]
        return [*controls, *answers, button("Cancel", row(1)[0], self.back, Meaning.BACK)]

    def _reading_controls(self) -> list[Control]:
        reading, plan = self._reading, self._preview.plan
        direction = reading.direction or (plan.direction if plan else "across")
        has_faces = isinstance(self._found, _Read) and all(roll.faces for roll in self._found.log.rolls[:100])
        numbers = reading.numbers or ("faces" if has_faces else "totals")
        return [
            *self._grid.controls(self._used, self._toggle, self.turn),
            *choice(
                "Order",
                "",
                _CHOICES[0],
                _DIRECTIONS,
                direction,
                lambda way: self._try(reading._replace(direction=way)),
            ),
            *choice(
                "Numbers",
                "",
                _CHOICES[1],
                _NUMBERS,
                numbers,
                lambda kind: self._try(reading._replace(numbers=kind)),
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        found, box = self._found, self.box
        if found is None or box is _SMALL:
            text = (
                _sentence(str(found))
                if found
                else "A long log takes a little while" + "." * (int(self.age * 2) % 4)
            )
            room = around((box.cx, box.cy - 2), _SMALL.w - 72, 84)
            canvas.paragraph(text, room, LARGE_TEXT, LOSS if found else CREAM, "center")
            return
        pointed = self.pointed
        answer = self._answers.get(pointed.id) if pointed else None
        self._grid.paint(canvas, answer.columns if answer and answer.columns else self._used)
        if isinstance(found, _Read):
            self._paint_log(canvas, found)
            return
        text = f"{found.doubt}." if isinstance(found, Ambiguous) else str(found)
        room = _SIDE.inset(12, top=10, bottom=250 if self._answers else 0)
        canvas.paragraph(_sentence(text), room, LARGE_TEXT, CREAM if self._answers else LOSS, "center")
        hint = "The lit cells are taken for rolls. Choose a column's letter to add it or leave it out."
        canvas.text(hint, (box.cx, _FIRST_Y + 30), BODY_TEXT, MUTED, align="center", fit=_NOTES.w)

    def _paint_log(self, canvas: Canvas, read: _Read) -> None:
        if not self._preview.rows:
            canvas.text(f"Read from {read.log.shape}", _GRID.center, LARGE_TEXT, MUTED, align="center")
        figures = (
            ("Rolls", f"{len(read.log.rolls):,}"),
            ("Per seven", rolls_per_seven(read.counts)),
            ("Longest hand", f"{read.longest_hand:,}"),
        )
        for (label, value), cell in zip(figures, _FIGURES.grid(3, gap=8), strict=True):
            figure(canvas, cell, label, value, GOLD)
        charts.totals_chart(canvas, _CHART, read.counts, self.input.pointer)
        canvas.text(
            f"It starts {read.log.start}", (self.box.cx, _FIRST_Y), LARGE_TEXT, align="center", fit=_NOTES.w
        )
        canvas.paragraph(read.notes, _NOTES, NOTE_TEXT, MUTED, "center")


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _is_quick(source: Path | str) -> bool:
    if isinstance(source, str):
        return len(source) < _READ_AT_ONCE
    if not os.path.isfile(source):
        return not os.path.exists(source) or os.path.isdir(source)
    return source.suffix.lower() != ".xlsx" and os.path.getsize(source) < _READ_AT_ONCE


def _read(source: Path | str, reading: Reading, preview: Preview, outcome: "Future[_Read | Refused]") -> None:
    try:
        log = (
            read_file(source, reading, preview)
            if isinstance(source, Path)
            else read_text(source, reading, preview)
        )
    except Refused as refused:
        outcome.set_result(refused)
    except Exception as error:
        outcome.set_exception(error)  # The frame loop raises it, so that a crash is not an endless wait.
    else:
        notes = f"{log.left_out} {log.drawn}".strip()
        outcome.set_result(_Read(log, log.counts, log.longest_hand, notes))
