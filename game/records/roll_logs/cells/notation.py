"""How a log is written, going by its first lines. That settles what one token cannot, such as `5-4`."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.records.roll_logs.cells.dates import date_as_faces, with_dates_as_faces
from game.records.roll_logs.cells.tokens import ROLL_KINDS, Token, TokenKind, tokens_of
from game.records.roll_logs.choice import Reading
from game.records.roll_logs.log import as_faces, as_joined_faces, as_total
from game.records.roll_logs.trends import at_least_half, counts_up, mostly
from game.records.roll_logs.vocabulary import CALLS, CONNECTIVES, MONTHS, OUTCOMES
from game.rules.dice import TOTALS

LINE_START = ""
"""Among the numbering words, this stands for lines that start `1.`, `2.`, `3.`."""
_SAMPLED_CHARACTERS = 2000
_TOTAL_OR_FACES = (11, 12)

Lines = Sequence[Sequence[Token]]


class Notation(NamedTuple):
    """The habits of one log, or of one column of it."""

    joined_faces: bool = False
    """`34` is two faces."""
    spaced_faces: bool = False
    """A cell `3 4` is two faces."""
    dashed_totals: bool = False
    """Dashes stand between totals, as in `6-8-5-7`."""
    faces_then_total: bool = False
    """`3-4-7` is two faces and their total."""
    dates_are_faces: bool = False
    """`4-Mar` is what a spreadsheet made of `3-4`."""
    mostly_faces: bool = False
    """Most rolls are written with their faces, so `3/4` is no date."""
    rolls_given_twice: bool = False
    """A line has one roll as faces and as a total, as in `3-4 7`."""
    one_roll_per_line: bool = False
    """What follows a line's roll is therefore a note."""
    lines_have_names: bool = False
    """Lines of rolls start with a name or a label."""
    lines_are_numbered: bool = False
    """The first number of each line counts the lines."""
    numbering_words: frozenset[str] = frozenset()
    """The words after which the numbers count 1, 2, 3, such as `shooter`."""
    unclear: str = ""
    """The player's answer about unclear numbers: see `Reading.unclear`."""


def notation_of(texts: Sequence[str], reading: Reading, in_column: bool = False) -> Notation:
    """The notation of these lines, or of these cells of a column."""
    lines = [tokens for text in texts if (tokens := list(tokens_of(text[:_SAMPLED_CHARACTERS])))]
    numbering_words = _numbering_words(lines)
    are_numbered = not in_column and _first_numbers_count(lines)
    dates_are_faces = _dates_are_faces(lines, are_numbered or LINE_START in numbering_words, in_column)
    if dates_are_faces:
        lines = [with_dates_as_faces(line) for line in lines]
    rolls_by_line = [rolls for rolls in map(_roll_tokens, lines) if rolls]
    if numbering_words or are_numbered:
        rolls_by_line = [rolls[1:] or rolls for rolls in rolls_by_line]
    rolls = [token for line in rolls_by_line for token in line]
    chains = [token.numbers for token in rolls if token.kind is TokenKind.CHAIN]
    chains_add_up = len(chains) > 1 and mostly(map(is_faces_then_total, chains))
    has_chain_of_totals = any(all(map(as_total, chain)) for chain in chains)
    may_be_faces, may_be_totals = reading.numbers != "totals", reading.numbers != "faces"
    return Notation(
        joined_faces=may_be_faces and _faces_are_joined(rolls, reading),
        spaced_faces=may_be_faces and in_column and _faces_are_spaced(rolls_by_line),
        dashed_totals=may_be_totals and has_chain_of_totals and not chains_add_up,
        faces_then_total=may_be_faces and chains_add_up,
        dates_are_faces=dates_are_faces,
        mostly_faces=mostly(each.kind in (TokenKind.PAIR, TokenKind.CHAIN, TokenKind.WAY) for each in rolls),
        rolls_given_twice=_rolls_are_given_twice(rolls_by_line),
        one_roll_per_line=_has_one_roll_per_line(rolls_by_line) and not any(map(_has_three_in_a_row, lines)),
        lines_have_names=_lines_have_names(lines),
        lines_are_numbered=are_numbered,
        numbering_words=numbering_words,
        unclear=reading.unclear,
    )


def is_faces_then_total(numbers: Sequence[int]) -> bool:
    """`3-4-7`"""
    return len(numbers) == 3 and numbers[0] + numbers[1] == numbers[2]


def _roll_tokens(line: Sequence[Token]) -> list[Token]:
    return [token for token in line if token.kind in ROLL_KINDS]


