"""The lifetime figures, which add up all the saved games."""

from game.modes.hustle.figures import short
from game.records.roll_logs.report import rolls_per_seven
from game.rules.dice import TOTALS
from game.storage.entries import Lifetime
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import GOLD, MUTED, NOTE_TEXT, tone
from game.ui.scenes.common.dialog import Overlay
from game.ui.scenes.history.chart_cursor import ChartCursor
from game.ui.shell.scene import Services
from game.ui.widgets import charts
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import brief, figure

_BOX = around(STAGE.center, 860, 600)
_FIGURES = Box(_BOX.x + 30, _BOX.y + 82, _BOX.w - 60, 152)
_CHART = Box(_BOX.x + 30, _BOX.y + 242, _BOX.w - 60, 240)
_NOTE = "Practice games count only toward the games and the rolls. Fair dice tend to 6.00 rolls per seven."


def draw_figures(canvas: Canvas, cells: list[Box], life: Lifetime) -> None:
    """Draw as many of the lifetime figures as there are cells, the chief ones first."""
    figures = (
        ("Games", f"{life.games:,}", GOLD),
        ("Rolls", f"{life.rolls:,}", GOLD),
        ("Profit", brief(life.profit, 11, sign=True), tone(life.profit)),
        ("Rolls per seven", rolls_per_seven(life.totals), GOLD),
        ("Longest hand", f"{life.longest_hand:,}", GOLD),
        ("Biggest win", brief(life.biggest_win, 11), GOLD),
        ("Best game", brief(life.best_result, 11, sign=True), GOLD),
        ("Best run", short(life.best_score), GOLD),
    )
    for (label, value, color), cell in zip(figures, cells, strict=False):
        figure(canvas, cell, label, value, color)


class LifetimeScene(Overlay):
    """Every lifetime figure, and the totals rolled."""

    def __init__(self, services: Services, life: Lifetime) -> None:
        super().__init__(services, _BOX, "Lifetime", "Done")
        self._life, self._cursor = life, ChartCursor(self)

    def list_controls(self) -> list[Control]:
        done = around((_BOX.cx, _BOX.bottom - 48), 220, 56)
        return [
            self._cursor.control("Totals rolled", _CHART, len(TOTALS)),
            button("Done", done, self.back, Meaning.BACK, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_figures(canvas, _FIGURES.grid(4, 2, 8), self._life)
        charts.totals_chart(canvas, _CHART, self._life.totals, self._cursor.pointer)
        canvas.text(_NOTE, (_BOX.cx, _CHART.bottom + 20), NOTE_TEXT, MUTED, align="center", fit=_CHART.w)
