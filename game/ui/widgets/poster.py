"""A poster in a brass case: a large control with a picture, a name and a line about where it leads."""

from typing import NamedTuple

from game.ui.art.place import Place
from game.ui.input.meanings import Binding
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BRASS, BRONZE, GILT, GOLD, LAMPLIGHT, OXBLOOD, PAPER, SMALL_TEXT
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.plaque import plaque

_CASE, _LIFT = 6, 3
_TALL = 200
"""A poster this tall has larger words."""


class PosterContent(NamedTuple):
    """What a poster says, its picture in sprites/places/posters, and where it hangs."""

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
    caption, name_size, blurb_size, name_room = (100, 31, 17, 48) if tall else (58, 23, 15, 34)

    def paint(canvas: Canvas, control: Control, look: ControlState) -> None:
        paper = poster_frame(canvas, control, look, Place(f"posters/{picture}"), caption, gold)
        at = paper.cx, paper.y + name_room * 0.53
        canvas.text(label, at, name_size, BRONZE if gold else OXBLOOD, "serif", "center", paper.w - 44)
        words = Box(paper.x + 6, paper.y + name_room - 1, paper.w - 12, caption - name_room - 2)
        canvas.paragraph(blurb, words, blurb_size, BRONZE, "center")
        canvas.text(
            look.key, (paper.right - 7, paper.y + 12), SMALL_TEXT, BRONZE, "bold", "right", exact=True
        )

    return Control(label, label, box, action, paint, key)
