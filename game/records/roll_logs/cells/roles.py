"""Decides what a number on a line is: a roll, the point, a note, a count, money, or unclear."""

import re
from itertools import takewhile

from game.records.roll_logs.cells.labels import needs_no_number
from game.records.roll_logs.cells.line import LOOK_AHEAD, LineState, NumberRole
from game.records.roll_logs.cells.phrases import role_after_words
from game.records.roll_logs.cells.tokens import NUMERIC_KINDS, ROLL_KINDS, Token, TokenKind
from game.records.roll_logs.table import Cell
from game.records.roll_logs.vocabulary import CALLS, CONNECTIVES, MONTHS, NUMBERED_THINGS

_NEARBY_CELLS = 3


def role_of(line: LineState, token: Token, cell: Cell) -> NumberRole:
    """The role of the current number. This also sets `line.role`, for the numbers that follow it."""
    if role := _role_in_brackets(line, token):
        return role
    if line.recent_words:
        line.role = role_after_words(line)
        if line.role is NumberRole.ROLL and _may_be_day_or_label(line):
            return NumberRole.ROLL if needs_no_number(line) else NumberRole.UNCLEAR
    elif line.role is NumberRole.POINT:
        line.role = NumberRole.ROLL
    elif _may_resume_rolls(line):
        line.role = NumberRole.UNCLEAR
    if line.role is NumberRole.ROLL and _is_doubtful(line, token, cell):
        return NumberRole.UNCLEAR
    return line.role


def _role_in_brackets(line: LineState, token: Token) -> NumberRole | None:
    """None if the number is in no brackets, or they tell nothing."""
    if line.open_bracket is None or _bracket_starts_the_rolls(line):
        return None
    following = line.tokens[line.open_bracket + 1 : line.open_bracket + LOOK_AHEAD]
    inside = list(takewhile(lambda each: each.kind is not TokenKind.CLOSE, following))
    if any(each.kind is TokenKind.WORD for each in inside):  # 8 (pressed the 6)
        return NumberRole.NOTE
    if len(inside) != 1 or token.kind is not TokenKind.NUMBER:
        return None
    if token.numbers == (line.roll_count,) and line.kind(+2) not in NUMERIC_KINDS:  # 6 8 7 (3)
        return NumberRole.COUNT if line.roll_count > 1 else NumberRole.UNCLEAR
    is_among_rolls = line.kind(+2) in ROLL_KINDS and not line.recent_words  # 7 (6) 8 6
    return NumberRole.ROLL if is_among_rolls else NumberRole.UNCLEAR


def _bracket_starts_the_rolls(line: LineState) -> bool:
    """`(6) 8 5 6`"""
    return line.open_bracket == 0 and not line.roll_count and not line.recent_words and len(line.cells) < 2


def _may_be_day_or_label(line: LineState) -> bool:
    """`May 6 8 7` or `Shooter 6 8 7`."""
    return line.word(-1) in MONTHS or line.word(-1) in NUMBERED_THINGS


def _may_resume_rolls(line: LineState) -> bool:
    """The 9 of `6, 8 bet 10, 9`."""
    follows_a_note = line.role is not NumberRole.ROLL and line.kind(-1) is TokenKind.SEPARATOR
    return follows_a_note and line.roll_count > 0 and not line.notation.one_roll_per_line


def _is_doubtful(line: LineState, token: Token, cell: Cell) -> bool:
    """Whether what stands where a roll would is as likely to be something else."""
    if _is_slashed_among_totals(line, token):
        return _may_be_a_date(line, cell)
    if _is_total_before_its_faces(line, token):
        return False
    if _may_be_a_key_or_result(line):
        return bool(cell.rolls) and TokenKind.PAIR not in (token.kind, line.kind(+2))
    if cell.rolls and line.last_total == cell.rolls[0].total:
        return _may_be_said_again(line, token)
    return _may_start_a_title(line)


def _is_slashed_among_totals(line: LineState, token: Token) -> bool:
    """`3/4 6 8 7`"""
    is_slashed = token.kind is TokenKind.PAIR and bool(re.search(r"\d/", token.text))
    return is_slashed and not line.notation.mostly_faces


def _may_be_a_date(line: LineState, cell: Cell) -> bool:
    """`3/4` may be one anywhere. `3/9` is one before the rolls, and a typo among them."""
    if cell.rolls:
        return len(cell.rolls) == 1 and not line.notation.dates_are_faces
    return not any(each.numeric for each in line.cells[-_NEARBY_CELLS:])


def _is_total_before_its_faces(line: LineState, token: Token) -> bool:
    """`7: 3 4`"""
    if line.kind(+1) is not TokenKind.COLON:
        return False
    faces = line.numbers_from(+2)
    return len(faces) == 2 and token.numbers == (sum(faces),)


def _may_be_a_key_or_result(line: LineState) -> bool:
    """The 6 of `6: 4`, or the 3 of `6 8 7 = 3`."""
    return line.kind(+1) is TokenKind.COLON or (line.roll_count > 0 and line.text(-1) == "=")


def _may_be_said_again(line: LineState, token: Token) -> bool:
    """`6 11 yo 7`"""
    kinds = {token.kind, line.tokens[line.last_roll_token].kind}
    return len(kinds) == 2 and TokenKind.SPELLED in kinds and TokenKind.SEVEN_OUT not in kinds


def _may_start_a_title(line: LineState) -> bool:
    """`4 Queens`, above lines of bare rolls."""
    word, notation = line.word(+1), line.notation
    if line.roll_count or notation.one_roll_per_line or notation.lines_have_names:
        return False
    return bool(word) and word not in CALLS and word not in CONNECTIVES
