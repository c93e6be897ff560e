"""A control, and how the focus moves between controls."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.ui.input.meanings import Binding
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point

Action = Callable[[], object]


class Editable(Protocol):
    """Something that the player can type into."""

    def type(self, text: str) -> None:
        """Add typed or pasted characters."""

    def erase(self) -> None:
        """Handle Backspace."""


class ControlState(NamedTuple):
    """How a control is to be drawn now."""

    hover: bool
    pressed: bool
    focused: bool
    key: str
    """Its key or gamepad button, ready to show."""
    enter: str
    """The key that chooses it, if it has the focus."""
    gripped: bool = False
    """Whether the mouse is over its grip."""


class Control(NamedTuple):
    """Something to click or choose. A scene's list of controls serves the mouse, keys, pads and tests."""

    id: str
    label: str
    box: Box
    action: Action
    paint: "Painter"
    key: Binding | None = None
    enabled: bool = True
    take_back: Action | None = None
    """What a right click or Backspace does."""
    adjust: Callable[[int], object] | None = None
    """What Left and Right do, in place of moving the focus."""
    field: Editable | None = None
    focusable: bool = True
    sound: str | None = "click"
    grip: Box | None = None
    """A drag that begins in this box activates the control, and so does a click, as the button goes down."""

    def grips(self, at: Point | None) -> bool:
        """Whether a drag from this point would activate the control."""
        return bool(self.enabled and self.grip and at and self.grip.holds(at))


Painter = Callable[[Canvas, Control, ControlState], object]


def neighbor(controls: Sequence[Control], start: Control, direction: tuple[int, int]) -> Control | None:
    """The nearest control in a direction, preferring those in line with the start."""
    axis, sign = (0, direction[0]) if direction[0] else (1, direction[1])
    here, side = start.box, 1 - axis

    def gap(box: Box, along: int) -> float:
        return max(box[along] - here[along] - here[along + 2], here[along] - box[along] - box[along + 2])

    def cost(control: Control) -> float:
        box = control.box
        astray = max(0, gap(box, side) + 4)
        return (
            gap(box, axis)
            + 4 * astray
            + (60 if astray else 0)
            + abs(box.center[side] - here.center[side]) / 20
        )

    ahead = [
        control
        for control in controls
        if sign * (control.box.center[axis] - here.center[axis]) > 0 and gap(control.box, axis) > -8
    ]
    return min(ahead, key=cost, default=None)
