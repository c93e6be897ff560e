"""What the player did, in the game's own terms. Scenes see these and never a device."""

from typing import Literal, NamedTuple

from game.ui.render.geometry import Point

Device = Literal["mouse", "keyboard", "gamepad"]
Button = Literal["left", "middle", "right"]


class Key(NamedTuple):
    """A key went down: "enter", "up", "f1", "z". A gamepad's buttons arrive as keys too."""

    name: str
    repeat: bool = False


class Text(NamedTuple):
    """Characters were typed or pasted."""

    text: str


class Hover(NamedTuple):
    """The pointer moved."""

    at: Point


class Press(NamedTuple):
    """A mouse button went down."""

    at: Point
    button: Button


class Release(NamedTuple):
    """The left mouse button came up."""

    at: Point


class Wheel(NamedTuple):
    """The wheel turned: 1 toward the player, -1 away."""

    step: int


Intent = Key | Text | Hover | Press | Release | Wheel
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
STEERS = (*DIRECTIONS, "tab", "shift-tab", "enter")
"""The keys that move the focus or act on it."""
