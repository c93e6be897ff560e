"""Charts of a game's summary: the balance, the totals rolled, and the result of each kind of bet."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Surface

from game.modes.hustle.figures import short
from game.modes.summary import Summary
from game.rules.dice import TOTALS, ways
from game.rules.money import dollars, signed
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.theme import (
    CREAM,
    GOLD,
    GOLD_BAR,
    HAIRLINE,
    INK,
    MUTED,
    SKY,
    SMALL_TEXT,
    SMALLEST_TEXT,
    tone,
)
from game.ui.widgets.page import brief, counted, panel

_MOST_KINDS = 7
_BESIDE, _LINE = 20, 20


def _line(
    canvas: Canvas, plot: Box, points: Sequence[Point], color: str, dashed: bool = False, floor: bool = False
) -> None:
    """Draw a smooth line through points given as shares of the plot, with a wash down to its floor."""

    def make(size: shapes.Size) -> Surface:
        pad, width = canvas.px(4), canvas.scale * (1.8 if dashed else 2.6)
        w, h = size[0] - 2 * pad, size[1] - 2 * pad
        path = " ".join(f"{pad + x * w:.1f},{pad + (1 - y) * h:.1f}" for x, y in points)
        wash = f'<polygon points="{pad},{pad + h} {path} {pad + w},{pad + h}" fill="{color}" opacity="0.13"/>'
        dashes = f'stroke-dasharray="{width * 3} {width * 2}"' if dashed else ""
        line = f'fill="none" stroke="{color}" stroke-width="{width}" stroke-linejoin="round" {dashes}'
        return shapes.vector(f'{wash if floor else ""}<path d="M{path}" {line}/>', size)

    canvas.picture((tuple(points), color), plot.grown(4), make)


def balance_chart(canvas: Canvas, box: Box, summary: Summary, pointer: Point | None = None) -> None:
    """The balance roll by roll, beside a plain player's on the same dice; or an arcade run's score."""
    arcade = summary.score is not None
    panel(canvas, box, "Score" if arcade else "Balance")
    values = [*summary.balances, *summary.plain]
    low, high = min(values), max(values)
    margin = 0 if high > low else max(1, high // 10)
    low, high = max(0, low - margin), high + margin
    write: Callable[[int], str] = short if arcade else dollars
    axis = 30 + round(canvas.measure(write(high), SMALL_TEXT))
    plot = Box(box.x + axis, box.y + 50, box.w - axis - 22, box.h - 84)
    first = summary.balances[0]
    levels = [high, low, *([first] if 20 < plot.h * (first - low) / (high - low) < plot.h - 20 else [])]
    for level in levels:
        y = plot.bottom - plot.h * (level - low) / (high - low)
        canvas.box(Box(plot.x, y, plot.w, 1), HAIRLINE, 0)
        canvas.text(write(level), (plot.x - 10, y), SMALL_TEXT, MUTED, align="right")
    for series, color in ((summary.plain, SKY), (summary.balances, GOLD)):
        if series:
            series = [*series, series[0]] if len(series) == 1 else series
            points = [(n / (len(series) - 1), (value - low) / (high - low)) for n, value in enumerate(series)]
            _line(canvas, plot, points, color, dashed=color == SKY, floor=color == GOLD)
    canvas.text("Start", (plot.x, box.bottom - 17), SMALL_TEXT, MUTED)
    last, stage = len(summary.balances) - 1, summary.stage.lower()
    length = f"{counted(last, stage)} played" if summary.by_stage else counted(summary.rolls, "roll")
    canvas.text(length, (plot.right, box.bottom - 17), SMALL_TEXT, MUTED, align="right")
    if summary.plain:
        x, y = box.right - 20, box.y + 21
        for name, color in (("Pass line and odds, same dice", SKY), ("You", GOLD)):
            x -= canvas.text(name, (x, y), SMALL_TEXT, CREAM, align="right") + 32
            _line(canvas, Box(x + 2, y, 22, 1), [(0, 0), (1, 0)], color, dashed=color == SKY)
            x -= 16
    if pointer and box.holds(pointer):
        at = min(last, max(0, round((pointer[0] - plot.x) / plot.w * last)))
        x = plot.x + plot.w * at / max(1, last)
        canvas.box(Box(x, plot.y, 1, plot.h), MUTED, 0)
        after = counted(at, stage) if summary.by_stage else f"roll {summary.roll_at(at):,}"
        lines = [(f"After {after}" if at else "At the start", CREAM)]
        for name, series, color in (("You", summary.balances, GOLD), ("Pass and odds", summary.plain, SKY)):
            if series:
                canvas.box(
                    around((x, plot.bottom - plot.h * (series[at] - low) / (high - low)), 9, 9), color, 5
                )
                lines.append((f"{name}: {write(series[at])}", color))
        _readout(canvas, box, x, plot.y, lines)


def _readout(canvas: Canvas, chart: Box, x: float, top: float, lines: Sequence[tuple[str, str]]) -> None:
    """Draw the figures of what is pointed at, beside it and inside its chart."""
    width = 20 + max(canvas.measure(text, SMALL_TEXT, "bold") for text, _ in lines)
    left = x + _BESIDE if x < chart.cx else x - _BESIDE - width
    height = 10 + _LINE * len(lines)
    tag = Box(min(max(left, chart.x), chart.right - width), min(top, chart.bottom - height), width, height)
    canvas.box(tag, INK, 6, GOLD)
    for row, (text, color) in enumerate(lines):
        canvas.text(text, (tag.x + 10, tag.y + 5 + _LINE * (row + 0.5)), SMALL_TEXT, color, "bold")


def totals_chart(canvas: Canvas, box: Box, totals: Mapping[int, int], pointer: Point | None = None) -> None:
    """How often each total rolled, against the triangle that fair dice tend to."""
    panel(canvas, box, "Totals rolled")
    canvas.text("dashed: expected", (box.right - 18, box.y + 21), SMALLEST_TEXT, SKY, align="right")
    plot = Box(box.x + 16, box.y + 44, box.w - 32, box.h - 74)
    expected = {total: sum(totals.values()) * ways(total) / 36 for total in TOTALS}
    top = max(1, *totals.values(), expected[7])
    for total, cell in zip(TOTALS, plot.grid(len(TOTALS)), strict=True):
        height = max(1, plot.h * totals.get(total, 0) / top)
        canvas.box(Box(cell.x + 3, cell.bottom - height, cell.w - 6, height), GOLD_BAR, 3)
        canvas.text(str(total), (cell.cx, cell.bottom + 14), SMALL_TEXT, CREAM, align="center")
    corners = [((total - 1.5) / len(TOTALS), expected[total] / top) for total in (2, 7, 12)]
    _line(canvas, plot, corners, SKY, dashed=True)
    if pointer and box.holds(pointer):
        total, cell = min(
            zip(TOTALS, plot.grid(len(TOTALS)), strict=True), key=lambda bar: abs(bar[1].cx - pointer[0])
        )
        canvas.box(cell, None, 3, CREAM)
        rolled = f"{total} rolled {counted(totals.get(total, 0), 'time')}"
        _readout(canvas, box, cell.cx, plot.y, [(rolled, GOLD), (f"Expected {expected[total]:,.1f}", SKY)])


def kinds_chart(canvas: Canvas, box: Box, summary: Summary, pointer: Point | None = None) -> None:
    """What each kind of bet won or lost."""
    panel(canvas, box, "Result by bet")
    rows = sorted(summary.by_kind.items(), key=lambda row: -abs(row[1]))
    if len(rows) > _MOST_KINDS:
        rows[_MOST_KINDS - 1 :] = [("Others", sum(net for _, net in rows[_MOST_KINDS - 1 :]))]
    largest = max(1, *(abs(net) for _, net in rows))
    height, half = min(30, (box.h - 48) / len(rows)), (box.w - 216) / 2
    axis = box.x + 112 + half
    canvas.box(Box(axis, box.y + 40, 1, height * len(rows)), HAIRLINE, 0)
    rows.sort(key=lambda row: -row[1])
    for number, (kind, net) in enumerate(rows):
        y, length = box.y + 40 + (number + 0.5) * height, max(2, half * abs(net) / largest)
        canvas.text(kind, (box.x + 18, y), SMALL_TEXT, fit=90)
        canvas.box(Box(axis - length if net < 0 else axis, y - 6, length, 12), tone(net), 3)
        canvas.text(
            brief(net, 11, sign=True), (box.right - 16, y), SMALL_TEXT, tone(net), "bold", "right", 82
        )
    if pointer and box.holds(pointer):
        number = min(len(rows) - 1, max(0, int((pointer[1] - box.y - 40) // height)))
        (kind, net), top = rows[number], box.y + 40 + number * height
        canvas.box(Box(box.x + 8, top, box.w - 16, height), None, 3, CREAM)
        _readout(canvas, box, axis, top + height, [(f"{kind}: {signed(net)}", tone(net))])
