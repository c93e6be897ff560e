"""Opens gamepads, and turns their events into presses and releases."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.ui.input.meanings import PAD_AXES, PAD_BUTTONS, UNMAPPED_PAD_BUTTONS, Meaning

_PUSHED, _LET_GO = 0.6, 0.35
_FULL_TILT = 32767
_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)


class PadChange(NamedTuple):
    """A button or stick of one gamepad was pressed or released."""

    pad: int
    meaning: Meaning
    down: bool


@dataclass
class _Pad:
    id: int
    device: object = None
    """pygame's objects for it. SDL sends its events only while they exist."""
    mapped: bool = False
    """Whether SDL knows its layout. If so, its raw joystick events are duplicates."""
    held: dict[tuple[str, int], Meaning] = field(default_factory=dict)
    centered: dict[int, bool] = field(default_factory=dict)
    """Whether each raw axis rests in the middle. A pedal or a throttle does not."""

    def changes(self, event: Event) -> list[PadChange]:
        kind = event.type
        if kind == pygame.CONTROLLERAXISMOTION:
            return self._lean(event.axis, event.value / _FULL_TILT)
        if kind in _MAPPED_EVENTS:
            meaning = PAD_BUTTONS.get(event.button)
            return self._hold(
                ("button", event.button), meaning if kind == pygame.CONTROLLERBUTTONDOWN else None
            )
        if self.mapped:
            return []
        if kind == pygame.JOYHATMOTION:
            x, y = event.value
            across = self._hold(("hat", 0), (None, Meaning.RIGHT, Meaning.LEFT)[x])
            return across + self._hold(("hat", 1), (None, Meaning.UP, Meaning.DOWN)[y])
        if kind == pygame.JOYAXISMOTION:
            # An axis rests where it is when the pad is opened, or else where SDL first reports it.
            is_stick = event.axis < 2 and self.centered.setdefault(event.axis, abs(event.value) <= _LET_GO)
            return self._lean(event.axis, event.value) if is_stick else []
        meaning = UNMAPPED_PAD_BUTTONS.get(event.button)
        return self._hold(("button", event.button), meaning if kind == pygame.JOYBUTTONDOWN else None)

    def _lean(self, axis: int, value: float) -> list[PadChange]:
        if axis not in PAD_AXES or _LET_GO < abs(value) < _PUSHED:
            return []
        return self._hold(("axis", axis), PAD_AXES[axis][value > 0] if abs(value) >= _PUSHED else None)

    def _hold(self, part: tuple[str, int], meaning: Meaning | None) -> list[PadChange]:
        was = self.held.pop(part, None)
        if meaning:
            self.held[part] = meaning
        changes = (was, False), (meaning, True)
        return [] if was is meaning else [PadChange(self.id, each, down) for each, down in changes if each]


class Gamepads:
    """The gamepads that are plugged in. Each has SDL's id, which is new each time it is plugged in."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        self.seats: dict[int, int] = {}
        """The seat that each pad has taken at a table for several players. It lasts from game to game."""

    def __contains__(self, pad: object) -> bool:
        return pad in self._pads

    @staticmethod
    def start() -> None:
        """Start SDL's gamepad support. That can be slow, so call it after the first frame."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def changes(self, event: Event) -> list[PadChange]:
        """Return the presses and releases that an event causes. Unplugging a pad releases its buttons."""
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            if pad := self._pads.pop(event.instance_id, None):
                return [PadChange(pad.id, meaning, False) for meaning in pad.held.values()]
        elif event.type in _MAPPED_EVENTS or event.type in _RAW_EVENTS:
            return self._pads.setdefault(event.instance_id, _Pad(event.instance_id)).changes(event)
        return []

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # It may have been unplugged again already.
            stick = pygame.joystick.Joystick(index)
            mapped = controller.Controller(index) if controller.is_controller(index) else None
            pad = _Pad(stick.get_instance_id(), (stick, mapped), mapped is not None)
            if mapped is None:
                pad.centered = {
                    n: False for n in range(stick.get_numaxes()) if abs(stick.get_axis(n)) > _LET_GO
                }
            self._pads[pad.id] = pad
