"""Works out which columns of a table hold the rolls, and asks where more than one answer stands."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.records.roll_logs.cells import COUNT, LABEL
from game.records.roll_logs.choice import Ambiguous, Reading, unclear
from game.records.roll_logs.column_facts import (
    Column,
    gives_faces,
    has_labels,
    has_no_rolls,
    is_joined,
    minutes_in,
    mostly,
    numbers_rows,
    totals_in,
)
from game.records.roll_logs.hands import choose_direction, is_hand
from game.records.roll_logs.table import Cell, Row
from game.records.roll_logs.tallies import TALLIED
from game.records.roll_logs.vocabulary import ROLL_HEADINGS, Heading, words_in
from game.rules.dice import FACES

_WIDEST = 500
"""Columns past this one are not looked at one by one."""


class Source(NamedTuple):
    """The columns that tell one roll: a die in each of two, the whole roll in one, or both to be compared."""

    dice: tuple[int, ...]
    whole: tuple[int, ...]

    @property
    def columns(self) -> tuple[int, ...]:
        """All of them, from the left."""
        return tuple(sorted(self.dice + self.whole))


class Plan(NamedTuple):
    """How to take the rolls out of a table's rows."""

    sources: Sequence[Source]
    aside: dict[int, str]
    """The reason for leaving out each column that has numbers and is no source."""
    direction: str
    paired: bool = False
    """The numbers of a row are faces, to be taken two at a time."""
    counted: bool = False
    """The last number of a row stands after the seven-out, and is no roll."""


def plan_of(names: Sequence[str], sample: Sequence[Row], reading: Reading) -> Plan:
    """Decide how to read a table from its first rows, or raise Ambiguous."""
    return _Planner(names, [row for row in sample if any(cell.numeric for cell in row.cells)], reading).plan()


