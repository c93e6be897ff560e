"""A stored run of the Hustle, played again."""

from collections.abc import Sequence

from game.records.header import Header, start
from game.rules.moves import Move
from game.ui.boards.hustle import layout
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.scenes.hustle.playback import HustlePlayback
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Control

_LEAVE = Box(10, 7, 85, 38)
_STEP, _RESTART = Box(layout.SCORE.x, 562, layout.SCORE.w, 38).grid(2, gap=8)


class HustleWatchScene(Scene):
    """A show, with pause and step."""

    def __init__(self, services: Services, header: Header, moves: Sequence[Move]) -> None:
        super().__init__(services, "Pause")
        self._header, self._moves = header, moves
        self._restart()

    def _restart(self) -> None:
        self.show = HustlePlayback(start(self._header), self._moves, self.settings, self.audio, self.refresh)
        self.playing = True

    def _step(self) -> None:
        self.playing = False
        self.show.step()

    def _toggle(self) -> None:
        self.playing = not self.playing

    def update(self, dt: float) -> bool:
        self.music = self.show.board.music
        moving = self.show.board.update(dt)
        if not self.playing or self.show.finished:
            return moving
        self.show.advance(dt)
        return True

    def list_controls(self) -> list[Control]:
        more = not self.show.finished
        label = "The end" if not more else "Pause" if self.playing else "Play"
        return [
            button(label, layout.MAIN, self._toggle, Meaning.GO, True, more, 26, "Pause"),
            button("Step", _STEP, self._step, "s", enabled=more),
            button("Restart", _RESTART, self._restart, Meaning.REPEAT),
            icon_button("Back", "left", _LEAVE, self.back, Meaning.BACK),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.show.board.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.show.draw_motion(canvas)
