"""The charts of the Systems screen: the balance over time, and a histogram of the results."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.systems.compared import ChartData, round_step
from game.systems.groups import round_up
from game.systems.simulation import sentences as say
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import (
    CREAM,
    FLAME,
    GOLD,
    HAIRLINE,
    INK,
    LOSS,
    MUTED,
    SKY,
    SMALL_TEXT,
    SMALLEST_TEXT,
    WIN,
    faded,
)
from game.ui.widgets.page import brief, caption, panel

COLORS = (GOLD, SKY, WIN, FLAME)
"""The color of each system's line on a roll log."""
_OUTER, _INNER = faded(GOLD, 0x30), faded(GOLD, 0x58)
_AXIS, _ENDS, _GAP = 72, 280, 18
_RANGE_LABEL, _SHARE_LABEL = 122, 38
_TICK_GAP = 30
_MOST_POINTS = 400


class _Scale(NamedTuple):
    """Converts numbers of rolls and profits to positions on the screen."""

    plot: Box
    rolls: int
    low: int
    high: int

    def x(self, roll: float) -> float:
        return self.plot.x + self.plot.w * roll / max(1, self.rolls)

    def y(self, profit: float) -> float:
        return self.plot.bottom - self.plot.h * (profit - self.low) / max(1, self.high - self.low)


def simulation_chart(
    canvas: Canvas, box: Box, chart_data: ChartData, bankroll: int, pointer: Point | None
) -> None:
    """Draw the bands that hold 9 visits in 10 and half of them, and the histogram of results."""
    plot = Box(box.x + _AXIS, box.y + 42, box.w - _AXIS - _ENDS - 2 * _GAP, box.h - 72)
    scale = _Scale(plot, chart_data.rolls[-1], chart_data.edges[0], chart_data.edges[-1])
    ends = plot._replace(x=plot.right + _GAP, w=_ENDS)
    panel(canvas, box, "Your balance")
    caption(canvas, "Nights that end", (ends.x, box.y + 21))
    _axes(canvas, scale, bankroll)
    _legend(canvas, (plot.right, box.y + 21))

    def level(index: int) -> list[Point]:
        return [(roll, band[index]) for roll, band in zip(chart_data.rolls, chart_data.bands, strict=True)]

    drawn = [
        (level(0) + level(4)[::-1], _OUTER, 0.0),
        (level(1) + level(3)[::-1], _INNER, 0),
        (level(2), GOLD, 2.6),
    ]
    _plot(canvas, (chart_data.bands, scale), scale, drawn)
    _bars(canvas, ends, scale, chart_data)
    if pointer and plot.holds(pointer):
        _describe_roll(canvas, scale, chart_data, bankroll, pointer)


def _bars(canvas: Canvas, room: Box, scale: _Scale, chart_data: ChartData) -> None:
    """Draw the histogram. Each bar has its range of results before it, and its share after it."""
    longest = room.w - _RANGE_LABEL - _SHARE_LABEL
    for index, (edge, share) in enumerate(zip(chart_data.edges, chart_data.shares, strict=False)):
        top, bottom = scale.y(edge + chart_data.edges.step), scale.y(edge)
        width = max(2, round(longest * share / max(chart_data.shares)))
        bar = Box(room.x + _RANGE_LABEL, top + 1, width, max(1, bottom - top - 2))
        color, size = WIN if edge >= 0 else LOSS, SMALL_TEXT if bar.h > SMALL_TEXT else SMALLEST_TEXT
        label = chart_data.bar_label(index)
        canvas.text(label, (bar.x - 8, bar.cy), size, CREAM, align="right", fit=_RANGE_LABEL, exact=True)
        canvas.box(bar, color, 2, alpha=0.85 if share else 0)
        canvas.text(say.share(share), (bar.right + 6, bar.cy), size, color, "bold", exact=True)


