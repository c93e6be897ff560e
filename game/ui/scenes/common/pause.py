"""The pause menu, which Esc opens during a game."""

from functools import partial

from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, around
from game.ui.render.theme import LARGE_TEXT, LOSS, MUTED
from game.ui.scenes.common.dialog import MARGIN, TITLE_HEIGHT, Overlay
from game.ui.scenes.common.settings import SettingsScene
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control

_BOX = around(STAGE.center, 420, 520)
_ITEMS, _NOTE = _BOX.inset(MARGIN, top=TITLE_HEIGHT + 2, bottom=2).rows(384, None)


class PauseScene(Overlay):
    """Lets the player resume, read the rules, change the settings, or leave."""

    def __init__(self, services: Services, leave: Action, leave_label: str, rules_page: RulesPage) -> None:
        super().__init__(services, _BOX, "Paused")
        self._leave, self._leave_label, self.rules_page = leave, leave_label, rules_page

    def list_controls(self) -> list[Control]:
        items: list[tuple[str, Action, Binding]] = [
            ("Resume", self.back, Meaning.BACK),
            ("Rules", self.open_rules, Meaning.HELP),
            ("Fair dice", partial(self.router.open_rules, RulesPage.FAIR), "f"),
            ("Settings", lambda: self.stack.push(SettingsScene(self.services)), "s"),
            (self._leave_label, partial(self.leave_for, self._leave), "x"),
            ("Title", self.stack.home, "t"),
            ("Quit", self.stack.quit, "q"),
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
