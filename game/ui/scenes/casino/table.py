"""The casino betting table."""

from game.play.sitting import Sitting
from game.ui.input.intents import Hover, Intent, Key, Release, Text
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.scenes import destinations as to
from game.ui.scenes.casino import dice_pad
from game.ui.scenes.casino.dice_pad import DicePad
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
        self._pad = DicePad(self.hand) if sitting.own_dice else None
        if self._pad:
            self.play.say(dice_pad.HOW)

    def update(self, dt: float) -> bool:
        changed, self.animating = self.play.update(dt), self.play.showing
        return changed

    def resume(self) -> None:
        self.play.resume()

    def back(self) -> None:
        self.go.push(to.Pause(self.play.leave))

    def handle(self, intent: Intent) -> bool:
        return self._for_own_dice(intent) or self.hand.handle(intent) or super().handle(intent)

    def _for_own_dice(self, intent: Intent) -> bool:
        """Finish the last roll's show before a press counts, and tell whether the press is used up."""
        if self._pad is None or isinstance(intent, Hover | Text | Release):
            return False
        self.play.skip()
        meaning = intent.meaning if isinstance(intent, Key) else None
        if not self.on_top:
            return True
        if meaning is Meaning.GO:
            self.play.say(dice_pad.HOW)
            return True
        if self._pad.first and meaning in (Meaning.BACK, Meaning.ERASE, Meaning.UNDO):
            self._pad.drop()
            return True
        return False

    def _dice_and_chips(self) -> list[Control]:
        """With the player's own dice, the digits are faces and not chips."""
        if self._pad is None:
            return [*self.hand.rack(), roll_button(self.hand.roll, self.board.pit)]
        return [*(chip._replace(key=None) for chip in self.hand.rack()), *self._pad.controls()]

    def list_controls(self) -> list[Control]:
        shortcuts = shortcuts_for(self.hand)
        self._side.tips = tips_for(shortcuts) | dice_pad.TIPS
        return [
            *self.hand.spots(),
            *self.hand.working_button(),
            self._side.receipts(),
            self._side.history(),
            *self._side.strip(),
            *buttons_for(shortcuts),
            *self._dice_and_chips(),
            *frame_controls(self, self.play.sitting),
        ]

    def paint(self, canvas: Canvas) -> None:
        self._side.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.play.draw(canvas)
        self.hand.draw(canvas)
