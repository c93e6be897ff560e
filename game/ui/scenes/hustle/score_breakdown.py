"""A dialog that shows how each payout was calculated, line by line."""

from collections.abc import Sequence

from game.modes.hustle.engine.run import PlayedThrow
from game.modes.hustle.figures import short
from game.modes.hustle.view.events import ScoreEvent, ScoreEventKind, score_events
from game.ui.art import die
from game.ui.boards.hustle.pieces import draw_piece
from game.ui.boards.hustle.scoring import share_of
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, FLAME, GOLD, HAIRLINE, POT_INK, faded
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import caption, pager

_WIDTH, _HEAD, _FOOT, _ROW, _TALLEST = 760, 112, 84, 38, 490
_COLUMNS = {"Pot": (470, POT_INK), "Heat": (570, FLAME), "Pay": (720, GOLD)}
"""Where each figure's right edge is, and its color."""
_LISTED = (ScoreEventKind.POT, ScoreEventKind.POINT_MADE, ScoreEventKind.FIRED, ScoreEventKind.PRODUCT)


def _lines(throw: PlayedThrow) -> list[ScoreEvent]:
    events = score_events(throw)
    paid = next(index for index, event in enumerate(events) if event.kind is ScoreEventKind.PAID)
    return [event for event in events[:paid] if event.kind in _LISTED]


class ScoreBreakdownScene(Overlay):
    """Opens on the last of the payouts. Left and Right turn to the others."""

    def __init__(self, services: Services, pays: Sequence[PlayedThrow]) -> None:
        rows = 1 + max(len(_lines(throw)) for throw in pays)
        self._row = min(_ROW, _TALLEST / rows)
        super().__init__(services, around(STAGE.center, _WIDTH, _HEAD + rows * self._row + _FOOT), "", "Done")
        self._pays, self._index = pays, len(pays) - 1

    def turn(self, step: int) -> None:
        self._index = min(len(self._pays) - 1, max(0, self._index + step))

    def on_key(self, key: KeyPress) -> bool:
        if key.meaning in (Meaning.LEFT, Meaning.RIGHT):
            self.turn(-1 if key.meaning is Meaning.LEFT else 1)
            return True
        return super().on_key(KeyPress(Meaning.BACK) if key.letter == "h" else key)

    def list_controls(self) -> list[Control]:
        box = self.box
        done = button(
            "Done", Box(box.right - 186, box.bottom - 66, 160, 48), self.back, Meaning.BACK, gold=True
        )
        turns = pager(Box(box.x + 26, box.bottom - 63, 240, 42), self.turn) if len(self._pays) > 1 else []
        return [*(turn._replace(focusable=False) for turn in turns), done]

    def paint(self, canvas: Canvas) -> None:
        box, throw = self.box, self._pays[self._index]
        self.title = f"How {short(throw.pay)} was made"
        super().paint(canvas)
        if len(self._pays) > 1:
            at = box.x + 146, box.bottom - 42
            canvas.text(f"Pay {self._index + 1} of {len(self._pays)}", at, 18, align="center", fit=140)
        for name, (right, color) in _COLUMNS.items():
            caption(canvas, name, (box.x + right, box.y + _HEAD - 14), align="right", fill=color)
        rows = [Box(box.x + 26, box.y + _HEAD + n * self._row, box.w - 52, self._row) for n in range(40)]
        self._draw_row(canvas, rows[0], "Before the throw", "", (throw.before.pot, throw.before.heat, 0))
        for event, row in zip(_lines(throw), rows[1:], strict=False):
            self._draw_event(canvas, throw, event, row)

    def _draw_event(self, canvas: Canvas, throw: PlayedThrow, event: ScoreEvent, row: Box) -> None:
        source, at, size = event.source, (row.x + 20, row.cy), row.h - 4
        names = {
            ScoreEventKind.POT: f"The {throw.after.last_total}",
            ScoreEventKind.POINT_MADE: "Point made",
            ScoreEventKind.PRODUCT: f"{share_of(throw)}Pot × Heat",
        }
        if event.kind is ScoreEventKind.POT:
            die.draw_pair(canvas, throw.dice[:2], at, min(20, size), die.RED)
        elif source and source.kind != "face":
            draw_piece(canvas, source.piece, at, size)
        label = "" if event.kind is ScoreEventKind.PRODUCT else event.label
        name = source.piece.name if source else names[event.kind]
        self._draw_row(canvas, row, name, label, (event.pot, event.heat, event.pay))

    def _draw_row(
        self, canvas: Canvas, row: Box, name: str, label: str, figures: tuple[int, int, int]
    ) -> None:
        size = min(20, row.h - 6)
        canvas.box(row._replace(h=1), faded(HAIRLINE, 36), 0)
        canvas.text(name, (row.x + 52, row.cy), size, CREAM, fit=170, exact=True)
        canvas.text(label, (row.x + 340, row.cy), size, CREAM, "bold", "right", 112, exact=True)
        pot, heat, pay = figures
        for (right, color), figure in zip(
            _COLUMNS.values(), (None, None, pay) if pay else (pot, heat, None), strict=True
        ):
            if figure is not None:
                canvas.text(
                    short(figure), (self.box.x + right, row.cy), size, color, "bold", "right", 92, exact=True
                )
