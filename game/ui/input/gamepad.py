"""Gamepads, whose buttons stand for keys."""

import pygame
from pygame.event import Event

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "space",
    pygame.CONTROLLER_BUTTON_Y: "backspace",
    pygame.CONTROLLER_BUTTON_BACK: "f1",
    pygame.CONTROLLER_BUTTON_START: "escape",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pageup",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pagedown",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, "t"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, "r"),
}
_RAW_BUTTONS = dict(
    enumerate(("enter", "escape", "space", "backspace", "pageup", "pagedown", "f1", "escape"))
)
"""The usual order on a pad that SDL has no mapping for."""
_PUSHED, _LET_GO = 0.6, 0.35

LABELS = {
    "enter": "A",
    "escape": "B",
    "space": "X",
    "backspace": "Y",
    "f1": "Back",
    "pageup": "LB",
    "pagedown": "RB",
    "t": "LT",
    "r": "RT",
}
"""What to show for a key while a gamepad is in use."""

Change = tuple[str, bool]
"""A key's name, and whether it went down."""


class Gamepads:
    """Opens pads as they are plugged in, and turns their events into keys going down and up."""

    def __init__(self) -> None:
        self._open: dict[int, object] = {}
        self._mapped: set[int] = set()
        self._held: dict[tuple[str, int], str] = {}

    @staticmethod
    def start() -> None:
        """Begin to hear of pads. Finding them can be slow, so this waits until after the first frame."""
        from pygame._sdl2 import controller

        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error:
            pass

    def changes(self, event: Event) -> list[Change]:
        """The keys that an event presses or lets go."""
        kind = event.type
        if kind == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif kind in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            self._open.pop(event.instance_id, None)
            return [change for part in list(self._held) for change in self._hold(part, None)]
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = kind == pygame.CONTROLLERBUTTONDOWN
            return self._hold(("button", event.button), _BUTTONS.get(event.button) if down else None)
        elif kind == pygame.CONTROLLERAXISMOTION:
            return self._lean(event.axis, event.value / 32767)
        elif getattr(event, "instance_id", None) not in self._mapped:
            return self._raw(event)
        return []

    def _raw(self, event: Event) -> list[Change]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = event.type == pygame.JOYBUTTONDOWN
            return self._hold(("button", event.button), _RAW_BUTTONS.get(event.button) if down else None)
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            across = self._hold(("hat", 0), (None, "right", "left")[x])
            return across + self._hold(("hat", 1), (None, "up", "down")[y])
        if event.type == pygame.JOYAXISMOTION and event.axis < 2:
            return self._lean(event.axis, event.value)
        return []

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        try:
            stick = pygame.joystick.Joystick(index)
            self._open[stick.get_instance_id()] = stick
            if controller.is_controller(index):
                self._open[stick.get_instance_id()] = stick, controller.Controller(index)
                self._mapped.add(stick.get_instance_id())
        except pygame.error:
            pass  # Unplugged again already.

    def _lean(self, axis: int, value: float) -> list[Change]:
        if axis not in _AXES or _LET_GO < abs(value) < _PUSHED:
            return []
        return self._hold(("axis", axis), _AXES[axis][value > 0] if abs(value) >= _PUSHED else None)

    def _hold(self, part: tuple[str, int], name: str | None) -> list[Change]:
        was = self._held.pop(part, None)
        if name:
            self._held[part] = name
        return [] if was == name else [(key, down) for key, down in ((was, False), (name, True)) if key]
