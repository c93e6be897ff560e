"""Buttons. Each shows hover, press, focus and its key."""

from functools import partial

from game.ui.input.meanings import Binding
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import (
    BAIZE,
    BAIZE_LIT,
    BRONZE,
    BUTTON,
    BUTTON_LIT,
    CREAM,
    DULL_BRASS,
    GILT,
    GILT_LIT,
    GOLD,
    HAIRLINE,
    MUTED,
    PANEL,
    SKY,
    SMALL_TEXT,
    SMALLEST_TEXT,
    faded,
)
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.plaque import plaque

_DISABLED = 0.4
_SINK = 2
_TALL = 54
"""A button this high has its key under its label."""


def focus_ring(canvas: Canvas, box: Box, look: ControlState, radius: float = 10) -> None:
    """Draw a ring around a control that has the focus."""
    if look.focused:
        canvas.box(box.grown(3), None, radius + 3, SKY, 2.5)


def button_body(
    canvas: Canvas, control: Control, look: ControlState, gold: bool = False, radius: float = 10
) -> Box:
    """Draw the body of a button, and return where it is: it sinks when pressed."""
    box = control.box.moved(down=_SINK if look.pressed else 0)
    if gold and control.enabled:
        if not look.pressed:
            canvas.glow(box, faded(GOLD, 0x70 if look.hover else 0x38), 12)
        plaque(canvas, box, GILT_LIT if look.hover else GILT, CREAM)
    elif look.hover:
        plaque(canvas, box, BUTTON_LIT, GOLD)
    elif control.enabled:
        plaque(canvas, box, BUTTON, DULL_BRASS)
    else:
        plaque(canvas, box, PANEL, DULL_BRASS, alpha=0.6)
    focus_ring(canvas, box, look, radius)
    return box


def _paint(canvas: Canvas, control: Control, look: ControlState, gold: bool, size: float) -> None:
    box, gold = button_body(canvas, control, look, gold, min(10, control.box.h / 4)), gold and control.enabled
    ink, hint = (BRONZE, BRONZE) if gold else (CREAM, MUTED)
    alpha, room = 1 if control.enabled else _DISABLED, box.w - 14
    key = look.key or (look.enter if gold or (look.focused and box.h >= _TALL) else "")
    if not key:
        canvas.text(control.label, box.center, size, ink, "bold", "center", room, alpha=alpha)
    elif box.h >= _TALL:
        canvas.text(control.label, (box.cx, box.cy - 8), size, ink, "bold", "center", room, alpha=alpha)
        canvas.text(key, (box.cx, box.cy + 15), SMALLEST_TEXT, hint, align="center", alpha=alpha)
    else:
        pad = 7 if box.w < 110 else 14
        width = canvas.text(
            key, (box.right - pad, box.cy), SMALLEST_TEXT, hint, align="right", alpha=alpha, exact=True
        )
        room = box.w - width - 2 * pad - 3
        canvas.text(control.label, (box.x + pad, box.cy), size, ink, "bold", fit=room, alpha=alpha)


def button(
    label: str,
    box: Box,
    action: Action,
    key: Binding | None = None,
    gold: bool = False,
    enabled: bool = True,
    size: float = 18,
    id: str | None = None,
) -> Control:
    """A button. The gold one is the obvious next step."""
    return Control(id or label, label, box, action, partial(_paint, gold=gold, size=size), key, enabled)


def icon_button(label: str, icon: str, box: Box, action: Action, key: Binding | None = None) -> Control:
    """A button that shows a picture from sprites/icons."""

    def paint(canvas: Canvas, control: Control, look: ControlState) -> None:
        canvas.art(f"icons/{icon}", button_body(canvas, control, look, radius=8).center, min(20, box.h * 0.6))

    return Control(label, label, box, action, paint, key)


def card(canvas: Canvas, control: Control, look: ControlState, chosen: bool = False) -> Box:
    """Draw the body of a large control, and return where it is."""
    box = control.box.moved(down=_SINK if look.pressed else 0)
    lit = chosen or look.hover
    plaque(canvas, box, BAIZE_LIT if lit else BAIZE, GOLD if lit else DULL_BRASS)
    focus_ring(canvas, box, look, 12)
    return box


def chalk_box(canvas: Canvas, control: Control, look: ControlState) -> Box:
    """Draw a large control as a box chalked on what is behind it, and return where it is."""
    box = control.box.moved(down=_SINK if look.pressed else 0)
    canvas.box(box, faded(CREAM, 0x14) if look.hover else None, 10, GOLD if look.hover else HAIRLINE, 2)
    focus_ring(canvas, box, look)
    return box


def menu_item(
    label: str, blurb: str, box: Box, action: Action, key: Binding | None = None, gold: bool = False
) -> Control:
    """A large button with a line about what it leads to."""

    def paint(canvas: Canvas, control: Control, look: ControlState) -> None:
        body = button_body(canvas, control, look, True, 12) if gold else card(canvas, control, look)
        ink, quiet = (BRONZE, BRONZE) if gold else (CREAM, MUTED)
        width = canvas.text(label, (body.x + 22, body.cy), 29, ink, "serif", fit=body.w / 2)
        canvas.text(blurb, (body.right - 46, body.cy), 17, quiet, align="right", fit=body.w - width - 84)
        hint = look.key if len(look.key) < 3 else ""
        canvas.text(hint, (body.right - 22, body.cy), SMALL_TEXT, BRONZE if gold else MUTED, "bold", "center")

    return Control(label, label, box, action, paint, key)


def hide(canvas: Canvas, control: Control, look: ControlState) -> None:
    """The painter of a control whose picture is part of the scene: only hover and focus are drawn."""
    if look.hover:
        canvas.box(control.box, None, 8, faded(GOLD, 0xCC))
    focus_ring(canvas, control.box, look, 8)
