"""Rows and cells: the form that every log is brought to, whether it was text, a sheet or JSON."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.records.roll_logs.log import LoggedRoll

SAMPLE_ROWS = 1000
"""A log's notation and columns are worked out from so many rows. The others are checked as they are read."""
JSON = "JSON"
"""The shape of a table that was made from JSON."""


class Cell(NamedTuple):
    """A piece of a row, with an account of the numbers in it."""

    text: str
    rolls: tuple[LoggedRoll, ...] = ()
    number: int | None = None
    """Its bare number, if it has just one. That may be a face or a row's number."""
    aside: tuple[str, ...] = ()
    """The reason for each number that is no roll."""
    typo: str = ""
    """What should be a roll and is not."""
    unclear: str = ""
    """What may be a roll or a note."""
    point: int | None = None
    """A number that is said to be the point."""
    disagrees: bool = False
    """The typo is a total that is not the sum of its faces."""

    @property
    def numeric(self) -> bool:
        """Whether it has a number that is not yet set aside."""
        return bool(self.rolls or self.typo or self.point)

    @property
    def totals(self) -> list[int]:
        """The totals of its rolls."""
        return [roll.total for roll in self.rolls]


EMPTY = Cell("")


class Row(NamedTuple):
    """A row, and its line in the file."""

    line: int
    cells: Sequence[Cell]

    def cell(self, column: int) -> Cell:
        """The cell in a column, which is empty past the row's end."""
        return self.cells[column] if column < len(self.cells) else EMPTY

    @property
    def numeric(self) -> bool:
        """Whether it has a number that is not yet set aside."""
        return any(cell.numeric for cell in self.cells)

    def set_aside(self, reason: str) -> "Row":
        """The same row, with none of its numbers taken for rolls."""
        cells = [
            Cell(cell.text, aside=(*cell.aside, reason)) if cell.numeric else cell for cell in self.cells
        ]
        return Row(self.line, cells)


class LogTable(NamedTuple):
    """A log's rows, which can be gone through once, and the names of its columns if it has any."""

    shape: str
    """What kind of file it was, in words that follow "read from"."""
    names: Sequence[str]
    rows: Iterator[Row]
