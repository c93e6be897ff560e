"""Recognizes a roll that is written twice, as in `3-4 (7)` or `7 (seven out)`, and counts it once."""

from collections.abc import Sequence

from game.records.roll_logs import reasons
from game.records.roll_logs.cells.line import LOOK_AHEAD, LineState
from game.records.roll_logs.cells.notation import LINE_START
from game.records.roll_logs.cells.tokens import ROLL_KINDS, Token, TokenKind
from game.records.roll_logs.table import Cell

_MOST_TOKENS_BETWEEN = 3
_SHORT_LINE = 30
"""A line of this many tokens is not about a single roll."""


def merge_repeat(line: LineState, token: Token, cell: Cell) -> bool:
    """Merge a token into the roll before it, if it gives that roll again, and return whether it did.

    If it is plainly meant to, but the total is not the sum of the faces, the two become one typo.
    """
    if line.last_roll_cell is None or len(cell.rolls) != 1:
        return False
    is_far = line.at - line.last_roll_token - 1 > _MOST_TOKENS_BETWEEN
    if is_far or _follows_line_number(line):
        return False
    if line.last_total != cell.rolls[0].total:
        if is_mismatch := _should_add_up(line, token):
            text = _both_as_written(line)
            line.cells[line.last_roll_cell] = Cell(text, typo=text, disagrees=True)
            line.last_roll_cell = None
        return is_mismatch
    if not _is_repeat(line, token):
        return False
    earlier = line.cells[line.last_roll_cell]
    fuller = max(earlier.rolls[-1], cell.rolls[0], key=lambda roll: roll.detail)
    line.cells[line.last_roll_cell] = earlier._replace(rolls=(*earlier.rolls[:-1], fuller), number=None)
    line.add_text(token, reasons.REPEAT)
    line.recent_words = []
    return True


def _is_repeat(line: LineState, token: Token) -> bool:
    """Whether a token with the same total as the last roll is that roll, and not the next."""
    between = _texts_between(line)
    if token.kind is _earlier(line).kind:  # 8 (8 winner)
        return between[:1] == ["("] and line.kind(+1) in (TokenKind.CLOSE, TokenKind.WORD)
    if _is_tied(line, token) or _is_only_other_roll(line) or "(" in between:
        return True
    if token.kind is TokenKind.SEVEN_OUT:  # "7 seven out" is one roll, but "7 7out" is two.
        return not token.text[0].isdecimal()
    return _shares_a_field(line) or _every_roll_is_doubled(line.tokens)


def _should_add_up(line: LineState, token: Token) -> bool:
    """`3-4 = 8`, or `3-4 8` where the other lines are like `3-4 7`."""
    kinds = {token.kind, _earlier(line).kind}
    is_habit = line.notation.rolls_given_twice and _is_only_other_roll(line)
    return len(kinds) == 2 and TokenKind.PAIR in kinds and (_is_tied(line, token) or is_habit)


def _earlier(line: LineState) -> Token:
    return line.tokens[line.last_roll_token]


def _texts_between(line: LineState) -> list[str]:
    return [token.text for token in line.tokens[line.last_roll_token + 1 : line.at]]


def _both_as_written(line: LineState) -> str:
    end = line.at + 1 + _is_bracketed(line)
    rest = line.tokens[line.last_roll_token + 1 : end]
    return _earlier(line).text + "".join(token.gap + token.text for token in rest)


def _follows_line_number(line: LineState) -> bool:
    """`7 3-4` as the seventh of some numbered lines."""
    notation = line.notation
    has_bare_numbering = notation.lines_are_numbered and LINE_START not in notation.numbering_words
    if not has_bare_numbering or line.roll_count != 1 or _earlier(line).kind is not TokenKind.NUMBER:
        return False
    return not any(token.kind in ROLL_KINDS for token in line.tokens[: line.last_roll_token])


def _is_bracketed(line: LineState) -> bool:
    """`3-4 (7)`"""
    return _texts_between(line) == ["("] and line.kind(+1) is TokenKind.CLOSE


def _is_tied(line: LineState, token: Token) -> bool:
    """`3-4 (7)`, `3-4 = 7` or `7 (3, 4)`."""
    between = _texts_between(line)
    if len(between) > 1 or between == [","]:
        return False
    is_bracketed_pair = token.text.startswith("(") and not _earlier(line).text.startswith("(")
    is_equated = bool(between) and line.kind(-1) is TokenKind.EQUALS
    return _is_bracketed(line) or is_equated or is_bracketed_pair


def _is_only_other_roll(line: LineState) -> bool:
    """`3-4 7`, with no third roll on the line."""
    if line.roll_count != 1 or len(line.tokens) >= _SHORT_LINE:
        return False
    return not any(token.kind in ROLL_KINDS for token in line.tokens[line.at + 1 :])


def _shares_a_field(line: LineState) -> bool:
    """`3-4 7, 6-4 10`"""
    before_both = line.last_roll_token - 1 - line.at
    is_parted = any(line.kind(offset) is TokenKind.SEPARATOR for offset in range(before_both + 1, 0))
    return not is_parted and TokenKind.SEPARATOR in (line.kind(before_both), line.kind(+1))


def _every_roll_is_doubled(tokens: Sequence[Token]) -> bool:
    """`3-4 7 6-4 10`"""
    rolls = [token for token in tokens[:LOOK_AHEAD] if token.kind in ROLL_KINDS]
    twos = list(zip(rolls[::2], rolls[1::2], strict=False))
    return len(twos) > 1 and all(a.kind is not b.kind and sum(a.numbers) == sum(b.numbers) for a, b in twos)
