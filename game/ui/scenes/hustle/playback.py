"""A run of the Hustle that plays on the table by itself."""

from collections.abc import Callable, Iterable, Iterator

from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.view.events import ending_words, events
from game.modes.hustle.view.voices import Voices
from game.modes.outcome import Note
from game.rules.moves import Move
from game.session.settings import Settings
from game.ui.boards.animation.playback import Animation, Playback
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.board import HustleBoard
from game.ui.render.canvas import Canvas
from game.ui.scenes.common.game_scene import Toast
from game.ui.sound.audio import Audio

_PAUSE, _READING = 0.4, 1.3
"""Seconds after a throw or a choice, and after something that is told in words."""
_FASTEST = 3


class HustlePlayback:
    """Throws and choices play on the board. What was done in the shop is told in a line."""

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
        """Play on."""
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
        yield Animation(_READING if words else _PAUSE)

    def _shown(self) -> None:
        self._playback = None
        self._on_shown()
