"""The menu at a table."""

from functools import partial

from game.ui import routes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import LOSS, MUTED
from game.ui.scenes.common.dialog import Overlay
from game.ui.scenes.menus.rules import FAIR
from game.ui.shell.app import App
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control

_BOX = around(STAGE.centre, 420, 520)


class PauseScene(Overlay):
    """Resume, look something up, or leave."""

    def __init__(self, app: App, cash_out: Action, leaving: str = "Cash out") -> None:
        super().__init__(app, _BOX, "Paused")
        self._cash_out, self._leaving = cash_out, leaving

    def list_controls(self) -> list[Control]:
        app = self.app
        items: list[tuple[str, Action, str]] = [
            ("Resume", self.back, "escape"),
            ("Rules", partial(routes.rules, app), "f1"),
            ("Fair dice", partial(routes.rules, app, FAIR), "f"),
            ("Settings", partial(routes.settings, app), "s"),
            (self._leaving, partial(self.leave_for, self._cash_out), "x"),
            ("Title", app.home, "t"),
            ("Quit", app.quit, "q"),
        ]
        rows = Box(_BOX.x + 36, _BOX.y + 82, _BOX.w - 72, 384).grid(1, len(items), 8)
        return [
            button(label, box, action, key, gold=box is rows[0], size=20)
            for (label, action, key), box in zip(items, rows, strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        saving = self.app.store.saving
        note = (
            "This game is saved. Continue it from the title." if saving else "This game is not being saved."
        )
        canvas.text(
            note, (_BOX.cx, _BOX.bottom - 28), 15, MUTED if saving else LOSS, align="centre", fit=_BOX.w - 30
        )
