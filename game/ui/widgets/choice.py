"""A row that steps through a few values."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, MUTED, SMALL_TEXT
from game.ui.widgets.buttons import card, icon_button
from game.ui.widgets.control import Control, ControlState

_Value = TypeVar("_Value")
ON_OFF = {False: "Off", True: "On"}


def choice(
    label: str,
    note: str,
    box: Box,
    values: Mapping[_Value, str],
    value: _Value,
    choose: Callable[[_Value], object],
    wraps: bool = True,
    id: str | None = None,
) -> list[Control]:
    """A labeled value with an arrow each side. Left and Right step it; Enter or a click steps it on."""
    order = list(values)
    index = order.index(value) if value in values else 0
    well = Box(box.right - 222, box.cy - 17, 210, 34)

    def step(by: int, wrap: bool = wraps) -> None:
        choose(order[(index + by) % len(order) if wrap else min(len(order) - 1, max(0, index + by))])

    def paint(canvas: Canvas, control: Control, look: ControlState) -> None:
        card(canvas, control, look)
        room = box.w - 250
        canvas.text(label, (box.x + 18, box.cy - (10 if note else 0)), 19, CREAM, "bold", fit=room)
        canvas.text(note, (box.x + 18, box.cy + 13), SMALL_TEXT, MUTED, fit=room)
        canvas.text(values[order[index]], well.center, 19, GOLD, "bold", "center", fit=130)

    arrows = (("less", "left", well.x, -1), ("more", "right", well.right - 34, 1))
    return [
        Control(id or label, label, box, partial(step, 1, True), paint, adjust=step),
        *(
            icon_button(f"{id or label}: {name}", icon, Box(x, well.y, 34, 34), partial(step, by))._replace(
                focusable=False
            )
            for name, icon, x, by in arrows
        ),
    ]
