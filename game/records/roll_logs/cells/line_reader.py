"""Goes through a line's tokens, and makes each number a roll, sets it aside, or marks it as unclear."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from game.records.roll_logs import reasons
from game.records.roll_logs.cells.dates import date_as_faces
from game.records.roll_logs.cells.labels import is_count, is_label, is_label_and_roll
from game.records.roll_logs.cells.line import LineState, NumberRole
from game.records.roll_logs.cells.notation import Notation
from game.records.roll_logs.cells.repeats import merge_repeat
from game.records.roll_logs.cells.roles import role_of
from game.records.roll_logs.cells.token_rolls import token_as_cell
from game.records.roll_logs.cells.tokens import NUMERIC_KINDS, Token, TokenKind
from game.records.roll_logs.log import LoggedRoll
from game.records.roll_logs.table import EMPTY, Cell
from game.records.roll_logs.vocabulary import (
    CALLS,
    CONNECTIVES,
    NO_ROLL_WORDS,
    NOT_MISSPELLINGS,
    SEVEN_OUT_WORDS,
    TOTAL_WORDS,
)

_REASON_FOR_KIND = {
    TokenKind.DATE: reasons.DATE,
    TokenKind.TIME: reasons.DATE,
    TokenKind.MONEY: reasons.MONEY,
    TokenKind.SIGNED: reasons.MONEY,
    TokenKind.LINK: reasons.NOTE,
    TokenKind.COMMENT: reasons.NOTE,
    TokenKind.WORD: reasons.NOTE,
    TokenKind.ORDINAL: reasons.LABEL,
    TokenKind.PLURAL: reasons.COUNT,
}
_REASON_FOR_ROLE = {
    NumberRole.NOTE: reasons.NOTE,
    NumberRole.POINT: reasons.NOTE,
    NumberRole.COUNT: reasons.COUNT,
    NumberRole.MONEY: reasons.MONEY,
}
_ENDS_A_PHRASE = (TokenKind.MONEY, TokenKind.SIGNED, TokenKind.DATE, TokenKind.TIME)
"""In `bought in for $300 6 8 7`, the words are about the $300 only."""
_LIKENESS = 0.8
"""How near to a total's name a word must be to be taken for a misspelling, as difflib measures it."""


def read_line(tokens: Sequence[Token], notation: Notation) -> list[Cell]:
    """The cells of a line: one for each number that may be a roll, and one for each other field."""
    line = LineState(tokens, notation)
    for at, token in enumerate(tokens):
        line.at = at
        if token.kind in NUMERIC_KINDS:
            _read_number(line, token)
        elif token.kind is TokenKind.SEPARATOR:
            _read_separator(line)
        elif token.kind is TokenKind.WORD:
            _read_word(line, token)
        elif token.kind is TokenKind.MISSING:
            _read_missing(line, token)
        elif _is_date_in_a_rolls_place(line, token) and (roll := date_as_faces(token)):
            line.add(line.as_unclear(Cell(token.text, (roll,))))
        else:
            _read_text(line, token)
    return line.cells


def _read_number(line: LineState, token: Token) -> None:
    if is_label(line, token):
        _read_label(line, token)
        return
    if is_label_and_roll(line, token):
        label, total = token.numbers
        _read_label(line, token._replace(text=str(label)))
        token = Token(TokenKind.NUMBER, str(total), (total,), " ")
    cell = token_as_cell(token, line.notation)
    if is_count(line, token):
        line.add_text(token, reasons.COUNT)
    elif not merge_repeat(line, token, cell):
        _add_number(line, token, cell, role_of(line, token, cell))
        line.recent_words = []


def _read_label(line: LineState, token: Token) -> None:
    line.add_text(token, reasons.LABEL)
    line.recent_words, line.role = [], NumberRole.ROLL


def _add_number(line: LineState, token: Token, cell: Cell, role: NumberRole) -> None:
    if role is NumberRole.POINT and cell.rolls:
        line.add(Cell(cell.text, point=cell.rolls[0].total))
    elif role in _REASON_FOR_ROLE:
        line.add_text(token, _REASON_FOR_ROLE[role])
    else:
        line.add(cell if role is NumberRole.ROLL else line.as_unclear(cell))
        if line.cells[-1].rolls:
            line.last_roll_cell, line.last_roll_token = len(line.cells) - 1, line.at
            line.roll_count += len(cell.rolls)