class _Planner:
    """Sets columns aside, groups the others into sources, looks for doubts, and then finds the order."""

    def __init__(self, names: Sequence[str], rows: Sequence[Row], reading: Reading) -> None:
        self.names, self.rows, self.reading = names, rows, reading
        width = max(len(names), min(_WIDEST, max((len(row.cells) for row in rows), default=0)))
        self.all = [Column(at, "".join(names[at : at + 1]), rows) for at in range(width)]
        self.aside: dict[int, str] = {}

    @property
    def left(self) -> list[Column]:
        """The columns that have numbers and are not set aside."""
        return [column for column in self.all if column.filled and column.at not in self.aside]

    def plan(self) -> Plan:
        if self.reading.columns:
            self._put_aside([each for each in self.all if each.at not in self.reading.columns], "not chosen")
        else:
            self._put_aside_numbering()
            self._put_aside_tallies()
            self._put_aside_hand_lengths()
            if self.names:
                self._put_aside_by_name()
            else:
                self._put_aside_by_content()
        sources = self._sources()
        if self._is_paired(sources):
            return Plan([], self.aside, self._order(), paired=True)
        counted = not self.reading.columns and self._ends_with_an_extra()
        if not self.reading.columns:
            self._doubt_named_columns(sources) if self.names else self._doubt_unnamed_columns(
                sources, counted
            )
        return Plan(
            sources, self.aside, self._order() if counted else self._direction(sources), counted=counted
        )

    def _put_aside(self, columns: Iterable[Column], reason: str) -> None:
        for column in columns:
            self.aside[column.at] = f"in {column.label}" if column.name else reason

    def _ask(self, doubt: str, *choices: Iterable[Column]) -> Ambiguous:
        readings = [self.reading._replace(columns=tuple(each.at for each in choice)) for choice in choices]
        letters = {str(Reading(columns=each.columns)): each for each in readings if each.columns}
        return Ambiguous(
            doubt, [(f"Column{'s' * (len(name) > 1)} {name}", each) for name, each in letters.items()]
        )

    # Columns that are no rolls.

    def _put_aside_numbering(self) -> None:
        columns = self.left
        named = [each for each in columns if each.heading in ROLL_HEADINGS]
        for column in named[:1] if named[1:] else ():
            if numbers_rows(column) and {after - before for before, after in pairwise(column.numbers)} == {1}:
                column.step = 1
        for first in [each for each in columns if each.step > 0][:1]:
            following = first.numbers[-1] + 1
            for column in columns:  # Blocks side by side, whose numbering goes on from one to the next.
                length = len(column.filled)
                goes_on = column.numbers == list(range(following, following + length))
                if goes_on and column.at > first.at + 1 and (length > 1 or column.name):
                    column.step, following = 1, following + length
        for column in columns:
            if not column.step or column.heading is Heading.DIE or len(columns) == 1:
                continue
            if not self.names and all(each.has_faces for each in columns) and len(columns) % 2 == 0:
                if column is columns[0] and column.numbers[:3] == [1, 2, 3] and not self.reading.numbers:
                    raise self._ask_numbered_or_faces(columns)
                if self.reading.numbers != "totals":
                    continue
            is_die = column.has_faces and any(column in trio[:2] for trio in self._summed(columns))
            is_total = column.heading is Heading.TOTAL and column.has_rolls and 1 not in column.numbers
            is_late = column is not columns[0] and not column.name and self.all[column.at - 1].filled
            if not (is_die or is_total or (is_late and column.has_faces and len(column.numbers) < 5)):
                self._put_aside([column], LABEL)
        if len(self.rows) == 1 and self.names and columns[1:] and columns[0].numbers == [1]:
            self._put_aside([each for each in columns[:1] if each.heading is not Heading.DIE], LABEL)

    def _ask_numbered_or_faces(self, columns: Sequence[Column]) -> Ambiguous:
        rest = tuple(column.at for column in columns[1:])
        answers = (
            ("Row numbers", self.reading._replace(columns=rest)),
            ("Faces", self.reading._replace(numbers="faces")),
        )
        return Ambiguous("The first column can number the rows, or be a die", answers)

    def _put_aside_tallies(self) -> None:
        """A column of the totals in order, and the counts to the right of it."""
        for column in self.all:
            after = self.all[column.at + 1 :]
            if column.numbers[:11] in TALLIED and after and (after[0].filled or after[0].name):
                gap = next((at for at, each in enumerate(after) if not (each.filled or each.name)), None)
                counts = [each for each in after[:gap] if each.heading not in (Heading.ROLL, Heading.DIE)]
                self._put_aside([column, *(counts or after[:1])], COUNT)

    def _put_aside_hand_lengths(self) -> None:
        """A column that says how many rolls the rest of its row has."""
        columns = [each for each in self.left if each.heading is not Heading.OTHER]
        if len(columns) < 2 or len(self.rows) < (1 if self.names else 2):
            return
        lengths = [sum(len(each.cells[at].rolls) for each in columns) for at in range(len(self.rows))]
        for column in columns:
            counts = [
                (cell.number, length - len(cell.rolls))
                for cell, length in zip(column.cells, lengths, strict=True)
            ]
            if all(said == counted for said, counted in counts) and column.heading is not Heading.DIE:
                if column.heading is Heading.NTH_ROLL or (not column.name and column is not columns[0]):
                    continue
                if not column.name and len(self.rows) < 3:
                    rest = [each for each in columns if each is not column]
                    raise self._ask(
                        f"The numbers in {column.label} can be rolls, or count them", columns, rest
                    )
                self._put_aside([column], COUNT)

    def _put_aside_by_name(self) -> None:
        self._put_aside([each for each in self.all if each.heading is Heading.OTHER], "")
        for column in self.left:
            before = self.all[column.at - 1]
            if column.heading is Heading.BLANK and column.at and has_labels(column, before):
                self._put_aside([column], COUNT)
        named = [each for each in self.left if each.heading in ROLL_HEADINGS]
        rolled = [each for each in named if each.has_rolls or each.heading is Heading.DIE or each.has_faces]
        if rolled:
            self._put_aside(
                [each for each in named if each not in rolled and each.heading is not Heading.NTH_ROLL], ""
            )
            unknown = [each for each in self.left if each.heading is Heading.UNKNOWN]
            dice = [each for trio in self._summed(self.left) for each in trio]
            hands = [
                each
                for each in unknown
                if is_hand([total for cell in each.cells for total in totals_in(cell)])
            ]
            if hands and hands == unknown and (hands[1:] or len(hands[0].filled) != len(rolled[0].filled)):
                raise self._ask(
                    f"The rolls can be in {rolled[0].label}, or under the other names", rolled, hands
                )
            self._put_aside([each for each in unknown if each not in dice], "")
        if any(each.heading is Heading.NTH_ROLL and each.has_rolls for each in named):
            beside = [
                each for each in self.left if each.heading is Heading.TOTAL and not self._summed(self.left)
            ]
            self._put_aside(beside, "")
        if any(each.has_rolls for each in self.left):
            self._put_aside(
                [each for each in self.left if each.heading is Heading.UNKNOWN and has_no_rolls(each)], ""
            )

    def _put_aside_by_content(self) -> None:
        """Without names, a full column of numbers that are plainly no rolls, such as a bankroll."""
        full = [each for each in self.left if len(each.filled) == len(self.rows) > 2]
        junk = [
            each for each in full if has_no_rolls(each) and not mostly(is_joined(n) for n in each.numbers)
        ]
        if any(each.has_rolls or each.has_faces for each in self.left if each not in junk):
            self._put_aside(junk, "in a column that has no rolls")

    def _ends_with_an_extra(self) -> bool:
        """Whether each row is a shooter's rolls and one more number, such as their count or winnings."""
        rows = self._filled_rows()
        if len(rows) < 2 or not all(cells[1:] and cells[-1].number is not None for cells in rows):
            return False
        hands = [[total for cell in cells[:-1] for total in totals_in(cell)] for cells in rows]
        are_counts = all(cells[-1].number == len(hand) for cells, hand in zip(rows, hands, strict=True))
        if are_counts and all(hand[-1:] == [7] for hand in hands[:-1]):
            return True
        if not all(map(is_hand, hands)):
            return False
        if len(rows) > 2 or not any(cells[-1].rolls for cells in rows):
            return True
        if not self.reading.unclear:
            raise unclear(self.rows[0].line, rows[0][-1].text, self.reading)
        return self.reading.unclear == "skip"

    def _filled_rows(self) -> list[list[Cell]]:
        """For each row, its cells that have numbers and are not set aside."""
        return [
            [cell for at, cell in enumerate(row.cells) if cell.numeric and at not in self.aside]
            for row in self.rows
        ]

    # Columns that belong together.

    def _summed(self, columns: Sequence[Column]) -> list[tuple[Column, Column, Column]]:
        """Two columns of faces, each pair with the column beside it that is their sum."""
        found: list[tuple[Column, Column, Column]] = []
        for at, (first, second) in enumerate(pairwise(columns)):
            if not (first.has_faces and second.has_faces) or 7 in first.numbers + second.numbers:
                continue
            for total in (*columns[at + 2 : at + 3], *columns[at - 1 : at]):
                cells = [
                    row for row in zip(first.cells, second.cells, total.cells, strict=True) if row[0].numeric
                ]
                sums = sum([(a.number or 0) + (b.number or 0)] == totals_in(both) for a, b, both in cells)
                is_free = not any({first, second, total} & {*trio} for trio in found)
                is_telling = (
                    total.heading in (Heading.TOTAL, Heading.ROLL) or 1 in first.numbers + second.numbers
                )
                is_enough = is_telling or sums > (1 if len(columns) == 3 else 3)
                if is_free and is_enough and 2 * sums > len(cells) and 2 * len(cells) >= len(self.rows):
                    found.append((first, second, total))
        return found

    def _sources(self) -> list[Source]:
        columns = self.left
        dice = [each for each in columns if each.heading is Heading.DIE]
        twins = [
            each for each in columns if each.heading in (Heading.NTH_ROLL, Heading.ROLL) and each.has_faces
        ]
        if not dice and len(twins) == 2 and len(columns) < 4 and all(max(each.numbers) < 7 for each in twins):
            dice = (
                twins
                if {each.heading for each in twins} == {Heading.NTH_ROLL} or twins[0].name == twins[1].name
                else []
            )
        if self.reading.numbers == "totals":
            dice = []
        if len(dice) % 2 and not self.reading.numbers and (dice[1:] or dice[0].has_faces):
            raise self._ask(
                "A roll has two dice, and the log names another number of them", dice[:2], dice[-2:]
            )
        pairs = [
            sorted(pair, key=lambda each: each.name.lower().replace("second", "z"))
            for pair in zip(dice[::2], dice[1::2], strict=False)
        ]
        if not pairs and self.reading.numbers != "totals":
            pairs = [list(trio[:2]) for trio in self._summed(columns)]
        sources = [Source((first.at, second.at), ()) for first, second in pairs]
        taken = {at for source in sources for at in source.dice}
        for column in (each for each in columns if each.at not in taken):
            same = [at for at, source in enumerate(sources[:20]) if self._agree(source, column)]
            if same:
                sources[same[-1]] = sources[same[-1]]._replace(whole=(*sources[same[-1]].whole, column.at))
            else:
                sources.append(Source((), (column.at,)))
        return sorted(sources, key=lambda source: source.columns)

    def _told(self, source: Source, row: Row) -> list[int]:
        """The totals that a source gives in a row, with 0 for a typo."""
        if source.dice and all(row.cell(at).number for at in source.dice):
            return [sum(row.cell(at).number or 0 for at in source.dice)]
        cells = [row.cell(at) for at in source.whole]
        return next(
            filter(None, map(totals_in, cells)),
            [0] if any(cell.typo and cell.number != 0 for cell in cells) else [],
        )

    def _agree(self, source: Source, column: Column) -> bool:
        """Whether a column tells the same rolls as a source does."""
        both = [
            (told, totals_in(cell))
            for row, cell in zip(self.rows, column.cells, strict=True)
            if cell.rolls and (told := self._told(source, row))
        ]
        first = self.all[source.columns[0]]
        has_faces = (bool(source.dice) or gives_faces(first)) != gives_faces(column)
        are_named = {first.heading, column.heading} <= {Heading.DIE, Heading.ROLL, Heading.TOTAL}
        if are_named and has_faces and len(self.left) < 4 and len(both) < 3:
            return True
        is_sure = (
            are_named
            or (source.dice and len(both) > 1)
            or (has_faces and len(both) > 1 and len(both) == len(self.rows) and len(self.left) < 4)
        )
        return bool(is_sure) and mostly(told == own for told, own in both)

    def _is_paired(self, sources: Sequence[Source]) -> bool:
        """Whether bare numbers are faces. No total is 1, and few runs of totals stay under 7."""
        if self.reading.numbers == "totals" or any(source.dice for source in sources):
            return False
        rows = self._filled_rows()
        cells = [cell for row in rows for cell in row]
        if not mostly(cell.number in FACES for cell in cells):
            return False
        if self.reading.numbers == "faces":
            return True
        pairs = [row for row in rows if len(row) % 2 == 0 and all(cell.number in FACES for cell in row)]
        twos = [row for row in pairs if len(row) == 2]
        has_one = any(cell.number == 1 for row in pairs for cell in row)
        if has_one and 2 * len(twos) > len(rows) > 1:
            return True
        is_low = (
            all(cell.number in FACES for cell in cells) and len(pairs) == len(rows) and (has_one or cells[7:])
        )
        if is_low or (twos and 5 * len(twos) >= 4 * len(rows)):
            answers = [(each.title(), self.reading._replace(numbers=each)) for each in ("totals", "faces")]
            raise Ambiguous(f'"{pairs[0][0].number} {pairs[0][1].number}" can be one roll or two', answers)
        return False

    # Doubts.

    def _doubt_named_columns(self, sources: Sequence[Source]) -> None:
        if not sources:
            if maybe := [
                each
                for each in self.all
                if each.has_rolls and each.filled[1:] and not each.step and self.aside[each.at] != COUNT
            ]:
                raise self._ask("No column is named as the rolls", *([each] for each in maybe[:3]))
            return
        groups = [[self.all[at] for at in source.columns] for source in sources]
        firsts = [group[0] for group in groups]
        nth = [int(found[0]) for each in firsts if (found := re.search(r"\d{1,3}$", each.name))]
        if nth[2:] and nth == sorted(set(nth), reverse=True):
            raise self._ask("The columns are numbered backward, and would be read from the left", self.left)
        kinds = {
            " ".join(words_in(each.name))
            for each in firsts
            if each.heading in (Heading.ROLL, Heading.TOTAL, Heading.DIE)
        }
        overlap = any(sum(bool(self._told(source, row)) for source in sources) > 1 for row in self.rows)
        if len(kinds) > 1 and overlap:
            raise self._ask("More than one column can be the rolls, and they disagree", *groups[:3])
        strays = [each for each in firsts if not each.name and each.at and not self.all[each.at - 1].filled]
        if strays and kinds and strays[0] is not firsts[0]:
            near = [each for each in self.left if each.at < strays[0].at]
            raise self._ask(f"The numbers in {strays[0].label} have no name", near, self.left)
        self._doubt_shooter_rows(sources, firsts[0])

    def _doubt_shooter_rows(self, sources: Sequence[Source], first: Column) -> None:
        """Doubt a row for each shooter, if it may only count their rolls or leave out the first."""
        rows = [[total for source in sources for total in self._told(source, row)] for row in self.rows]
        shooters = [
            each for each in self.all if {"shooter", "hand", "name", "player"} & {*words_in(each.name)}
        ]
        changes = any(len({cell.text for cell in each.cells}) == len(rows) > 1 for each in shooters)
        is_plural = "rolls" in words_in(first.name) and all(len(row) < 2 for row in rows)
        if is_plural and (changes or len(self.rows) == 1) and self.names[1:]:
            raise self._ask(
                f"The numbers in {first.label} can be rolls, or how many each shooter threw", [first]
            )
        points = [
            each
            for each in self.all
            if words_in(each.name) == ["point"] and each.at < first.at and each.has_rolls
        ]
        if (
            points
            and mostly(len(row) > 1 for row in rows)
            and not mostly(
                cell.number in row[:-1] for cell, row in zip(points[0].cells, rows, strict=True) if cell.rolls
            )
        ):
            doubt = f"The numbers in {points[0].label} can be each shooter's first roll, or only a note"
            raise self._ask(doubt, [points[0], *self.left], self.left)

    def _doubt_unnamed_columns(self, sources: Sequence[Source], counted: bool) -> None:
        columns = self.left
        if (
            len(sources) < 2
            or len(self.rows) < 2
            or counted
            or not any(row[1:] for row in self._filled_rows())
        ):
            return
        for column in columns if len(columns) < 5 else ():
            numbers = [cell.number for cell in column.cells]
            repeats = [a == b for a, b in pairwise(numbers) if a is not None]
            is_steady = len(repeats) > 1 and mostly(repeats) and set(numbers) != {7}
            is_counting = (
                len(numbers) > 2
                and numbers[0]
                and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
            )
            if is_steady or is_counting or (column.has_faces and 1 in column.numbers and column.numbers[1:]):
                rest = [each for each in columns if each is not column]
                raise self._ask(f"The numbers in {column.label} do not look like dice", rest, columns)
        for before, column in pairwise(columns):
            between = self.all[before.at + 1 : column.at]
            has_gap = any(not any(cell.text for cell in each.cells) for each in between)
            if (has_gap or (between and len(columns) < 4)) and not any(
                each.at in self.aside for each in between
            ):
                near = [each for each in columns if each.at <= before.at]
                raise self._ask(f"The numbers in {column.label} stand apart from the others", near, columns)

    # Order.

    def _order(self) -> str:
        """`across`, or `up` for a log with its latest roll at the top."""
        if self.reading.direction:
            return self.reading.direction
        numbering = [each for each in self.all if each.at in self.aside and each.step and numbers_rows(each)]
        if numbering:
            return "up" if numbering[0].step < 0 else "across"
        for column in self.all[:10]:
            is_shuffled = sorted(column.numbers) == list(range(1, len(self.rows) + 1)) and len(self.rows) > 3
            if is_shuffled and column.name and column.at in self.aside and numbers_rows(column):
                answer = "Top row first", self.reading._replace(direction="across")
                raise Ambiguous(f"The rows are not in the order of {column.label}: sort them by it", [answer])
            times = [minutes_in(cell.text) for cell in column.cells]
            steps = [
                after - before for before, after in pairwise(times) if before and after and before != after
            ]
            if len(steps) > 1 and mostly(-600 < step < 0 for step in steps):
                answers = ("Top row first", "across"), ("Last row first", "up")
                doubt = "The times run backward, so the latest roll may be at the top"
                raise Ambiguous(
                    doubt, [(label, self.reading._replace(direction=way)) for label, way in answers]
                )
        return "across"

    def _direction(self, sources: Sequence[Source]) -> str:
        grid = [[self._told(source, row) for source in sources] for row in self.rows]
        grid = [row for row in grid if any(row)]
        is_spread = not self.names and all(sum(map(bool, row)) == 1 for row in grid)
        if self.reading.direction or is_spread or len(grid) < 2 or len(sources) < 2:
            return self._order()
        headings = {self.all[source.columns[0]].heading for source in sources}
        numbering = [
            each for each in self.all if each.at in self.aside and each.step > 0 and numbers_rows(each)
        ]
        if len(numbering) == len(sources) and numbering[1].numbers[0] > numbering[0].numbers[-1]:
            return "down"
        before = self.all[: sources[0].columns[0]]
        is_labeled = any(mostly(bool(cell.text) for cell in each.cells) for each in before)
        texts = [[row.cell(source.columns[0]).text for source in sources] for row in self.rows]
        has_gaps = any(after and not before for row in texts for before, after in pairwise(row))
        way = choose_direction(grid, headings, is_labeled, has_gaps, self.reading)
        return way if way == "down" else self._order()
