"""The menu at a table."""

from functools import partial

from game.storage.store import Store
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import LOSS, MUTED
from game.ui.scenes import destinations as to
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Ui
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control

_BOX = around(STAGE.centre, 420, 520)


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
        rows = Box(_BOX.x + 36, _BOX.y + 82, _BOX.w - 72, 384).grid(1, len(items), 8)
        return [
            button(label, box, action, key, gold=box is rows[0], size=20)
            for (label, action, key), box in zip(items, rows, strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        saving = self.store.saving
        note = (
            "This game is saved. Continue it from the title." if saving else "This game is not being saved."
        )
        canvas.text(
            note, (_BOX.cx, _BOX.bottom - 28), 15, MUTED if saving else LOSS, align="centre", fit=_BOX.w - 30
        )
