"""Buttons. Each shows hover, press, focus and its key."""

from functools import partial

from game.ui.input.meanings import Binding
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BRONZE, CREAM, GILT, GLASS, GOLD, HAIRLINE, LINE, MUTED, PANEL, RAISED, SKY
from game.ui.widgets.control import Action, Control, Look

_DISABLED = 0.4


def ring(canvas: Canvas, box: Box, look: Look, radius: float = 10) -> None:
    """Mark the focus."""
    if look.focused:
        canvas.box(box.grown(3), None, radius + 3, SKY, 2.5)


def face(canvas: Canvas, control: Control, look: Look, gold: bool = False, radius: float = 10) -> Box:
    """Draw the body of a button, and return where it is: it sinks when pressed."""
    box = control.box._replace(y=control.box.y + 2 * look.pressed)
    if gold and control.enabled:
        if not look.pressed:
            canvas.glow(box, "#f2c14e70" if look.hover else "#f2c14e38", 12)
        canvas.box(box, ("#fff0bb", "#eeb63f") if look.hover else GILT, radius, "#fff6d866")
    elif look.hover:
        canvas.box(box, ("#3a485a", RAISED), radius, "#f2c14ecc")
    else:
        canvas.box(box, ("#26303d", PANEL), radius, LINE, alpha=1 if control.enabled else 0.6)
    ring(canvas, box, look, radius)
    return box


def _paint(canvas: Canvas, control: Control, look: Look, gold: bool, size: float) -> None:
    box, gold = face(canvas, control, look, gold, min(10, control.box.h / 4)), gold and control.enabled
    ink, hint = (BRONZE, BRONZE) if gold else (CREAM, "#b4bfca")
    alpha, room = 1 if control.enabled else _DISABLED, box.w - 14
    key = look.key or (look.enter if gold or (look.focused and box.h >= 54) else "")
    if not key:
        canvas.text(control.label, box.centre, size, ink, "bold", "centre", room, alpha=alpha)
    elif box.h >= 54:
        canvas.text(control.label, (box.cx, box.cy - 8), size, ink, "bold", "centre", room, alpha=alpha)
        canvas.text(key, (box.cx, box.cy + 15), 13, hint, align="centre", alpha=alpha)
    else:
        pad = 7 if box.w < 110 else 14
        width = canvas.text(key, (box.right - pad, box.cy), 13, hint, align="right", alpha=alpha, exact=True)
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

    def paint(canvas: Canvas, control: Control, look: Look) -> None:
        canvas.art(f"icons/{icon}", face(canvas, control, look, radius=8).centre, min(20, box.h * 0.6))

    return Control(label, label, box, action, paint, key)


def card(canvas: Canvas, control: Control, look: Look, chosen: bool = False) -> Box:
    """Draw the glass body of a large control, and return where it is."""
    box = control.box._replace(y=control.box.y + 2 * look.pressed)
    edge = GOLD if chosen or look.hover else HAIRLINE
    canvas.box(box, "#1c242fe6" if look.hover or chosen else GLASS, 12, edge, 2 if chosen else 1)
    ring(canvas, box, look, 12)
    return box


def menu_item(
    label: str, blurb: str, box: Box, action: Action, key: Binding | None = None, gold: bool = False
) -> Control:
    """A large button with a line about what it leads to."""

    def paint(canvas: Canvas, control: Control, look: Look) -> None:
        body = face(canvas, control, look, True, 12) if gold else card(canvas, control, look)
        ink, quiet = (BRONZE, BRONZE) if gold else (CREAM, "#c3ccd5")
        width = canvas.text(label, (body.x + 22, body.cy), 29, ink, "serif", fit=body.w / 2)
        canvas.text(blurb, (body.right - 46, body.cy), 17, quiet, align="right", fit=body.w - width - 84)
        hint = look.key if len(look.key) < 3 else ""
        canvas.text(hint, (body.right - 22, body.cy), 14, BRONZE if gold else MUTED, "bold", "centre")

    return Control(label, label, box, action, paint, key)


def hide(canvas: Canvas, control: Control, look: Look) -> None:
    """The painter of a control whose picture is part of the scene: only hover and focus are drawn."""
    if look.hover:
        canvas.box(control.box, None, 8, "#f2c14ecc")
    ring(canvas, control.box, look, 8)
