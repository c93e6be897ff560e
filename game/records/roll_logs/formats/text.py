"""Logs that have no header: a roll or a shooter to a line, among titles and notes."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from game.records.roll_logs import reasons
from game.records.roll_logs.cells.notation import notation_of
from game.records.roll_logs.cells.parsing import cells_of
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.table import SAMPLE_ROWS, Cell, LogTable, Row
from game.records.roll_logs.trends import counts_up

_TIGHT_NUMBERING = re.compile(r"^(\d{1,9})(?: ?- ?|[:.])(?=\d)")
_TIGHT_PAIRS = re.compile(r"[1-6][,.][1-6](?:(?:[ ;|\t]+|, )[1-6][,.][1-6])*[ ;]*")


class TextLine(NamedTuple):
    """A line of a log, with its number in the file."""

    number: int
    text: str
    is_note: bool = False
    """It is known to have no rolls."""


def lines_of(text: str) -> Iterator[TextLine]:
    """The lines of a text, one at a time."""
    return (TextLine(number, found[0]) for number, found in enumerate(re.finditer(r"(?m)^.*$", text), 1))


def lines_table(shape: str, lines: Iterable[TextLine], reading: Reading) -> LogTable:
    """The table of these lines, in which each number that may be a roll has a column of its own."""
    lines = iter(lines)
    sample = list(islice(lines, SAMPLE_ROWS))
    texts = [text for line in sample if not line.is_note and (text := line.text.strip(" "))]
    respell = _respelling(texts, reading)
    notation = notation_of(list(map(respell, texts)), reading)

    def as_row(line: TextLine) -> Row:
        if line.is_note:
            aside = tuple(reasons.NOTE for _ in re.finditer(r"\d+", line.text))
            return Row(line.number, [Cell(line.text, aside=aside)])
        return Row(line.number, cells_of(respell(line.text.strip(" ")), notation))

    return LogTable(shape, (), map(as_row, chain(sample, lines)))


def _respelling(sample: Sequence[str], reading: Reading) -> Callable[[str], str]:
    """What rewrites a line, if the log has a habit that would be split into the wrong tokens."""
    has_tight_numbering = _has_tight_numbering(sample)
    has_tight_pairs = reading.numbers != "totals" and _has_tight_pairs(sample)

    def respell(line: str) -> str:
        if has_tight_numbering:
            line = _TIGHT_NUMBERING.sub(r"\1) ", line)
        if has_tight_pairs:
            line = re.sub(r"\b([1-6])[,.]([1-6])\b", r"\1-\2", line)
        return line

    return respell


def _has_tight_numbering(lines: Sequence[str]) -> bool:
    """Lines numbered as in `1-7` or `2:10`, which would pass for faces or times."""
    found = [each for each in map(_TIGHT_NUMBERING.match, lines) if each]
    are_faces = all(re.fullmatch(r"[1-6]\W+[1-6](?:[^\d-]+[1-6]-[1-6])*\D*", each.string) for each in found)
    are_times = any(re.match(r"\d+[:.](0|1[3-9]|[2-9]\d)", each.string) for each in found)
    return not are_faces and not are_times and counts_up([int(each[1]) for each in found])


def _has_tight_pairs(lines: Sequence[str]) -> bool:
    """Faces written as in `3,4 6,1` or `3.4`. A lone `3,4` on each line is two columns."""
    numeric = [re.sub(r"^\D*", "", line) for line in lines if re.search(r"\d[,.]\d", line)]
    is_telling = any("." in line or len(re.findall(r"\d", line)) > 2 for line in numeric)
    return is_telling and all(map(_TIGHT_PAIRS.fullmatch, numeric))
