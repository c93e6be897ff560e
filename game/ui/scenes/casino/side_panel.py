"""The side panel and the strip of totals: receipts, and a tip for whatever is pointed at."""

from collections.abc import Mapping
from functools import partial

from game.ui.boards.casino import roll_history as shooter
from game.ui.boards.casino import strip
from game.ui.boards.casino.layout import SIDE_PANEL
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import MUTED
from game.ui.scenes.casino.chip_cursor import ChipCursor
from game.ui.scenes.casino.receipts import ReceiptsScene
from game.ui.scenes.casino.tips import HISTORY, Tooltip, tip_for
from game.ui.scenes.common.table_controls import KEYS_Y, RACK
from game.ui.shell.scene import Scene
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control, ControlState

_EDGES = Box(1188, 602, 80, 34)


class SidePanel:
    """Draws the board, with the side panel that suits what the hand points at."""

    def __init__(self, scene: Scene, cursor: ChipCursor) -> None:
        self._scene, self._cursor, self._board = scene, cursor, cursor.board
        self.tips: Mapping[str, Tooltip] = {}
        """The scene's own tips, by the ids of their controls."""
        self._tip: Tooltip | None = None

    def receipts(self) -> Control:
        """The panel as a control, which opens every receipt."""
        return Control("Receipts", "Receipts", SIDE_PANEL, self._open_receipts, self._paint_receipts, "h")

    def history(self) -> Control:
        """The last rolls as a control, which opens the receipts too."""
        return Control(HISTORY, HISTORY, shooter.AREA, self._open_receipts, hide, focusable=False)

    def strip(self) -> list[Control]:
        """The totals, which only tell, and the button that tints the felt by house edge."""
        board = self._board
        board.update_prospects()
        totals = [
            Control(f"total-{total}", str(total), box, lambda: None, hide, sound=None)
            for total, box in strip.CELLS.items()
        ]
        return [
            *totals,
            button("Edges", _EDGES, partial(setattr, board, "tinted", not board.tinted), "e", size=16),
        ]

    def paint(self, canvas: Canvas) -> None:
        """Draw all that is under the controls."""
        scene, board = self._scene, self._board
        pointed = scene.pointed if self._cursor.pointing and scene.on_top else None
        name = pointed.id if pointed else ""
        self._tip = self.tips.get(name) or tip_for(board, name, self._cursor.chip)
        board.lit = self._tip.lights if self._tip else frozenset()
        board.draw(canvas)
        if scene.input.device == "gamepad":
            for key, x in ((Meaning.PREVIOUS_PAGE, RACK.x + 8), (Meaning.NEXT_PAGE, RACK.right - 8)):
                canvas.text(scene.input.label(key), (x, KEYS_Y), 13, MUTED, "bold", "center", exact=True)
        if self._tip:
            self._tip.draw(canvas)
        else:
            board.draw_side(canvas)

    def _open_receipts(self) -> None:
        board = self._board
        if board.rolls:
            self._scene.stack.push(
                ReceiptsScene(self._scene.services, list(board.rolls), board.game.tally.rolls)
            )
        else:
            self._cursor.scene.refuse("There is no receipt before the first roll.")

    def _paint_receipts(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        hide(canvas, control, look)
        if self._board.rolls and not self._tip:
            at = SIDE_PANEL.right - 14, SIDE_PANEL.bottom - 17
            canvas.text(f"All receipts  {look.key}".strip(), at, 14, MUTED, align="right", fit=110)
