"""Turning pygame's events into intents."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from game.ui.input.gamepad import LABELS, Gamepads
from game.ui.input.intents import (
    DIRECTIONS,
    STEERS,
    Button,
    Device,
    Hover,
    Intent,
    Key,
    Press,
    Release,
    Text,
    Wheel,
)
from game.ui.render.geometry import Point

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "backspace",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
}
_KEYCAPS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "backspace": "Del"}
_MOUSE: dict[int, Button] = {1: "left", 2: "middle", 3: "right"}
_REPEATS = (*DIRECTIONS, "backspace")
_FIRST_REPEAT, _NEXT_REPEAT = 0.38, 0.07


class Input:
    """Keeps what is held down and which device is in use, and sends each intent to `deliver`.

    `deliver` tells whether a key was used up. If so, the character that it types is dropped:
    the Y that answers a question must not land in the field that comes next.
    """

    def __init__(
        self, to_units: Callable[[tuple[int, int]], Point], deliver: Callable[[Intent], bool]
    ) -> None:
        self.device: Device = "mouse"
        self.pointer: Point | None = None
        self._to_units, self._deliver = to_units, deliver
        self._pads = Gamepads()
        self._held: set[int] = set()
        self._spent: dict[int, str] = {}
        self._repeating: str | None = None
        self._wait = 0.0

    def label(self, key: str) -> str:
        """How to show a key on the device in use; empty if a gamepad has no button for it."""
        if self.device == "gamepad":
            return LABELS.get(key, "")
        return _KEYCAPS.get(key, key.capitalize())

    def feed(self, event: Event) -> None:
        """Take one event."""
        if event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._spent.pop(event.key, None)
            self._let_go(_name(event))
        elif event.type == pygame.TEXTINPUT:
            if event.text.lower() not in self._spent.values():
                self._deliver(Text(event.text))
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            if event.y:
                self._deliver(Wheel(-1 if event.y > 0 else 1))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self._repeating, self._spent = None, {}
        else:
            for name, down in self._pads.changes(event):
                if down:
                    self.device = "gamepad"
                    self._press(name)
                else:
                    self._let_go(name)
            if event.type == pygame.JOYDEVICEREMOVED and self.device == "gamepad":
                self.device = "keyboard"

    def update(self, dt: float) -> None:
        """Repeat a held arrow or Backspace. No other key repeats."""
        if self._repeating:
            self._wait -= dt
            if self._wait <= 0:
                self._wait = _NEXT_REPEAT
                self._deliver(Key(self._repeating, repeat=True))

    def _key_down(self, event: Event) -> None:
        if event.key in self._held:
            return
        self._held.add(event.key)
        name, mod = _name(event), getattr(event, "mod", 0)
        if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and name == "v":
            self._deliver(Text(_clipboard()))
        elif name and (name == "z" or not mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT)):
            # A shortcut leaves the mouse in charge, so that it can act on what is pointed at.
            if name in STEERS or self.device == "gamepad" or self.pointer is None:
                self.device = "keyboard"
            if self._press("shift-tab" if name == "tab" and mod & pygame.KMOD_SHIFT else name):
                self._spent[event.key] = (getattr(event, "unicode", "") or name).lower()

    def _press(self, name: str) -> bool:
        self._repeating, self._wait = name if name in _REPEATS else None, _FIRST_REPEAT
        return self._deliver(Key(name))

    def _let_go(self, name: str) -> None:
        if name == self._repeating:
            self._repeating = None

    def _mouse(self, event: Event) -> None:
        self.device, self.pointer = "mouse", self._to_units(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._deliver(Hover(self.pointer))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _MOUSE:
            self._deliver(Press(self.pointer, _MOUSE[event.button]))
        elif event.button == pygame.BUTTON_LEFT:
            self._deliver(Release(self.pointer))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def _name(event: Event) -> str:
    """A key's name: empty for a modifier, and by its place on the keyboard where the layout is not Latin."""
    if event.key in _NAMES:
        return _NAMES[event.key]
    if pygame.K_KP1 <= event.key <= pygame.K_KP9:
        return str(event.key - pygame.K_KP1 + 1)
    if 32 < event.key < 127:
        return chr(event.key)
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return chr(ord("a") + place) if 0 <= place < 26 else ""
