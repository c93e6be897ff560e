"""Draws the bar under the table: throws, nudges, cash, charms, tricks and lives."""

from collections.abc import Sequence

from game.modes.hustle.engine.effects import Gauge
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.wares import Build
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import CharmView
from game.modes.hustle.view.choices import PocketView
from game.ui.boards.hustle.layout import CASH, LIVES, NUDGES_LEFT, THROWS, pocket_boxes, slot_boxes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.theme import (
    CREAM,
    GAUGE_BADGES,
    GOLD,
    HAIRLINE,
    LOSS,
    PANEL,
    POCKET_FILL,
    RAISED,
    SKY,
    SMALL_TEXT,
    WHITE,
    faded,
)
from game.ui.widgets.page import caption

_MARGIN = 18
_THROW_STEP, _FEW_THROWS, _USED_ALPHA = 24, 3, 0.18
_CHARM_SIZE = 64


def draw_throws(canvas: Canvas, left: int, total: int) -> None:
    """Draw a square for each throw, lit until it is used."""
    caption(canvas, "Throws", (_MARGIN, THROWS.cy), THROWS.x - _MARGIN - 4)
    step = min(_THROW_STEP, (THROWS.w - 28) / max(left, total))
    for index in range(max(left, total)):
        fill = RAISED if index >= left else LOSS if left <= _FEW_THROWS else CREAM
        canvas.box(Box(THROWS.x + index * step, THROWS.y + 1, step * 0.83, THROWS.h - 2), fill, 4)
    canvas.text(str(left), (THROWS.right, THROWS.cy), 22, CREAM, "bold", "right", exact=True)


def draw_nudges(canvas: Canvas, left: int, total: int) -> None:
    """Draw a token for each nudge, lit until it is used."""
    caption(canvas, "Nudges", (_MARGIN, NUDGES_LEFT.cy), NUDGES_LEFT.x - _MARGIN - 4)
    size = NUDGES_LEFT.h
    step = min(size + 6, NUDGES_LEFT.w / max(1, left, total))
    for index in range(max(left, total)):
        at = NUDGES_LEFT.x + size / 2 + index * step, NUDGES_LEFT.cy
        canvas.art("icons/nudge", at, size, alpha=1 if index < left else _USED_ALPHA)


def draw_cash(canvas: Canvas, cash: int) -> None:
    """Draw the player's cash."""
    canvas.text(f"${short(cash)}", CASH, 32, GOLD, "serif", "right", 70)


def draw_lives(canvas: Canvas, run: Run, box: Box = LIVES) -> None:
    """Draw a heart for each life, lit until it is lost."""
    step = min(box.h + 3, (box.w - box.h) / max(1, run.max_lives - 1))
    for index in range(run.max_lives):
        at = box.x + box.h / 2 + index * step, box.cy
        canvas.art("icons/life", at, box.h, alpha=1 if index < run.lives else _USED_ALPHA)


def draw_table_number(canvas: Canvas, run: Run) -> None:
    """Draw the table's number under the lives."""
    tables = len(run.edition.targets)
    words = f"Table {run.stage} of {tables}" if run.stage <= tables else f"Table {run.stage}"
    canvas.text(words, (LIVES.x + 2, LIVES.bottom + 22), 16, CREAM, fit=LIVES.w)


def draw_slots_and_pockets(canvas: Canvas, build: Build, pockets: Sequence[PocketView | None]) -> None:
    """Draw the charm slots without their charms, and the pockets with their tricks."""
    for box in slot_boxes(build):
        canvas.box(box, faded(PANEL, 220), 10, HAIRLINE)
    for box, trick in zip(pocket_boxes(build), pockets, strict=True):
        canvas.box(box, POCKET_FILL, 12, faded(SKY, 70))
        if trick:
            canvas.art(trick.sprite, (box.cx, box.cy - 7), 46)


def draw_charm(
    canvas: Canvas, box: Box, held: CharmView, lift: float = 0, preview: tuple[str, Gauge] | None = None
) -> None:
    """Draw a held charm. Its badge is `preview`, what it adds to a choice, or else its current value."""
    if lift or preview:
        canvas.box(box, None, 10, GOLD, 2.5)
    size = _CHARM_SIZE + 16 if lift > 10 else _CHARM_SIZE
    draw_charm_picture(canvas, held, (box.cx, box.cy - 5 - lift), size)
    text, gauge = preview or (held.badge, held.gauge)
    draw_badge(canvas, "Off" if held.disabled else text, gauge, (box.cx, box.bottom - 12), fit=box.w - 12)


def draw_charm_picture(canvas: Canvas, held: CharmView, at: Point, size: float) -> None:
    """Draw a held charm's picture, faint if it is disabled and with a mark if it is at level 2."""
    canvas.art(f"charms/{held.charm.id}", at, size, alpha=0.3 if held.disabled else 1)
    if held.level > 1:
        draw_level_mark(canvas, (at[0] + size * 0.38, at[1] - size * 0.4), size * 0.42)


def draw_level_mark(canvas: Canvas, at: Point, size: float) -> None:
    """Draw the mark of a charm's second level."""
    canvas.box(around(at, size, size), PANEL, size / 2, GOLD)
    canvas.art("charms/upgrade-level", at, size * 0.74)


def draw_badge(
    canvas: Canvas, text: str, gauge: Gauge, at: Point, size: float = SMALL_TEXT, fit: float = 74
) -> None:
    """Draw a small label in the color of the gauge that it changes."""
    if text:
        box = around(at, min(fit, canvas.measure(text, size, "bold")) + size, size * 1.5)
        canvas.box(box, GAUGE_BADGES.get(gauge, RAISED), box.h / 2, faded(WHITE, 110))
        canvas.text(text, at, size, WHITE, "bold", "center", fit, exact=True)
