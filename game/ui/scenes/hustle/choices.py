"""The buttons for keeping the dice or nudging one. Each shows its result."""

from collections.abc import Callable
from functools import partial

from game.modes.hustle.engine.moves import Keep, Nudge
from game.modes.hustle.view.board import ChoiceView
from game.ui.boards.hustle.layout import MAIN_BUTTON, NUDGE_BUTTONS
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.theme import (
    BRONZE,
    CREAM,
    GAIN_CELL,
    GOLD,
    HINT,
    INK,
    LOSS,
    LOSS_CELL,
    POT_INK,
    ROSE,
    WIN,
    faded,
)
from game.ui.widgets.buttons import button_body, focus_ring
from game.ui.widgets.control import Control, ControlState

MAIN_ID = "Go"
_KEYS = {(1, True): "q", (1, False): "a", (2, True): "w", (2, False): "s"}


def choice_control(
    choice: ChoiceView, do: Callable[[Keep | Nudge], object], advised: bool, costly: bool
) -> Control:
    """Make a choice's button. Space keeps the dice, unless keeping them is `costly`."""
    move, action = choice.move, partial(do, choice.move)
    if isinstance(move, Keep):
        paint = partial(_paint_keep, choice, advised and not costly)
        return Control(
            MAIN_ID, choice.title, MAIN_BUTTON, action, paint, None if costly else Meaning.GO, sound=None
        )
    way = move.die, move.up
    return Control(
        move.line,
        move.line,
        NUDGE_BUTTONS[way],
        action,
        partial(_paint_nudge, choice, advised),
        _KEYS[way],
        sound=None,
    )


def _is_bad(choice: ChoiceView) -> bool:
    return choice.loses or (choice.meaning == "seven-out" and not choice.pay)


def _paint_nudge(
    choice: ChoiceView, advised: bool, canvas: Canvas, control: Control, look: ControlState
) -> None:
    assert isinstance(choice.move, Nudge)
    box = control.box._replace(y=control.box.y + (2 if look.pressed else 0))
    fill, edge, ink = faded(INK, 225), faded(CREAM, 110), POT_INK
    if _is_bad(choice):
        fill, edge, ink = LOSS_CELL, LOSS, ROSE
    elif choice.pay:
        fill, edge, ink = GAIN_CELL, WIN, WIN
    if advised or choice.clears:
        canvas.glow(box, faded(GOLD if advised else WIN, 200), 9)
    canvas.box(box, fill, 12, GOLD if look.hover or advised else edge, 3 if look.hover or advised else 1.5)
    focus_ring(canvas, box, look, 12)
    canvas.art("icons/up" if choice.move.up else "icons/down", (box.x + 17, box.cy), 20, ink)
    canvas.text(str(choice.total), (box.x + 46, box.cy), 29, CREAM, "serif", "center")
    left, room = box.x + 68, box.w - 92
    canvas.text(choice.headline, (left, box.y + 14), 18, ink, "bold", fit=room, exact=True)
    canvas.text(choice.detail or choice.title, (left, box.y + 32), 14, CREAM, fit=box.w - 74, exact=True)
    canvas.text(look.key, (box.right - 13, box.y + 14), 14, HINT, "bold", "center", exact=True)


def _paint_keep(choice: ChoiceView, gold: bool, canvas: Canvas, control: Control, look: ControlState) -> None:
    if _is_bad(choice):
        box, ink, quiet = control.box, ROSE, CREAM
        canvas.box(box, LOSS_CELL, 10, CREAM if look.hover else LOSS, 2)
        focus_ring(canvas, box, look)
    else:
        box, (ink, quiet) = (
            button_body(canvas, control, look, gold),
            (BRONZE, BRONZE) if gold else (CREAM, CREAM),
        )
    room, key = box.w - 16, look.key or look.enter
    canvas.text(choice.title.upper(), (box.cx, box.y + 18), 22, ink, "bold", "center", room, exact=True)
    canvas.text(choice.headline, (box.cx, box.y + 41), 19, quiet, "bold", "center", room, exact=True)
    foot = " · ".join(filter(None, (key, choice.detail)))
    canvas.text(foot, (box.cx, box.y + 62), 14, quiet, align="center", fit=room, exact=True)
