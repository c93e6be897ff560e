"""Checks rows and columns against the rules: in one shooter's rolls, the seven-out comes last."""

from collections.abc import Collection, Sequence

from game.records.roll_logs.choice import Ambiguous, Reading
from game.records.roll_logs.log import next_point
from game.records.roll_logs.vocabulary import Heading

Grid = Sequence[Sequence[Sequence[int]]]
"""For each row, the totals in each of its columns."""


def _seven_out_at(totals: Sequence[int]) -> int | None:
    point = None
    for at, total in enumerate(totals):
        if total == 7 and point:
            return at
        point = next_point(point, total)
    return None


def is_hand(totals: Sequence[int]) -> bool:
    """Whether these can be all of one shooter's rolls.

    >>> is_hand([4, 9, 4, 7, 5, 7]), is_hand([4, 9, 7, 5, 7])
    (True, False)
    """
    return _seven_out_at(totals) == len(totals) - 1


def _are_hands(runs: Sequence[Sequence[int]]) -> bool:
    """Whether each is a hand. The last may be unfinished."""
    return all(map(is_hand, runs[:-1])) and (is_hand(runs[-1]) or _seven_out_at(runs[-1]) is None)


def _end_in_seven(runs: Sequence[Sequence[int]]) -> bool:
    return all(run[-1:] == [7] for run in runs[:-1])


def choose_direction(
    grid: Grid, headings: Collection[Heading], is_labeled: bool, has_gaps: bool, reading: Reading
) -> str:
    """`across` or `down`, or raise Ambiguous.

    `is_labeled` says that the rows start with a label, and `has_gaps` that an empty cell precedes a roll.
    """
    rows = [[total for cell in row for total in cell] for row in grid]
    columns = [[total for cell in column for total in cell] for column in zip(*grid, strict=True)]
    columns = list(filter(None, columns))
    down, across = _are_hands(columns), _are_hands(rows)
    lengths = [sum(map(bool, row)) for row in grid]
    if len(columns) < 2 or Heading.NTH_ROLL in headings:
        return "down" if columns[1:] and has_gaps and down and not across else "across"
    if {*headings} <= {Heading.SESSION}:
        return "down" if max(lengths) > 1 else "across"
    if Heading.UNKNOWN in headings or Heading.SHOOTER in headings:
        if max(lengths) == 1 and (_end_in_seven(columns) or Heading.SHOOTER in headings):
            return "across"
        if down or (_end_in_seven([*columns, []]) and not across):
            return "down"
        if across and (is_labeled or is_hand(rows[-1])):
            return "across"
    elif across and (not down or is_labeled or not has_gaps):
        return "across"
    elif down and has_gaps and not across:
        return "down"
    elif Heading.BLANK in headings:
        is_filled_down = lengths == sorted(lengths, reverse=True) and lengths[-1] == lengths[-2] < lengths[0]
        is_down = has_gaps or (down and is_hand(columns[-1])) or (is_filled_down and not is_labeled)
        if not is_down or (_end_in_seven([*rows, []]) and not down):
            return "across"
    elif max(lengths) == 1:
        return "across"
    answers = ("Across the rows", "across"), ("Down the columns", "down")
    raise Ambiguous(
        "The rolls can go across the rows or down the columns",
        [(label, reading._replace(direction=direction)) for label, direction in answers],
    )
