"""Turns pygame's events into intents."""

import math
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from pygame.event import Event

from game.ui.input.gamepad import Gamepads
from game.ui.input.intents import (
    Button,
    Device,
    Drop,
    Hover,
    Intent,
    KeyPress,
    MousePress,
    MouseRelease,
    Paste,
    TypedText,
    Wheel,
)
from game.ui.input.meanings import (
    DIRECTIONS,
    KEYPAD,
    KEYS,
    LETTERS,
    STEERS,
    Binding,
    Meaning,
    keycap,
    pad_label,
)
from game.ui.render.geometry import Point

_MOUSE: dict[int, Button] = {1: "left", 2: "middle", 3: "right"}
_REPEATS = (*DIRECTIONS, Meaning.ERASE)
_CHOOSES = (Meaning.OK, Meaning.GO)
_FIRST_REPEAT, _NEXT_REPEAT = 0.38, 0.07
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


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
        self.pressed_at: Point | None = None
        """Where the left button went down, while it is down and no key has been pressed since."""
        self._choosing: KeyPress | None = None
        self._to_units, self._deliver = to_units, deliver
        self.pads = Gamepads()
        self.pads_on = True
        """Whether gamepads may press anything."""
        self._dropped_lines: list[str] = []
        self._held: set[int] = set()
        self._spent: dict[int, str] = {}
        self._repeating: dict[int | None, tuple[Meaning, float]] = {}
        """For each pad, and None for the keyboard: the key that is held, and the seconds until it repeats."""
        self._wheel = 0.0
        self.typing = False
        """Whether SDL's text input is on."""
        pygame.key.stop_text_input()

    @property
    def holding(self) -> bool:
        """Whether the last press was of the left button, OK or GO, and is still down."""
        return bool(self.pressed_at or self._choosing)

    def label(self, binding: Binding) -> str:
        """How to show a binding on the device in use; empty if a gamepad has no button for it."""
        return pad_label(binding) if self.device == "gamepad" else keycap(binding)

    def feed(self, event: Event) -> None:
        """Handle one pygame event."""
        if event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._spent.pop(event.key, None)
            self._let_go(None, _key(event).meaning)
        elif event.type == pygame.TEXTINPUT:
            if self.typing and event.text.lower() not in self._spent.values():
                self._deliver(TypedText(event.text))
        elif event.type == pygame.DROPFILE:
            self._deliver(Drop(Path(event.file)))
        elif event.type == pygame.DROPTEXT:
            self._dropped_lines.append(event.text)  # X11 sends dragged text a line at a time.
        elif event.type == pygame.DROPCOMPLETE:
            lines, self._dropped_lines = self._dropped_lines, []
            if lines:
                self._deliver(Paste("\n".join(lines)))
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self.pressed_at = self._choosing = None
            self._repeating, self._spent = {}, {}
        else:
            for pad, meaning, down in self.pads.changes(event):
                if not down:
                    self._let_go(pad, meaning)
                elif self.pads_on:
                    self.device = "gamepad"
                    self._press(KeyPress(meaning, pad=pad))
            if event.type == pygame.JOYDEVICEREMOVED and self.device == "gamepad":
                self.device = "keyboard"

    def set_typing(self, typing: bool) -> None:
        """Turn SDL's text input on or off, and keep the screen saver off while a gamepad is in use."""
        if typing and not self.typing:
            pygame.key.start_text_input()
        elif self.typing and not typing:
            pygame.key.stop_text_input()
        self.typing = typing
        if pygame.display.get_allow_screensaver() == (self.device == "gamepad"):
            pygame.display.set_allow_screensaver(self.device != "gamepad")

    def update(self, dt: float) -> None:
        """Repeat a held arrow or Backspace. No other key repeats."""
        for pad, (meaning, wait) in list(self._repeating.items()):
            self._repeating[pad] = meaning, wait - dt if wait > dt else _NEXT_REPEAT
            if wait <= dt:
                self._deliver(KeyPress(meaning, repeat=True, pad=pad))

    def _key_down(self, event: Event) -> None:
        if event.key in self._held:
            return
        self._held.add(event.key)
        key, mod = _key(event), getattr(event, "mod", 0)
        if mod & _COMMAND and key.letter == "v":
            self._deliver(Paste(clipboard()))
        elif mod & pygame.KMOD_ALT and key.meaning is Meaning.OK:
            self._deliver(KeyPress(Meaning.FULLSCREEN))
        elif key.meaning is Meaning.UNDO or not mod & (_COMMAND | pygame.KMOD_LALT):
            self._plain_key(event, key)

    def _plain_key(self, event: Event, key: KeyPress) -> None:
        if not (key.meaning or key.letter):
            return
        # A shortcut leaves the mouse in charge, so that it can act on what is pointed at.
        if key.meaning in STEERS or self.device == "gamepad" or self.pointer is None:
            self.device = "keyboard"
        typed = getattr(event, "unicode", "") or key.letter
        if self._press(key):
            self._spent[event.key] = typed.lower()
        elif key.letter and not self.typing:
            self._deliver(TypedText(typed))

    def _turn_wheel(self, event: Event) -> None:
        """A trackpad sends many small turns, which add up to a step. Natural scrolling is undone."""
        turn = getattr(event, "precise_y", event.y) * (1 if getattr(event, "flipped", False) else -1)
        self._wheel = turn if turn * self._wheel < 0 else self._wheel + turn
        if abs(self._wheel) >= 1:
            self._deliver(Wheel(1 if self._wheel > 0 else -1))
            self._wheel = math.fmod(self._wheel, 1)

    def _press(self, key: KeyPress) -> bool:
        self._repeating.pop(key.pad, None)
        if key.meaning in _REPEATS:
            self._repeating[key.pad] = key.meaning, _FIRST_REPEAT
        if self._choosing is None or self._choosing.pad == key.pad:  # Another pad does not end a shake.
            self._choosing = key if key.meaning in _CHOOSES else None
        if key.pad is None:
            self.pressed_at = None
        return self._deliver(key)

    def _let_go(self, pad: int | None, meaning: Meaning | None) -> None:
        if pad in self._repeating and self._repeating[pad][0] is meaning:
            del self._repeating[pad]
        if self._choosing and (self._choosing.pad, self._choosing.meaning) == (pad, meaning):
            self._choosing = None

    def _mouse(self, event: Event) -> None:
        self.device, self.pointer = "mouse", self._to_units(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._deliver(Hover(self.pointer))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _MOUSE:
            self.pressed_at = self.pointer if event.button == pygame.BUTTON_LEFT else None
            self._deliver(MousePress(self.pointer, _MOUSE[event.button]))
        elif event.button == pygame.BUTTON_LEFT:
            self.pressed_at = None
            self._deliver(MouseRelease(self.pointer))


def pending_events() -> Iterator[Event]:
    """Yield the events in SDL's queue.

    pygame raises on a dropped file name or text that is not UTF-8. Events are therefore taken one at a time,
    so that no other is lost, and that one is rebuilt from the bytes that the error holds.
    """
    while True:
        try:
            event = pygame.event.poll()
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            raw = error.__cause__.object
            if raw.startswith(b"/"):
                event = Event(pygame.DROPFILE, file=os.fsdecode(raw))
            else:
                event = Event(pygame.DROPTEXT, text=raw.decode("latin-1"))  # X11's older encoding for text.
        if event.type == pygame.NOEVENT:
            return
        yield event


def clipboard() -> str:
    """The text on the clipboard, if there is any."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy_text(text: str) -> bool:
    """Put text on the clipboard, and tell whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def _key(event: Event) -> KeyPress:
    if event.key == pygame.K_TAB and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        return KeyPress(Meaning.PREVIOUS_CONTROL)
    if event.key in KEYPAD:
        digit, meaning = KEYPAD[event.key]
        num_lock = getattr(event, "mod", 0) & pygame.KMOD_NUM or sys.platform == "darwin"  # A Mac has none.
        return KeyPress(None, digit) if num_lock else KeyPress(meaning)
    if event.key in KEYS:
        return KeyPress(KEYS[event.key])
    letter = _letter(event)
    return KeyPress(LETTERS.get(letter), letter)


def _letter(event: Event) -> str:
    """A key's character: none for a modifier, and by its place where the layout is not Latin."""
    if 32 < event.key < 127:
        return chr(event.key)
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return chr(ord("a") + place) if 0 <= place < 26 else ""
