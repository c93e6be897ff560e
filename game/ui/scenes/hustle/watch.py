"""A stored run of the Hustle, played again."""

from collections.abc import Iterator, Sequence

from game.conduct.outcome import Note
from game.hustle.engine.game import HustleGame
from game.hustle.telling.events import ending_words, events
from game.hustle.telling.voices import Voices
from game.play.settings import Settings
from game.records.header import Header, start
from game.rules.moves import Move
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.scenes.playing.toast import Toast
from game.ui.shell.scene import Scene, Ui
from game.ui.table.hustle import layout
from game.ui.table.hustle.board import HustleBoard
from game.ui.table.motion.act import Act, Playback
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Control

_PAUSE, _READING = 0.4, 1.3
"""Seconds after a throw or a choice, and after something that is told in words."""
_LEAVE = Box(10, 7, 85, 38)
_TOAST_Y = 278


class HustleWatchScene(Scene):
    """Throws and choices play on the table. What was done in the shop is told in a line."""

    def __init__(self, ui: Ui, settings: Settings, header: Header, moves: Sequence[Move]) -> None:
        super().__init__(ui, "Pause")
        self._settings, self._header, self._all = settings, header, moves
        self._restart()

    def _restart(self) -> None:
        self.game: HustleGame = start(self._header)
        self._voices, self._toast, self._made = Voices(), Toast(_TOAST_Y), 0
        self.playing = True
        self._open_table()
        self._playback: Playback | None = Playback(iter([Act(_READING)]), self.audio, self._shown)

    @property
    def finished(self) -> bool:
        """Whether every move has been shown."""
        return self._made == len(self._all) and self._playback is None

    def _open_table(self) -> None:
        run = self.game.run
        self.board = HustleBoard(run, self._voices, self.audio, self._settings.reduced_motion)
        self.music = "boss" if run.boss else run.room.id

    def _next_move(self) -> Iterator[Act]:
        step = self.game.play(self._all[self._made], undoable=False)
        self._made, self._toast.note = self._made + 1, None
        if step.before.phase != "shop" and (step.throw or not step.after.over):
            yield from self.board.perform(step)
            words = ending_words(step.after)
        else:
            words = events(step)[0].text
            if step.after.phase == "throw":
                self._open_table()
            else:
                self.board.show(step.after)
        self._toast.note = Note(words) if words else None
        yield Act(_READING if words else _PAUSE)

    def _shown(self) -> None:
        self._playback = None
        self.refresh()

    def _step(self) -> None:
        """Finish the move being shown, or else show the whole of the next."""
        self.playing = False
        (self._playback or Playback(self._next_move(), self.audio, self._shown)).finish()

    def _toggle(self) -> None:
        self.playing = not self.playing

    def update(self, dt: float) -> bool:
        moving = self.board.update(dt)
        if not self.playing or self.finished:
            return moving
        self._playback = self._playback or Playback(self._next_move(), self.audio, self._shown)
        self._playback.advance(dt, min(3, self._settings.pace))
        return True

    def list_controls(self) -> list[Control]:
        more = not self.finished
        label = "The end" if self.finished else "Pause" if self.playing else "Play"
        step, restart = Box(layout.SCORE.x, 562, layout.SCORE.w, 38).grid(2, gap=8)
        return [
            button(label, layout.MAIN, self._toggle, Meaning.GO, True, more, 26, "Pause"),
            button("Step", step, self._step, "s", enabled=more),
            button("Restart", restart, self._restart, Meaning.REPEAT),
            icon_button("Back", "left", _LEAVE, self.back, Meaning.BACK),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.board.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_motion(canvas)
        self._toast.draw(canvas)
