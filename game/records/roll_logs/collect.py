"""Takes the rolls out of a table by a plan, checking each row and counting what is set aside."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from game.records.roll_logs.cells import RESTATED
from game.records.roll_logs.choice import Ambiguous, Reading, place, typo, unclear
from game.records.roll_logs.columns import Plan, Source
from game.records.roll_logs.log import MOST_NAMED, MOST_ROLLS, TOO_MANY, LoggedRoll, SetAside, next_point
from game.records.roll_logs.table import Cell, Row
from game.records.roll_logs.tokens import as_faces
from game.rules.money import quoted
from game.rules.refusal import Refused

_MISSING = frozenset(("nan", "n/a", "na", "null", "inf", "infinity"))
"""What a program writes for a value that it lacks."""


class Collector:
    """The rolls of a table, and the account of its other numbers."""

    def __init__(self, plan: Plan, reading: Reading) -> None:
        self._plan, self._reading = plan, reading
        self._shared = {at: source for source in plan.sources if source.columns[1:] for at in source.columns}
        self._chosen = frozenset(reading.columns)
        self.rolls: list[LoggedRoll] = []
        self._counts: Counter[str] = Counter()
        self._lines: dict[str, list[int]] = defaultdict(list)
        self._point: int | None = None
        self._followed = 0
        """How many of the rolls `_point` takes into account."""
        self._may_be_joined = True
        """Whether every bare number so far is 11 or 12."""
        self._has_bare_numbers = False

    def read(self, rows: Iterable[Row], named_totals: bool) -> None:
        """Read all the rows, or raise Refused at the first that does not fit."""
        direction = self._plan.direction
        columns: dict[int, list[LoggedRoll]] = defaultdict(list)
        starts: list[int] = []
        count = 0
        for row in rows:
            found = self._paired(row) if self._plan.paired else self._in_row(row)
            if direction == "up":
                starts.append(len(self.rolls))
            had = count
            for at, rolls in found:
                (columns[at] if direction == "down" else self.rolls).extend(rolls)
                count += len(rolls)
            if count > MOST_ROLLS:
                raise Refused(TOO_MANY, "log")
            if columns and count == had and sum(cell.text[:1].isalpha() for cell in row.cells) > 1:
                self._empty(columns)  # A second row of names starts a second block of columns.
        self._empty(columns)
        if direction == "up":
            spans = zip(starts[::-1], [count, *starts[:0:-1]], strict=False)
            self.rolls = [roll for start, end in spans for roll in self.rolls[start:end]]
        is_open = not (self._reading.numbers or named_totals or self._plan.paired)
        if self._has_bare_numbers and self._may_be_joined and is_open:
            answers = [(each.title(), self._reading._replace(numbers=each)) for each in ("totals", "faces")]
            raise Ambiguous(
                "11 and 12 can be totals or two faces, and nothing else in the log tells", answers
            )

    def _empty(self, columns: dict[int, list[LoggedRoll]]) -> None:
        for at in sorted(columns):
            self.rolls += columns.pop(at)

    @property
    def aside(self) -> tuple[SetAside, ...]:
        """What was set aside, for each reason, the commonest first."""
        return tuple(
            SetAside(
                f"{count:,} number{'s' * (count > 1)} {reason}", tuple(filter(None, self._lines[reason]))
            )
            for reason, count in self._counts.most_common()
        )

    def _set_aside(self, row: Row, reason: str) -> None:
        self._counts[reason] += 1
        lines = self._lines[reason]
        if len(lines) <= MOST_NAMED and row.line not in lines:
            lines.append(row.line)

    def _used_cells(self, row: Row) -> Iterable[tuple[int, Cell]]:
        """The cells that may hold rolls. The numbers of the others are counted."""
        last = (
            max((at for at, cell in enumerate(row.cells) if cell.numeric), default=None)
            if self._plan.counted
            else None
        )
        chosen = self._chosen
        for at, cell in enumerate(row.cells):
            for reason in cell.aside:
                self._set_aside(row, reason)
            if cell.rolls or cell.typo or cell.point:
                if at in self._plan.aside or (chosen and at not in chosen):
                    self._set_aside(row, self._plan.aside.get(at, "not chosen"))
                elif at == last:
                    self._set_aside(row, "at the end of a row, after the seven-out")
                else:
                    yield at, cell
            elif cell.text and cell.text.lower() in _MISSING and self._is_a_hole(row, at):
                raise typo(row.line, cell.text)

    def _is_a_hole(self, row: Row, at: int) -> bool:
        """Whether a roll should be in this place: it is the row's only one, or more come after it."""
        places = [source.columns for source in self._plan.sources]
        if (
            not any(at in columns for columns in places)
            or at in self._shared
            or self._plan.direction == "down"
        ):
            return False
        return len(places) == 1 or any(row.cell(columns[0]).rolls for columns in places if columns[0] > at)

    def _in_row(self, row: Row) -> Iterable[tuple[int, Sequence[LoggedRoll]]]:
        done = set()
        for at, cell in self._used_cells(row):
            if (source := self._shared.get(at)) is None:
                yield at, self._checked(row, cell)
            elif source not in done:
                done.add(source)
                yield source.columns[0], self._compared(row, source)

    def _checked(self, row: Row, cell: Cell) -> Sequence[LoggedRoll]:
        if cell.disagrees:
            raise typo(row.line, cell.typo, "the total is not the sum of the faces")
        if cell.typo:
            is_total = cell.number in range(2, 13)
            raise typo(row.line, cell.typo, *["write two faces, as the rest of the log does"] * is_total)
        if cell.unclear:
            raise unclear(row.line, cell.text, self._reading)
        if cell.point:
            return self._with_point(row, cell, cell.point)
        if self._may_be_joined:
            bare = [roll.total for roll in cell.rolls if not roll.faces and not roll.easy]
            self._has_bare_numbers |= bool(bare) and any(map(str.isdecimal, cell.text))
            self._may_be_joined = all(total > 10 for total in bare)
        return cell.rolls

    def _with_point(self, row: Row, cell: Cell, point: int) -> Sequence[LoggedRoll]:
        """`Point 6` is a note if the rolls have made 6 the point. Otherwise it may be the roll that does."""
        for roll in self.rolls[self._followed : -1]:
            self._point = next_point(self._point, roll.total)
        self._followed = max(0, len(self.rolls) - 1)
        points = [self._point]
        for roll in (*self.rolls[-1:], *cell.rolls):
            points.append(next_point(points[-1], roll.total))
        just_ended = (
            points[-2:-1] == [point] and row.cells[0].point is None and any(each.rolls for each in row.cells)
        )
        first = next((each for each in row.cells if each.numeric), cell)
        if points[-1] == point or (just_ended and first is not cell) or self._reading.unclear == "skip":
            self._set_aside(row, "naming the point")
            return cell.rolls
        if not self._reading.unclear:
            raise unclear(row.line, f"point {point}", self._reading)
        return (LoggedRoll(point), *cell.rolls)

    def _compared(self, row: Row, source: Source) -> Sequence[LoggedRoll]:
        """The roll that several cells tell, which must all agree."""
        dice = [row.cell(at) for at in source.dice]
        if doubted := next((cell for cell in dice if cell.unclear), None):
            raise unclear(row.line, doubted.text, self._reading)
        whole = [cell for at in source.whole if (cell := row.cell(at)).numeric]
        told: list[Sequence[LoggedRoll]] = []
        if any(cell.numeric and cell.number != 0 for cell in dice):
            faces = as_faces(*(cell.number or 0 for cell in dice))
            if not faces:
                raise typo(row.line, "-".join(cell.text or "?" for cell in dice))
            told.append((faces,))
        elif all(cell.number == 0 for cell in whole):
            self._set_aside(row, "in rows that are not filled in")
            return ()
        told += [self._checked(row, cell) for cell in whole]
        self._may_be_joined = False
        for other in told[1:]:
            self._set_aside(row, RESTATED)
            if [roll.total for roll in other] != [roll.total for roll in told[0]]:
                both = filter(
                    None, ("-".join(cell.text for cell in dice if cell.text), *(cell.text for cell in whole))
                )
                raise Refused(
                    f"{place(row.line)}{' and '.join(map(quoted, both))} are not the same roll.", "log"
                )
        return max(told, key=lambda rolls: sum(2 * bool(roll.faces) + roll.easy for roll in rolls))

    def _paired(self, row: Row) -> Iterable[tuple[int, Sequence[LoggedRoll]]]:
        first: Cell | None = None
        for at, cell in self._used_cells(row):
            if cell.number is None or (cell.rolls and cell.rolls[0].faces):
                yield at, self._checked(row, cell)
            elif first is None:
                first = cell
            elif faces := as_faces(first.number or 0, cell.number):
                first = None
                yield at, (faces,)
            else:
                raise typo(row.line, f"{first.number}-{cell.number}")
        if first:
            raise typo(row.line, f"{first.number}-?")
