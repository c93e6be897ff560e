"""A panel of buttons over the control bar. The felt stays in view, so the other players can go on betting."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.boards.night.seat_chips import draw_seat_chip
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GILT
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Action, Control
from game.ui.widgets.plaque import plaque

_BOX = Box(2, 596, 1276, 123)
_SIDE, _GRID = _BOX.inset(12, 10, 10).columns(170, None, gap=10)
_TITLE, _DONE = _SIDE.rows(None, 36, gap=2)
_FEW, _SHORT = 12, 20
"""So many buttons fit in two rows, and so many characters in a narrow button."""


class PanelItem(NamedTuple):
    """One button. Choosing it closes the panel, unless it has a `take_back`, as a bet does."""

    label: str
    action: Action
    key: Binding | None = None
    take_back: Action | None = None
    id: str | None = None


class BarPanel(Scene):
    """Shows the buttons that `items` lists, a page at a time. `style` is that of the chips of its seat."""

    overlay = True

    def __init__(
        self,
        services: Services,
        title: str,
        items: Callable[[], Sequence[PanelItem]],
        style: int | None = None,
    ) -> None:
        super().__init__(services)
        self._title, self._items, self._style, self._page = title, items, style, 0

    def turn(self, step: int) -> None:
        self._page += step

    def _choose(self, item: PanelItem) -> None:
        if not item.take_back:
            self.stack.pop()
        item.action()

    def list_controls(self) -> list[Control]:
        items = self._items()
        few, wordy = len(items) <= _FEW, any(len(item.label) > _SHORT for item in items)
        cells = _GRID.grid(6, 2, 6) if few else _GRID.grid(5 if wordy else 9, 3, 4)
        paging, size = [], 18 if few else 16
        if len(items) > len(cells):
            each = len(cells) - 1
            items = items[self._page % math.ceil(len(items) / each) * each :][:each]
            paging = [button("Next page", cells[-1], partial(self.turn, 1), Meaning.NEXT_PAGE, size=size)]
        return [
            *(
                button(
                    item.label, box, partial(self._choose, item), item.key, size=size, id=item.id
                )._replace(take_back=item.take_back)
                for item, box in zip(items, cells, strict=False)
            ),
            *paging,
            button("Done", _DONE, self.back, Meaning.BACK, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        plaque(canvas, _BOX)
        room = _TITLE
        if self._style is not None:
            draw_seat_chip(canvas, self._style, (room.x + 18, room.cy), 32)
            _, room = room.columns(40, None)
        canvas.text(self._title, room.center, 26, GILT, "serif", "center", room.w)
