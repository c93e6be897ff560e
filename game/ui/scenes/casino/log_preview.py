"""The first rows of a roll log as a grid, with the rolls lit and a button over each column."""

from collections.abc import Callable, Collection
from functools import partial

from game.records.roll_logs.choice import column_letter
from game.records.roll_logs.reading import Preview
from game.records.roll_logs.table import Cell
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import (
    BRONZE,
    CREAM,
    GOLD,
    HAIRLINE,
    LOSS,
    LOSS_CELL,
    MUTED,
    NOTE_TEXT,
    SELECTED,
    SLATE,
    SMALL_TEXT,
    SMALLEST_TEXT,
)
from game.ui.widgets.buttons import card, icon_button
from game.ui.widgets.control import Control, ControlState

_ROWS, _FEWEST_COLUMNS, _MOST_COLUMNS = 8, 4, 10
_HEAD, _GUTTER = 46, 40
_LONGEST = 120


def _shown(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text[:_LONGEST])


class LogPreview:
    """Shows a page of columns. `page` says which."""

    def __init__(self, box: Box, preview: Preview, page: int = 0) -> None:
        self._box, self._preview = box, preview
        rows = [row for row in preview.rows if any(cell.text for cell in row.cells[:_LONGEST])]
        first = next((at for at, row in enumerate(rows) if any(cell.numeric for cell in row.cells)), 0)
        self._rows = rows[max(0, first - 2) :][:_ROWS]
        numeric = [row for row in rows if any(cell.numeric for cell in row.cells)] or rows
        self._width = max([len(preview.names), *(len(row.cells) for row in numeric)])
        self.pages = max(1, -(-self._width // _MOST_COLUMNS))
        self.page = page % self.pages

    def _columns(self) -> dict[int, Box]:
        """The columns of this page, each with the box of its button."""
        first, count = self.page * _MOST_COLUMNS, max(_FEWEST_COLUMNS, min(_MOST_COLUMNS, self._width))
        head = Box(
            self._box.x + _GUTTER,
            self._box.y + 6,
            self._box.w - _GUTTER - (42 if self.pages > 1 else 6),
            _HEAD,
        )
        return dict(zip(range(first, self._width), head.grid(count, gap=4), strict=False))

    def controls(
        self, chosen: Collection[int], toggle: Callable[[int], object], turn: Callable[[int], object]
    ) -> list[Control]:
        """A button for each column of this page, and arrows to the other pages."""

        def paint(at: int, canvas: Canvas, control: Control, look: ControlState) -> None:
            body = card(canvas, control, look, at in chosen)
            name, ink = _shown("".join(self._preview.names[at : at + 1])), GOLD if at in chosen else MUTED
            canvas.text(
                column_letter(at), (body.cx, body.cy - 9 * bool(name)), NOTE_TEXT, ink, "bold", "center"
            )
            canvas.text(name, (body.cx, body.cy + 10), SMALLEST_TEXT, CREAM, align="center", fit=body.w - 10)

        controls = [
            Control(
                f"Column {column_letter(at)}", column_letter(at), box, partial(toggle, at), partial(paint, at)
            )
            for at, box in self._columns().items()
        ]
        arrows = (
            ("Earlier columns", "left", self._box.x + 5, -1),
            ("Later columns", "right", self._box.right - 36, 1),
        )
        return controls + [
            icon_button(label, icon, Box(x, self._box.y + 13, 31, 32), partial(turn, step))
            for label, icon, x, step in arrows
            if self.pages > 1
        ]

    def paint(self, canvas: Canvas, chosen: Collection[int]) -> None:
        """Draw the rows. The rolls of the chosen columns are lit."""
        canvas.box(self._box, SLATE, 8, HAIRLINE)
        columns = self._columns()
        lines = self._box.inset(6, top=_HEAD + 12, bottom=6).grid(1, _ROWS, 3)
        for row, line in zip(self._rows, lines, strict=False):
            number = str(row.line or "")
            canvas.text(number, (line.x + _GUTTER - 14, line.cy), SMALLEST_TEXT, MUTED, align="right", fit=28)
            if not any(cell.numeric for cell in row.cells[:_LONGEST]):
                words = _shown("  ".join(cell.text for cell in row.cells[:_LONGEST] if cell.text))
                canvas.text(
                    words, (line.x + _GUTTER + 4, line.cy), SMALL_TEXT, MUTED, fit=line.w - 2 * _GUTTER
                )
                continue
            for at, head in columns.items():
                _paint_cell(canvas, Box(head.x, line.y, head.w, line.h), row.cell(at), at in chosen)


def _paint_cell(canvas: Canvas, box: Box, cell: Cell, is_chosen: bool) -> None:
    fill, ink = None, MUTED
    if is_chosen and cell.unclear:
        fill, ink = SELECTED, CREAM
    elif is_chosen and (cell.rolls or cell.number == 1):
        fill, ink = GOLD, BRONZE
    elif is_chosen and cell.typo and cell.number != 0:
        fill, ink = LOSS_CELL, LOSS
    if fill:
        canvas.box(box, fill, 5)
    canvas.text(
        _shown(cell.text), box.center, NOTE_TEXT, ink, "bold" if fill else "plain", "center", box.w - 8
    )
