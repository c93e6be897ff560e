"""The panel of three saved layouts. A layout is a set of bets that can be put down again at once."""

from collections.abc import Callable
from functools import partial

from game.modes.casino.commands import SLOTS, PutDownLayout, SaveLayout
from game.modes.commands import Command
from game.rules.money import dollars
from game.rules.shortcuts import repeatable
from game.rules.table import Table
from game.session.my_table import TABLES
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import GOLD, MUTED
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import counted, panel

KEYS = dict(zip("789", SLOTS, strict=True))
"""The key that puts down each layout."""
_BOX = around(STAGE.center, 860, 490)
_ROWS = Box(_BOX.x + 30, _BOX.y + 82, _BOX.w - 60, 312).grid(1, len(KEYS), 10)
_MOST_NAMED = 5


class LayoutsScene(Overlay):
    """Saves the current bets to a slot, or puts a slot's bets down."""

    def __init__(self, services: Services, table: Table, do: Callable[[Command], object]) -> None:
        super().__init__(services, _BOX, "Layouts")
        self._table, self._do = table, do

    def list_controls(self) -> list[Control]:
        controls, saved, up = [], self.settings.layouts, bool(repeatable(self._table))
        for (key, slot), row in zip(KEYS.items(), _ROWS, strict=True):
            save, put = Box(row.right - 290, row.cy - 28, 274, 56).grid(2, gap=10)
            put_down = partial(self.leave_for, partial(self._do, PutDownLayout(slot)))
            controls += [
                button(
                    "Replace" if saved.get(slot) else "Save here",
                    save,
                    partial(self._do, SaveLayout(slot)),
                    enabled=up,
                    id=f"Save {slot}",
                ),
                button("Put down", put, put_down, key, enabled=bool(saved.get(slot)), id=f"Put down {slot}"),
            ]
        try_out, done = around((_BOX.cx, _BOX.bottom - 50), 560, 56).grid(2, gap=14)
        can_try = up and self._table.house.name in TABLES  # Systems cannot play a tournament's table.
        as_system = partial(self.router.open_systems, self._table)
        return [
            *controls,
            button("Try these bets as a system", try_out, as_system, "s", enabled=can_try, id="As a system"),
            button("Done", done, self.back, Meaning.BACK, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rows = self._table.house.bets
        for slot, row in zip(KEYS.values(), _ROWS, strict=True):
            panel(canvas, row)
            canvas.text(slot, (row.x + 34, row.cy), 40, GOLD, "serif", "center")
            layout, room = self.settings.layouts.get(slot), Box(row.x + 68, row.y + 14, 430, row.h - 24)
            if not layout:
                canvas.text(
                    "Empty. Put bets up, then save them here.", (room.x, row.cy), 17, MUTED, fit=room.w
                )
                continue
            named = [f"{rows[name].title} {dollars(stake)}" for name, stake in layout.items() if name in rows]
            more = len(layout) - len(named[:_MOST_NAMED])
            others = [counted(more, "other bet")] if more else []
            canvas.paragraph(" · ".join(named[:_MOST_NAMED] + others), room, 17)
