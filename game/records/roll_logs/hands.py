"""Checks lists of totals against the rules: in one shooter's rolls, the seven-out comes last."""

from collections.abc import Sequence

from game.records.roll_logs.log import next_point


def is_hand(totals: Sequence[int]) -> bool:
    """Whether these can be all of one shooter's rolls.

    >>> is_hand([4, 9, 4, 7, 5, 7]), is_hand([4, 9, 7, 5, 7])
    (True, False)
    """
    return _seven_out_at(totals) == len(totals) - 1


def are_hands(lists: Sequence[Sequence[int]]) -> bool:
    """Whether each list is a hand. The last may be unfinished."""
    *finished, last = lists
    return all(map(is_hand, finished)) and (is_hand(last) or _seven_out_at(last) is None)


def all_end_in_seven(lists: Sequence[Sequence[int]]) -> bool:
    """A weaker sign of hands, for a log that leaves out come-out rolls or has a slip in it."""
    return all(totals and totals[-1] == 7 for totals in lists)


def _seven_out_at(totals: Sequence[int]) -> int | None:
    point = None
    for at, total in enumerate(totals):
        if total == 7 and point:
            return at
        point = next_point(point, total)
    return None
