"""Six faces in place of the Roll button, for a player who throws real dice."""

from collections.abc import Callable
from functools import partial

from game.rules.dice import FACES
from game.rules.moves import Roll
from game.ui.art import die
from game.ui.render.canvas import Canvas
from game.ui.render.theme import BONE, CREAM
from game.ui.scenes.casino.side_panel import PanelTip
from game.ui.scenes.common.table_controls import ROLL
from game.ui.widgets.buttons import button_body
from game.ui.widgets.control import Control, ControlState

HOW = "Enter each roll as its two faces: keys 1 to 6, or the dice at the bottom right. Undo takes one back."
TIPS = {f"face-{number}": PanelTip("Your own dice", ((HOW, CREAM),)) for number in FACES}
_DIE = 24


class DicePad:
    """Six buttons for entering a roll. The first face stays lit until the second is entered."""

    def __init__(self, say: Callable[[str], object], roll: Callable[[Roll], object]) -> None:
        self._say, self._roll = say, roll
        self.first: int | None = None

    def controls(self) -> list[Control]:
        """A button for each face."""
        return [
            Control(f"face-{n}", f"Face {n}", box, partial(self._enter, n), partial(self._paint, n), str(n))
            for n, box in zip(FACES, ROLL.grid(3, 2, 4), strict=True)
        ]

    def drop(self) -> None:
        """Forget a first face."""
        self.first = None
        self._say("")

    def _enter(self, number: int) -> None:
        if self.first is None:
            self.first = number
            self._say(f"{number} and… Enter the other die, or press Esc.")
        else:
            dice, self.first = (self.first, number), None
            self._roll(Roll(dice))

    def _paint(self, number: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        box = button_body(canvas, control, look, gold=number == self.first, radius=8)
        die.draw_face(canvas, number, box.center, _DIE, BONE)
