"""Takes the rolls out of a table by a plan, checking each row and counting what is set aside."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.records.roll_logs import reasons
from game.records.roll_logs.choice import Reading, place, roll_or_note, taken_as_roll, totals_or_faces, typo
from game.records.roll_logs.columns.plan import ReadingPlan
from game.records.roll_logs.columns.sources import Source
from game.records.roll_logs.log import (
    MOST_NAMED,
    MOST_ROLLS,
    TOO_MANY,
    LoggedRoll,
    SetAside,
    as_faces,
    as_joined_faces,
    next_point,
)
from game.records.roll_logs.table import Cell, Row
from game.rules.dice import TOTALS
from game.rules.money import quoted
from game.rules.refusal import Refused

_MISSING = frozenset(("nan", "n/a", "na", "null", "inf", "infinity"))
"""What a program writes for a value that it lacks."""

RollsByColumn = Iterator[tuple[int, Sequence[LoggedRoll]]]


class Collector:
    """The rolls of a table, and the account of its other numbers."""

    def __init__(self, plan: ReadingPlan, reading: Reading) -> None:
        self._plan, self._reading = plan, reading
        self._source_of = {at: each for each in plan.sources if len(each.columns) > 1 for at in each.columns}
        """For each column that gives a roll together with others, their source."""
        self._chosen = frozenset(reading.columns)
        self.rolls: list[LoggedRoll] = []
        self._counts: Counter[str] = Counter()
        self._lines: dict[str, list[int]] = defaultdict(list)
        self._point: int | None = None
        self._rolls_followed = 0
        """How many of the rolls `_point` takes into account."""
        self._padding: dict[int, Refused] = {}
        """For each column that has had a missing value, the refusal if rolls follow it."""
        self._has_bare_numbers = False
        self._only_elevens_and_twelves = True

    @property
    def aside(self) -> tuple[SetAside, ...]:
        """What was set aside, for each reason, the commonest first."""
        return tuple(
            SetAside(
                f"{count:,} number{'s' * (count > 1)} {reason}", tuple(filter(None, self._lines[reason]))
            )
            for reason, count in self._counts.most_common()
        )

    def read(self, rows: Iterable[Row], named_totals: bool) -> None:
        """Read all the rows, or raise Refused at the first that does not fit."""
        direction = self._plan.direction
        columns: dict[int, list[LoggedRoll]] = defaultdict(list)
        row_ends = [0]
        count = 0
        for row in rows:
            count_before = count
            for at, rolls in self._two_at_a_time(row) if self._plan.numbers_are_faces else self._in_row(row):
                if rolls and at in self._padding:
                    raise self._padding[at]
                (columns[at] if direction == "down" else self.rolls).extend(rolls)
                count += len(rolls)
            if count > MOST_ROLLS:
                raise Refused(TOO_MANY, "log")
            if direction == "up":
                row_ends.append(count)
            elif columns and count == count_before and _has_names(row):  # A second block of columns.
                self._take_columns(columns)
        self._take_columns(columns)
        if direction == "up":
            self.rolls = [
                roll for end, start in pairwise(reversed(row_ends)) for roll in self.rolls[start:end]
            ]
        is_settled = self._reading.numbers or named_totals or self._plan.numbers_are_faces
        if self._has_bare_numbers and self._only_elevens_and_twelves and not is_settled:
            doubt = "11 and 12 can be totals or two faces, and nothing else in the log tells"
            raise totals_or_faces(doubt, self._reading)

    def _take_columns(self, columns: dict[int, list[LoggedRoll]]) -> None:
        self._padding.clear()
        for at in sorted(columns):
            self.rolls += columns.pop(at)

    def _set_aside(self, row: Row, reason: str) -> None:
        self._counts[reason] += 1
        lines = self._lines[reason]
        if len(lines) <= MOST_NAMED and row.line not in lines:
            lines.append(row.line)

    def _used_cells(self, row: Row) -> Iterator[tuple[int, Cell]]:
        """The cells that may hold rolls. The numbers of the others are counted."""
        extra = None
        if self._plan.rows_end_with_an_extra:
            extra = max((at for at, cell in enumerate(row.cells) if cell.numeric), default=None)
        for at, cell in enumerate(row.cells):
            for reason in cell.aside:
                self._set_aside(row, reason)
            if not cell.numeric:
                if cell.text.lower() in _MISSING:
                    self._check_missing(row, at)
            elif at in self._plan.aside or (self._chosen and at not in self._chosen):
                self._set_aside(row, self._plan.aside.get(at, reasons.NOT_CHOSEN))
            elif row is self._plan.row_of_seats:
                self._set_aside(row, reasons.LABEL)
            elif at == extra:
                self._set_aside(row, reasons.AFTER_THE_HAND)
            else:
                yield at, cell

    def _check_missing(self, row: Row, at: int) -> None:
        """`NaN` may pad a short row or column. It may not be a row's only roll, or have rolls after it."""
        places = [source.columns for source in self._plan.sources]
        if (at,) not in places:
            return
        refusal = typo(row.line, row.cells[at].text)
        if self._plan.direction == "down":
            self._padding.setdefault(at, refusal)
        elif len(places) == 1 or any(row.cell(first).rolls for first, *_ in places if first > at):
            raise refusal

    def _in_row(self, row: Row) -> RollsByColumn:
        done = set()
        for at, cell in self._used_cells(row):
            if (source := self._source_of.get(at)) is None:
                yield at, self._checked(row, cell)
            elif source not in done:
                done.add(source)
                yield source.columns[0], self._compared(row, source)

    def _two_at_a_time(self, row: Row) -> RollsByColumn:
        first_face: int | None = None
        for at, cell in self._used_cells(row):
            if cell.number is None or (cell.rolls and cell.rolls[0].faces):
                yield at, self._checked(row, cell)
            elif first_face is None:
                first_face = cell.number
            elif roll := as_faces(first_face, cell.number):
                first_face = None
                yield at, (roll,)
            else:
                raise typo(row.line, f"{first_face}-{cell.number}")
        if first_face is not None:
            raise typo(row.line, f"{first_face}-?")

    def _checked(self, row: Row, cell: Cell) -> Sequence[LoggedRoll]:
        """A cell's rolls, or raise Refused if it has a typo or is unclear."""
        if cell.disagrees:
            raise typo(row.line, cell.typo, "the total is not the sum of the faces")
        if cell.typo and cell.number in TOTALS:
            raise typo(row.line, cell.typo, "write two faces, as the rest of the log does")
        if cell.typo:
            raise typo(row.line, cell.typo)
        if cell.unclear:
            raise roll_or_note(row.line, cell.text, self._reading)
        if cell.point:
            return self._with_point(row, cell, cell.point)
        if self._only_elevens_and_twelves:
            bare = [roll.total for roll in cell.rolls if not roll.detail]
            self._has_bare_numbers |= bool(bare) and any(map(str.isdecimal, cell.text))
            self._only_elevens_and_twelves = all(map(as_joined_faces, bare))
        return cell.rolls

    def _with_point(self, row: Row, cell: Cell, point: int) -> Sequence[LoggedRoll]:
        """`Point 6` is a note if the rolls have made 6 the point. Otherwise it may be the roll that does."""
        before, after = self._points_around_last_roll(cell)
        follows_its_roll = any(each.rolls for each in row.cells) and _first_number(row) is not cell
        just_ended = before == point and follows_its_roll  # 7, point was 6
        if after == point or just_ended or not taken_as_roll(row.line, f"point {point}", self._reading):
            self._set_aside(row, reasons.POINT)
            return cell.rolls
        return (LoggedRoll(point), *cell.rolls)

    def _points_around_last_roll(self, cell: Cell) -> tuple[int | None, int | None]:
        """The point before and after the latest roll, which may be in this cell."""
        for roll in self.rolls[self._rolls_followed : -1]:
            self._point = next_point(self._point, roll.total)
        self._rolls_followed = max(0, len(self.rolls) - 1)
        before, after = None, self._point
        for roll in (*self.rolls[-1:], *cell.rolls):
            before, after = after, next_point(after, roll.total)
        return before, after

    def _compared(self, row: Row, source: Source) -> Sequence[LoggedRoll]:
        """The roll that several cells give, which must all agree."""
        dice = [row.cell(at) for at in source.dice]
        whole = [cell for at in source.whole if (cell := row.cell(at)).numeric]
        versions = self._roll_of_dice(row, dice)
        if not versions and all(cell.number == 0 for cell in whole):
            self._set_aside(row, reasons.NOT_FILLED_IN)
            return ()
        versions += [self._checked(row, cell) for cell in whole]
        self._only_elevens_and_twelves = False
        for other in versions[1:]:
            self._set_aside(row, reasons.REPEAT)
            if [roll.total for roll in other] != [roll.total for roll in versions[0]]:
                raise _disagreement(row, dice, whole)
        return max(versions, key=lambda rolls: sum(roll.detail for roll in rolls))

    def _roll_of_dice(self, row: Row, dice: Sequence[Cell]) -> list[Sequence[LoggedRoll]]:
        """The roll in two cells of one die each, as a list of one. It is empty if they are blank."""
        if unclear := next((cell for cell in dice if cell.unclear), None):
            raise roll_or_note(row.line, unclear.text, self._reading)
        if not any(cell.numeric and cell.number != 0 for cell in dice):
            return []
        if roll := as_faces(*(cell.number or 0 for cell in dice)):
            return [(roll,)]
        raise typo(row.line, "-".join(cell.text or "?" for cell in dice))


def _has_names(row: Row) -> bool:
    return sum(cell.text[:1].isalpha() for cell in row.cells) > 1


def _first_number(row: Row) -> Cell:
    return next(cell for cell in row.cells if cell.numeric)


def _disagreement(row: Row, dice: Sequence[Cell], whole: Sequence[Cell]) -> Refused:
    texts = ["-".join(cell.text for cell in dice if cell.text), *(cell.text for cell in whole)]
    both = " and ".join(quoted(text) for text in texts if text)
    return Refused(f"{place(row.line)}{both} are not the same roll.", "log")
