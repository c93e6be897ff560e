"""A log's habits, found in its first lines. They settle what one token cannot, such as `5-4` or `12`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.records.roll_logs.choice import Reading
from game.records.roll_logs.tokens import (
    Token,
    as_faces,
    as_total,
    date_as_faces,
    tokens_of,
    with_dates_as_faces,
)
from game.records.roll_logs.vocabulary import CALLS, LINKS, MONTHS, OUTCOMES

ROLL_KINDS = ("number", "pair", "chain", "way", "spelled", "out")
_LONGEST_SAMPLE = 2000


class Style(NamedTuple):
    """How one log, or one column of it, is written."""

    joined: bool = False
    """`34` is two faces."""
    spaced: bool = False
    """A cell `3 4` is two faces."""
    chained: bool = False
    """Dashes stand between totals, as in `6-8-5-7`."""
    summed: bool = False
    """`3-4-7` is two faces and their total."""
    dated: bool = False
    """Dates are faces that a spreadsheet has changed."""
    slashed: bool = False
    """`3/4` is two faces, and not a date."""
    restated: bool = False
    """A line gives one roll twice, as in `3-4 7`."""
    single: bool = False
    """A line has one roll, so what follows it is a note."""
    named: bool = False
    """Lines of rolls start with a name or a label."""
    numbered: frozenset[str] = frozenset()
    """The words after which the numbers count 1, 2, 3. The empty word stands for the start of a line."""
    counted: bool = False
    """The first number of each line counts the lines."""
    unclear: str = ""
    """The player's answer about unclear numbers."""


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether these count from 0 or 1, perhaps starting again or repeating, as row and shooter numbers do."""
    steps = all(after in (before, before + 1, 1) for before, after in pairwise(numbers))
    return len(numbers) > 1 and numbers[0] in (0, 1) and steps and len(set(numbers)) > 1


def style_of(texts: Sequence[str], reading: Reading, in_column: bool = False) -> Style:
    """The style of these lines, or of these cells of a column."""
    lines = [tokens for text in texts if (tokens := list(tokens_of(text[:_LONGEST_SAMPLE])))]
    numbered = _numbered_words(lines)
    firsts = [next((token for token in line if token.kind in ROLL_KINDS), None) for line in lines if line[1:]]
    counted = counts_up([token.numbers[0] for token in firsts if token and token.kind == "number"])
    counted = not in_column and (counted or counts_up([each.numbers[0] for each in firsts[::-1] if each]))
    dated = _is_dated(lines, counted or "" in numbered, in_column)
    lines = [with_dates_as_faces(line) for line in lines] if dated else lines
    found = [rolls for line in lines if (rolls := [token for token in line if token.kind in ROLL_KINDS])]
    if numbered or counted:
        found = [rolls[1:] or rolls for rolls in found]
    tokens = [token for rolls in found for token in rolls]
    bare = [token.numbers[0] for token in tokens if token.kind == "number"]
    only_faces = sum(number > 12 and bool(as_faces(*divmod(number, 10))) for number in bare)
    only_totals = sum(2 <= number <= 10 for number in bare)
    chains = [token.numbers for token in tokens if token.kind == "chain"]
    summed = len(chains) > 1 and _mostly([len(each) == 3 and each[0] + each[1] == each[2] for each in chains])
    worded = [line for line in lines if any(token.kind in ROLL_KINDS for token in line)]
    return Style(
        joined=reading.numbers != "totals"
        and (only_faces > only_totals or (reading.numbers == "faces" and not only_totals)),
        spaced=in_column
        and reading.numbers != "totals"
        and any(len(each) == 2 and each[0].kind == each[1].kind == "number" for each in found)
        and _mostly(
            [bool(as_faces(*(number for token in each for number in token.numbers))) for each in found]
        ),
        chained=reading.numbers != "faces"
        and not summed
        and any(all(map(as_total, each)) for each in chains),
        summed=summed and reading.numbers != "totals",
        dated=dated,
        slashed=_mostly([token.kind in ("pair", "chain", "way") for token in tokens]),
        restated=_mostly([sorted(token.kind for token in each) == ["number", "pair"] for each in found])
        and any(len(each) == 2 and sum(each[0].numbers) == sum(each[1].numbers) for each in found),
        single=len(found) > 1
        and 2 * sum(len(each) == 1 for each in found) >= len(found)
        and not any(map(_has_a_list, lines)),
        named=_mostly([_starts_with_words(line) for line in worded]) and len(worded) > 1,
        numbered=numbered,
        counted=counted,
        unclear=reading.unclear,
    )


def _is_dated(lines: Sequence[Sequence[Token]], counted: bool, in_column: bool) -> bool:
    """Whether most dates can be faces, and they outnumber whatever else could be the rolls."""
    tokens = [token for line in lines for token in line]
    dates = [bool(date_as_faces(token)) for token in tokens if token.kind == "date" or date_as_faces(token)]
    others = sum(
        token.kind in ROLL_KINDS
        and 2 <= sum(token.numbers) <= 12
        and not (at and line[at - 1].kind == "word")
        for line in lines
        for at, token in enumerate(line)
        if at or not counted
    )
    return _mostly(dates) and sum(dates) > max(others, 0 if in_column else 1)


def _mostly(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def _starts_with_words(line: Sequence[Token]) -> bool:
    return next(token.kind for token in line if token.kind in (*ROLL_KINDS, "word")) == "word"


def _has_a_list(line: Sequence[Token]) -> bool:
    """Whether three rolls stand side by side, with nothing but calls between them."""
    passed = CALLS - OUTCOMES | LINKS
    kept = [each for each in line if each.kind not in ("break", "stop") and each.text.lower() not in passed]
    return "rrr" in "".join("r" if token.kind in ROLL_KINDS else " " for token in kept)


def _numbered_words(lines: Sequence[Sequence[Token]]) -> frozenset[str]:
    after: dict[str, list[int]] = defaultdict(list)
    for line in lines:
        if line[0].kind == "number" and line[2:] and re.fullmatch("[.:)]", line[1].text):
            after[""].append(line[0].numbers[0])
        for word, number in pairwise(line):
            is_number = number.kind == "number" or (number.kind == "pair" and " " in number.text)
            if word.kind == "word" and is_number and word.text.lower() not in MONTHS:
                after[word.text.lower()].append(number.numbers[0])
    return frozenset(
        word for word, numbers in after.items() if counts_up(numbers) or counts_up(numbers[::-1])
    )
