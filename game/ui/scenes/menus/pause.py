"""The menu at a table."""

from functools import partial

from game.storage.store import Store
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, around
from game.ui.render.theme import LARGE_TEXT, LOSS, MUTED
from game.ui.scenes import destinations as to
from game.ui.scenes.common.dialog import MARGIN, TITLE_HEIGHT, Overlay
from game.ui.shell.scene import Ui
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control

_BOX = around(STAGE.center, 420, 520)
_ITEMS, _NOTE = _BOX.inset(MARGIN, top=TITLE_HEIGHT + 2, bottom=2).rows(384, None)


class PauseScene(Overlay):
    """Resume, look something up, or leave."""

    def __init__(self, ui: Ui, store: Store, cash_out: Action, leaving: str, rules: to.Rules) -> None:
        super().__init__(ui, _BOX, "Paused")
        self.store = store
        self._cash_out, self._leaving, self._rules = cash_out, leaving, rules
        self.help = rules

    def list_controls(self) -> list[Control]:
        items: list[tuple[str, Action, Binding]] = [
            ("Resume", self.back, Meaning.BACK),
            ("Rules", partial(self.go.push, self._rules), Meaning.HELP),
            ("Fair dice", partial(self.go.push, to.Rules(to.Page.FAIR)), "f"),
            ("Settings", partial(self.go.push, to.Settings()), "s"),
            (self._leaving, partial(self.leave_for, self._cash_out), "x"),
            ("Title", self.go.home, "t"),
            ("Quit", self.go.quit, "q"),
        ]
        rows = _ITEMS.grid(1, len(items), 8)
        return [
            button(label, box, action, key, gold=box is rows[0], size=LARGE_TEXT)
            for (label, action, key), box in zip(items, rows, strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        saving = self.store.saving
        note = (
            "This game is saved. Continue it from the title." if saving else "This game is not being saved."
        )
        canvas.text(note, _NOTE.center, 15, MUTED if saving else LOSS, align="center", fit=_BOX.w - 30)
