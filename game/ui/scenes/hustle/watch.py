"""Plays back a run of the Hustle, for Watch and for the attract mode."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.view.events import events, result_text
from game.modes.hustle.view.voices import Voices
from game.modes.outcome import Note
from game.records.header import Header, start
from game.rules.moves import CashOut, Move
from game.session.settings import Settings
from game.ui.boards.animation.playback import Animation, Playback
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.board import HustleBoard
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.scenes.common.game_scene import Toast
from game.ui.shell.scene import Scene, Services
from game.ui.sound.audio import Audio
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Control

_PAUSE, _READING = 0.4, 1.3
"""The seconds to wait after a throw or a choice, and after a message."""
_FASTEST = 3
_LEAVE = Box(10, 7, 85, 38)
_PLAY, _STEP, _RESTART = layout.SPECTATOR.grid(3, gap=8)


class HustlePlayback:
    """Plays moves on a board: throws and choices are animated, and each move in the shop is a message."""

    def __init__(
        self,
        game: HustleGame,
        moves: Iterable[Move],
        settings: Settings,
        audio: Audio,
        shown: Callable[[], object] = lambda: None,
    ) -> None:
        """`shown` is called after each move."""
        self.game, self._settings, self._audio, self._on_shown = game, settings, audio, shown
        self._moves = iter(moves)
        self._next = next(self._moves, None)
        self._voices, self._toast = Voices(), Toast(layout.TOAST_Y)
        self._open_table()
        self._playback: Playback | None = Playback(iter([Animation(_READING)]), audio, self._shown)

    @property
    def finished(self) -> bool:
        """Whether every move has been shown."""
        return self._next is None and self._playback is None

    def advance(self, dt: float) -> None:
        """Let `dt` seconds of the playback pass."""
        self._playing().advance(dt, min(_FASTEST, self._settings.pace))

    def step(self) -> None:
        """Finish the move being shown, or else show the whole of the next."""
        self._playing().finish()

    def draw_motion(self, canvas: Canvas) -> None:
        """Draw what goes over the controls."""
        self.board.draw_motion(canvas)
        self._toast.draw(canvas)

    def _open_table(self) -> None:
        self.board = HustleBoard(self.game.run, self._voices, self._audio, self._settings.reduced_motion)

    def _playing(self) -> Playback:
        self._playback = self._playback or Playback(self._next_move(), self._audio, self._shown)
        return self._playback

    def _next_move(self) -> Iterator[Animation]:
        assert self._next is not None
        step = self.game.play(self._next, undoable=False)
        self._next, self._toast.note = next(self._moves, None), None
        if step.before.at_table and not isinstance(step.move, CashOut):
            yield from self.board.animate(step)
            words = result_text(step.after)
        else:
            words = events(step)[0].text
            if step.after.phase == "throw":
                self._open_table()
            else:
                self.board.show(step.after)
        self._toast.note = Note(words) if words else None
        yield Animation(_READING if words else _PAUSE)

    def _shown(self) -> None:
        self._playback = None
        self._on_shown()


class HustleWatchScene(Scene):
    """Plays back a saved run, with buttons to pause, step and restart."""

    def __init__(self, services: Services, header: Header, moves: Sequence[Move]) -> None:
        super().__init__(services, "Pause")
        self._header, self._moves = header, moves
        self._restart()

    def _restart(self) -> None:
        self.playback = HustlePlayback(
            start(self._header), self._moves, self.settings, self.audio, self.refresh
        )
        self.playing = True

    def _step(self) -> None:
        self.playing = False
        self.playback.step()

    def _toggle(self) -> None:
        self.playing = not self.playing

    def update(self, dt: float) -> bool:
        self.music = self.playback.board.room.music
        moving = self.playback.board.update(dt)
        if not self.playing or self.playback.finished:
            return moving
        self.playback.advance(dt)
        return True

    def list_controls(self) -> list[Control]:
        more = not self.playback.finished
        label = "The end" if not more else "Pause" if self.playing else "Play"
        return [
            button(label, _PLAY, self._toggle, Meaning.GO, True, more, 20, "Pause"),
            button("Step", _STEP, self._step, "s", enabled=more),
            button("Restart", _RESTART, self._restart, Meaning.REPEAT),
            icon_button("Back", "left", _LEAVE, self.back, Meaning.BACK),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.playback.board.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.playback.draw_motion(canvas)
