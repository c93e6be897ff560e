"""Gamepads and drops that go through SDL itself, so that the game gets exactly the events that SDL sends.

pygame has no call for either, so these use ctypes on the SDL that pygame has loaded.
"""

import ctypes
import struct
import sys
from pathlib import Path

import pygame

from game.ui.input.gamepad import Gamepads

_WINDOWS_SDL = Path(pygame.__file__).with_name("SDL2.dll")
_SDL = ctypes.CDLL(str(_WINDOWS_SDL) if sys.platform == "win32" else sys.modules["pygame.base"].__file__)
_SDL.SDL_strdup.restype = _SDL.SDL_JoystickOpen.restype = ctypes.c_void_p
_GAMEPAD, _WHEEL = 1, 2
_AXES, _BUTTONS = 6, 15
_EVENT_BYTES = 56


class VirtualPad:
    """A gamepad that is plugged in when it is made. SDL reports a change when events are next read."""

    def __init__(self, wheel: bool = False) -> None:
        """A `wheel` has no standard layout."""
        _SDL.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        Gamepads.start()
        index = _SDL.SDL_JoystickAttachVirtual(_WHEEL if wheel else _GAMEPAD, _AXES, _BUTTONS, 0)
        self._handle = ctypes.c_void_p(_SDL.SDL_JoystickOpen(index))
        self.id: int = _SDL.SDL_JoystickInstanceID(self._handle)

    def set_button(self, button: int, down: bool) -> None:
        """Press or release one of pygame's CONTROLLER_BUTTON values."""
        _SDL.SDL_JoystickSetVirtualButton(self._handle, button, down)

    def set_axis(self, axis: int, value: int) -> None:
        """Move an axis to a value from -32768 to 32767."""
        _SDL.SDL_JoystickSetVirtualAxis(self._handle, axis, value)

    def unplug(self) -> None:
        """Unplug it, if it is still plugged in."""
        for index in range(_SDL.SDL_NumJoysticks()):
            if _SDL.SDL_JoystickGetDeviceInstanceID(index) == self.id:
                _SDL.SDL_JoystickDetachVirtual(index)
                _SDL.SDL_JoystickClose(self._handle)


def drop(kind: int, *items: bytes) -> None:
    """Drop file names (DROPFILE) or lines of text (DROPTEXT) on the window, as SDL reports it under X11."""
    events = [(kind, _SDL.SDL_strdup(item)) for item in items]
    for event_type, text in ((pygame.DROPBEGIN, 0), *events, (pygame.DROPCOMPLETE, 0)):
        _SDL.SDL_PushEvent(struct.pack("IIPI", event_type, 0, text, 0).ljust(_EVENT_BYTES, b"\0"))
