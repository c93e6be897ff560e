"""A scratch table, on which the player lays out the bets that a system is to begin from."""

from collections.abc import Callable

from game.session.scratch_table import begin_scratch
from game.systems.visit import Visit
from game.ui.boards import panels
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import SIDE_PANEL
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, NOTE_TEXT
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for
from game.ui.scenes.casino.table import FeltScene
from game.ui.scenes.common.table_controls import ROLL
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_LEAVE = Box(10, 7, 85, 38)
_POINT = Box(SIDE_PANEL.x + 12, SIDE_PANEL.bottom - 50, SIDE_PANEL.w - 24, 38)
_BEFORE = "Put down the bets that you like. For odds and come bets, make a line bet and set a point."
_AFTER = "Add odds, come bets and anything else. Done turns the bets into lines that you can change."


class ScratchTableScene(FeltScene):
    """Lets the player lay out bets, and passes the text of a system that keeps them up to `then`."""

    def __init__(self, services: Services, visit: Visit, then: Callable[[str], object]) -> None:
        session, self._controller = begin_scratch(visit, services.player.settings)
        super().__init__(services, session, CasinoBoard(session.game))
        self._then = then

    def _done(self) -> None:
        if text := self._controller.system_text():
            self.stack.pop()
            self._then(text)
        else:
            self.refuse("Put a bet on the felt first.")

    def back(self) -> None:
        self.stack.pop()

    def list_controls(self) -> list[Control]:
        self.board.update_layout()
        return [
            *self.cursor.spots(),
            *self.cursor.working_button(),
            *self.cursor.rack(),
            *buttons_for(shortcuts_for(self.cursor)),
            button("Set a point", _POINT, self.cursor.roll, "k", enabled=not self.board.table.point),
            button("DONE", ROLL, self._done, Meaning.GO, gold=True, size=28, id="Done"),
            button("Back", _LEAVE, self.back, Meaning.BACK, size=NOTE_TEXT),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        room = panels.draw_pane(canvas, SIDE_PANEL, "Lay out your bets")
        canvas.paragraph(
            _AFTER if self.board.table.point else _BEFORE, room._replace(h=room.h - 48), 19, CREAM
        )
