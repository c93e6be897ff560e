"""The panel in which the casino's house rules are chosen, with the house edges that they change."""

from collections.abc import Callable
from functools import partial

from game.coach.edges import edge, percent
from game.rules.house import House, house_for, option_values
from game.session.my_table import HOUSE_RULES, USUAL
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BODY_TEXT, GOLD
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control

_BOX = around((STAGE.cx, STAGE.cy + 8), 1160, 590)
_CELLS = [
    cell
    for column in Box(_BOX.x + 26, _BOX.y + 82, _BOX.w - 52, 360).grid(2, gap=14)
    for cell in column.grid(1, 5, 10)
]
_EDGES_Y = _BOX.bottom - 118
_USUAL, _DONE = around((_BOX.cx, _BOX.bottom - 54), 500, 56).grid(2, gap=14)
_SHOWN_EDGES = ("field", "place-4", "buy-4", "small")
_RUN_ON: dict[Meaning | None, KeyPress] = {
    Meaning.DOWN: KeyPress(Meaning.NEXT_CONTROL),
    Meaning.UP: KeyPress(Meaning.PREVIOUS_CONTROL),
}


class HouseRulesScene(Overlay):
    """Has a row for each house rule. `changed` gets all their values after each change."""

    def __init__(self, services: Services, house: House, changed: Callable[[dict[str, str]], object]) -> None:
        super().__init__(services, _BOX, "House rules")
        self._table, self._changed = house.name, changed
        self._show(house)

    def _show(self, house: House) -> None:
        self._values = {name: value for name, value in option_values(house).items() if name in HOUSE_RULES}
        edges = (f"{percent(edge(house, name))} of {house.bets[name].title}" for name in _SHOWN_EDGES)
        self._edges = f"On average the house keeps  {'  ·  '.join(edges)}"

    def _use(self, house: House) -> None:
        self._show(house)
        self._changed(self._values)

    def _set(self, name: str, value: str) -> None:
        self._use(house_for(self._table, {**self._values, name: value}))

    def on_key(self, key: KeyPress) -> bool:
        """Left and Right change a value, so Up and Down run on from one column to the other."""
        return super().on_key(_RUN_ON.get(key.meaning, key))

    def list_controls(self) -> list[Control]:
        controls: list[Control] = []
        for (name, rule), cell in zip(HOUSE_RULES.items(), _CELLS, strict=False):
            values = rule.values
            if self._values[name] not in values:  # An unusual multiple of odds, set in the terminal.
                values = {**values, self._values[name]: f"{self._values[name]}×"}
            controls += choice(
                rule.label, rule.note, cell, values, self._values[name], partial(self._set, name)
            )
        return [
            *controls,
            button("Usual house rules", _USUAL, partial(self._use, house_for(self._table, USUAL.options))),
            button("Done", _DONE, self.back, Meaning.BACK, gold=True, size=22),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(self._edges, (_BOX.cx, _EDGES_Y), BODY_TEXT, GOLD, align="center", fit=_BOX.w - 60)
