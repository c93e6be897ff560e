"""Draws the signs in a room: its name, the route of the run, and the rule of its boss or hazard."""

from collections.abc import Sequence

from game.modes.hustle.engine.pieces import Piece
from game.modes.hustle.figures import short
from game.modes.hustle.view.shop import RouteStop
from game.ui.boards.hustle.layout import ROOM_SIGN, ROUTE, RULE_CARD, SEAL
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import (
    BOSS_CARD_FILL,
    CREAM,
    GOLD,
    HAIRLINE,
    INK,
    LINE,
    LOSS,
    MUTED,
    ROSE,
    WIN,
    faded,
)
from game.ui.widgets.plaque import plaque

_LIST_WIDTH, _LIST_ROW = 1114, 27


def draw_room_sign(canvas: Canvas, name: str) -> None:
    """Draw the room's name."""
    box = ROOM_SIGN._replace(w=min(ROOM_SIGN.w, canvas.measure(name, 20, "serif") + 28))
    canvas.box(box, faded(INK, 225), 8, HAIRLINE)
    canvas.text(name, box.center, 20, CREAM, "serif", "center", box.w - 20, exact=True)


def draw_route(canvas: Canvas, stops: Sequence[RouteStop], box: Box = ROUTE) -> None:
    """Draw a dot for each table, larger for a boss: green if cleared, and gold for the current one."""
    canvas.box(box, faded(INK, 225), 8, HAIRLINE)
    cells = box.grown(-8).grid(len(stops))
    canvas.box(Box(cells[0].cx, box.cy - 1, cells[-1].cx - cells[0].cx, 2), LINE, 0)
    for stop, cell in zip(stops, cells, strict=True):
        size = min(cell.w, box.h) * (0.72 if stop.boss else 0.45)
        canvas.box(around(cell.center, size, size), WIN if stop.cleared else INK, size / 2, MUTED, 1.5)
        if stop.current and not stop.cleared:
            canvas.box(around(cell.center, size + 6, size + 6), GOLD, size / 2 + 3, CREAM, 2)


def draw_route_list(canvas: Canvas, stops: Sequence[RouteStop]) -> None:
    """Draw a list of the tables under the route, each with its boss and rule or its room, and its target."""
    box = Box(ROUTE.right - _LIST_WIDTH, SEAL.bottom + 4, _LIST_WIDTH, _LIST_ROW * len(stops) + 28)
    plaque(canvas, box, INK)
    for stop, row in zip(stops, box.grown(-14).grid(1, len(stops)), strict=True):
        if stop.current:
            canvas.box(row, faded(GOLD, 36), 6, GOLD)
        ink = MUTED if stop.cleared else CREAM
        canvas.text(str(stop.stage), (row.x + 32, row.cy), 17, ink, "bold", "right", exact=True)
        name, color = (stop.boss.name, ROSE) if stop.boss else (stop.room.name, ink)
        canvas.text(name, (row.x + 46, row.cy), 18, color, fit=190, exact=True)
        note = "Cleared" if stop.cleared else stop.boss.sentence if stop.boss else ""
        canvas.text(
            note, (row.x + 350, row.cy), 17, WIN if stop.cleared else CREAM, fit=row.w - 360, exact=True
        )
        canvas.text(short(stop.target), (row.x + 320, row.cy), 18, ink, "bold", "right", 90, exact=True)


def draw_rule_card(canvas: Canvas, piece: Piece, nudges: int, lit: bool) -> None:
    """Draw the name and the rule of a boss or a hazard, and a token for each nudge that the House has."""
    lines = len(canvas.wrap(piece.sentence, 18, "plain", RULE_CARD.w - 20))
    box = RULE_CARD.inset(0, top=max(0, RULE_CARD.h - 52 - 26 * lines))
    canvas.box(box, BOSS_CARD_FILL, 10, CREAM if lit else LOSS, 4 if lit else 2)
    canvas.text(piece.name, (box.cx, box.y + 23), 26, GOLD, "serif", "center", box.w - 20)
    canvas.paragraph(piece.sentence, Box(box.x + 10, box.y + 42, box.w - 20, box.h - 44), 18, align="center")
    if nudges:
        tray = around((box.cx, box.y - 16), 130 + 30 * nudges, 36)
        canvas.box(tray, BOSS_CARD_FILL, 10, LOSS, 2)
        canvas.text("Its nudges", (tray.x + 16, tray.cy), 18, ROSE, "bold", fit=96, exact=True)
        for index in range(nudges):
            canvas.art("icons/nudge", (tray.x + 132 + 30 * index, tray.cy), 26)
