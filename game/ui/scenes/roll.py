"""The dice-roll animation. It shows a roll that the engine has already made and the session has saved."""

import math
from collections.abc import Callable, Iterator

from game.ui.boards.animation.playback import Animation, Playback
from game.ui.boards.animation.shake import ShakeAnimation
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.input.intents import Intent, KeyPress, MousePress
from game.ui.render.canvas import Canvas
from game.ui.shell.scene import Scene, Services

_LONGEST_SHAKE = 8
"""Seconds after which the dice go by themselves, in case a key is stuck."""


class RollScene(Scene):
    """Takes all input while the table below animates. A key or a click only finishes the animation.

    While the key or button that rolled is held down, the dice are shaken and the animation waits.
    """

    overlay = animating = True

    def __init__(self, services: Services, acts: Iterator[Animation], done: Callable[[], object]) -> None:
        super().__init__(services)
        self._done = done
        self._playback = Playback(acts, self.audio, self._finish)
        self.shake: ShakeAnimation | None = None
        first = self._playback.animation
        if isinstance(first, ThrowAnimation) and self.input.holding and self.settings.pace < math.inf:
            self.shake = ShakeAnimation(first, self.input.pressed_at, self.settings.reduced_motion)

    def _finish(self) -> None:
        self._done()
        self.stack.pop()

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, MousePress) or (isinstance(intent, KeyPress) and not intent.repeat):
            self._playback.finish()
        return True

    def update(self, dt: float) -> bool:
        if self.shake and self.input.holding and self.shake.time < _LONGEST_SHAKE:
            if self.shake.move(dt, self.input.pointer):
                self.audio.play("shake")
            return True
        if self.shake:
            self.shake.let_go(self.settings.pace)
            self.shake = None
        self._playback.advance(dt, self.settings.pace)
        return True

    def paint(self, canvas: Canvas) -> None:
        if self.shake:
            self.shake.draw(canvas)
