"""Logs that have a header row: CSV with any separator, columns lined up with spaces, and workbook sheets."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from game.records.roll_logs.cells import COUNT, MONEY, NOTE, cells_of, one_cell
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.style import Style, style_of
from game.records.roll_logs.table import SAMPLE_ROWS, Cell, LogTable, Row
from game.records.roll_logs.text import lines_of
from game.records.roll_logs.vocabulary import (
    BETS,
    OUTCOMES,
    REMARKS,
    ROLL_HEADINGS,
    SUMMARIES,
    THROWS,
    Heading,
    heading_of,
    words_in,
)
from game.rules.refusal import Refused

Fields = tuple[int, Sequence[str]]
"""A row's line number, and the text of its cells."""

_TITLE_ROWS = 50
"""How far down the header may be."""
_LONGEST_HEADER = 5000
_WIDE_FIELD = re.compile(r"\S+(?: \S+)*")
_NAME = re.compile(r"\S+(?: (?:#|no\.?|[12AB])(?!\S))?", re.I)


def delimited_table(text: str, reading: Reading) -> LogTable | None:
    """The table of a text that has a header row; None if it has none."""
    start = "\n".join(line[:_LONGEST_HEADER] for _, line in islice(lines_of(text), 2 * _TITLE_ROWS))
    found = []
    for delimiter in "\t;,|":
        rows = list(_split(start, delimiter, strict=False)) if delimiter in start else []
        if (at := _header_at(rows)) is not None:
            found.append((len(rows[at][1]), delimiter))
    if found:
        return sheet_table(_split(text, max(found)[1]), reading)
    return sheet_table(_split_at_spaces(text), reading)


