"""The controls that tables share: the menu and rules buttons, the seal, the chip rack and the Roll button."""

from collections.abc import Callable
from functools import partial

from game.rules.money import dollars
from game.session.session import AnySession
from game.ui.art import chips
from game.ui.boards.animation.tumble import LandingArea
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, INK, MUTED
from game.ui.shell.scene import RulesPage, Scene
from game.ui.widgets.buttons import button, button_body, focus_ring, icon_button
from game.ui.widgets.control import Action, Control, ControlState

ROLL = Box(1108, 644, 160, 68)
MENU, RULES = Box(10, 7, 85, 38).grid(2, gap=5)
_FLING = "Grab and fling"
_SEAL = around((STAGE.cx, 60), 250, 19)


def roll_button(roll: Action, pit: LandingArea, gold: bool = True) -> Control:
    """The Roll button."""
    return throws(button("ROLL", ROLL, roll, Meaning.GO, gold, size=28, id="Roll"), pit)


def throws(control: Control, pit: LandingArea) -> Control:
    """Make a button throw the dice: holding it shakes them, and dragging the dice presses it."""

    def paint(canvas: Canvas, shown: Control, look: ControlState) -> None:
        control.paint(canvas, shown, look)
        if look.gripped:
            tag = around((pit.box.cx, pit.box.bottom + 18), canvas.measure(_FLING, 15, "bold") + 24, 24)
            canvas.box(tag, INK, 12, GOLD)
            canvas.text(_FLING, tag.center, 15, CREAM, "bold", "center")

    return control._replace(paint=paint, sound=None, grip=pit.box)


def corner_controls(scene: Scene) -> list[Control]:
    """The menu and rules buttons, at the top left."""
    return [
        icon_button("Menu", "menu", MENU, scene.back, Meaning.BACK),
        Control("Rules", "Rules", RULES, scene.open_rules, _paint_rules, Meaning.HELP),
    ]


def frame_controls(
    scene: Scene, session: AnySession, seal_box: Box = _SEAL, show_seal: bool = True
) -> list[Control]:
    """The menu and rules buttons, and a label that shows the game's seal.

    Without `show_seal`, the label is left out unless it has to say that the game is practice.
    """
    if not show_seal and not session.practice:
        return corner_controls(scene)
    dice = session.dice.label(session.game.tally.rolls)
    dice = dice if show_seal or not session.seal else session.dice.kind(session.game.tally.rolls)
    kind = "Daily run" if session.mode.is_daily(session.header.options) else "Practice"
    label = f"{kind} · {dice}" if session.practice else dice
    fair = partial(scene.router.open_rules, RulesPage.FAIR)
    return [*corner_controls(scene), Control("Seal", label, seal_box, fair, _paint_seal, focusable=False)]


def _paint_rules(canvas: Canvas, control: Control, look: ControlState) -> None:
    box = button_body(canvas, control, look, radius=8)
    canvas.text("?", (box.cx, box.y + 12), 17, CREAM, "bold", "center", exact=True)
    canvas.text(look.key, (box.cx, box.y + 28), 13, MUTED, align="center", exact=True)


def _paint_seal(canvas: Canvas, control: Control, look: ControlState) -> None:
    canvas.box(control.box, GILT if look.hover else ("#e3c376", "#c59a3d"), 4, "#00000080")
    canvas.text(control.label, control.box.center, 13, BRONZE, "bold", "center", control.box.w - 10)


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


def _paint_chip(value: int, chosen: bool, canvas: Canvas, control: Control, look: ControlState) -> None:
    lifts = (5, chosen), (3, look.hover), (-4, look.pressed), (3, control.key)
    at = control.box.cx, control.box.cy - sum(lift for lift, applies in lifts if applies)
    if chosen:
        canvas.box(around(at, 54, 54), None, 27, GOLD, 2.5)
    chips.draw_stack(canvas, value, at, 46, 1 if control.enabled else 0.35)
    focus_ring(canvas, around(at, 48, 48), look, 24)
    if control.key and look.key:
        canvas.text(f"key {look.key}", (at[0], KEYS_Y), 13, MUTED, align="center", exact=True)
