"""How a score was made, line by line."""

from collections.abc import Sequence

from game.hustle.engine.run import Throw
from game.hustle.figures import short
from game.hustle.telling.events import Event, Kind, itemised
from game.ui.input.intents import Key
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, FLAME, GOLD, HAIRLINE, POT_INK, faded
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Ui
from game.ui.table.hustle.pieces import draw_piece
from game.ui.table.pieces import die
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import caption, pager

_WIDTH, _HEAD, _FOOT, _ROW, _TALLEST = 760, 112, 84, 38, 490
_COLUMNS = {"Pot": (470, POT_INK), "Heat": (570, FLAME), "Pay": (720, GOLD)}
"""Where each figure's right edge is, and its colour."""
_TOLD = (Kind.POT, Kind.POINT_MADE, Kind.FIRED, Kind.PRODUCT)


def _lines(throw: Throw) -> list[Event]:
    told = itemised(throw)
    paid = next(index for index, event in enumerate(told) if event.kind is Kind.PAID)
    return [event for event in told[:paid] if event.kind in _TOLD]


class AccountScene(Overlay):
    """Opens on the last of these pays. Left and Right go to the others."""

    def __init__(self, ui: Ui, pays: Sequence[Throw]) -> None:
        rows = 1 + max(len(_lines(throw)) for throw in pays)
        self._row = min(_ROW, _TALLEST / rows)
        super().__init__(ui, around(STAGE.centre, _WIDTH, _HEAD + rows * self._row + _FOOT), "", "Done")
        self._pays, self._index = pays, len(pays) - 1

    def turn(self, step: int) -> None:
        self._index = min(len(self._pays) - 1, max(0, self._index + step))

    def on_key(self, key: Key) -> bool:
        if key.meaning in (Meaning.LEFT, Meaning.RIGHT):
            self.turn(-1 if key.meaning is Meaning.LEFT else 1)
            return True
        return super().on_key(Key(Meaning.BACK) if key.letter == "h" else key)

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
            canvas.text(f"Pay {self._index + 1} of {len(self._pays)}", at, 18, align="centre", fit=140)
        for name, (right, colour) in _COLUMNS.items():
            caption(canvas, name, (box.x + right, box.y + _HEAD - 14), align="right", fill=colour)
        rows = [Box(box.x + 26, box.y + _HEAD + n * self._row, box.w - 52, self._row) for n in range(40)]
        self._draw_row(canvas, rows[0], "Before the throw", "", (throw.before.pot, throw.before.heat, 0))
        for event, row in zip(_lines(throw), rows[1:], strict=False):
            self._draw_event(canvas, throw, event, row)

    def _draw_event(self, canvas: Canvas, throw: Throw, event: Event, row: Box) -> None:
        source, at, size = event.source, (row.x + 20, row.cy), row.h - 4
        names = {
            Kind.POT: f"The {throw.after.last}",
            Kind.POINT_MADE: "Point made",
            Kind.PRODUCT: "Pot × Heat",
        }
        if event.kind is Kind.POT:
            die.draw_pair(canvas, throw.lie[:2], at, min(20, size), die.RED)
        elif source and source.kind != "face":
            draw_piece(canvas, source.piece, at, size)
        label = "" if event.kind is Kind.PRODUCT else event.label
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
        for (right, colour), figure in zip(
            _COLUMNS.values(), (None, None, pay) if pay else (pot, heat, None), strict=True
        ):
            if figure is not None:
                canvas.text(
                    short(figure), (self.box.x + right, row.cy), size, colour, "bold", "right", 92, exact=True
                )
