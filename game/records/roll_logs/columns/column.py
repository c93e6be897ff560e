"""What can be told about one column by looking at it alone."""

from collections.abc import Sequence
from functools import cached_property

from game.records.roll_logs.choice import column_letter
from game.records.roll_logs.table import Row
from game.records.roll_logs.trends import at_least_half, counts_up, mostly, steps_between
from game.records.roll_logs.vocabulary import ROW_NUMBER_WORDS, Heading, heading_of, words_in
from game.rules.dice import FACES, TOTALS
from game.rules.money import quoted

ENOUGH_ROWS = 3
"""What holds in fewer rows than this may be chance."""
TOO_LONG_FOR_CHANCE = 5
"""Dice seldom give this many numbers in a row that count up or down by one."""


class Column:
    """A column of the first rows, and what its cells look like."""

    def __init__(self, at: int, name: str, rows: Sequence[Row]) -> None:
        self.at, self.name, self.heading = at, name, heading_of(name)
        self.label = f"column {column_letter(at)}" + (f", {quoted(name)}" if name else "")
        self.cells = [row.cell(at) for row in rows]
        self.filled = [cell for cell in self.cells if cell.numeric]
        self.numbers = [cell.number for cell in self.filled if cell.number is not None]

    @cached_property
    def has_one_die(self) -> bool:
        """Whether most of its numbers are from 1 to 6."""
        return mostly(cell.number in FACES for cell in self.filled)

    @cached_property
    def has_both_dice(self) -> bool:
        """Whether most of its cells give both faces, as `3-4` does."""
        return mostly(any(roll.faces for roll in cell.rolls) for cell in self.filled)

    @cached_property
    def has_rolls(self) -> bool:
        """Rows that are made ready but not yet rolled have a total of 0, and do not count."""
        return at_least_half(cell.rolls for cell in self.filled if cell.number != 0)

    @property
    def has_other_numbers(self) -> bool:
        """Whether most of its numbers are neither totals, points nor faces."""
        return mostly(not (cell.rolls or cell.point or cell.number in FACES) for cell in self.filled)

    @property
    def may_be_named_for_row_numbers(self) -> bool:
        """`Roll #`, `No.`, or no name at all, but not `Roll 1`."""
        return self.heading is not Heading.NTH_ROLL and ROW_NUMBER_WORDS.issuperset(words_in(self.name))

    @cached_property
    def numbering_step(self) -> int:
        """1 if it numbers the rows upward, -1 if downward, and otherwise 0."""
        numbers, steps = self.numbers, steps_between(self.numbers)
        if not steps or len(numbers) < len(self.filled):
            return 0
        if counts_up(numbers) or self._rises_from_one_with_gaps():
            return 1
        if set(steps) == {-1} and numbers[-1] == 1 and len(numbers) > 2:  # 3, 2, 1
            return -1
        return steps[0] if set(steps) in ({1}, {-1}) and self._cannot_be_chance() else 0

    def _rises_from_one_with_gaps(self) -> bool:
        """1, 2, 4, 5: a row was deleted."""
        return len(self.numbers) > 3 and self.numbers[0] == 1 and min(steps_between(self.numbers)) > 0

    def _cannot_be_chance(self) -> bool:
        """Whether consecutive numbers are too many or too high for dice, or stand under `Roll #`."""
        is_named = self.heading is Heading.OTHER and self.may_be_named_for_row_numbers
        return is_named or len(self.numbers) >= TOO_LONG_FOR_CHANCE or self.numbers[-1] > max(TOTALS)
