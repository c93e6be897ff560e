"""The casino betting table."""

from game.session.session import Session
from game.ui.boards.casino.board import CasinoBoard
from game.ui.input.intents import Hover, Intent, KeyPress, MouseRelease, TypedText
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.scenes import destinations as to
from game.ui.scenes.casino import dice_pad
from game.ui.scenes.casino.chip_cursor import ChipCursor
from game.ui.scenes.casino.dice_pad import DicePad
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for, tips_for
from game.ui.scenes.casino.side_panel import SidePanel
from game.ui.scenes.common.dispatcher import Dispatcher
from game.ui.scenes.common.table_controls import frame_controls, roll_button
from game.ui.shell.scene import Scene, Ui
from game.ui.widgets.control import Control


class CasinoTableScene(Scene):
    """A board, a hand of chips and a session."""

    music = "casino"

    def __init__(self, ui: Ui, session: Session) -> None:
        super().__init__(ui, "pass")
        self.board = CasinoBoard(session.game, session.rolls)
        self.play = Dispatcher(ui, session, self.board)
        self.hand = ChipCursor(self, self.play, self.board)
        self._side = SidePanel(self, self.hand)
        self._pad = DicePad(self.hand) if session.own_dice else None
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
        if self._pad is None or isinstance(intent, Hover | TypedText | MouseRelease):
            return False
        self.play.skip()
        meaning = intent.meaning if isinstance(intent, KeyPress) else None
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
            *frame_controls(self, self.play.session),
        ]

    def paint(self, canvas: Canvas) -> None:
        self._side.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.play.draw(canvas)
        self.hand.draw(canvas)
