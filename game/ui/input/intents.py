"""Intents: what the player did, such as a key press or a click. Scenes never see pygame's events."""

from pathlib import Path
from typing import Literal, NamedTuple

from game.ui.input.meanings import Binding, Meaning
from game.ui.render.geometry import Point

Device = Literal["mouse", "keyboard", "gamepad"]
Button = Literal["left", "middle", "right"]


class KeyPress(NamedTuple):
    """A key or a gamepad's button went down."""

    meaning: Meaning | None
    letter: str = ""
    """The letter or digit on the key, in lower case."""
    repeat: bool = False
    pad: int | None = None
    """The id of the gamepad, or None for the keyboard."""

    def sets_off(self, binding: Binding | None) -> bool:
        """Whether this is the key of a binding."""
        return binding is not None and binding in (self.meaning, self.letter)


class TypedText(NamedTuple):
    """Characters were typed."""

    text: str


class Paste(NamedTuple):
    """Text was pasted, or dropped on the window."""

    text: str


class Drop(NamedTuple):
    """A file was dropped on the window."""

    path: Path


class Hover(NamedTuple):
    """The pointer moved."""

    at: Point


class MousePress(NamedTuple):
    """A mouse button went down."""

    at: Point
    button: Button


class MouseRelease(NamedTuple):
    """The left mouse button came up."""

    at: Point


class Wheel(NamedTuple):
    """The wheel turned: 1 toward the player, -1 away."""

    step: int


Intent = KeyPress | TypedText | Paste | Drop | Hover | MousePress | MouseRelease | Wheel
