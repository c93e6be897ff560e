"""The whole receipt of the last roll, and of those before it."""

import math
from collections.abc import Callable, Sequence

from game.chatter.receipts import ReceiptLine, outcome, receipt
from game.rules.dice import spell
from game.rules.money import signed
from game.rules.table import Step
from game.ui.art import die
from game.ui.boards import panels
from game.ui.boards.board import dice_of
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BODY_TEXT, GOLD, HAIRLINE, LARGE_TEXT, MUTED, SMALL_TEXT, tone
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import pager

_BOX = Box(30, 20, 1220, 680)
_HEAD, _LIST, _FOOT = _BOX.inset(26, top=6, bottom=16).rows(72, None, 46, gap=10)
_WORKING, _PAGER, _, _DONE = _FOOT.columns(420, 300, None, 160, gap=14)
_ONE_COLUMN, _ROW_HEIGHT = 16, 32.0
"""The most rows that stand in a single column, and their height there."""
_LONGEST_COLUMN = 30


class ReceiptsScene(Overlay):
    """Shows what one roll did to each bet. Left and Right go from roll to roll."""

    def __init__(
        self, services: Services, rolls: Sequence[Step], count: int, footnote: Callable[[Step], str]
    ) -> None:
        super().__init__(services, _BOX, "", "Done")
        self._rolls, self._count, self._age = rolls, count, 0
        self._footnote = footnote

    def turn(self, step: int) -> None:
        self._age = min(len(self._rolls) - 1, max(0, self._age - step))

    def on_key(self, key: KeyPress) -> bool:
        if key.meaning in (Meaning.LEFT, Meaning.RIGHT):
            self.turn(-1 if key.meaning is Meaning.LEFT else 1)
            return True
        return super().on_key(KeyPress(Meaning.BACK) if key.letter == "h" else key)

    def list_controls(self) -> list[Control]:
        done = button("Done", _DONE, self.back, Meaning.BACK, gold=True)
        return [*pager(_PAGER.inset(0, top=2, bottom=2), self.turn), done]

    def paint(self, canvas: Canvas) -> None:
        step = self._rolls[-1 - self._age]
        self.title = spell(dice_of(step))
        super().paint(canvas)
        die.draw_pair(canvas, dice_of(step), (_HEAD.x + 44, _HEAD.cy), 40, die.RED)
        canvas.text(outcome(step), (_HEAD.x + 104, _HEAD.cy), LARGE_TEXT, GOLD, fit=370)
        canvas.text(
            f"Net {signed(step.net)}", (_HEAD.right, _HEAD.cy), 28, tone(step.net), "bold", "right", 420
        )
        canvas.box(_HEAD._replace(y=_HEAD.bottom, h=1), HAIRLINE, 0)
        place = f"Roll {self._count - self._age:,} of {self._count:,}"
        canvas.text(place, _PAGER.center, BODY_TEXT, align="center", fit=200)
        _draw_rows(canvas, receipt(step))
        if footnote := self._footnote(step):
            canvas.paragraph(footnote, _WORKING.inset(0, top=-8, bottom=-6), 15, GOLD)


def _draw_rows(canvas: Canvas, rows: Sequence[ReceiptLine]) -> None:
    if not rows:
        canvas.text("No bet was decided.", _LIST.center, 22, MUTED, align="center")
    if len(rows) <= _ONE_COLUMN:
        size, tall, height, columns = 19, _ONE_COLUMN, _ROW_HEIGHT, [_LIST.inset(274, top=4)]
    else:
        size, tall = SMALL_TEXT, min(_LONGEST_COLUMN, math.ceil(len(rows) / 3))
        height, columns = min(28, _LIST.h / tall), _LIST.grid(3, gap=28)
    cells = (cell for column in columns for cell in column.rows(*[height] * tall))
    for row, cell in zip(rows, cells, strict=False):
        panels.draw_row(canvas, cell, row, size)
