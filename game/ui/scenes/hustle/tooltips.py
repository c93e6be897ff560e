"""The controls that only show something while they are pointed at: held charms, tricks and the route."""

from collections.abc import Callable
from functools import partial

from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.board import held_charms
from game.modes.hustle.view.choices import pockets
from game.modes.hustle.view.earnings import charm_earnings
from game.modes.hustle.view.shop import route
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.cards import Tooltip, draw_tooltip
from game.ui.boards.hustle.signs import draw_route_list
from game.ui.render.canvas import Canvas
from game.ui.widgets.buttons import hide
from game.ui.widgets.control import Control


def tooltip_controls(
    run: Run, on_charm: Callable[[int], object] = bool, on_pocket: Callable[[int], object] = bool
) -> list[Control]:
    """List a control for each held charm and trick, and one for the route."""
    charms = zip(enumerate(run.build.charms, 1), layout.slot_boxes(run.build), strict=False)
    tricks = zip(enumerate(run.build.tricks, 1), layout.pocket_boxes(run.build), strict=False)
    return [
        *(
            Control(f"charm-{n}", charm.name, box, partial(on_charm, n), hide, sound=None)
            for (n, charm), box in charms
        ),
        *(
            Control(f"pocket-{n}", trick.name, box, partial(on_pocket, n), hide, sound=None)
            for (n, trick), box in tricks
        ),
        Control("Route", "Route", layout.ROUTE, lambda: None, hide, sound=None),
    ]


def draw_pointed(canvas: Canvas, run: Run, pointed: Control | None) -> None:
    """Draw the tooltip of the control that is pointed at, if it has one."""
    if pointed:
        canvas.part("tooltip", (pointed.id, run), partial(_draw, canvas, run, pointed))


def _draw(canvas: Canvas, run: Run, pointed: Control) -> None:
    kind, _, number = pointed.id.partition("-")
    if kind == "Route":
        draw_route_list(canvas, route(run))
    elif kind == "charm":
        held = held_charms(run)[int(number) - 1]
        status = f"Sells for ${held.sells_for}" if run.phase == "shop" else held.charm.rarity.capitalize()
        name = held.charm.name + (f", level {held.level}" if held.level > 1 else "")
        earned = next((each.text for each in charm_earnings(run) if each.slot == held.slot), "")
        tooltip = Tooltip(name, "Off at this table" if held.disabled else status, held.sentence, earned)
        draw_tooltip(canvas, tooltip, pointed.box)
    elif kind == "pocket" and (trick := pockets(run)[int(number) - 1]):
        draw_tooltip(
            canvas,
            Tooltip(trick.name, "Trick", trick.sentence, "Use it once, after the dice land."),
            pointed.box,
        )
