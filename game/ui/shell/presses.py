"""Ignores presses that the player cannot have meant.

One kind is the second half of a double press whose first half changed what is under it. The other arrives
just as a roll or a timer brings up a new control. Presses on a control that was there all along always count.
"""

import math
from typing import NamedTuple

from game.ui.input.intents import Intent, KeyPress, MousePress, MouseRelease
from game.ui.input.meanings import DIRECTIONS, Meaning
from game.ui.shell.scene import Scene
from game.ui.widgets.control import Control

TOO_SOON = 0.4
"""Seconds: longer than a double click, and shorter than reading a question."""
_DRIFT = 30
"""How far the pointer may move within a double click."""

_Offer = frozenset[tuple[str, str]]
"""The controls that a scene offers, by id and label. One with a new label counts as a new control."""


class _Pressed(NamedTuple):
    """A press that counted, and what was on offer before it."""

    press: KeyPress | MousePress
    scene: Scene
    offer: _Offer
    target: Control | None


class PressGuard:
    """Decides whether an intent reaches the scene on top."""

    def __init__(self) -> None:
        self._last: dict[int | None, _Pressed] = {}
        """The last press of each gamepad, and under None that of the mouse and the keys."""
        self._since_press: dict[int | None, float] = {}
        self._since_surprise = math.inf
        self._scene: Scene | None = None
        """The last scene on top that had controls."""
        self._controls: list[Control] = []
        self._offer: _Offer = frozenset()
        self._surprises: _Offer = frozenset()
        """The controls that appeared without the player asking for them."""
        self._scene_was_a_surprise = self._in_animation = False

    def update(self, dt: float) -> None:
        """Let time pass."""
        self._since_press = {pad: since + dt for pad, since in self._since_press.items()}
        self._since_surprise += dt

    def watch(self, scene: Scene, asked_for: bool) -> None:
        """Record the scene's controls. `asked_for` tells whether a change follows the player's own input."""
        if scene.controls is self._controls:
            return
        self._controls = scene.controls
        if not scene.controls:
            self._in_animation = True
            return
        offer, arrived = _offer_of(scene), scene is not self._scene
        new = offer if arrived else offer - self._offer
        surprise = self._in_animation or not asked_for
        if new:
            self._surprises, self._since_surprise = new if surprise else frozenset(), 0.0
        if arrived:
            self._scene_was_a_surprise = surprise
        self._scene, self._offer, self._in_animation = scene, offer, False

    def admits(self, intent: Intent, scene: Scene) -> bool:
        """Whether an intent should reach the scene."""
        if isinstance(intent, MouseRelease):
            self._since_press[None] = 0.0  # A click acts as the button comes up.
        if not isinstance(intent, KeyPress | MousePress) or _meaning(intent) in DIRECTIONS:
            return True
        target = scene.target(intent)
        if target and self._was_meant_for_the_roll(intent, target):
            # Whoever keeps pressing has not seen it yet, unless the key has changed at the same table.
            unseen = self._scene_was_a_surprise or self._repeats(intent)
            if unseen and target.key is not Meaning.GO:  # The usual next step must never seem dead.
                self._since_surprise = 0.0
            return False
        if scene.controls and self._is_second_half(intent, scene, target):
            return False
        pad = _pad_of(intent)
        self._last[pad], self._since_press[pad] = _Pressed(intent, scene, _offer_of(scene), target), 0.0
        return True

    def _was_meant_for_the_roll(self, press: KeyPress | MousePress, target: Control) -> bool:
        """Whether the press was meant for the roll that has just ended."""
        if (target.id, target.label) not in self._surprises:
            return False
        if self._scene_was_a_surprise and _meaning(press) is Meaning.GO and target.key is not Meaning.GO:
            return True  # The key that rolls never answers a question that a roll has brought up.
        by_habit = isinstance(press, MousePress) or press.meaning in (Meaning.OK, Meaning.GO)
        return self._since_surprise < TOO_SOON and (by_habit or self._repeats(press))

    def _is_second_half(self, press: KeyPress | MousePress, scene: Scene, target: Control | None) -> bool:
        pad = _pad_of(press)
        if not self._repeats(press) or self._since_press[pad] >= TOO_SOON:
            return False
        last = self._last[pad]
        if scene is last.scene:
            is_new = target is not None and (target.id, target.label) not in last.offer
            return is_new or (isinstance(press, KeyPress) and _has_gone(last.target, scene))
        skipped_a_roll = not last.offer
        return not (skipped_a_roll and target is not None and target.key is Meaning.GO)

    def _repeats(self, press: KeyPress | MousePress) -> bool:
        pressed = self._last.get(_pad_of(press))
        last = pressed.press if pressed else None
        if isinstance(press, MousePress) and isinstance(last, MousePress):
            return press.button == last.button and math.dist(press.at, last.at) < _DRIFT
        if isinstance(press, KeyPress) and isinstance(last, KeyPress):
            return (press.meaning, press.letter) == (last.meaning, last.letter)
        return False


def _pad_of(press: KeyPress | MousePress) -> int | None:
    return press.pad if isinstance(press, KeyPress) else None


def _meaning(press: KeyPress | MousePress) -> Meaning | None:
    return press.meaning if isinstance(press, KeyPress) else None


def _has_gone(control: Control | None, scene: Scene) -> bool:
    """Whether a control can no longer be used, so that its key falls to another."""
    return control is not None and not any(each.id == control.id and each.enabled for each in scene.controls)


def _offer_of(scene: Scene) -> _Offer:
    return frozenset((control.id, control.label) for control in scene.controls)
