"""Recognizes the numbers that label or count something: `Shooter 2`, `3)`, `12 rolls`."""

from game.records.roll_logs.cells.line import LineState
from game.records.roll_logs.cells.notation import LINE_START
from game.records.roll_logs.cells.tokens import NUMERIC_KINDS, ROLL_KINDS, Token, TokenKind
from game.records.roll_logs.vocabulary import NUMBERED_THINGS, ORDER_WORDS, POINT_WORDS, ROLL_WORDS, UNITS
from game.rules.dice import TOTALS


def is_label(line: LineState, token: Token) -> bool:
    """Whether a number only says which line, shooter or table this is."""
    if token.kind is not TokenKind.NUMBER:
        return False
    word, after = line.word(-1), line.text(+1)
    if after == ")" and line.open_bracket is None:  # 3) 6 8 7
        return True
    if line.at == 0:  # 3. 6 8 7
        return LINE_START in line.notation.numbering_words and after in (".", ":", ")")
    if not word:
        return False
    if word in line.notation.numbering_words:  # Werfer 3 6 8 7
        return True
    if after == ":" and word not in POINT_WORDS:  # Seat 3: 6 8 7
        return True
    may_start_rolls = line.kind(+1) in ROLL_KINDS and token.numbers[0] in TOTALS  # Shooter 6 8 7
    return word in NUMBERED_THINGS and not needs_no_number(line) and not may_start_rolls


def is_label_and_roll(line: LineState, token: Token) -> bool:
    """`Roll 3 - 6` or `Seat 3 - 6`, where `3 - 6` has been taken for a pair."""
    word = line.word(-1)
    follows_numbering = bool(word) and word in line.notation.numbering_words
    says_which = word in NUMBERED_THINGS and not needs_no_number(line) and not line.notation.mostly_faces
    return token.kind is TokenKind.PAIR and " " in token.text and (follows_numbering or says_which)


def needs_no_number(line: LineState) -> bool:
    """`next shooter 6` or `2nd shooter 6`: it is already said which shooter."""
    return line.word(-2) in ORDER_WORDS or line.kind(-2) is TokenKind.ORDINAL


def is_count(line: LineState, token: Token) -> bool:
    """`12 rolls` or `1 point`, but not the 2 of `Ann 2 rolls: 6 7`."""
    unit = line.word(+1)
    has_unit = unit in UNITS or (token.numbers == (1,) and f"{unit}s" in UNITS)
    if not has_unit or line.tokens[line.at + 1].gap.strip():
        return False
    introduces_rolls = unit in ROLL_WORDS and line.kind(+2) in (*NUMERIC_KINDS, TokenKind.COLON)
    return not introduces_rolls
