"""The Hustle's high scores, in a separate list for each edition and kind of run."""

from functools import partial

from game.modes.hustle.progress import TABLE
from game.modes.hustle.scores import SCORE_LISTS
from game.ui.render.canvas import Canvas
from game.ui.render.theme import CREAM, GOLD, MUTED
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import card
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import BODY, back_button, backdrop, heading
from game.ui.widgets.scores import PLACES, draw_scores

_TABS, _SCORES = BODY.inset(150).columns(300, None, gap=14)


class HighScoresScene(Scene):
    """A tab for each list. The first is always there, and the others once they have a score."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        lists = (
            (each, self.store.high_scores(TABLE, each.known_seed, PLACES, only=each.includes))
            for each in SCORE_LISTS
        )
        self._lists = [(each, scores) for each, scores in lists if scores or each is SCORE_LISTS[0]]
        self._index = 0

    def turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._lists)

    def list_controls(self) -> list[Control]:
        tabs = zip(self._lists, _TABS.grid(1, len(SCORE_LISTS), 10), strict=False)
        return [
            *(
                Control(
                    each.title,
                    each.title,
                    box,
                    partial(setattr, self, "_index", index),
                    partial(self._paint_tab, index),
                    str(index + 1),
                )
                for index, ((each, _), box) in enumerate(tabs)
            ),
            back_button(self.back),
        ]

    def _paint_tab(self, index: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        chosen = index == self._index
        box = card(canvas, control, look, chosen)
        canvas.text(
            control.label, (box.x + 22, box.cy), 26, GOLD if chosen else CREAM, "serif", fit=box.w - 64
        )
        canvas.text(look.key, (box.right - 22, box.cy), 16, MUTED, "bold", "center")

    def paint(self, canvas: Canvas) -> None:
        shown, scores = self._lists[self._index]
        backdrop(canvas, "arcade")
        heading(canvas, "High scores", "Each edition and each kind of run has a list of its own.")
        draw_scores(canvas, _SCORES, shown.known_seed, scores, stage="Table", title=shown.title)
