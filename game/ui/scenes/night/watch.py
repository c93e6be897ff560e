"""Replaying a saved night or round."""

from collections.abc import Iterator, Sequence

from game.records.header import Header
from game.rules.moves import Move, Roll
from game.session.night import watch_night
from game.ui.boards.animation.playback import Animation, Playback
from game.ui.boards.night import side_panel
from game.ui.boards.night.board import NightBoard
from game.ui.render.canvas import Canvas
from game.ui.scenes.history.watch import draw_track, watch_controls
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.control import Control

_PAUSE = 0.6
"""Seconds for which the bets are shown before a roll."""
_FASTEST = 3


class NightWatchScene(Scene):
    """Plays a saved game back a roll at a time, with buttons to pause, step and restart."""

    def __init__(self, services: Services, header: Header, moves: Sequence[Move]) -> None:
        super().__init__(services, "Pause")
        self._header, self._moves = header, moves
        self._rolls = sum(isinstance(move, Roll) for move in moves)
        self._restart()

    def _restart(self) -> None:
        view, self._updates = watch_night(self._header, self._moves, self.settings)
        self.board, self.playing, self.finished = NightBoard(view), True, False
        self._playback = Playback(self._next_roll(), self.audio, self._roll_shown)

    def _next_roll(self) -> Iterator[Animation]:
        """Show the bets up to the next roll, and then the roll."""
        for update in self._updates:
            if update.roll:
                yield Animation(_PAUSE)
                yield from self.board.animate(update, self.audio, self.settings.reduced_motion)
                return
            self.board.show(update)
            self.board.followed = next((seat.number for seat in update.view.seats), None)
        self.finished = True

    def _roll_shown(self) -> None:
        self._playback = Playback(self._next_roll(), self.audio, self._roll_shown)
        self.refresh()

    def _step(self) -> None:
        self.playing = False
        self._playback.finish()

    def _toggle(self) -> None:
        self.playing = not self.playing

    def update(self, dt: float) -> bool:
        moving = self.playing and not self.finished
        if moving:
            self._playback.advance(dt, min(_FASTEST, self.settings.pace))
        return self.board.update(dt) or moving

    def list_controls(self) -> list[Control]:
        return watch_controls(self.playing, self.finished, self._toggle, self._step, self._restart, self.back)

    def paint(self, canvas: Canvas) -> None:
        view = self.board.view
        self.board.draw(canvas)
        canvas.part("panel", view, lambda: side_panel.draw_all_bets(canvas, view))
        if seat := view.seat(self.board.followed):
            side_panel.draw_seat_corner(canvas, seat, "")
        draw_track(canvas, self.playing, self.finished, view.rolls, self._rolls)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.board.draw_chips(canvas)
        self.board.draw_motion(canvas)
