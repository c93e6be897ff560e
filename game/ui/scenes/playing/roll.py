"""The roll: an overlay that plays a move the engine has already made and saved."""

import math
from collections.abc import Callable, Iterator

from game.play.settings import Settings
from game.ui.input.intents import Intent, Key, Press
from game.ui.render.canvas import Canvas
from game.ui.shell.scene import Scene, Ui
from game.ui.table.motion.act import Act, Playback
from game.ui.table.motion.shake import Shake
from game.ui.table.motion.throw import Throw

_LONGEST_SHAKE = 8
"""Seconds after which the dice go by themselves, in case a key is stuck."""


class RollScene(Scene):
    """Holds the input while the table below animates. A key or a click finishes it and does nothing else.

    While the key or button that rolled stays down, the dice are shaken in the hand, and the acts wait.
    """

    overlay = animating = True

    def __init__(self, ui: Ui, settings: Settings, acts: Iterator[Act], done: Callable[[], object]) -> None:
        super().__init__(ui)
        self.settings = settings
        self._done = done
        self._playback = Playback(acts, self.audio, self._finish)
        self.shake: Shake | None = None
        first = self._playback.act
        if isinstance(first, Throw) and self.input.holding and settings.pace < math.inf:
            self.shake = Shake(first, self.input.pressed_at, settings.reduced_motion)

    def _finish(self) -> None:
        self._done()
        self.go.pop()

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Press) or (isinstance(intent, Key) and not intent.repeat):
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
