"""A bar that fills while long work is done."""

from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, around
from game.ui.render.theme import BODY_TEXT, MUTED
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Ui
from game.ui.shell.sliced_task import SlicedTask
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.progress import progress_bar

_SLICE = 0.015
"""The seconds of work in a frame."""
_BOX = around(STAGE.center, 620, 250)
_BAR, _PERCENT, _BUTTONS = _BOX.inset(40, top=90, bottom=26).rows(16, None, 56)


class ProgressScene(Overlay):
    """Closes by itself when the work ends. Esc or Cancel stops the work."""

    def __init__(self, ui: Ui, title: str, work: SlicedTask) -> None:
        super().__init__(ui, _BOX, title)
        self._work = work

    def back(self) -> None:
        self.leave_for(self._work.cancel)

    def update(self, dt: float) -> bool:
        if follows := self._work.run_for(_SLICE):
            self.leave_for(follows)
        return True

    def list_controls(self) -> list[Control]:
        return [button("Cancel", around(_BUTTONS.center, 220, _BUTTONS.h), self.back, Meaning.BACK)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        share = round(min(1.0, self._work.share), 2)
        progress_bar(canvas, _BAR, share)
        canvas.text(f"{share:.0%}", _PERCENT.center, BODY_TEXT, MUTED, align="center", cells=True)
