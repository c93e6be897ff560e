"""A poster in a brass case: a large control with a picture, a name and a line about where it leads."""

from typing import NamedTuple

from game.ui.art.place import Place
from game.ui.input.meanings import Binding
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BRASS, BRONZE, CREAM, GILT, GOLD, INK, LAMPLIGHT, OXBLOOD, PAPER, SMALL_TEXT
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.plaque import plaque

_CASE, _LIFT = 6, 3
_TALL = 200
"""A poster that is not this tall is a small one, which shows its blurb only when pointed at."""


class PosterContent(NamedTuple):
    """What a poster says, its picture in sprites/places, and where it hangs."""

    name: str
    blurb: str
    picture: str
    box: Box
    key: Binding


def poster_frame(
    canvas: Canvas, control: Control, look: ControlState, picture: Place, caption: float, gold: bool
) -> Box:
    """Draw a poster's case and picture, and return the paper under the picture, `caption` high."""
    box = control.box.moved(down=-_LIFT if look.hover and not look.pressed else 0)
    if look.hover:
        canvas.glow(box, LAMPLIGHT, 16)
    plaque(canvas, box, OXBLOOD, GOLD if look.hover or gold else BRASS)
    inside = box.grown(-_CASE - 2)
    paper = Box(inside.x, inside.bottom - caption, inside.w, caption)
    picture.paint_view(canvas, inside._replace(h=inside.h - caption + 1))
    canvas.box(paper, GILT if gold else PAPER, 0)
    focus_ring(canvas, box, look)
    return paper


def poster(content: PosterContent, action: Action, gold: bool = False) -> Control:
    """Make a control that looks like a poster. The gold one is the obvious next step."""
    label, blurb, picture, box, key = content
    tall = box.h >= _TALL
    caption, name_size, name_room = (100, 34, 48) if tall else (28, 19, 28)

    def paint(canvas: Canvas, control: Control, look: ControlState) -> None:
        paper = poster_frame(canvas, control, look, Place(picture), caption, gold)
        at, room = (paper.cx - (0 if tall else 7), paper.y + name_room * 0.53), paper.w - (44 if tall else 28)
        canvas.text(label, at, name_size, BRONZE if gold else OXBLOOD, "serif", "center", room)
        if tall:
            words = Box(paper.x + 12, paper.y + name_room - 1, paper.w - 24, caption - name_room - 2)
            canvas.paragraph(blurb, words, 18, BRONZE, "center")
        elif look.hover or look.focused:
            tag = around((box.cx, box.y - 16), canvas.measure(blurb, 18, "bold") + 24, 28)
            canvas.box(tag, INK, 14, GOLD)
            canvas.text(blurb, tag.center, 18, CREAM, "bold", "center")
        at = paper.right - (7 if tall else 4), paper.y + (12 if tall else 15)
        canvas.text(look.key, at, SMALL_TEXT, BRONZE, "bold", "right", exact=True)

    return Control(label, label, box, action, paint, key)
