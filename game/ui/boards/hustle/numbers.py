"""The row of totals: what each is worth, and how likely it is."""

from collections.abc import Sequence

from game.modes.hustle.view.board import NumberView
from game.rules.money import DOLLAR
from game.ui.art import chips
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, HINT, INK, LOSS, LOSS_CELL, POT_INK, ROSE, SMALLEST_TEXT, faded

_CHIP, _CHIP_SIZE, _MOST_CHIPS = 5 * DOLLAR, 24, 5


def draw_numbers(canvas: Canvas, row: Box, numbers: Sequence[NumberView], lit: int | None = None) -> None:
    """Draw a cell for each total, with the one that is `lit` picked out."""
    for number, cell in zip(numbers, row.grid(len(numbers), gap=6), strict=True):
        deadly, point = number.meaning == "seven-out", number.meaning == "makes-point"
        edge = CREAM if number.total == lit else LOSS if deadly else GOLD if point else faded(CREAM, 90)
        width = 4 if number.total == lit else 2.5 if deadly or point else 1
        canvas.box(cell, faded(LOSS_CELL, 225) if deadly else faded(INK, 130), 9, edge, width)
        top, middle, foot = ((cell.cx, cell.y + cell.h * share) for share in (0.29, 0.62, 0.85))
        big, small = round(cell.h * 0.44), round(cell.h * 0.22)
        canvas.text(str(number.total), top, big, ROSE if deadly else GOLD, "serif", "center", exact=True)
        color = ROSE if deadly else POT_INK
        canvas.text(number.label, middle, small, color, "bold", "center", cell.w - 8, exact=True)
        canvas.text(f"{number.ways} in 36", foot, SMALLEST_TEXT, HINT, align="center", exact=True)
        for height in range(min(number.chips, _MOST_CHIPS)):
            chips.draw_blank(canvas, _CHIP, (cell.right - 8, cell.y + 10 - 4 * height), _CHIP_SIZE)
