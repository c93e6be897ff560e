"""The casino betting table."""

from game.play.sitting import Sitting
from game.ui.input.intents import Intent
from game.ui.render.canvas import Canvas
from game.ui.scenes import destinations as to
from game.ui.scenes.casino.hand import Hand
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for, tips_for
from game.ui.scenes.casino.side import Side
from game.ui.scenes.playing.frame import frame_controls, roll_button
from game.ui.scenes.playing.table import TablePlay
from game.ui.shell.scene import Scene, Ui
from game.ui.table.casino.board import CasinoBoard
from game.ui.widgets.control import Control


class CasinoScene(Scene):
    """A board, a hand of chips and a sitting."""

    music = "casino"

    def __init__(self, ui: Ui, sitting: Sitting) -> None:
        super().__init__(ui, "pass")
        self.board = CasinoBoard(sitting.game, sitting.rolls)
        self.play = TablePlay(ui, sitting, self.board)
        self.hand = Hand(self, self.play, self.board)
        self._side = Side(self, self.hand)

    def resume(self) -> None:
        self.play.resume()

    def back(self) -> None:
        self.go.push(to.Pause(self.play.leave))

    def handle(self, intent: Intent) -> bool:
        return self.hand.handle(intent) or super().handle(intent)

    def list_controls(self) -> list[Control]:
        shortcuts = shortcuts_for(self.hand)
        self._side.tips = tips_for(shortcuts)
        return [
            *self.hand.spots(),
            *self.hand.working_button(),
            self._side.receipts(),
            self._side.history(),
            *self._side.strip(),
            *self.hand.rack(),
            *buttons_for(shortcuts),
            roll_button(self.hand.roll, self.board.pit),
            *frame_controls(self, self.play.sitting),
        ]

    def paint(self, canvas: Canvas) -> None:
        self._side.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.play.draw(canvas)
        self.hand.draw(canvas)
