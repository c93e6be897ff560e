"""The first rows of a table as columns, and which of them have been set aside so far."""

from collections.abc import Iterable, Sequence

from game.records.roll_logs import reasons
from game.records.roll_logs.choice import Ambiguous, Reading
from game.records.roll_logs.columns.column import Column
from game.records.roll_logs.table import Cell, Row
from game.records.roll_logs.vocabulary import Heading

_WIDEST = 500
"""Columns past this one are not looked at one by one."""


class TableSample:
    """What the steps of planning share."""

    def __init__(self, names: Sequence[str], rows: Sequence[Row], reading: Reading) -> None:
        self.names, self.reading = names, reading
        self.rows = [row for row in rows if row.numeric]
        widest_row = max((len(row.cells) for row in self.rows), default=0)
        unnamed = [""] * (min(_WIDEST, widest_row) - len(names))
        self.columns = [Column(at, name, self.rows) for at, name in enumerate([*names, *unnamed])]
        sides = [column for column in self.columns if column.name.lower() in ("left", "right")]
        if len(sides) == 2 and all(column.has_one_die for column in sides):  # A dice setter's two dice.
            sides[0].heading = sides[1].heading = Heading.DIE
        self.aside: dict[int, str] = {}
        """The reason for leaving out each column that is set aside."""

    @property
    def remaining(self) -> list[Column]:
        """The columns that have numbers and are not set aside."""
        return [column for column in self.columns if column.filled and column.at not in self.aside]

    def remaining_under(self, *headings: Heading) -> list[Column]:
        """The remaining columns that have one of these headings."""
        return [column for column in self.remaining if column.heading in headings]

    def remaining_cells(self) -> list[list[Cell]]:
        """For each row, its cells that have numbers and are not set aside."""
        return [
            [cell for at, cell in enumerate(row.cells) if cell.numeric and at not in self.aside]
            for row in self.rows
        ]

    def set_aside(self, columns: Iterable[Column], reason: str = reasons.OTHER_COLUMN) -> None:
        """Leave these columns out."""
        self.aside.update({column.at: reason for column in columns})

    def which_columns(self, doubt: str, *choices: Iterable[Column]) -> Ambiguous:
        """The question that offers these sets of columns."""
        answers = {}
        for choice in choices:
            if columns := tuple(column.at for column in choice):
                letters = str(Reading(columns=columns))
                noun = "Columns" if len(columns) > 1 else "Column"
                answers[f"{noun} {letters}"] = self.reading._replace(columns=columns)
        return Ambiguous(doubt, answers.items())
