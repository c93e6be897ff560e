"""Replaying a game on its table."""

import random
from collections.abc import Iterable, Sequence

from game.chatter.stickman import Stickman
from game.records.header import Header, start
from game.rules.game import CrapsGame
from game.rules.moves import CashOut, Move, Roll
from game.ui.boards.animation.playback import Playback
from game.ui.boards.registry import BOARDS
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GILT, MUTED, PANEL
from game.ui.scenes.common.table_controls import ROLL
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Action, Control

_PAUSE = 0.6
"""Seconds between one move and the next."""
_TRACK = Box(260, 688, 440, 8)
_BUTTONS, _LEAVE = Box(724, 650, 372, 58), Box(10, 7, 85, 38)


class PlaybackScene(Scene):
    """Plays moves on a board at a watchable pace. Nothing is saved."""

    def load(self, view: str, game: CrapsGame, moves: Iterable[Move]) -> None:
        """Begin a game."""
        self.game, self.board, self.playing = game, BOARDS[view](game), True
        self._stickman = Stickman(random.Random().getrandbits(32))
        self._moves = iter(moves)
        self._next = next(self._moves, None)
        self._playback: Playback | None = None
        self._wait, self._frozen = _PAUSE, False

    @property
    def finished(self) -> bool:
        """Whether every move has been shown."""
        return self._next is None and self._playback is None

    def step(self) -> None:
        """Finish the roll being shown, or else show the next roll, or all the bets before it."""
        self._wait, self._frozen = _PAUSE, False
        if self._playback:
            self._playback.finish()
            return
        while move := self._next:
            step = self.game.play(move, undoable=False)
            self._next = next(self._moves, None)
            if isinstance(move, Roll):
                speech = self._stickman.speak(step, self.game.tally)
                acts = self.board.animate(step, speech, self.audio, self.settings.reduced_motion)
                self._playback = Playback(acts, self.audio, self._shown)
                return
            if isinstance(self._next, Roll | CashOut):
                break
        self.audio.play("chip")
        self.board.just_rolled = False
        self._shown()

    def _shown(self) -> None:
        self._playback = None
        self.board.catch_up()
        self.refresh()

    def update(self, dt: float) -> bool:
        if self._playback and not self._frozen:
            self._playback.advance(dt, self.settings.pace)
            return True
        if self.playing and self._next:
            self._wait -= dt * min(3, self.settings.pace)
            if self._wait <= 0:
                self.step()
                return True
        return False

    def paint(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        self.board.draw_side(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_motion(canvas)


class WatchScene(PlaybackScene):
    """Replays a saved game, with buttons to pause, step and restart."""

    def __init__(self, services: Services, header: Header, moves: Sequence[Move]) -> None:
        super().__init__(services)
        self._header, self._all = header, moves
        self._rolls = sum(isinstance(move, Roll) for move in moves)
        self._restart()

    def _restart(self) -> None:
        self.load(self._header.mode.view, start(self._header), self._all)

    def _toggle(self) -> None:
        self.playing, self._frozen = not self.playing, self.playing

    def _step_once(self) -> None:
        self.playing = False
        self.step()

    def list_controls(self) -> list[Control]:
        return watch_controls(
            self.playing, self.finished, self._toggle, self._step_once, self._restart, self.back
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_track(canvas, self.playing, self.finished, self.game.tally.rolls, self._rolls)


def watch_controls(
    playing: bool, finished: bool, toggle: Action, step: Action, restart: Action, back: Action
) -> list[Control]:
    """The buttons under a game that is being watched."""
    back_box, restart_box, step_box = _BUTTONS.grid(3, gap=8)
    return [
        button("Pause" if playing else "Play", ROLL, toggle, Meaning.GO, True, not finished, 26, "Pause"),
        button("Step", step_box, step, "s", enabled=not finished),
        button("Restart", restart_box, restart, Meaning.REPEAT),
        button("Back", back_box, back, Meaning.BACK, gold=finished),
        icon_button("Leave", "left", _LEAVE, back),
    ]


def draw_track(canvas: Canvas, playing: bool, finished: bool, roll: int, rolls: int) -> None:
    """Draw how far the watching has come."""
    state = "The end" if finished else "Watching" if playing else "Paused"
    canvas.text(state, (_TRACK.x, 666), 22, GILT, "serif")
    canvas.text(f"Roll {roll:,} of {rolls:,}", (_TRACK.right, 668), 17, MUTED, align="right")
    canvas.box(_TRACK, PANEL, 4)
    if roll:
        canvas.box(_TRACK._replace(w=max(8, round(_TRACK.w * roll / rolls))), GILT, 4)
