"""What moves a shared table on: Ready, the timer, the end of a turn, a rival's turn, and the roll."""

import math
from collections.abc import Callable
from functools import partial

from game.modes.commands import Command, Proceed, RollDice
from game.modes.night.commands import ForSeat, Ready
from game.modes.night.moves import EndTurn
from game.modes.night.view import Update
from game.ui.boards.night.board import NightBoard
from game.ui.input.meanings import Meaning
from game.ui.scenes.common.table_controls import ROLL, throws
from game.ui.scenes.night.pad_cursors import PadCursors
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_RIVAL_SECONDS, _FASTEST = 1.0, 4
_CALL_SECONDS = 1.2
"""The time to read a roll's result, before a rival's bet takes its place."""
_NEW_TURN = 0.7
"""Seconds without the key that rolls before it ends a turn, so that hurrying does not throw one away."""


class NextStep:
    """The gold button, and the waiting behind it.

    The dice wait for each person with a gamepad, and for the others too once the mouse has been used.
    """

    def __init__(
        self,
        board: NightBoard,
        cursors: PadCursors,
        do: Callable[[Command], object],
        timer: int,
        own_dice: bool,
    ) -> None:
        """`timer` is the seconds for betting, or 0. Real dice have no timer, and Ready is only a signal."""
        self._board, self._cursors, self._do, self._own_dice = board, cursors, do, own_dice
        self._seconds = 0 if own_dice else timer
        self._left: float | None = None
        self._since_turn = 0.0
        self._said_ready = False
        self.mouse_plays = False
        """Whether the mouse or the keys have been used at this table."""

    @property
    def seconds_left(self) -> int | None:
        """The timer's whole seconds, or None while it is not running."""
        return None if self._left is None else max(0, math.ceil(self._left))

    def follow(self, update: Update) -> None:
        """Take note of an update. The timer waits for a first move, so a table left alone stands still."""
        turn = update.view.turn
        new_step = update.roll is not None or turn != update.before.turn
        if new_step:
            self._left = None
            self._since_turn = -_CALL_SECONDS if update.roll and update.view.rival_to_bet else 0
        starts = bool(turn) and not update.view.rival_to_bet if new_step else bool(update.seat)
        if starts and self._seconds and self._left is None:
            self._left = self._seconds
        self._said_ready |= update.command == ForSeat(update.seat or 0, Ready())

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the timer shows another number."""
        before = self.seconds_left
        self._since_turn += dt
        if self._left is not None:
            self._left -= dt
        return self.seconds_left != before

    def play_on(self, pace: float) -> None:
        """Do what needs no press: a rival's turn, or the next step once all are ready or time is up."""
        view, out_of_time, said_ready = self._board.view, self.seconds_left == 0, self._said_ready
        self._said_ready, self._left = False, None if out_of_time else self._left
        if view.rival_to_bet:
            if self._since_turn * min(_FASTEST, pace) > _RIVAL_SECONDS:
                self._do(Proceed())
        elif turn := view.turn:
            if out_of_time:
                self._do(ForSeat(turn, EndTurn()))
        elif not self._own_dice and (out_of_time or (said_ready and not self._awaited())):
            self._do(RollDice())

    def _unready(self) -> set[int]:
        return {seat.number for seat in self._board.view.seats if not seat.ready}

    def _awaited(self) -> set[int]:
        """The seats that the dice wait for."""
        unready = self._unready()
        return unready - self._cursors.unplugged if self.mouse_plays else unready & self._cursors.plugged

    def press(self, seat: int | None, by_pad: bool) -> None:
        """End a turn, say Ready, or roll. Pressing again rolls without waiting, or takes Ready back."""
        view, plugged = self._board.view, self._cursors.plugged
        mine = {seat or 0} if by_pad else {each.number for each in view.seats} - plugged
        if view.rival_to_bet:
            self._do(Proceed())
        elif view.turn:
            if self._since_turn < _NEW_TURN and seat == view.turn:
                self._since_turn = 0
            elif seat:
                self._do(ForSeat(seat, EndTurn()))
        elif not (self._own_dice or self._awaited() - mine):
            self._do(RollDice())
        elif unready := self._unready() & mine:
            for number in sorted(unready):
                self._do(ForSeat(number, Ready()))
        elif by_pad and seat and (self._own_dice or view.shooter in plugged - mine):
            self._do(ForSeat(seat, Ready(False)))
        elif not self._own_dice:
            self._do(RollDice())

    def control(self, seat: int | None, by_pad: bool) -> Control:
        """The button, with what it will do and the seconds that are left."""
        view, plugged, awaited = self._board.view, self._cursors.plugged, self._awaited()
        if view.turn:
            label = "Hurry" if view.rival_to_bet else "END TURN"
        elif sum(each.by_hand for each in view.seats) < 2:
            label = "ROLL"
        elif self.mouse_plays:
            label = "ROLL" if not awaited & plugged else "READY" if awaited - plugged else "ROLL NOW"
        else:
            label = "READY" if len(awaited) > 1 else "ROLL"
        shown = label if self.seconds_left is None else f"{label} · {self.seconds_left}"
        press = partial(self.press, seat, by_pad)
        control = button(shown, ROLL, press, Meaning.GO, not view.rival_to_bet, size=26, id="Roll")
        return throws(control, self._board.landing_area) if label == "ROLL" else control
