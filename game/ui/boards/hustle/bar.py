"""Draws the bar under the table: throws, nudges, cash, charms and lives."""

from collections.abc import Sequence

from game.modes.hustle.engine.effects import Gauge
from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import CharmView
from game.ui.boards.hustle.layout import CASH, LIVES, NUDGES_LEFT, THROWS
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.theme import (
    CREAM,
    GAUGE_BADGES,
    GOLD,
    HAIRLINE,
    LOSS,
    PANEL,
    RAISED,
    SMALL_TEXT,
    WHITE,
    faded,
)
from game.ui.widgets.page import caption

_MARGIN = 18
_THROW_STEP, _FEW_THROWS, _USED_ALPHA = 24, 3, 0.18
_CHARM_SIZE = 68


def draw_throws(canvas: Canvas, left: int, total: int) -> None:
    """Draw a square for each throw, lit until it is used."""
    caption(canvas, "Throws", (_MARGIN, THROWS.cy), THROWS.x - _MARGIN - 4)
    step = min(_THROW_STEP, (THROWS.w - 28) / total)
    for index in range(total):
        fill = RAISED if index >= left else LOSS if left <= _FEW_THROWS else CREAM
        canvas.box(Box(THROWS.x + index * step, THROWS.y + 1, step * 0.83, THROWS.h - 2), fill, 4)
    canvas.text(str(left), (THROWS.right, THROWS.cy), 22, CREAM, "bold", "right", exact=True)


def draw_nudges(canvas: Canvas, left: int, total: int) -> None:
    """Draw a token for each nudge."""
    caption(canvas, "Nudges", (_MARGIN, NUDGES_LEFT.cy), NUDGES_LEFT.x - _MARGIN - 4)
    size = NUDGES_LEFT.h
    step = min(size + 6, NUDGES_LEFT.w / max(1, total))
    for index in range(total):
        at = NUDGES_LEFT.x + size / 2 + index * step, NUDGES_LEFT.cy
        canvas.art("icons/nudge", at, size, alpha=1 if index < left else _USED_ALPHA)


def draw_cash(canvas: Canvas, cash: int) -> None:
    """Draw the player's cash."""
    canvas.text(f"${short(cash)}", CASH, 32, GOLD, "serif", "right", 70)


def draw_lives(canvas: Canvas, run: Run, box: Box = LIVES) -> None:
    """Draw a heart for each life, lit until it is lost, and the table's number under them."""
    step, tables = min(box.h + 3, (box.w - box.h) / max(1, run.max_lives - 1)), len(run.edition.targets)
    for index in range(run.max_lives):
        at = box.x + box.h / 2 + index * step, box.cy
        canvas.art("icons/life", at, box.h, alpha=1 if index < run.lives else _USED_ALPHA)
    words = f"Table {run.stage} of {tables}" if run.stage <= tables else f"Table {run.stage}"
    canvas.text(words, (box.x + 2, box.bottom + 22), 16, CREAM, fit=box.w)


def draw_empty_slots(canvas: Canvas, boxes: Sequence[Box]) -> None:
    """Draw the charm slots, without their charms."""
    for box in boxes:
        canvas.box(box, faded(PANEL, 220), 10, HAIRLINE)


def draw_charm(
    canvas: Canvas, box: Box, slot: CharmView, lift: float = 0, preview: tuple[str, Gauge] | None = None
) -> None:
    """Draw a held charm. Its badge is `preview`, what it adds to a choice, or else its current value."""
    if lift or preview:
        canvas.box(box, None, 10, GOLD, 2.5)
    size = _CHARM_SIZE + 16 if lift > 10 else _CHARM_SIZE
    canvas.art(f"charms/{slot.charm.id}", (box.cx, box.cy - 3 - lift), size)
    text, gauge = preview or (slot.badge, slot.gauge)
    draw_badge(canvas, text, gauge, (box.cx, box.bottom - 6))


def draw_badge(
    canvas: Canvas, text: str, gauge: Gauge, at: Point, size: float = SMALL_TEXT, fit: float = 74
) -> None:
    """Draw a small label in the color of the gauge that it changes."""
    if text:
        box = around(at, min(fit, canvas.measure(text, size, "bold")) + size, size * 1.5)
        canvas.box(box, GAUGE_BADGES.get(gauge, RAISED), box.h / 2, faded(WHITE, 110))
        canvas.text(text, at, size, WHITE, "bold", "center", fit, exact=True)
