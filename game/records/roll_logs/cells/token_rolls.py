"""The rolls that one token stands for, in a log's notation."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.records.roll_logs.cells.notation import Notation, is_faces_then_total
from game.records.roll_logs.cells.tokens import Token, TokenKind
from game.records.roll_logs.log import LoggedRoll, as_faces, as_joined_faces, as_total
from game.records.roll_logs.table import Cell

_HARD_WAYS = (4, 6, 8, 10)


@lru_cache(maxsize=4096)
def token_as_cell(token: Token, notation: Notation) -> Cell:
    """A cell with the token's rolls, or with the token as a typo."""
    rolls = _rolls(token, notation)
    number = token.numbers[0] if token.kind is TokenKind.NUMBER else None
    if all(rolls):
        return Cell(token.text, tuple(filter(None, rolls)), number)
    return Cell(token.text, number=number, typo=token.text)


def _rolls(token: Token, notation: Notation) -> Sequence[LoggedRoll | None]:
    """None stands for what cannot be a roll."""
    numbers = token.numbers
    match token.kind:
        case TokenKind.NUMBER if notation.joined_faces:
            return [as_joined_faces(numbers[0])]
        case TokenKind.CHAIN if notation.faces_then_total:
            return [as_faces(*numbers[:2]) if is_faces_then_total(numbers) else None]
        case TokenKind.CHAIN:
            return list(map(as_total, numbers))
        case TokenKind.PAIR | TokenKind.DECIMAL if _is_two_totals(token.text, notation):
            return list(map(as_total, numbers))
        case TokenKind.PAIR:
            return [as_faces(*numbers)]
        case TokenKind.WAY:
            return [_as_way(token)]
        case TokenKind.DECIMAL | TokenKind.GARBLED:
            return [None]
    return [as_total(numbers[0])]


def _is_two_totals(text: str, notation: Notation) -> bool:
    """`8-7` in a log that has `6-8-5-7`, or the `5 / 4` of `6 5 / 4 9`."""
    is_short_chain = notation.dashed_totals and re.fullmatch(r"(?i)\d+ *[-/.] *\d+(?:[ -]?out)?", text)
    parts_two_lists = not notation.mostly_faces and re.match(r"\d+ +/ ", text)
    return bool(is_short_chain or parts_two_lists)


def _as_way(token: Token) -> LoggedRoll | None:
    """The roll of `hard 8` or `8e`."""
    if (total := token.numbers[0]) not in _HARD_WAYS:
        return None
    is_hard = re.search(r"hard|(?<![a-z])hw?(?![a-z])", token.text, re.I)
    return as_faces(total // 2, total // 2) if is_hard else LoggedRoll(total, easy=True)
