"""Draws what is on the felt: the row of totals, the pot, the Heat and the score."""

import math
from collections.abc import Sequence

from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import NumberView
from game.rules.money import DOLLAR
from game.ui.art import chips, die
from game.ui.boards.hustle.layout import CELLS, HEAT, POT, SCORE, SCORE_BAR, SCORE_FIGURE, SPARE_DIE
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import (
    CREAM,
    FLAME,
    GILT,
    GOLD,
    HEAT_FILL,
    HINT,
    INK,
    LOSS,
    LOSS_CELL,
    POT_FILL,
    POT_INK,
    ROSE,
    SMALLEST_TEXT,
    WHITE,
    WIN,
    Fill,
    faded,
)
from game.ui.widgets.page import caption

_CHIP, _CHIP_SIZE, _MOST_CHIPS = 5 * DOLLAR, 24, 5
_FIGURE, _SCORE, _PUCK = 46, 52, 36
_FLAMES = ((0, 1.0), (-27, 0.72), (27, 0.8), (-43, 0.5), (44, 0.54))
"""Each flame's offset from the middle and its relative height, in the order in which they appear."""
_FULL_HEAT = 40


def draw_numbers(canvas: Canvas, row: Box, numbers: Sequence[NumberView], lit: int | None = None) -> None:
    """Draw a cell for each total, and highlight the total `lit`."""
    for number, cell in zip(numbers, row.grid(len(numbers), gap=6), strict=True):
        seven_out, point = number.meaning == "seven-out", number.meaning == "makes-point"
        edge = CREAM if number.total == lit else LOSS if seven_out else GOLD if point else faded(CREAM, 90)
        width = 4 if number.total == lit else 2.5 if seven_out or point else 1
        canvas.box(cell, faded(LOSS_CELL, 225) if seven_out else faded(INK, 130), 9, edge, width)
        top, middle, foot = ((cell.cx, cell.y + cell.h * share) for share in (0.29, 0.62, 0.85))
        big, small = round(cell.h * 0.44), round(cell.h * 0.22)
        canvas.text(str(number.total), top, big, ROSE if seven_out else GOLD, "serif", "center", exact=True)
        color, label = ROSE if seven_out else POT_INK, number.label
        if number.share and number.meaning == "adds":
            color, label = CREAM, f"{label} · {number.share}%"
        canvas.text(label, middle, small, color, "bold", "center", cell.w - 8, exact=True)
        canvas.text(f"{number.ways} in 36", foot, SMALLEST_TEXT, HINT, align="center", exact=True)
        for height in range(min(number.chips, _MOST_CHIPS)):
            chips.draw_blank(canvas, _CHIP, (cell.right - 15, cell.y + 17 - 3 * height), _CHIP_SIZE)


def draw_pucks(canvas: Canvas, table: TableState) -> None:
    """Draw a puck on the point, and another on a second point."""
    for point in filter(None, (table.point, table.second_point)):
        chips.draw_puck(canvas, True, (CELLS[point].x + 14, CELLS[point].y + 6), _PUCK)


def draw_spare_die(canvas: Canvas, pips: int) -> None:
    """Draw the third die, if there is one. It is white, so that nobody adds it to the total."""
    if pips:
        die.draw_face(canvas, pips, SPARE_DIE, 46)
        canvas.text("Spare", (SPARE_DIE[0], SPARE_DIE[1] + 38), 16, align="center", exact=True)


def heat_intensity(heat: int) -> float:
    """Map a Heat to a number from 0 to 1, for the flames, the crowd and the music."""
    return math.log(min(heat, _FULL_HEAT), _FULL_HEAT)


def draw_flames(canvas: Canvas, heat: int) -> None:
    """Draw the flames behind the Heat gauge. They grow in number and height with the Heat."""
    if heat < 2:
        return
    intensity = heat_intensity(heat)
    canvas.glow(HEAT, faded(FLAME, 150), 26, 0.3 + 0.7 * round(intensity, 1))
    for index, (offset, share) in reversed(list(enumerate(_FLAMES[: 1 + round(intensity * 5)]))):
        size = 4 * round((52 + 24 * intensity) * share / 4)
        flicker = round(2.5 * math.sin(round(canvas.clock * 8) * 1.9 + index * 2.3))
        canvas.art("icons/heat", (HEAT.cx + offset, HEAT.y - size * 0.02 + flicker), size)


def draw_gauges(canvas: Canvas, pot_title: str, pot: int, heat: int, enlarged: str = "") -> None:
    """Draw pot × Heat. The gauge named by `enlarged` is drawn larger."""
    _draw_gauge(canvas, POT, pot_title, pot, POT_FILL, enlarged == "pot")
    canvas.text("×", ((POT.right + HEAT.x) / 2, POT.cy), 34, CREAM, "bold", "center")
    _draw_gauge(canvas, HEAT, "Heat", heat, HEAT_FILL, enlarged == "heat")


def figure_at(gauge: Box) -> Point:
    """The center of a gauge's number."""
    return gauge.cx, gauge.y + 50


def _draw_gauge(canvas: Canvas, box: Box, name: str, value: int, fill: Fill, enlarged: bool) -> None:
    canvas.box(box.grown(4) if enlarged else box, fill, 12, faded(WHITE, 255 if enlarged else 120), 2)
    caption(canvas, name, (box.cx, box.y + 14), align="center", fill=WHITE)
    size = _FIGURE + 10 if enlarged else _FIGURE
    canvas.text(short(value), figure_at(box), size, WHITE, "serif", "center", box.w - 12)


def draw_score(canvas: Canvas, score: int, target: int, goal: str, preview: int = 0) -> None:
    """Draw the score, its bar and the `goal`. `preview` is the score after the choice that is pointed at."""
    caption(canvas, "Score", (SCORE.cx, SCORE.y + 10), align="center", fill=CREAM)
    canvas.text(short(score), SCORE_FIGURE, _SCORE, GILT, "serif", "center", SCORE.w)
    draw_progress(canvas, SCORE_BAR, score, target, preview)
    at = SCORE.cx, SCORE_BAR.bottom + 17
    canvas.text(f"of {short(target)} {goal}", at, 20, align="center", fit=SCORE.w, exact=True)


def draw_progress(canvas: Canvas, bar: Box, score: int, target: int, preview: int = 0) -> None:
    """Draw a bar that the score fills as it nears the target."""
    canvas.box(bar, faded(INK, 190), bar.h / 2, faded(CREAM, 60))
    for amount, fill in ((preview, faded(CREAM, 140)), (score, WIN if score >= target else GILT)):
        if amount:
            canvas.box(
                bar._replace(w=max(bar.h, int(bar.w) * min(amount, target) // target)), fill, bar.h / 2
            )
