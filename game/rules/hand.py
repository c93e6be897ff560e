"""What all the players at a table share: the puck, the shooter's hand and the bonus marks."""

from typing import NamedTuple

from game.rules.round import Verdict

_NO_MARKS: frozenset[int] = frozenset()


class HandState(NamedTuple):
    """How far the shooter's hand has come. It depends on the dice alone, never on anybody's bets."""

    point: int | None = None
    rolls: int = 0
    totals_since_seven: frozenset[int] = _NO_MARKS
    """The totals rolled since the last 7, which mark the small, tall and all bets."""
    points_made: frozenset[int] = _NO_MARKS
    """The points made in this hand, which mark the fire bet."""

    def after(self, rolled: int, verdict: Verdict) -> "HandState":
        """Return the state after a roll of this total. A seven-out starts a new hand."""
        point, rolls, totals, points = self
        if rolled == 7:
            return NEW_HAND if point else HandState(None, rolls + 1, _NO_MARKS, points)
        if verdict is Verdict.POINT:
            point = rolled
        elif rolled == point:
            point, points = None, points | {rolled}
        return HandState(point, rolls + 1, totals if rolled in totals else totals | {rolled}, points)


NEW_HAND = HandState()
