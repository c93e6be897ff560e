"""The controls round every table: the menu, the rules, the seal and the Roll button."""

from functools import partial

from game.play.sitting import Sitting
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, INK, MUTED
from game.ui.scenes import destinations as to
from game.ui.shell.scene import Scene
from game.ui.table.motion.tumble import Pit
from game.ui.widgets.buttons import button, face, icon_button
from game.ui.widgets.control import Action, Control, Look

ROLL = Box(1108, 644, 160, 68)
MENU, RULES = Box(10, 7, 85, 38).grid(2, gap=5)
_FLING = "Grab and fling"
_SEAL = around((STAGE.cx, 60), 250, 19)


def roll_button(roll: Action, pit: Pit, gold: bool = True) -> Control:
    """The Roll button."""
    return throws(button("ROLL", ROLL, roll, Meaning.GO, gold, size=28, id="Roll"), pit)


def throws(control: Control, pit: Pit) -> Control:
    """Make a button one that throws the dice: it can be held to shake them, and dragging them presses it."""

    def paint(canvas: Canvas, shown: Control, look: Look) -> None:
        control.paint(canvas, shown, look)
        if look.gripped:
            tag = around((pit.box.cx, pit.box.bottom + 18), canvas.measure(_FLING, 15, "bold") + 24, 24)
            canvas.box(tag, INK, 12, GOLD)
            canvas.text(_FLING, tag.centre, 15, CREAM, "bold", "centre")

    return control._replace(paint=paint, sound=None, grip=pit.box)


def corner_controls(scene: Scene) -> list[Control]:
    """The menu and the rules."""
    rules = partial(scene.go.push, to.Rules() if scene.help is None else scene.help)
    return [
        icon_button("Menu", "menu", MENU, scene.back, Meaning.BACK),
        Control("Rules", "Rules", RULES, rules, _paint_rules, Meaning.HELP),
    ]


def frame_controls(scene: Scene, sitting: Sitting, seal_box: Box = _SEAL) -> list[Control]:
    """The menu, the rules and the seal."""
    dice = sitting.dice.label(sitting.game.tally.rolls)
    label = f"Practice · {dice}" if sitting.practice else dice
    fair = partial(scene.go.push, to.Rules(to.Page.FAIR))
    return [*corner_controls(scene), Control("Seal", label, seal_box, fair, _paint_seal, focusable=False)]


def _paint_rules(canvas: Canvas, control: Control, look: Look) -> None:
    box = face(canvas, control, look, radius=8)
    canvas.text("?", (box.cx, box.y + 12), 17, CREAM, "bold", "centre", exact=True)
    canvas.text(look.key, (box.cx, box.y + 28), 13, MUTED, align="centre", exact=True)


def _paint_seal(canvas: Canvas, control: Control, look: Look) -> None:
    canvas.box(control.box, GILT if look.hover else ("#e3c376", "#c59a3d"), 4, "#00000080")
    canvas.text(control.label, control.box.centre, 13, BRONZE, "bold", "centre", control.box.w - 10)
