"""Logs that are plain text: rolls line by line, or lists in brackets among titles and notes."""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from game.records.roll_logs.cells import NOTE, cells_of
from game.records.roll_logs.choice import Reading, unclear
from game.records.roll_logs.style import counts_up, style_of
from game.records.roll_logs.table import SAMPLE_ROWS, Cell, LogTable, Row
from game.rules.refusal import Refused

Line = tuple[int, str]
"""A line's number and its text."""

_SAMPLE = 100_000
_PAIR = r"\[\s*(\w+|\"\d\")\s*,\s*(\w+|\"\d\")\s*\]"
_LIST = re.compile(
    r"\[(?![^\[\]]{0,30}\d:\d\d)[\s\"'(]*(?:[he]?\d\d?|yo)\b[^\[\]:]*?[,;\s][\s\"'(]*[he]?\d", re.I
)
_TIGHT_PAIRS = re.compile(r"[1-6][,.][1-6](?:(?:[ ;|\t]+|, )[1-6][,.][1-6])*[ ;]*")
_NUMBERED = re.compile(r"^(\d+)(?: ?- ?|[:.])(?=\d)")


def lines_of(text: str) -> Iterator[Line]:
    """The lines of a text, one at a time."""
    return enumerate((found[0] for found in re.finditer(r"(?m)^.*$", text)), 1)


def text_table(text: str, reading: Reading) -> LogTable:
    """The table of a text that has no header."""
    if reading.numbers != "totals":
        text = _with_pairs_as_faces(text)
    if _LIST.search(text, 0, _SAMPLE):
        return _table(_in_lists(text, reading), reading, "lists in brackets")
    return _table(lines_of(text), reading, "text")


def lines_table(lines: Iterable[Line], reading: Reading) -> LogTable:
    """The table of a sheet that has no header, from its rows joined by tabs."""
    return _table(lines, reading, "a sheet")


def _table(lines: Iterable[Line], reading: Reading, shape: str) -> LogTable:
    lines = ((number, line.strip(" ")) for number, line in lines)
    sample = list(islice(lines, SAMPLE_ROWS))
    texts = [line for _, line in sample if line]
    numbered, tight = _has_tight_numbering(texts), _has_tight_pairs(texts) and reading.numbers != "totals"

    def plain(line: str) -> str:
        line = _NUMBERED.sub(r"\1) ", line) if numbered else line
        return re.sub(r"\b([1-6])[,.]([1-6])\b", r"\1-\2", line) if tight else line

    style = style_of([plain(line) for line in texts if not line.startswith("\0")], reading)

    def row(number: int, line: str) -> Row:
        if line.startswith("\0"):
            return Row(number, [Cell(line[1:], aside=(NOTE,) * len(re.findall(r"\d+", line)))])
        return Row(number, cells_of(plain(line), style))

    return LogTable(shape, (), (row(*line) for line in chain(sample, lines)))


def _has_tight_numbering(lines: list[str]) -> bool:
    """Whether the lines are numbered as in `1-7` or `2:10`, which would pass for faces or times."""
    found = [each for each in map(_NUMBERED.match, lines) if each]
    is_faces = all(re.fullmatch(r"[1-6]\W+[1-6]", each.string) for each in found)
    is_time = any(re.match(r"\d+[:.](0|1[3-9]|[2-9]\d)", each.string) for each in found)
    return not is_faces and not is_time and counts_up([int(each[1][:9]) for each in found])


def _has_tight_pairs(lines: list[str]) -> bool:
    """Whether faces are written as in `3,4 6,1` or `3.4`."""
    numeric = [re.sub(r"^\D*", "", line) for line in lines if re.search(r"\d[,.]\d", line)]
    return all(map(_TIGHT_PAIRS.fullmatch, numeric)) and any(len(line) > 5 or "." in line for line in numeric)


def _with_pairs_as_faces(text: str) -> str:
    """Where most lists are two faces, write each as `3-4`, and leave the line numbers as they are."""
    lists = re.findall(r"\[[^\[\]]*\d[^\[\]]*\]", text[:_SAMPLE])
    pairs = sum(bool(re.fullmatch(r"\[[\s\"]*[1-6][\s\"]*,[\s\"]*[1-6][\s\"]*\]", each)) for each in lists)
    twos = sum(each.count(",") == 1 for each in lists)
    is_numbered = counts_up([int(each) for each in re.findall(r"\[\s*(\d{1,9})\s*,", text[:_SAMPLE])])
    if 2 * twos <= len(lists) or 2 * pairs < twos or (is_numbered and pairs < twos):
        return text
    if len(lists) == 1 and not re.search(r"\[\s*\[", text[:_SAMPLE]):
        return text

    def faces(found: re.Match[str]) -> str:
        return f" {found[1]}-{found[2]} ".replace('"', "").replace("null", "?") + "\n" * found[0].count("\n")

    return re.sub(_PAIR, lambda found: sys.intern(faces(found)), text)


def _in_lists(text: str, reading: Reading) -> Iterator[Line]:
    """Each list of rolls as a line, and the text around the lists as notes, which start with a NUL."""
    opened: list[int] = []
    line = 1
    for found in re.finditer(r"[\[\]]|[^\[\]]+", text):
        part = found[0]
        if part == "[":
            opened.append(line)
        elif part == "]":
            del opened[-1:]
        elif len(opened) > 1 and len(part) < 2000 and re.search(r"\w", part):
            yield line, " ".join(part.split())
        else:
            is_remark = len(opened) == 1 and re.fullmatch(r"[^\W\d][^,;]*\s\d+|\d{3,}|\d+:[\d:]+|\D*", part)
            for number, piece in lines_of(part):
                if piece := piece.strip(" ,;\t"):
                    is_note = is_remark or not (opened or _is_rolls(line + number - 1, piece, reading))
                    yield line + number - 1, "\0" * bool(is_note) + piece
        line += part.count("\n")
    if opened:
        raise Refused(f"line {opened[0]}: a list starts with [ and is never closed with ].", "log")


def _is_rolls(line: int, piece: str, reading: Reading) -> bool:
    """Whether text outside the lists is rolls too. Only the player can tell, if it looks like them."""
    cells = cells_of(piece, style_of([piece], Reading()))
    count = sum(len(cell.rolls) for cell in cells)
    if count < 3 and not (count and re.fullmatch(r"[\d\s,;-]+", piece)):
        return False
    if not reading.unclear:
        raise unclear(line, piece, reading)
    return reading.unclear == "keep"
