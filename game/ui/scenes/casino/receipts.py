"""The whole receipt of the last roll, and of those before it."""

from collections.abc import Sequence

from game.chatter.telling import outcome, receipt
from game.rules.dice import spell
from game.rules.money import signed
from game.rules.table import Step
from game.ui.input.intents import Key
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GOLD, HAIRLINE, MUTED, tone
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Ui
from game.ui.table import panels
from game.ui.table.arcade.scoring import lines_of, points_of
from game.ui.table.board import dice_of
from game.ui.table.pieces import die
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import pager

_BOX = Box(30, 20, 1220, 680)
_LIST = Box(56, 108, 1168, 520)
_LONGEST_COLUMN = 30


class ReceiptsScene(Overlay):
    """Left and Right go from roll to roll."""

    def __init__(self, ui: Ui, rolls: Sequence[Step], count: int) -> None:
        super().__init__(ui, _BOX, "", "Done")
        self._rolls, self._count, self._age = rolls, count, 0

    def turn(self, step: int) -> None:
        self._age = min(len(self._rolls) - 1, max(0, self._age - step))

    def on_key(self, key: Key) -> bool:
        if key.meaning in (Meaning.LEFT, Meaning.RIGHT):
            self.turn(-1 if key.meaning is Meaning.LEFT else 1)
            return True
        return super().on_key(Key(Meaning.BACK) if key.letter == "h" else key)

    def list_controls(self) -> list[Control]:
        done = button(
            "Done", Box(_BOX.right - 186, _BOX.bottom - 62, 160, 46), self.back, Meaning.BACK, gold=True
        )
        return [*pager(Box(490, _BOX.bottom - 60, 300, 42), self.turn), done]

    def paint(self, canvas: Canvas) -> None:
        step = self._rolls[-1 - self._age]
        self.title = spell(dice_of(step))
        super().paint(canvas)
        die.draw_pair(canvas, dice_of(step), (100, 62), 40, die.RED)
        canvas.text(outcome(step), (160, 62), 20, GOLD, fit=370)
        canvas.text(f"Net {signed(step.net)}", (_LIST.right, 62), 28, tone(step.net), "bold", "right", 420)
        canvas.box(Box(_LIST.x, 98, _LIST.w, 1), HAIRLINE, 0)
        canvas.text(
            f"Roll {self._count - self._age:,} of {self._count:,}",
            (640, _BOX.bottom - 39),
            18,
            align="centre",
            fit=200,
        )
        rows = receipt(step)
        if not rows:
            canvas.text("No bet was decided.", _LIST.centre, 22, MUTED, align="centre")
        if len(rows) <= 16:
            for number, row in enumerate(rows):
                panels.draw_row(canvas, Box(330, _LIST.y + 4 + 32 * number, 620, 32), row, 19)
        else:
            columns, tall = _LIST.grid(3, gap=28), min(_LONGEST_COLUMN, -(-len(rows) // 3))
            for number, row in enumerate(rows):
                column, height = columns[number // tall], min(28, _LIST.h / tall)
                panels.draw_row(
                    canvas, Box(column.x, column.y + number % tall * height, column.w, height), row, 14
                )
        if points := points_of(step):
            working = " ".join(
                f"{line.label} {line.value}" for line in lines_of(step) if line.running is not None
            )
            canvas.paragraph(
                f"{points:,} points: {working}", Box(_LIST.x, _BOX.bottom - 70, 420, 60), 15, GOLD
            )