def _split(text: str, delimiter: str, strict: bool = True) -> Iterator[Fields]:
    lines = (line + "\n" for _, line in lines_of(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line + 1 and cells[-1].endswith("\n") and next(lines, None) is None:
                raise csv.Error
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise Refused(f"line {line}: a cell is too long: is a quote left open?", "log") from None


def _split_at_spaces(text: str) -> Iterator[Fields]:
    """Split at spaces. The words of a row that is short go to the names that they stand under."""
    names: list[re.Match[str]] = []
    has_begun = False
    for number, line in lines_of(text):
        if not has_begun and (found := _names_at_spaces(line[:_LONGEST_HEADER])):
            names = found
            yield number, [name[0] for name in names]
            continue
        if not names:
            yield number, [line[:_LONGEST_HEADER]]
            continue
        has_begun = has_begun or _has_digit(line)
        cells = _WIDE_FIELD.findall(line)
        cells = cells if len(cells) == len(names) else line.split()
        if len(cells) > len(names) and heading_of(names[-1][0]) is Heading.OTHER:
            cells[len(names) - 1 :] = [" ".join(cells[len(names) - 1 :])]
        elif len(cells) < len(names) and "  " in line:
            cells = [""] * len(names)
            for word in re.finditer(r"\S+", line):
                at = min(range(len(names)), key=lambda at: abs(sum(names[at].span()) - sum(word.span())))
                cells[at] = f"{cells[at]} {word[0]}".strip()
        yield number, cells


def _names_at_spaces(line: str) -> list[re.Match[str]]:
    """The names in a line, unless it reads as a title. Single spaces part only names of one kind."""
    names = list(_WIDE_FIELD.finditer(line))
    if len(names) < 2:
        names = list(_NAME.finditer(line))
        headings = {heading_of(name[0]) for name in names}
        are_known = headings <= {*ROLL_HEADINGS, Heading.OTHER} and headings != {Heading.OTHER}
        are_shooters = headings <= {Heading.UNKNOWN, Heading.SHOOTER} and line.istitle()
        if heading_of(line) in ROLL_HEADINGS or not (are_known or are_shooters):
            return []
    return names if not re.search("[,;|]", line) and _is_header([name[0] for name in names]) else []


def _has_rolls(fields: Sequence[str]) -> bool:
    return any(one_cell(text, Style(dated=True)).rolls or text == "1" for text in fields)


def _is_header(names: Sequence[str]) -> bool:
    """Whether these can be the names of columns. Numbers can, if they count from 1."""
    numbers = [name for name in names if name.isdecimal()]
    worded = [name for name in names if name and not name.isdecimal()]
    if numbers and (len(numbers) < 3 or numbers != [str(at) for at in range(1, len(numbers) + 1)]):
        return False
    if len(names) < 2 or not (worded or numbers[2:]) or names[0].startswith("# "):
        return False
    style = style_of(worded, Reading())._replace(named=False, single=False)
    is_known = any(heading_of(name) in ROLL_HEADINGS for name in worded)
    return all(_is_name(name, style, is_known) for name in worded)


def _is_name(name: str, style: Style, is_known: bool) -> bool:
    """Beside a name that is known to stand over rolls, `Hard 8` is the name of a bet's column."""
    heading = heading_of(name)
    if re.search(r"[$€£] ?\d|\d:\d\d|\d[ ,]+\d", name) and "(" not in name:
        return False
    if is_known and name[0].isalpha():
        return True
    if heading in (Heading.UNKNOWN, Heading.OTHER) and name[1:] and one_cell(name, style).numeric:
        return False
    return bool(re.search(r"[^\W\d]|[#%$€£]|\d[-/.]\d+[-/.]\d|^\+/-$", name))


def _fits(names: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether the rows below have a header's width. Rolls may run on past the last name."""
    headings = [heading_of(name) for name in names]
    too_wide = sum(any(fields[len(names) :]) or fields[0].startswith("[") for fields in below)
    if not any(heading in ROLL_HEADINGS for heading in headings):
        is_filled = any(len(fields) >= len(names) for fields in below)
        return sum(map(bool, names)) > 1 and is_filled and 10 * too_wide < len(below)
    is_labeled = not any(one_cell(fields[0], Style()).rolls for fields in below[:1])
    runs_on = headings[-1] in ROLL_HEADINGS and headings[0] is Heading.OTHER and is_labeled
    is_filled = any(len(fields) > 1 for fields in below) or (bool(below) and not any(names[1:]))
    return is_filled and (2 * too_wide < len(below) or runs_on)


def _header_at(rows: Sequence[Fields]) -> int | None:
    """Which row is the header: of those above the rolls that fit, the one with the most known names."""
    found = []
    for at, (_, names) in enumerate(rows[:_TITLE_ROWS]):
        if _is_header(names):
            below = [
                fields for _, fields in rows[at + 1 :] if any(map(_has_digit, fields)) or _has_rolls(fields)
            ]
            is_a_roll = list(names) == ["1", "2", "3"] and all(all(fields) for fields in below)
            if _fits(names, below) and not is_a_roll:
                found.append((sum(heading_of(name) in ROLL_HEADINGS for name in names), at))
        elif _has_rolls(names):
            rolls = sum(len(cell.rolls) for cell in cells_of("\t".join(names), Style()))
            is_title = re.match(r"[^\W\d]|#", next(filter(None, names))) and rolls < 2
            if not is_title or any(known for known, _ in found):
                break
    if not found:
        return None
    known, at = max(found)
    return at if known or not any(_has_rolls(fields[1:]) for _, fields in rows[:at]) else None


def turned_rows(rows: Sequence[Fields]) -> list[Fields] | None:
    """The rows as columns, if the first column has names such as `Die 1` and `Die 2`."""
    filled = [(line, fields) for line, fields in rows if any(fields[1:])]
    headings = [heading_of(fields[0]) for _, fields in filled]
    counts = any(list(fields[1:4]) == ["1", "2", "3"] for _, fields in filled)
    if headings.count(Heading.DIE) != 2 and not (counts and {Heading.TOTAL, Heading.ROLL} & {*headings[1:]}):
        return None
    if len(filled) > 8 or Heading.UNKNOWN in headings:
        return None
    width = max(len(fields) for _, fields in filled)
    return [(filled[0][0], ["".join(each[at : at + 1]) for _, each in filled]) for at in range(width)]


def turned_table(text: str, reading: Reading) -> LogTable | None:
    """The table of a short text that has a name at the start of each line, and a roll in each column."""
    if text.count("\n") > _TITLE_ROWS or len(text) > 100_000:
        return None
    named = re.findall(r"(?m)^ *([^\W\d][^,;\t:\n]*)[,;\t:](.*)", text)
    rows = turned_rows([(1, [name, *re.split(r" *[,;\t] *| +", rest.strip(" "))]) for name, rest in named])
    return (
        sheet_table(rows, reading)
        if rows and len(named) == len(re.findall(r"(?m)^.*\d\W+\d", text))
        else None
    )


def sheet_table(rows: Iterable[Fields], reading: Reading) -> LogTable | None:
    """The table of rows that have a header; None if they have none."""
    rows = iter(rows)
    sample = list(islice(rows, 2 * _TITLE_ROWS))
    if (at := _header_at(sample)) is None:
        return None
    titles = [Row(line, cells_of("\t".join(each), Style())).set_aside(NOTE) for line, each in sample[:at]]
    table = named_table("a sheet with a header", sample[at][1], chain(sample[at + 1 :], rows), reading)
    return table._replace(rows=chain(titles, table.rows))


def named_table(shape: str, names: Sequence[str], rows: Iterable[Fields], reading: Reading) -> LogTable:
    """The table of the rows under these names."""
    rows = iter(rows)
    sample = list(islice(rows, SAMPLE_ROWS))
    body = [fields for _, fields in sample if fields != names]
    styles, shared = _styles(names, body, reading)

    kinds = _kinds_column(names, body)

    def read() -> Iterator[Row]:
        is_other_table = False
        for line, fields in chain(sample, rows):
            if fields == names:
                is_other_table = False
                yield Row(line, [Cell(text) for text in fields])
                continue
            row = Row(line, [one_cell(text, styles.get(at, shared)) for at, text in enumerate(fields)])
            first = next(filter(None, fields), "")
            kind = set(words_in(row.cell(kinds).text)) if kinds is not None else {"roll"}
            if first[:1].isdecimal() and not is_other_table and "roll" in kind:
                yield row
            elif first.startswith("# ") or (
                first[:1] == "#" and not row.cell(0).typo and not any(fields[1:])
            ):
                yield row.set_aside(NOTE)
            elif _is_footer(row, first, names):
                yield row.set_aside(COUNT)
            elif kind & (BETS | OUTCOMES):
                yield row.set_aside(MONEY)
            elif not any(cell.numeric for cell in row.cells):
                is_other_table |= shape != "JSON" and _is_other_header(fields, names)
                yield row
            elif (is_other_table or not kind & THROWS) and reading.unclear != "keep":
                doubted = [cell._replace(unclear=cell.text) if cell.rolls else cell for cell in row.cells]
                yield row.set_aside(NOTE) if reading.unclear else Row(line, doubted)
            else:
                yield row

    return LogTable(shape, names, read())


def _kinds_column(names: Sequence[str], body: Sequence[Sequence[str]]) -> int | None:
    """In a list of events, whose values are rolls and bets alike, the column that says which each is."""
    if {"value", "number", "result"}.isdisjoint(map(str.lower, names)):
        return None
    for at, name in enumerate(names):
        said = (word for fields in body for word in words_in("".join(fields[at : at + 1])))
        if name.lower() in ("type", "event", "action", "kind") and THROWS.intersection(said):
            return at
    return None


def _is_other_header(fields: Sequence[str], names: Sequence[str]) -> bool:
    """Whether a row starts a table whose columns are not those of the first."""
    headings, first = ([heading_of(text) for text in each if text] for each in (fields, names))
    known = [heading for heading in headings if heading is Heading.OTHER or heading in ROLL_HEADINGS]
    return (
        len(known) > 1
        and headings != first
        and len(known) >= len(headings) - 1
        and not any(map(_has_digit, fields[:1]))
    )


def _has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def _is_footer(row: Row, first: str, names: Sequence[str]) -> bool:
    """Whether a row sums up the others, as `Average,7.1` does. A summary beside the rolls is no such row."""
    said = words_in(first)
    if not (SUMMARIES.intersection(said) or "rolls" in said):
        return False
    at = next(at for at, cell in enumerate(row.cells) if cell.text)
    column = set(words_in("".join(names[at : at + 1])))
    is_note = bool(column & REMARKS - {"date", "time"})
    is_name = bool(column & {"shooter", "name", "player"}) and bool({"max", "hot", "cold", "best"} & {*said})
    return not (is_note or is_name or row.cells[at].rolls)


def _styles(
    names: Sequence[str], body: Sequence[Sequence[str]], reading: Reading
) -> tuple[dict[int, Style], Style]:
    """The style of each column that has a known name, and the one that the others share."""
    styles = {}
    for at, name in enumerate(names):
        if (heading := heading_of(name)) in (Heading.DIE, Heading.TOTAL, Heading.ROLL, Heading.OTHER):
            style = style_of([fields[at] for fields in body if at < len(fields)], reading, in_column=True)
            can_join = heading is Heading.ROLL or (heading is Heading.OTHER and at in reading.columns)
            styles[at] = style._replace(
                joined=style.joined and can_join, dated=style.dated or heading is Heading.ROLL
            )
    others = [text for fields in body[:100] for at, text in enumerate(fields) if at not in styles]
    return styles, style_of(others, reading, in_column=True)