def log_chart(canvas: Canvas, box: Box, games: Sequence[Sequence[int]], chosen: int, bankroll: int) -> None:
    """A line for each system's profits. The chosen one's is the thickest."""
    panel(canvas, box, "Your balance, roll by roll")
    plot = Box(box.x + _AXIS, box.y + 42, box.w - _AXIS - 2 * _GAP, box.h - 70)
    played = [profits for profits in games if profits] or [[0]]
    low, high = min(map(min, played)), max(map(max, played))
    scale = _Scale(plot, max(map(len, played)) - 1, low, max(high, low + 1000))
    _axes(canvas, scale, bankroll)
    lines = []
    for index in sorted(range(len(games)), key=lambda index: index == chosen):
        profits = games[index]
        rolls = (
            [*range(0, len(profits), len(profits) // _MOST_POINTS + 1), len(profits) - 1] if profits else []
        )
        lines.append(
            ([(roll, profits[roll]) for roll in rolls], COLORS[index], 3 if index == chosen else 1.4)
        )
    _plot(canvas, (tuple(tuple(points) for points, _, _ in lines), chosen, scale), scale, lines)


def _plot(
    canvas: Canvas, key: object, scale: _Scale, drawn: Iterable[tuple[Sequence[Point], str, float]]
) -> None:
    """Draw lines of these widths through rolls and profits; a width of 0 fills the shape."""
    frame = scale.plot.grown(3)

    def element(points: Sequence[Point], color: str, width: float) -> str:
        places = ((scale.x(roll) - frame.x, scale.y(profit) - frame.y) for roll, profit in points)
        path = " ".join(f"{x * canvas.scale:.1f},{y * canvas.scale:.1f}" for x, y in places)
        if not width:
            return f'<polygon points="{path}" {shapes.ink("fill", color)}/>'
        stroke = (
            f'{shapes.ink("stroke", color)} stroke-width="{width * canvas.scale}" stroke-linejoin="round"'
        )
        return f'<polyline points="{path}" fill="none" {stroke}/>'

    canvas.picture(key, frame, lambda size: shapes.vector("".join(element(*each) for each in drawn), size))


def _axes(canvas: Canvas, scale: _Scale, bankroll: int) -> None:
    """Draw grid lines at round balances, and a brighter one at the bankroll."""
    plot, step = scale.plot, round_step((scale.high - scale.low) * _TICK_GAP / scale.plot.h)
    lowest = round_up(max(0, bankroll + scale.low), step)
    profits = (balance - bankroll for balance in range(lowest, bankroll + scale.high + 1, step))
    for profit in (0, *(each for each in profits if abs(scale.y(each) - scale.y(0)) > _TICK_GAP / 2)):
        y, label = scale.y(profit), brief(bankroll + profit, 11).removesuffix(".00")
        canvas.box(Box(plot.x, y, plot.w, 1), HAIRLINE if profit else faded(CREAM, 0x90), 0)
        canvas.text(
            label, (plot.x - 8, y), SMALL_TEXT, MUTED if profit else CREAM, align="right", fit=_AXIS - 14
        )
    under = plot.bottom + 13
    canvas.text("Start", (plot.x, under), SMALL_TEXT, MUTED)
    canvas.text(say.times(scale.rolls, "roll"), (plot.right, under), SMALL_TEXT, MUTED, align="right")


def _legend(canvas: Canvas, end: Point) -> None:
    x, y = end
    for words, color, height in (
        ("9 nights in 10", _OUTER, 12),
        ("half", faded(GOLD, 0x78), 12),
        ("typical", GOLD, 3),
    ):
        x -= canvas.text(words, (x, y), SMALL_TEXT, MUTED, align="right", exact=True) + 22
        canvas.box(Box(x, y - height / 2, 16, height), color, 1)
        x -= 14


def _describe_roll(canvas: Canvas, scale: _Scale, chart_data: ChartData, bankroll: int, at: Point) -> None:
    index = bisect_left(chart_data.rolls, (at[0] - scale.plot.x) / scale.plot.w * scale.rolls)
    roll, (low, _, middle, _, high) = (
        chart_data.rolls[index],
        (bankroll + each for each in chart_data.bands[index]),
    )
    canvas.box(Box(scale.x(roll), scale.plot.y, 1, scale.plot.h), CREAM, 0)
    within = f"9 nights in 10, {say.money(low)} to {say.money(high)}"
    _readout(canvas, scale, f"After {say.times(roll, 'roll')}: typically {say.money(middle)}; {within}")


def _readout(canvas: Canvas, scale: _Scale, text: str) -> None:
    width = min(scale.plot.w - 12, canvas.measure(text, 15, "bold") + 24)
    box = Box(scale.plot.x + 6, scale.plot.y + 2, width, 26)
    canvas.box(box, INK, 13, GOLD)
    canvas.text(text, box.center, 15, CREAM, "bold", "center", box.w - 16)
