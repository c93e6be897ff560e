"""The casino's betting table, and the base class of every scene that uses its felt."""

from game.session.session import TableSession
from game.ui.boards.casino.board import CasinoBoard
from game.ui.input.intents import Hover, Intent, KeyPress, MouseRelease, TypedText
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.scenes.casino import dice_pad
from game.ui.scenes.casino.chip_cursor import ChipCursor
from game.ui.scenes.casino.dice_pad import DicePad
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for, tips_for
from game.ui.scenes.casino.side_panel import SidePanel
from game.ui.scenes.common.game_scene import TableScene
from game.ui.scenes.common.table_controls import frame_controls, roll_button
from game.ui.shell.scene import Services
from game.ui.widgets.control import Control


class FeltScene(TableScene):
    """A table with the casino's felt, on which a chip cursor places and moves the bets."""

    board: CasinoBoard
    music: str | None = "casino"

    def __init__(
        self, services: Services, session: TableSession, board: CasinoBoard, focus: str | None = "pass"
    ) -> None:
        super().__init__(services, session, focus)
        self.board = board
        self.cursor = ChipCursor(self, board)

    def handle(self, intent: Intent) -> bool:
        return self.cursor.handle(intent) or super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.cursor.draw(canvas)


class CasinoTableScene(FeltScene):
    """A casino game: the felt, the dealer's calls, the side panel, and the dice or a pad to enter them."""

    def __init__(self, services: Services, session: TableSession) -> None:
        super().__init__(services, session, CasinoBoard(session.game, session.rolls))
        self._side = SidePanel(self, self.cursor)
        self._pad = DicePad(self.cursor) if session.own_dice else None
        if self._pad:
            self.say(dice_pad.HOW)

    def handle(self, intent: Intent) -> bool:
        return self._for_own_dice(intent) or super().handle(intent)

    def _for_own_dice(self, intent: Intent) -> bool:
        """Finish the last roll's show before a press counts, and tell whether the press is used up."""
        if self._pad is None or isinstance(intent, Hover | TypedText | MouseRelease):
            return False
        self.skip_entered_roll()
        meaning = intent.meaning if isinstance(intent, KeyPress) else None
        if not self.on_top:
            return True
        if meaning is Meaning.GO:
            self.say(dice_pad.HOW)
            return True
        if self._pad.first and meaning in (Meaning.BACK, Meaning.ERASE, Meaning.UNDO):
            self._pad.drop()
            return True
        return False

    def _dice_and_chips(self) -> list[Control]:
        """With the player's own dice, the digits are faces and not chips."""
        if self._pad is None:
            return [*self.cursor.rack(), roll_button(self.cursor.roll, self.board.landing_area)]
        return [*(chip._replace(key=None) for chip in self.cursor.rack()), *self._pad.controls()]

    def list_controls(self) -> list[Control]:
        shortcuts = shortcuts_for(self.cursor)
        self._side.tips = tips_for(shortcuts) | dice_pad.TIPS
        return [
            *self.cursor.spots(),
            *self.cursor.working_button(),
            self._side.receipts(),
            self._side.history(),
            *self._side.strip(),
            *buttons_for(shortcuts),
            *self._dice_and_chips(),
            *frame_controls(self, self.session),
        ]

    def paint(self, canvas: Canvas) -> None:
        self._side.paint(canvas)
