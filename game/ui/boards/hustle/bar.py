"""What the player holds: throws, nudges, cash, charms and lives."""

from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import CharmView
from game.modes.hustle.view.events import Gauge
from game.ui.boards.hustle.layout import CASH, LIVES, NUDGES_LEFT, SLOTS, THROWS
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
_PIP, _FEW_THROWS, _SPENT = 24, 3, 0.18
_CHARM = 68


def draw_throws(canvas: Canvas, left: int, of: int) -> None:
    """Draw a pip for each throw, lit while it is unspent."""
    caption(canvas, "Throws", (_MARGIN, THROWS.cy), THROWS.x - _MARGIN - 4)
    step = min(_PIP, (THROWS.w - 28) / of)
    for index in range(of):
        fill = RAISED if index >= left else LOSS if left <= _FEW_THROWS else CREAM
        canvas.box(Box(THROWS.x + index * step, THROWS.y + 1, step - 4, THROWS.h - 2), fill, 4)
    canvas.text(str(left), (THROWS.right, THROWS.cy), 22, CREAM, "bold", "right", exact=True)


def draw_nudges(canvas: Canvas, left: int, of: int) -> None:
    """Draw a token for each nudge."""
    caption(canvas, "Nudges", (_MARGIN, NUDGES_LEFT.cy), NUDGES_LEFT.x - _MARGIN - 4)
    size = NUDGES_LEFT.h
    step = min(size + 6, NUDGES_LEFT.w / max(1, of))
    for index in range(of):
        at = NUDGES_LEFT.x + size / 2 + index * step, NUDGES_LEFT.cy
        canvas.art("icons/nudge", at, size, alpha=1 if index < left else _SPENT)


def draw_cash(canvas: Canvas, cash: int) -> None:
    """Draw the dollars for the shop."""
    canvas.text(f"${short(cash)}", CASH, 32, GOLD, "serif", "right", 90)


def draw_standing(canvas: Canvas, run: Run) -> None:
    """Draw a heart for each life, and the table's number."""
    lives, tables = run.lives, len(run.edition.targets)
    words = f"Table {run.stage} of {tables}" if run.stage <= tables else f"Table {run.stage}"
    for index in range(run.terms.shooter.lives + run.terms.level.lives):
        at = LIVES.x + 16 + index * 33, LIVES.cy
        canvas.art("icons/life", at, LIVES.h, alpha=1 if index < lives else _SPENT)
    canvas.text(words, (LIVES.x + 2, LIVES.bottom + 22), 16, CREAM, fit=LIVES.w)


def draw_sockets(canvas: Canvas) -> None:
    """Draw the places for charms."""
    for box in SLOTS:
        canvas.box(box, faded(PANEL, 220), 10, HAIRLINE)


def draw_charm(
    canvas: Canvas, slot: CharmView, lift: float = 0, promise: tuple[str, Gauge] | None = None
) -> None:
    """Draw a charm that is held, with its present value, or else with what it is about to bring."""
    box = SLOTS[slot.slot - 1]
    if lift or promise:
        canvas.box(box, None, 10, GOLD, 2.5)
    size = _CHARM + 16 if lift > 10 else _CHARM
    canvas.art(f"charms/{slot.charm.id}", (box.cx, box.cy - 3 - lift), size)
    text, gauge = promise or (slot.badge, slot.gauge)
    draw_badge(canvas, text, gauge, (box.cx, box.bottom - 6))


def draw_badge(
    canvas: Canvas, text: str, gauge: Gauge, at: Point, size: float = SMALL_TEXT, fit: float = 74
) -> None:
    """Draw a figure in the color of the gauge that it feeds."""
    if text:
        box = around(at, min(fit, canvas.measure(text, size, "bold")) + size, size * 1.5)
        canvas.box(box, GAUGE_BADGES.get(gauge, RAISED), box.h / 2, faded(WHITE, 110))
        canvas.text(text, at, size, WHITE, "bold", "center", fit, exact=True)
