"""What can be told about one column by looking at it."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from game.records.roll_logs.choice import column_letter
from game.records.roll_logs.style import counts_up
from game.records.roll_logs.table import Cell, Row
from game.records.roll_logs.vocabulary import ROLL_HEADINGS, Heading, heading_of, words_in
from game.rules.dice import FACES
from game.rules.money import quoted


class Column:
    """A column of the first rows, and what its cells look like."""

    def __init__(self, at: int, name: str, rows: Sequence[Row]) -> None:
        self.at, self.name, self.heading = at, name, heading_of(name)
        self.cells = [row.cell(at) for row in rows]
        self.filled = [cell for cell in self.cells if cell.numeric]
        self.numbers = [cell.number for cell in self.filled if cell.number is not None]
        self.label = f"column {column_letter(at)}" + (f", {quoted(name)}" if name else "")

    @cached_property
    def has_faces(self) -> bool:
        return mostly(cell.number in FACES for cell in self.filled)

    @cached_property
    def has_rolls(self) -> bool:
        """Rows that are made ready but not yet rolled have a total of 0, and do not count."""
        rolled = [bool(cell.rolls) for cell in self.filled if cell.number != 0]
        return 2 * sum(rolled) >= len(rolled) > 0

    @cached_property
    def step(self) -> int:
        """1 if it numbers the rows upward, -1 if downward, and otherwise 0."""
        numbers = self.numbers
        if len(numbers) < len(self.filled):
            return 0
        steps = [after - before for before, after in pairwise(numbers)]
        is_long = (
            len(numbers) > 4
            or (self.heading is Heading.OTHER and numbers_rows(self))
            or (len(numbers) > 1 and numbers[-1] > 12)
        )
        is_gapped = len(numbers) > 3 and numbers[0] == 1 and min(steps) > 0
        if counts_up(numbers) or is_gapped or (is_long and set(steps) == {1}):
            return 1
        return -1 if set(steps) == {-1} and (is_long or (numbers[-1] == 1 and len(numbers) > 2)) else 0


def mostly(facts: Iterable[bool]) -> bool:
    """Whether more than half are true."""
    facts = list(facts)
    return 2 * sum(facts) > len(facts)


def totals_in(cell: Cell) -> list[int]:
    """The totals of a cell's rolls."""
    return [roll.total for roll in cell.rolls]


def numbers_rows(column: Column) -> bool:
    """Whether its name fits a column that numbers the rolls."""
    said = set(words_in(column.name))
    return said <= {
        "#",
        "roll",
        "throw",
        "toss",
        "no",
        "nr",
        "num",
        "number",
        "n",
        "i",
        "id",
        "index",
        "row",
        "wurf",
    }


def minutes_in(text: str) -> int | None:
    """The time of day in a text, in minutes."""
    found = re.search(r"(\d\d?):(\d\d)(?::(\d\d))?", text)
    return found and int(found[1]) * 60 + int(found[2])


def has_labels(column: Column, before: Column) -> bool:
    """Whether each number has words to its left, as a summary beside the rolls has."""
    labels = [label for label, cell in zip(before.cells, column.cells, strict=True) if cell.numeric]
    return (
        before.at > 0
        and before.heading not in ROLL_HEADINGS
        and all(cell.text and not cell.numeric for cell in labels)
    )


def has_no_rolls(column: Column) -> bool:
    """Whether most of its numbers are neither totals nor faces."""
    return mostly(not cell.rolls and cell.number != 1 for cell in column.filled)


def is_joined(number: int) -> bool:
    """Whether a number is likelier to be two faces than an amount."""
    return all(digit in FACES for digit in divmod(number, 10)) and number % 5 != 0


def gives_faces(column: Column) -> bool:
    """Whether most of its cells tell both faces."""
    return mostly(any(roll.faces for roll in cell.rolls) for cell in column.filled)
