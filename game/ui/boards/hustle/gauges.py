"""The pot, the Heat that multiplies it, and the score."""

import math

from game.modes.hustle.figures import short
from game.ui.boards.hustle.layout import HEAT, POT, SCORE, SCORE_BAR, SCORE_FIGURE
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import CREAM, FLAME, GILT, HEAT_FILL, INK, POT_FILL, WHITE, WIN, Fill, faded
from game.ui.widgets.page import caption

_FIGURE, _SCORE = 50, 58
_FLAMES = ((0, 1.0), (-27, 0.72), (27, 0.8), (-43, 0.5), (44, 0.54))
"""Each flame's distance from the middle and its share of the tallest, in the order that they catch."""
_FULL_BLAZE = 40


def blaze(heat: int) -> float:
    """How fierce a Heat is, from 0 to 1."""
    return math.log(min(heat, _FULL_BLAZE), _FULL_BLAZE)


def draw_flames(canvas: Canvas, heat: int) -> None:
    """Draw the fire behind the Heat. It has more tongues, and taller, as that climbs."""
    if heat < 2:
        return
    fierce = blaze(heat)
    canvas.glow(HEAT, faded(FLAME, 150), 26, 0.3 + 0.7 * round(fierce, 1))
    for index, (aside, share) in reversed(list(enumerate(_FLAMES[: 1 + round(fierce * 5)]))):
        size = 4 * round((52 + 40 * fierce) * share / 4)
        lick = round(2.5 * math.sin(round(canvas.clock * 8) * 1.9 + index * 2.3))
        canvas.art("icons/heat", (HEAT.cx + aside, HEAT.y - size * 0.14 + lick), size)


def draw_gauges(canvas: Canvas, pot: int, heat: int, struck: str = "") -> None:
    """Draw pot × Heat. The one that has just been `struck` swells."""
    _gauge(canvas, POT, "Pot", pot, POT_FILL, struck == "pot")
    canvas.text("×", ((POT.right + HEAT.x) / 2, POT.cy), 34, CREAM, "bold", "center")
    _gauge(canvas, HEAT, "Heat", heat, HEAT_FILL, struck == "heat")


def figure_at(gauge: Box) -> Point:
    """Where a gauge's figure stands."""
    return gauge.cx, gauge.y + 56


def _gauge(canvas: Canvas, box: Box, name: str, value: int, fill: Fill, swollen: bool) -> None:
    canvas.box(box.grown(4) if swollen else box, fill, 12, faded(WHITE, 255 if swollen else 120), 2)
    caption(canvas, name, (box.cx, box.y + 16), align="center", fill=WHITE)
    size = _FIGURE + 10 if swollen else _FIGURE
    canvas.text(short(value), figure_at(box), size, WHITE, "serif", "center", box.w - 12)


def draw_score(canvas: Canvas, score: int, target: int, promised: int = 0) -> None:
    """Draw the score against the target, and how far a choice that is pointed at would bring it."""
    caption(canvas, "Score", (SCORE.cx, SCORE.y + 14), align="center", fill=CREAM)
    canvas.text(short(score), SCORE_FIGURE, _SCORE, GILT, "serif", "center", SCORE.w)
    canvas.box(SCORE_BAR, faded(INK, 190), 8, faded(CREAM, 60))
    for amount, fill in ((promised, faded(CREAM, 140)), (score, WIN if score >= target else GILT)):
        if amount:
            width = max(SCORE_BAR.h, int(SCORE_BAR.w) * min(amount, target) // target)
            canvas.box(SCORE_BAR._replace(w=width), fill, 8)
    at = SCORE.cx, SCORE_BAR.bottom + 22
    canvas.text(f"of {short(target)} to clear the table", at, 20, align="center", fit=SCORE.w)
