"""The controls of the wager. The board draws the two cards; these add their keys and focus rings."""

from collections.abc import Callable
from functools import partial

from game.modes.commands import Command
from game.modes.hustle.engine.moves import Ride, Take
from game.modes.hustle.view.wager import WagerView
from game.ui.boards.hustle import layout
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import around
from game.ui.render.theme import BLACK, CREAM, faded
from game.ui.scenes.hustle.choices import MAIN_ID
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.control import Action, Control, ControlState

ANSWERS: dict[str, Take | Ride] = {"Take": Take(), "Ride": Ride()}
TAKE_KEY, RIDE_KEY = Meaning.AMOUNT, Meaning.REPEAT
"""T and R, or the triggers. Neither does anything else at a table, so no habit can press them."""


def wager_controls(wager: WagerView, do: Callable[[Command], object], explain: Action) -> list[Control]:
    """List the answers. The focus starts between them, where Enter only calls `explain`."""
    ride = Control("Ride", "Let it ride", layout.RIDE, partial(do, Ride()), _paint_key, RIDE_KEY, sound=None)
    if not wager.can_take:  # Between the House's rounds there is nothing to decide.
        return [ride._replace(id=MAIN_ID, label="Next round", key=Meaning.GO)]
    return [
        Control(MAIN_ID, "The wager", layout.STANDING, explain, lambda *_: None, sound=None),
        Control("Take", "Take the purse", layout.TAKE, partial(do, Take()), _paint_key, TAKE_KEY, sound=None),
        ride,
    ]


def _paint_key(canvas: Canvas, control: Control, look: ControlState) -> None:
    box = control.box
    focus_ring(canvas, box, look, 12)
    width = max(34, canvas.measure(look.key, 17, "bold") + 10)
    cap = around((box.right - 16 - width / 2, box.y + 32), width, 32)
    canvas.box(cap, faded(BLACK, 120), 6, CREAM, 1.5)
    canvas.text(look.key, cap.center, 17, CREAM, "bold", "center", exact=True)
