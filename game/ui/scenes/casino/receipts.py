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
from game.ui.render.theme import BODY_TEXT, GOLD, HAIRLINE, LARGE_TEXT, MUTED, tone
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import pager

_BOX = Box(30, 20, 1220, 680)
_HEAD, _LIST, _FOOT = _BOX.inset(26, top=6, bottom=16).rows(72, None, 46, gap=10)
_WORKING, _PAGER, _, _DONE = _FOOT.columns(394, 352, None, 160, gap=14)
_COLUMN, _ROW_HEIGHT, _TEXT = 16, 32.0, 19
"""The rows in a column, their height, and the size of their text."""
_PAGE = 2 * _COLUMN


class ReceiptsScene(Overlay):
    """Shows what one roll did to each bet. Left and Right go from page to page, and from roll to roll."""

    def __init__(
        self,
        services: Services,
        rolls: Sequence[Step],
        count: int,
        footnote: Callable[[Step], str] = lambda step: "",
    ) -> None:
        super().__init__(services, _BOX, "", "Done")
        self._footnote = footnote
        self._pages = [
            (number, step, page)
            for number, step in enumerate(rolls, count - len(rolls) + 1)
            for page in range(_page_count(step))
        ]
        """Each page's roll number, its roll, and its place among that roll's pages."""
        self._count, self._index = count, len(self._pages) - _page_count(rolls[-1])

    def turn(self, step: int) -> None:
        self._index = min(len(self._pages) - 1, max(0, self._index + step))

    def on_key(self, key: KeyPress) -> bool:
        if key.meaning in (Meaning.LEFT, Meaning.RIGHT):
            self.turn(-1 if key.meaning is Meaning.LEFT else 1)
            return True
        return super().on_key(KeyPress(Meaning.BACK) if key.letter == "h" else key)

    def list_controls(self) -> list[Control]:
        done = button("Done", _DONE, self.back, Meaning.BACK, gold=True)
        return [*pager(_PAGER.inset(0, top=2, bottom=2), self.turn), done]

    def paint(self, canvas: Canvas) -> None:
        number, step, page = self._pages[self._index]
        self.title = spell(dice_of(step))
        super().paint(canvas)
        die.draw_pair(canvas, dice_of(step), (_HEAD.x + 44, _HEAD.cy), 40, die.RED)
        canvas.text(outcome(step), (_HEAD.x + 104, _HEAD.cy), LARGE_TEXT, GOLD, fit=370)
        canvas.text(
            f"Net {signed(step.net)}", (_HEAD.right, _HEAD.cy), 28, tone(step.net), "bold", "right", 420
        )
        canvas.box(_HEAD._replace(y=_HEAD.bottom, h=1), HAIRLINE, 0)
        pages = _page_count(step)
        place = f"Roll {number:,} of {self._count:,}" + (f", page {page + 1} of {pages}" if pages > 1 else "")
        canvas.text(place, _PAGER.center, BODY_TEXT, align="center", fit=_PAGER.w - 100)
        _draw_rows(canvas, receipt(step)[page * _PAGE :][:_PAGE])
        if footnote := self._footnote(step):
            canvas.paragraph(footnote, _WORKING.inset(0, top=-8, bottom=-6), 15, GOLD)


def _page_count(step: Step) -> int:
    return max(1, math.ceil(len(receipt(step)) / _PAGE))


def _draw_rows(canvas: Canvas, rows: Sequence[ReceiptLine]) -> None:
    if not rows:
        canvas.text("No bet was decided.", _LIST.center, 22, MUTED, align="center")
    columns = [_LIST.inset(274, top=4)] if len(rows) <= _COLUMN else _LIST.inset(0, top=4).grid(2, gap=48)
    cells = (cell for column in columns for cell in column.rows(*[_ROW_HEIGHT] * _COLUMN))
    for row, cell in zip(rows, cells, strict=False):
        panels.draw_row(canvas, cell, row, _TEXT)
