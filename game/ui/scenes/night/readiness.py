"""Decides when a shared table has waited long enough for its players."""

import math

from game.modes.night.view import NightView, SeatView


def waiting_for(view: NightView, awaited: set[int]) -> list[SeatView]:
    """The people among the `awaited` seats who can bet and have not said that they are ready."""
    return [
        seat
        for seat in view.seats
        if seat.number in awaited and seat.by_hand and seat.can_bet and not (seat.ready or seat.broke)
    ]


class BettingTimer:
    """Counts down the seconds for betting. It waits for a first move, so a table left alone stands still."""

    def __init__(self, seconds: int) -> None:
        """With 0 seconds it never starts."""
        self._seconds = seconds
        self._left: float | None = None

    @property
    def seconds_left(self) -> int | None:
        """The whole seconds that are left, or None if it is not running."""
        return None if self._left is None else max(0, math.ceil(self._left))

    def start(self) -> None:
        """Start it, unless it is running."""
        if self._seconds and self._left is None:
            self._left = self._seconds

    def stop(self) -> None:
        """Stop it, until the next start."""
        self._left = None

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the number of whole seconds has changed."""
        before = self.seconds_left
        if self._left is not None:
            self._left -= dt
        return self.seconds_left != before
