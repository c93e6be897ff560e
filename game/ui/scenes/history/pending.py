"""A stored game's summary, which now and then has to be worked out from its moves."""

from collections.abc import Callable, Generator

from game.modes.summary import Summary
from game.rules.refusal import Refused
from game.storage.store import Store
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BODY_TEXT, LOSS, MUTED
from game.ui.shell.sliced_task import SlicedTask
from game.ui.widgets.page import panel
from game.ui.widgets.progress import progress_bar

_SLICE = 0.015
"""The seconds of work in a frame."""
_BAR_WIDTH, _BAR_HEIGHT = 420, 16


class PendingSummary:
    """The work goes on while its page is in use, and ends when another game is chosen or the page is left."""

    def __init__(self, store: Store, game_id: int) -> None:
        self.summary: Summary | None = None
        self._refusal = ""
        self._work: SlicedTask | None = SlicedTask(self._steps(store, game_id))
        self.update()

    def _steps(self, store: Store, game_id: int) -> Generator[float, None, Callable[[], object]]:
        try:
            self.summary = yield from store.summarizing(game_id)
        except Refused as refused:
            self._refusal = str(refused)
        return self._end

    def _end(self) -> None:
        self._work = None

    def update(self) -> bool:
        """Do a frame's share of the work, and tell whether there was any."""
        if self._work is None:
            return False
        if end := self._work.run_for(_SLICE):
            end()
        return True

    def draw_instead(self, canvas: Canvas, box: Box) -> None:
        """Show how far the work is, or why there is no summary."""
        panel(canvas, box)
        if self._work is None:
            canvas.paragraph(self._refusal, box.grown(-60), BODY_TEXT, LOSS, "center")
            return
        bar = Box(box.cx - _BAR_WIDTH / 2, box.cy, _BAR_WIDTH, _BAR_HEIGHT)
        words = "Working out this game's charts from its moves"
        canvas.text(words, (bar.cx, bar.y - 2 * _BAR_HEIGHT), BODY_TEXT, MUTED, align="center")
        progress_bar(canvas, bar, self._work.share)
