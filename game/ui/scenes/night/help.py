"""The rules and the controls of a table of Craps Night."""

from functools import partial

from game.modes.registry import MODES
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, GOLD
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import caption

_BOX = around((STAGE.cx, STAGE.cy + 10), 1200, 600)
_BODY, _FOOT = _BOX.inset(36, 86, 24).rows(None, 56, gap=12)
_RULES, _KEYS, _PADS = _BODY.columns(None, 330, 310, gap=28)
_CONTROLS = {
    "Mouse and keys": (
        ("Click a face", "Bet for that person"),
        ("Tab", "The next person"),
        ("Click, Enter", "Bet a chip"),
        ("Right-click, Del", "Take one back"),
        ("Wheel, 1 to 6", "Choose a chip"),
        ("Point at a face", "See their bets"),
        ("Y", "Buy in, leave, systems"),
        ("J", "Somebody joins"),
        ("Space", "Ready, roll, end a turn"),
    ),
    "A gamepad each": (
        ("Any button", "Take a seat"),
        ("D-pad, stick", "Move your cursor"),
        ("A", "Bet a chip"),
        ("Y", "Take one back"),
        ("LB, RB", "Choose a chip"),
        ("LT; RT", "Exact sum; repeat"),
        ("B", "Your seat's panel"),
        ("A on a face", "Move to that seat"),
        ("X", "Ready, roll, end a turn"),
    ),
}


class NightHelpScene(Overlay):
    """Shows a mode's rules beside the controls."""

    def __init__(self, services: Services, table: str) -> None:
        self._mode = MODES[table]
        super().__init__(services, _BOX, self._mode.title, "Done")

    def list_controls(self) -> list[Control]:
        craps, done = around(_FOOT.center, 520, _FOOT.h).grid(2, gap=14)
        return [
            button("The rules of craps", craps, partial(self.router.open_rules, RulesPage.HOW), Meaning.HELP),
            button("Done", done, self.back, Meaning.BACK, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        caption(canvas, "The rules", (_RULES.x, _RULES.y + 8))
        y, share = _RULES.y + 28, (_RULES.h - 28) / len(self._mode.rules)
        for rule in self._mode.rules:
            y = canvas.paragraph(rule, Box(_RULES.x, y, _RULES.w, share), 21) + 14
        for (title, rows), box in zip(_CONTROLS.items(), (_KEYS, _PADS), strict=True):
            caption(canvas, title, (box.x, box.y + 8))
            for (key, does), row in zip(rows, box.inset(0, 22).grid(1, len(rows)), strict=True):
                left, right = row.columns(row.w * 0.42, None)
                canvas.text(key, (left.x, row.cy), 18, GOLD, "bold", fit=left.w - 8)
                canvas.text(does, (right.x, row.cy), 18, CREAM, fit=right.w)
