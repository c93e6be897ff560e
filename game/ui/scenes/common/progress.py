"""Running a long task behind a progress bar that can be canceled."""

from collections.abc import Callable, Generator
from functools import partial
from typing import TypeVar

from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, around
from game.ui.render.theme import BODY_TEXT, MUTED
from game.ui.scenes.common.dialog import Dialog, Overlay
from game.ui.shell.scene import Services
from game.ui.shell.sliced_task import SlicedTask
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import progress_bar

_SLICE = 0.015
"""The seconds of work in a frame."""
_BOX = around(STAGE.center, 620, 250)
_BAR, _PERCENT, _BUTTONS = _BOX.inset(40, top=90, bottom=26).rows(16, None, 56)
_Result = TypeVar("_Result")
AT_ONCE = 0.1
"""The seconds that work may take before its progress is shown."""


class ProgressScene(Overlay):
    """Runs a task a slice a frame, and closes when it ends. Esc or Cancel stops the task."""

    def __init__(self, services: Services, title: str, work: SlicedTask) -> None:
        super().__init__(services, _BOX, title)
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


def begin_work(
    services: Services,
    title: str,
    steps: Generator[float, None, _Result],
    then: Callable[[_Result], object],
    failure: str = "That could not be done",
) -> None:
    """Do quick work at once, and longer work under a progress bar that can be canceled.

    `steps` yields how far it is, from 0 to 1, and its result goes to `then`.
    If either raises Refused, the player gets the reason under the title `failure`.
    """

    def tell(refused: Refused) -> None:
        services.stack.push(Dialog(services, failure, str(refused)))

    def hand_on(result: _Result) -> None:
        try:
            then(result)
        except Refused as refused:
            tell(refused)

    def whole() -> Generator[float, None, Callable[[], object]]:
        try:
            return partial(hand_on, (yield from steps))
        except Refused as refused:
            return partial(tell, refused)

    work = SlicedTask(whole())
    if follows := work.run_for(AT_ONCE):
        follows()
    else:
        services.stack.push(ProgressScene(services, title, work))