def _numbering_words(lines: Lines) -> frozenset[str]:
    """`Shooter 1`, `Shooter 2`, or the same counting down. In `Shooter 1 - 6` the 1 is half of a pair."""
    numbers_after: dict[str, list[int]] = defaultdict(list)
    for line in lines:
        if len(line) > 2 and line[0].kind is TokenKind.NUMBER and line[1].text in (".", ":", ")"):
            numbers_after[LINE_START].append(line[0].numbers[0])
        for word, token in pairwise(line):
            is_number = token.kind is TokenKind.NUMBER or (token.kind is TokenKind.PAIR and " " in token.text)
            if word.kind is TokenKind.WORD and is_number and word.text.lower() not in MONTHS:
                numbers_after[word.text.lower()].append(token.numbers[0])
    return frozenset(
        word for word, numbers in numbers_after.items() if counts_up(numbers) or counts_up(numbers[::-1])
    )


def _first_numbers_count(lines: Lines) -> bool:
    """`1 7`, `2 10`, `3 4`, or the same counting down."""
    firsts = [rolls[0] for line in lines if len(line) > 1 and (rolls := _roll_tokens(line))]
    upward = counts_up([token.numbers[0] for token in firsts if token.kind is TokenKind.NUMBER])
    return upward or counts_up([token.numbers[0] for token in reversed(firsts)])


def _dates_are_faces(lines: Lines, are_numbered: bool, in_column: bool) -> bool:
    """Whether most dates can be faces, and they outnumber whatever else could be the rolls."""
    tokens = [token for line in lines for token in line]
    dates = [
        bool(date_as_faces(each)) for each in tokens if each.kind is TokenKind.DATE or date_as_faces(each)
    ]
    other_rolls = sum(
        token.kind in ROLL_KINDS and sum(token.numbers) in TOTALS
        for line in lines
        for at, token in enumerate(line)
        if not (line[at - 1].kind is TokenKind.WORD if at else are_numbered)
    )
    may_be_a_title = sum(dates) == 1 and not in_column
    return mostly(dates) and sum(dates) > other_rolls and not may_be_a_title


def _faces_are_joined(rolls: Sequence[Token], reading: Reading) -> bool:
    """`34 61 25`: more of the numbers can only be faces than can only be totals."""
    numbers = [token.numbers[0] for token in rolls if token.kind is TokenKind.NUMBER]
    telling = [number for number in numbers if number not in _TOTAL_OR_FACES]
    only_faces = sum(bool(as_joined_faces(number)) for number in telling)
    only_totals = sum(number in TOTALS for number in telling)
    return only_faces > only_totals or (reading.numbers == "faces" and not only_totals)


def _faces_are_spaced(cells: Lines) -> bool:
    """Cells such as `3 4` and `6,1`."""
    has_two_numbers = any([token.kind for token in cell] == [TokenKind.NUMBER] * 2 for cell in cells)
    return has_two_numbers and mostly(
        as_faces(*(number for token in cell for number in token.numbers)) for cell in cells
    )


def _rolls_are_given_twice(lines: Lines) -> bool:
    """`3-4 7`"""
    twos = [line for line in lines if len(line) == 2]
    return any(sum(first.numbers) == sum(second.numbers) for first, second in twos) and mostly(
        len(line) == 2 and {token.kind for token in line} == {TokenKind.NUMBER, TokenKind.PAIR}
        for line in lines
    )


def _has_one_roll_per_line(lines: Lines) -> bool:
    return len(lines) > 1 and at_least_half(len(rolls) == 1 for rolls in lines)


def _has_three_in_a_row(line: Sequence[Token]) -> bool:
    """`6, 8 winner, then 5`: three rolls with nothing but calls between them."""
    passed_over = CALLS - OUTCOMES | CONNECTIVES
    in_a_row = 0
    for token in line:
        if token.kind in ROLL_KINDS:
            in_a_row += 1
        elif (
            token.kind not in (TokenKind.SEPARATOR, TokenKind.PAUSE) and token.text.lower() not in passed_over
        ):
            in_a_row = 0
        if in_a_row == 3:
            return True
    return False


def _lines_have_names(lines: Lines) -> bool:
    """`Ann 6 8 7`, on most of two or more lines."""
    first_kinds = [
        next(token.kind for token in line if token.kind in (*ROLL_KINDS, TokenKind.WORD))
        for line in lines
        if _roll_tokens(line)
    ]
    return len(first_kinds) > 1 and mostly(kind is TokenKind.WORD for kind in first_kinds)
