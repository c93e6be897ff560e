"""The right of the Systems screen: the answer, the read-back or the chart, and a row for each system."""

from collections.abc import Sequence
from functools import partial

from game.session.system_comparison import SystemComparison
from game.systems.compared import ComparedSystem
from game.systems.simulation import sentences as say
from game.systems.simulation.figures import VISIT_KINDS
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import BODY_TEXT, CREAM, GILT, HAIRLINE, LOSS, MUTED, NOTE_TEXT, SMALL_TEXT
from game.ui.scenes.systems import chart
from game.ui.scenes.systems.layout import EDITOR, RESULTS
from game.ui.scenes.systems.read_back import draw_read_back
from game.ui.widgets.buttons import card
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import panel

_HEADS = ("Ahead", "Broke", "Cost", "Bad night", "Typical", "Good night")
_LOG_HEADS = ("Result", "Lowest", "Highest", "Rolls", "Ended")
_NAME, _ROW, _ROW_GAP, _FOOT = 250, 31, 3, 44
_SWATCH = 26
_TOP = RESULTS.y + 70
_TABS = Box(RESULTS.x, _TOP, 380, 32).grid(2, gap=6)
CARD_BUTTON = Box(RESULTS.right - 170, _TOP, 170, 32)


class Results:
    """Draws the figures of a comparison. Choosing a row shows that system in full."""

    def __init__(self, comparison: SystemComparison) -> None:
        self._comparison = comparison
        self.shows_chart = False
        """Whether the chart is shown, and not the read-back."""

    def _table(self) -> Box:
        height = len(self._comparison.rows) * (_ROW + _ROW_GAP) - _ROW_GAP
        return RESULTS._replace(y=RESULTS.bottom - _FOOT - height, h=height)

    def controls(self) -> list[Control]:
        """The two tabs and the rows."""
        comparison = self._comparison
        boxes = self._table().grid(1, len(comparison.rows), _ROW_GAP)
        tabs = [
            Control(
                label,
                label,
                box,
                partial(setattr, self, "shows_chart", charted),
                partial(self._paint_tab, charted),
                key,
            )
            for (label, charted, key), box in zip(
                (("What it does", False, "d"), ("How it ends", True, "h")), _TABS, strict=True
            )
        ]
        return tabs + [
            Control(
                f"row-{n}",
                row.draft.name,
                box,
                partial(comparison.choose, row),
                partial(self._paint_row, row),
                str(n),
            )
            for n, (row, box) in enumerate(zip(comparison.rows, boxes, strict=True), 1)
        ]

    def paint(
        self, canvas: Canvas, pointer: Point | None, against: ComparedSystem | None, brief: bool
    ) -> None:
        """Draw all but the rows. `against` is the row to contrast with; `brief` makes room to edit."""
        comparison, table = self._comparison, self._table()
        first, second = self._headline()
        canvas.text(first, (RESULTS.x + 4, RESULTS.y + 20), 30, CREAM, "serif", fit=RESULTS.w - 8)
        color = (
            CREAM if comparison.current.draft.system or not comparison.current.draft.visible_lines else LOSS
        )
        canvas.paragraph(second, Box(RESULTS.x + 4, RESULTS.y + 40, RESULTS.w - 8, 30), 19, color)
        bottom = EDITOR.y - 10 if brief else table.y - 26
        top = _TOP + 4 if brief else _TABS[0].bottom + 5
        box, row = RESULTS._replace(y=top, h=bottom - top), comparison.current
        if self.shows_chart and not brief:
            self._paint_chart(canvas, box, pointer)
        elif row.read_back:
            draw_read_back(canvas, box, row.read_back, row.most_at_risk)
        else:
            panel(canvas, box)
        if not comparison.final and not comparison.log:
            track = Box(box.x + 12, box.bottom - 5, box.w - 24, 3)
            canvas.box(track, HAIRLINE, 1)
            canvas.box(track._replace(w=max(3, track.w * int(comparison.progress * 40) / 40)), GILT, 1)
        if brief:
            return
        for head, x in zip(*_columns(table, _LOG_HEADS if comparison.log else _HEADS), strict=True):
            canvas.text(head, (x, table.y - 13), SMALL_TEXT, MUTED, "bold", "right")
        for line, (text, color) in enumerate(zip(self._footnotes(against), (CREAM, MUTED), strict=True)):
            at = RESULTS.x + 4, table.bottom + 17 + 21 * line
            canvas.text(text, at, NOTE_TEXT if color is CREAM else SMALL_TEXT, color, fit=RESULTS.w - 8)

    def _headline(self) -> tuple[str, str]:
        row = self._comparison.current
        if not row.draft.visible_lines:
            return (
                "Add a line to begin.",
                'The first is often "keep pass 1u". The editor offers each next word.',
            )
        if mistake := row.draft.mistake:
            return "One line needs mending.", mistake.cause
        if row.logged and row.logged.done:
            return say.log_line(row.logged.sample), say.MOSTLY_LUCK
        if row.figures:
            return say.headline(row.figures), f"{say.cost_line(row.figures)} {say.bring_line(row.figures)}"
        return "Rolling…", ""

    def _footnotes(self, against: ComparedSystem | None) -> tuple[str, str]:
        comparison = self._comparison
        if comparison.log or not comparison.current.figures:
            return "", say.NO_SYSTEM_WINS
        others = [row for row in comparison.rows if row is not comparison.current]
        other = against if against in others else next(iter(others), None)
        error = say.error_line(comparison.current.figures)
        if other:
            return comparison.contrast(other), f"{error} {say.NO_SYSTEM_WINS.partition(':')[0]}."
        return say.NO_SYSTEM_WINS, error

    def _paint_chart(self, canvas: Canvas, box: Box, pointer: Point | None) -> None:
        comparison = self._comparison
        bankroll = comparison.visit.sit_down().balance
        if comparison.log:
            games = [row.logged.profits if row.logged and row.final else [] for row in comparison.rows]
            chosen = comparison.rows.index(comparison.current)
            key = "log", tuple(row.final and row.logged for row in comparison.rows), chosen, box
            canvas.layer(key, lambda: chart.log_chart(canvas, box, games, chosen, bankroll))
        elif comparison.current.chart_data:
            chart.simulation_chart(canvas, box, comparison.current.chart_data, bankroll, pointer)
        else:
            panel(canvas, box)

    def _paint_tab(self, charted: bool, canvas: Canvas, control: Control, look: ControlState) -> None:
        chosen = charted is self.shows_chart
        box = card(canvas, control, look, chosen=chosen)
        canvas.text(control.label, box.center, NOTE_TEXT + 1, GILT if chosen else CREAM, "bold", "center")
        canvas.text(look.key, (box.right - 14, box.cy), SMALL_TEXT, MUTED, align="center")

    def _paint_row(self, row: ComparedSystem, canvas: Canvas, control: Control, look: ControlState) -> None:
        comparison = self._comparison
        box = card(canvas, control, look, chosen=row is comparison.current)
        canvas.text(look.key, (box.x + 15, box.cy), SMALL_TEXT, MUTED, align="center")
        x = box.x + 30
        if comparison.log:
            canvas.box(Box(x, box.cy - 2, 18, 4), chart.COLORS[comparison.rows.index(row)], 2)
            x += _SWATCH
        canvas.text(row.draft.name, (x, box.cy), BODY_TEXT, CREAM, "bold", fit=_NAME - 10)
        cells, places = _columns(box, _cells(row))
        for cell, right in zip(cells, places, strict=True):
            canvas.text(
                cell, (right, box.cy), BODY_TEXT, CREAM, "bold", "right", (box.w - _NAME) / len(cells) - 10
            )


def _columns(box: Box, cells: Sequence[str]) -> tuple[Sequence[str], list[float]]:
    left = _NAME + (_SWATCH if len(cells) == len(_LOG_HEADS) else 0)
    room = Box(box.x + left, box.y, box.w - left - 16, box.h)
    return cells, [cell.right for cell in room.grid(len(cells))] if cells else []


def _cells(row: ComparedSystem) -> list[str]:
    if row.logged and row.final:
        profits = row.logged.profits
        gains = map(say.gain, (profits[-1], min(profits), max(profits)))
        return [*gains, f"{len(profits) - 1:,}", row.logged.ending]
    if figures := row.figures:
        results = (say.gain(figures.percentiles[percent]) for percent in VISIT_KINDS.values())
        return [
            say.share(figures.ahead.value),
            say.share(figures.broke.value),
            say.cost(figures.cost),
            *results,
        ]
    return []
