"""A spreadsheet turns the roll `3-4` into a date: 4-Mar, 3/4/2026 or 46085. This turns it back."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from game.records.roll_logs.cells.tokens import MONTH, Token, TokenKind
from game.records.roll_logs.log import LoggedRoll, as_faces
from game.records.roll_logs.vocabulary import MONTHS

_EXCEL_DAY_ZERO = date(1899, 12, 30)
_EXCEL_DAYS = range(36526, 55153)
"""The numbers that a spreadsheet keeps for the dates of 2000 to 2050."""
_LAST_DAY = 31


def date_as_faces(token: Token) -> LoggedRoll | None:
    """The roll whose faces are this date's day and month, if both can be faces."""
    numbers = token.numbers
    if token.kind is TokenKind.NUMBER and numbers[0] in _EXCEL_DAYS:
        day = _EXCEL_DAY_ZERO + timedelta(numbers[0])
        return as_faces(day.month, day.day)
    has_time_of_day = any(numbers[3:])
    if token.kind is not TokenKind.DATE or has_time_of_day:
        return None
    if month := re.search(MONTH, token.text, re.I):
        return as_faces(MONTHS.get(month[0].lower(), 0), numbers[0])
    starts_with_year = numbers[0] > _LAST_DAY
    return as_faces(*(numbers[1:3] if starts_with_year else numbers[:2]))


def with_dates_as_faces(tokens: Iterable[Token]) -> list[Token]:
    """The same tokens, with each date that can be a roll turned into a pair."""
    return [
        token._replace(kind=TokenKind.PAIR, numbers=roll.faces)
        if (roll := date_as_faces(token)) and roll.faces
        else token
        for token in tokens
    ]
