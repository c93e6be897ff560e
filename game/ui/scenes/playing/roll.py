"""The roll: an overlay that plays a move the engine has already made and saved."""

from collections.abc import Callable, Iterator

from game.play.settings import Settings
from game.ui.input.intents import Intent, Key, Press
from game.ui.shell.scene import Scene, Ui
from game.ui.table.motion.act import Act, Playback


class RollScene(Scene):
    """Holds the input while the table below animates. A key or a click finishes it and does nothing else."""

    overlay = animating = True

    def __init__(self, ui: Ui, settings: Settings, acts: Iterator[Act], done: Callable[[], object]) -> None:
        super().__init__(ui)
        self.settings = settings
        self._done = done
        self._playback = Playback(acts, self.audio, self._finish)

    def _finish(self) -> None:
        self._done()
        self.go.pop()

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Press) or (isinstance(intent, Key) and not intent.repeat):
            self._playback.finish()
        return True

    def update(self, dt: float) -> bool:
        self._playback.advance(dt, self.settings.pace)
        return True
