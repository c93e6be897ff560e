"""One guest's part of the seating, and how its controls look."""

from game.chatter.banter import Mood
from game.modes.night.guests import CHIP_STYLES, LONGEST_NAME, Guest
from game.ui.art.character import Character
from game.ui.boards.night.seat_chips import draw_seat_chip
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import around
from game.ui.render.theme import CREAM, GOLD, INK
from game.ui.widgets.buttons import chalk_box, hide
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.field import Field


class Chair:
    """One guest, with the figure that stands for them and the field that holds their name."""

    def __init__(self, guest: Guest) -> None:
        self.guest, self.figure = guest, Character(guest.face)
        self.name = Field("A name", guest.name, LONGEST_NAME + 1)  # So that a longer one is refused, not cut.

    def change(self, guest: Guest) -> None:
        """Seat another guest, or the same one with another look."""
        if guest.face != self.guest.face:
            self.figure = Character(guest.face)
        if guest.name != self.guest.name:
            self.name.offer(guest.name)
        self.guest = guest
        self.figure.react(Mood.PLEASED)


def paint_face(canvas: Canvas, control: Control, look: ControlState) -> None:
    """The figure is the control. An arrow beside it says that there are others."""
    hide(canvas, control, look)
    arrow = around((control.box.right - 17, control.box.bottom - 17), 28, 28)
    canvas.box(arrow, INK, 14, GOLD, 1.5)
    canvas.art("icons/right", arrow.center, 18)


def paint_chips(style: int, canvas: Canvas, control: Control, look: ControlState) -> None:
    """Draw two piles of a guest's chips, with their name."""
    box = chalk_box(canvas, control, look)
    for x, y, height in ((-24, 58, 5), (24, 70, 3)):
        for level in range(height):
            draw_seat_chip(canvas, style, (box.cx + x, box.y + y - 5 * level), 52)
    name = f"{CHIP_STYLES[style].color.capitalize()} {CHIP_STYLES[style].pattern}"
    canvas.text(name, (box.cx, box.bottom - 16), 17, CREAM, "bold", "center", box.w - 12)


def paint_chalked(canvas: Canvas, control: Control, look: ControlState) -> None:
    """Draw a control as its label in a box on the felt."""
    box = chalk_box(canvas, control, look)
    canvas.text(control.label, box.center, 18, CREAM, "bold", "center", box.w - 12)
