"""The player's six chips."""

from collections.abc import Callable
from functools import partial

from game.rules.money import dollars
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import GOLD, MUTED
from game.ui.table.pieces import chips
from game.ui.widgets.buttons import ring
from game.ui.widgets.control import Control, Look

RACK = Box(238, 650, 306, 56)
KEYS_Y = 709
"""Where the keys are printed under the chips."""


def rack(choose: Callable[[int], object], chosen: int | None = None, enabled: bool = True) -> list[Control]:
    """The chips as controls. Where one is `chosen`, the number keys choose them."""
    return [
        Control(
            f"chip-{value}",
            dollars(value),
            box,
            partial(choose, value),
            partial(_paint_chip, value, value == chosen),
            str(number) if chosen else None,
            enabled,
            sound="click" if chosen else None,
        )
        for number, (value, box) in enumerate(zip(chips.VALUES, RACK.grid(len(chips.VALUES)), strict=True), 1)
    ]


def _paint_chip(value: int, chosen: bool, canvas: Canvas, control: Control, look: Look) -> None:
    lifts = (5, chosen), (3, look.hover), (-4, look.pressed), (3, control.key)
    at = control.box.cx, control.box.cy - sum(lift for lift, applies in lifts if applies)
    if chosen:
        canvas.box(around(at, 54, 54), None, 27, GOLD, 2.5)
    chips.draw_stack(canvas, value, at, 46, 1 if control.enabled else 0.35)
    ring(canvas, around(at, 48, 48), look, 24)
    if control.key:
        canvas.text(look.key, (at[0], KEYS_Y), 13, MUTED, align="centre", exact=True)
