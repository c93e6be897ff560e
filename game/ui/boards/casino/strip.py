"""The next-roll strip: each total's chance, and what it would bring."""

from collections.abc import Mapping

from game.coach.preview import NextRollResult
from game.rules.dice import TOTALS, ways
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GAIN_CELL, LOSS_CELL, MUTED, PANEL, SMALLEST_TEXT, tone
from game.ui.widgets.page import brief

CELLS = dict(zip(TOTALS, Box(56, 602, 1128, 34).grid(len(TOTALS), gap=3), strict=True))


def chance(total: int) -> str:
    """A total's chance, in whole percent."""
    return f"{ways(total) / 36:.0%}"


def draw_money(canvas: Canvas, results: Mapping[int, NextRollResult]) -> None:
    """Show what each total would win or lose; the most over the least, where the faces matter."""
    lines = {
        total: [(brief(net, 10, sign=True), tone(net)) for net in sorted({each.low, each.high}, reverse=True)]
        for total, each in results.items()
    }
    draw_cells(canvas, lines, results)


def draw_cells(
    canvas: Canvas, lines: Mapping[int, list[tuple[str, str]]], results: Mapping[int, NextRollResult]
) -> None:
    """Draw each total and its chance, with one or two colored lines of text."""
    for row, word in enumerate(("NEXT", "ROLL")):
        canvas.text(word, (18, 611 + 16 * row), SMALLEST_TEXT, MUTED, "bold", exact=True)
    for total, box in CELLS.items():
        prospect = results[total]
        canvas.box(box, GAIN_CELL if prospect.low > 0 else LOSS_CELL if prospect.high < 0 else PANEL, 6)
        canvas.text(str(total), (box.x + 17, box.y + 10), 17, CREAM, "bold", "center", exact=True)
        canvas.text(chance(total), (box.x + 17, box.y + 26), SMALLEST_TEXT, MUTED, align="center", exact=True)
        alone = len(lines[total]) == 1
        for row, (text, color) in enumerate(lines[total]):
            at = box.right - 5, box.cy if alone else box.y + 9.5 + 15 * row
            canvas.text(text, at, 16 if alone else 13, color, "bold", "right", 66, exact=not alone)
