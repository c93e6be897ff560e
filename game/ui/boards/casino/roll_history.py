"""The last rolls, with the points and seven-outs standing out, and this shooter's figures."""

from collections.abc import Sequence

from game.chatter.receipts import RollMark, mark_of
from game.rules.dice import total
from game.rules.game import HandTally
from game.rules.table import Step
from game.ui.boards.board import dice_of
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BRONZE, CREAM, GOLD, INK, LOSS, MUTED, tone
from game.ui.widgets.page import brief, counted

AREA = Box(892, 3, 364, 46)
LEGEND = "A ring sets a point, a gold disc makes it, and a red square is a seven-out. A line is under a pair."
_CELLS = AREA._replace(h=26).grid(14)[::-1]
_MARK = 24
_FIGURES_Y = 40


def draw_history(canvas: Canvas, rolls: Sequence[Step]) -> None:
    """Draw the totals, the latest on the right. Each kind has a shape as well as a color."""
    for step, cell in zip(reversed(rolls), _CELLS, strict=False):
        mark, box, dice = mark_of(step), around(cell.center, _MARK, _MARK), dice_of(step)
        ink = CREAM if step is rolls[-1] else MUTED
        if mark is RollMark.POINT_SET:
            canvas.box(box, None, _MARK / 2, ink := CREAM, 1.5)
        elif mark is RollMark.POINT_MADE:
            canvas.box(box, GOLD, _MARK / 2)
            ink = BRONZE
        elif mark is RollMark.SEVEN_OUT:
            canvas.box(box, LOSS, 3)
            ink = INK
        canvas.text(str(total(dice)), cell.center, 15, ink, "bold", "center", exact=True)
        if dice[0] == dice[1]:
            canvas.box(around((cell.cx, cell.cy + 8), 8, 1.5), ink, 0)


def draw_shooter(canvas: Canvas, shooter: HandTally) -> None:
    """Draw the shooter's rolls, points and profit."""
    if shooter.rolls:
        right, net = AREA.right - 2, brief(shooter.net, 11, sign=True)
        width = canvas.text(net, (right, _FIGURES_Y), 14, tone(shooter.net), "bold", "right", exact=True)
        counts = f"{counted(shooter.rolls, 'roll')} · {counted(shooter.points, 'point')} ·"
        who = "Last shooter" if shooter.out else "This shooter"
        at = right - width - 4, _FIGURES_Y
        canvas.text(f"{who}: {counts}", at, 14, MUTED, align="right", fit=AREA.w - width - 8, exact=True)
