"""Splits a text that has a header into fields: CSV with any separator, or columns lined up with spaces."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from game.records.roll_logs.choice import Reading
from game.records.roll_logs.formats.headers import (
    HEADER_SAMPLE_ROWS,
    Fields,
    has_digit,
    header_index,
    may_be_header,
)
from game.records.roll_logs.formats.sheets import sheet_table
from game.records.roll_logs.formats.text import lines_of
from game.records.roll_logs.table import LogTable
from game.records.roll_logs.vocabulary import ROLL_HEADINGS, Heading, heading_of
from game.rules.refusal import Refused

_LONGEST_HEADER = 5000
_BETWEEN_WIDE_GAPS = re.compile(r"\S+(?: \S+)*")
_ONE_NAME = re.compile(r"\S+(?: (?:#|no\.?|[12AB])(?!\S))?", re.I)
"""A word, or two as in `Roll #` and `Die 1`."""


def delimited_table(text: str, reading: Reading) -> LogTable | None:
    """The table of a text that has a header row; None if it has none."""
    start = "\n".join(line.text[:_LONGEST_HEADER] for line in islice(lines_of(text), HEADER_SAMPLE_ROWS))
    width, delimiter = max((_header_width(start, each), each) for each in "\t;,|")
    return sheet_table(_split(text, delimiter) if width else _split_at_spaces(text), reading)


def _header_width(start: str, delimiter: str) -> int:
    """How many names the header has if the text is split at this delimiter; 0 if it then has no header."""
    rows: list[Fields] = []
    if delimiter in start:
        with suppress(Refused):  # The start may be cut inside quotes.
            rows.extend(_split(start, delimiter))
    at = header_index(rows)
    return 0 if at is None else len(rows[at][1])


def _split(text: str, delimiter: str) -> Iterator[Fields]:
    lines = (line.text + "\n" for line in lines_of(text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    line = 1
    try:
        for fields in reader:
            spans_lines = reader.line_num > line + 1 and fields[-1].endswith("\n")
            if spans_lines and next(lines, None) is None:  # An open quote has swallowed the rest.
                raise csv.Error
            yield line, [field.strip() for field in fields]
            line = reader.line_num + 1
    except csv.Error:
        raise Refused(f"line {line}: a cell is too long: is a quote left open?", "log") from None


def _split_at_spaces(text: str) -> Iterator[Fields]:
    names: list[re.Match[str]] = []
    rolls_have_begun = False
    for number, line, _ in lines_of(text):
        if not rolls_have_begun and (found := _names_at_spaces(line[:_LONGEST_HEADER])):
            names = found
            yield number, [name[0] for name in names]
        elif names:
            rolls_have_begun = rolls_have_begun or has_digit(line)
            yield number, _fields_under(names, line)
        else:
            yield number, [line[:_LONGEST_HEADER]]


def _names_at_spaces(line: str) -> list[re.Match[str]]:
    """The names in a line, with their places; none if it is no header."""
    names = list(_BETWEEN_WIDE_GAPS.finditer(line))
    if len(names) < 2:
        names = list(_ONE_NAME.finditer(line))
        if heading_of(line) in ROLL_HEADINGS or not _are_of_one_kind(names, line):
            return []
    return names if not re.search("[,;|]", line) and may_be_header([name[0] for name in names]) else []


def _are_of_one_kind(names: Sequence[re.Match[str]], line: str) -> bool:
    """`d1 d2 total` or `Ann Bob Cy`. Other words with single spaces between them are a title."""
    headings = {heading_of(name[0]) for name in names}
    are_known = headings <= {*ROLL_HEADINGS, Heading.OTHER} and headings != {Heading.OTHER}
    are_shooters = headings <= {Heading.UNKNOWN, Heading.SHOOTER} and line.istitle()
    return are_known or are_shooters


def _fields_under(names: Sequence[re.Match[str]], line: str) -> list[str]:
    """Split a row. Extra words go to a last column of notes; a short row goes by the nearest names."""
    if len(fields := _BETWEEN_WIDE_GAPS.findall(line)) == len(names):
        return fields
    words, last = line.split(), len(names) - 1
    if len(words) > len(names) and heading_of(names[last][0]) is Heading.OTHER:
        return [*words[:last], " ".join(words[last:])]
    if len(words) >= len(names) or "  " not in line:
        return words
    fields = [""] * len(names)
    for word in re.finditer(r"\S+", line):
        distances = [abs(sum(name.span()) - sum(word.span())) for name in names]
        nearest = distances.index(min(distances))
        fields[nearest] = f"{fields[nearest]} {word[0]}".strip()
    return fields
