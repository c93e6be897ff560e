"""Opens gamepads, and turns their events into presses and releases."""

import pygame
from pygame.event import Event

from game.ui.input.meanings import PAD_AXES, PAD_BUTTONS, UNMAPPED_PAD_BUTTONS, Meaning

_PUSHED, _LET_GO = 0.6, 0.35
_FULL_TILT = 32767

Change = tuple[Meaning, bool]
"""A meaning, and whether its button went down."""


class Gamepads:
    """Opens pads as they are plugged in, and turns their events into meanings."""

    def __init__(self) -> None:
        self._open: dict[int, object] = {}
        self._mapped: set[int] = set()
        self._held: dict[tuple[str, int], Meaning] = {}

    @staticmethod
    def start() -> None:
        """Start SDL's gamepad support. That can be slow, so call it after the first frame."""
        from pygame._sdl2 import controller

        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error:
            pass

    def changes(self, event: Event) -> list[Change]:
        """The meanings that an event presses or lets go."""
        kind = event.type
        if kind == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif kind in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            self._open.pop(event.instance_id, None)
            return [change for part in list(self._held) for change in self._hold(part, None)]
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = kind == pygame.CONTROLLERBUTTONDOWN
            return self._hold(("button", event.button), PAD_BUTTONS.get(event.button) if down else None)
        elif kind == pygame.CONTROLLERAXISMOTION:
            return self._lean(event.axis, event.value / _FULL_TILT)
        elif getattr(event, "instance_id", None) not in self._mapped:
            return self._raw(event)
        return []

    def _raw(self, event: Event) -> list[Change]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = event.type == pygame.JOYBUTTONDOWN
            return self._hold(
                ("button", event.button), UNMAPPED_PAD_BUTTONS.get(event.button) if down else None
            )
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            across = self._hold(("hat", 0), (None, Meaning.RIGHT, Meaning.LEFT)[x])
            return across + self._hold(("hat", 1), (None, Meaning.UP, Meaning.DOWN)[y])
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
        if axis not in PAD_AXES or _LET_GO < abs(value) < _PUSHED:
            return []
        return self._hold(("axis", axis), PAD_AXES[axis][value > 0] if abs(value) >= _PUSHED else None)

    def _hold(self, part: tuple[str, int], meaning: Meaning | None) -> list[Change]:
        was = self._held.pop(part, None)
        if meaning:
            self._held[part] = meaning
        changes = (was, False), (meaning, True)
        return [] if was is meaning else [(each, down) for each, down in changes if each]