def _read_separator(line: LineState) -> None:
    if line.starts_field:
        line.cells.append(EMPTY)
    line.starts_field = True
    if line.recent_words:
        line.recent_words.append(",")


def _read_missing(line: LineState, token: Token) -> None:
    """`#DIV/0!` does no harm after `Average`, but among the rolls it hides one."""
    if line.role in (NumberRole.COUNT, NumberRole.MONEY):
        line.add_text(token, _REASON_FOR_ROLE[line.role])
    else:
        line.add(Cell(token.text, typo=token.text))


def _read_word(line: LineState, token: Token) -> None:
    word = re.sub("[ -]", "", token.text.lower())
    if _may_be_a_seven_out(line, word):
        line.add(line.as_unclear(Cell(token.text, (LoggedRoll(7),))))
    elif _is_a_mistyped_roll(line, word):
        line.add(Cell(token.text, typo=token.text))
    else:
        if line.last_roll_cell is not None and _may_void_the_last_roll(line, word):
            line.cells[line.last_roll_cell] = line.as_unclear(line.cells[line.last_roll_cell])
            line.last_roll_cell = None
        _read_text(line, token)
        line.recent_words.append(word)


def _read_text(line: LineState, token: Token) -> None:
    """Add what cannot be a roll, and keep track of the phrase and the brackets."""
    line.add_text(token, *([_REASON_FOR_KIND[token.kind]] if token.numbers else []))
    if token.kind is TokenKind.PLURAL:  # "6s: 4" reads as "count: 4".
        line.recent_words.append("count")
    elif token.kind in (TokenKind.COLON, TokenKind.EQUALS, TokenKind.PAUSE) and line.recent_words:
        line.recent_words.append(":")
    elif token.kind in _ENDS_A_PHRASE and line.open_bracket is None:
        line.recent_words = []
        if line.role in (NumberRole.MONEY, NumberRole.NOTE, NumberRole.COUNT):
            line.role = NumberRole.ROLL
    elif token.text == "(":
        line.open_bracket = line.at
    elif token.text == ")" and line.open_bracket is not None:
        line.open_bracket = None
        line.recent_words = [] if line.roll_count else line.recent_words[:1]  # Ann (on the left) 6 8 7


def _is_date_in_a_rolls_place(line: LineState, token: Token) -> bool:
    """`6, 4-Mar, 7`: spelled as a spreadsheet spells `3-4`, with no year."""
    is_short_date = token.kind is TokenKind.DATE and len(token.numbers) == 1 and " " not in token.text
    is_in_place = line.roll_count > 0 or len(line.tokens) == 1 or line.kind(-1) is TokenKind.SEPARATOR
    return is_short_date and is_in_place and not line.recent_words


def _is_lone_word(line: LineState) -> bool:
    """Whether the current word is no part of a phrase, a label or a remark in brackets."""
    starts_a_phrase = line.kind(+1) in (TokenKind.WORD, TokenKind.COLON)
    return not line.recent_words and line.open_bracket is None and not starts_a_phrase


def _may_be_a_seven_out(line: LineState, word: str) -> bool:
    """`6 8 5 out`"""
    return word in SEVEN_OUT_WORDS and _is_lone_word(line) and line.last_total not in (None, 7)


def _is_a_mistyped_roll(line: LineState, word: str) -> bool:
    """`6 8 sevn`"""
    is_in_place = (line.roll_count > 0 or len(line.tokens) == 1) and line.last_total != 7
    return is_in_place and _is_lone_word(line) and _is_misspelled(word)


def _may_void_the_last_roll(line: LineState, word: str) -> bool:
    """`6 8 (no roll) 5`. In `6, 8, no roll, 5` the words stand for a throw of their own."""
    is_own_field = line.starts_field and line.open_bracket is None
    is_in_a_list = line.roll_count > 1 and not line.notation.one_roll_per_line
    return word in NO_ROLL_WORDS and not (is_own_field and is_in_a_list)


@lru_cache(maxsize=1024)
def _is_misspelled(word: str) -> bool:
    """Whether a word is a stray letter, or nearly the name of a total."""
    if len(word) == 1:
        return word not in CALLS | CONNECTIVES
    names = get_close_matches(word, TOTAL_WORDS, cutoff=_LIKENESS)
    return word not in NOT_MISSPELLINGS and any(len(word) <= len(name) for name in names)
