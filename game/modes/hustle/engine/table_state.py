"""The figures of one table."""

from dataclasses import dataclass, fields
from operator import attrgetter


@dataclass(slots=True)
class TableState:
    """A table between two throws. Effects change a copy; one that belongs to a `Run` is never changed."""

    score: int = 0
    target: int = 0
    pot: int = 0
    heat: int = 1
    point: int = 0
    """0 when no point is on."""
    nudges: int = 0
    throws: int = 0
    pot_age: int = 0
    """The number of throws that have gone into the pot."""
    payouts: int = 0
    last_total: int = 0
    conditions: int = 0
    """The conditions that the last throw met."""
    start_heat: int = 1
    max_nudges: int = 0
    max_throws: int = 0
    thrown: int = 0
    """The number of throws played."""
    seven_outs: int = 0
    rung: int = 0
    """The rung of the wager that `target` belongs to, from 0."""
    house_nudges: int = 0
    second_point: int = 0
    spare: int = 0
    """The pips on a third die, or 0."""
    points_made: int = 0
    """The numbers that have been made as a point, as bits."""

    # The whole run's figures that can change in the middle of a table.
    cash: int = 0
    points: int = 0
    hard_points: int = 0
    dodges: int = 0

    # What effects read and change while a throw is being scored.
    worth: int = 0
    pay: int = 0
    paid_pot: int = 0
    share: int = 0
    """The percentage of the pot that the throw scores, if it does not score all of it."""
    purse: int = 0

    def values(self) -> tuple[int, ...]:
        """Return every figure, in the order of the fields."""
        values: tuple[int, ...] = _VALUES(self)
        return values

    def copy(self) -> "TableState":
        """Return a copy that may be changed."""
        return TableState(*_VALUES(self))


_VALUES = attrgetter(*(field.name for field in fields(TableState)))
