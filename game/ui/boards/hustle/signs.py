"""Draws the signs in a room: its name, the route of the run, and the boss's rule."""

from game.modes.hustle.engine.edition import TABLES_A_ROOM
from game.modes.hustle.engine.pieces import Piece
from game.ui.boards.hustle.layout import ROOM_SIGN, ROUTE, RULE_CARD
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BOSS_CARD_FILL, CREAM, GOLD, HAIRLINE, INK, LINE, LOSS, MUTED, WIN, faded


def draw_room_sign(canvas: Canvas, name: str) -> None:
    """Draw the room's name."""
    box = ROOM_SIGN._replace(w=min(ROOM_SIGN.w, canvas.measure(name, 20, "serif") + 28))
    canvas.box(box, faded(INK, 225), 8, HAIRLINE)
    canvas.text(name, box.center, 20, CREAM, "serif", "center", box.w - 20, exact=True)


def draw_route(canvas: Canvas, stage: int, cleared: int, tables: int, box: Box = ROUTE) -> None:
    """Draw a dot for each table, larger for a boss: green if cleared, and gold for the current one."""
    first = (stage - 1) // tables * tables + 1
    canvas.box(box, faded(INK, 225), 8, HAIRLINE)
    cells = box.grown(-8).grid(tables)
    canvas.box(Box(cells[0].cx, box.cy - 1, cells[-1].cx - cells[0].cx, 2), LINE, 0)
    for number, cell in enumerate(cells, first):
        size = min(cell.w, box.h) * (0.45 if number % TABLES_A_ROOM else 0.72)
        canvas.box(around(cell.center, size, size), WIN if number <= cleared else INK, size / 2, MUTED, 1.5)
        if number == stage and number > cleared:
            canvas.box(around(cell.center, size + 6, size + 6), GOLD, size / 2 + 3, CREAM, 2)


def draw_boss_card(canvas: Canvas, boss: Piece, lit: bool = False) -> None:
    """Draw a boss's name and rule."""
    box = RULE_CARD
    canvas.box(box, BOSS_CARD_FILL, 10, CREAM if lit else LOSS, 4 if lit else 2)
    canvas.text(boss.name, (box.cx, box.y + 24), 26, GOLD, "serif", "center", box.w - 20)
    canvas.paragraph(boss.sentence, Box(box.x + 12, box.y + 44, box.w - 24, box.h - 48), 18, align="center")
