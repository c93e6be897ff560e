"""Splits text into tokens: rolls in their many spellings, other numbers, words and punctuation."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.records.roll_logs.vocabulary import MONTHS, TOTAL_WORDS

MOST_DIGITS = 18
"""A longer number is cut to this, because `int` is slow on thousands of digits."""


class TokenKind(Enum):
    """What a piece of text looks like. `_PATTERNS` has examples of each."""

    NUMBER = auto()
    PAIR = auto()
    CHAIN = auto()
    WAY = auto()
    SPELLED = auto()
    SEVEN_OUT = auto()
    DECIMAL = auto()
    GARBLED = auto()
    MISSING = auto()
    DATE = auto()
    TIME = auto()
    MONEY = auto()
    SIGNED = auto()
    ORDINAL = auto()
    PLURAL = auto()
    LINK = auto()
    COMMENT = auto()
    WORD = auto()
    SEPARATOR = auto()
    OPEN = auto()
    CLOSE = auto()
    EQUALS = auto()
    COLON = auto()
    PAUSE = auto()


ROLL_KINDS = (
    TokenKind.NUMBER,
    TokenKind.PAIR,
    TokenKind.CHAIN,
    TokenKind.WAY,
    TokenKind.SPELLED,
    TokenKind.SEVEN_OUT,
)
"""The ways to write a roll."""
NUMERIC_KINDS = (*ROLL_KINDS, TokenKind.DECIMAL, TokenKind.GARBLED)
"""What is either a roll or a typo, unless the words around it say otherwise."""

MONTH = f"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})\\b"
_SPELLED = (
    r"(?:snake[ -]?eyes|ace[ -]?deuce|little joe|big red|box ?cars|yo[ '-]*e?leven|"
    f"{'|'.join(word for word in TOTAL_WORDS if word != 'nina')})"
)
_TOTAL = rf"(?:\d\d?|{_SPELLED})"
_END = r"(?![^\W_]|[.:]\d)"
_OUT = r"(?:[ -]?out\b)?"
_MIDNIGHT_OR_TIME = r"(?!\d)(?:[T ]00:00(?::00)?\b|T[\d:.+Z-]+)?"
_PATTERNS = (
    # The first that matches wins. The commonest comes first, for speed.
    (TokenKind.NUMBER, r"\d+(?=[,;\t]|$| \d)"),  # 7,
    (TokenKind.LINK, r"(?:https?://|www\.)\S+"),
    (TokenKind.MISSING, r"#(?:N/A\b|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)"),  # a spreadsheet's error
    (TokenKind.MISSING, r"(?:\d-)?(?<![\w?])\?+"),  # ? or 3-?
    (TokenKind.MISSING, r"[x×*]\d\b(?! odds)|twice\b"),  # the x2 of "6 x2"
    (TokenKind.ORDINAL, r"(?:(?:roll|throw|shooter|hand|table|player|session|game|round|seat) ?# ?|#)\d+"),
    (TokenKind.ORDINAL, r"\d+(?:st|nd|rd|th)\b"),
    (TokenKind.COMMENT, r"(?:#|//).*"),
    (TokenKind.PLURAL, r"\d\d?'?s\b"),  # 6s
    (TokenKind.DATE, r"\d{4}[-/.]\d\d?[-/.]\d\d?" + _MIDNIGHT_OR_TIME),  # 2025-03-14
    (TokenKind.DATE, r"\d\d?[-/.]\d\d?[-/.]\d{4}" + _MIDNIGHT_OR_TIME),  # 14.03.2025
    (TokenKind.DATE, r"\d\d?[/.]\d\d?[/.]\d\d(?![-/.]\d)" + _MIDNIGHT_OR_TIME),  # 3/14/25
    (TokenKind.DATE, r"\d\d?-\d\d?-(?:0\d|1[3-9]|[2-9]\d)(?![-/.]\d)" + _MIDNIGHT_OR_TIME),  # not 3-4-10
    (TokenKind.DATE, rf"\d\d?[-./]{MONTH}\.?(?:-\d{{2,4}})?|{MONTH}-\d{{1,4}}\b"),  # 4-Mar, Mar-04
    (TokenKind.DATE, rf"(?<!\d[ ,])(?<!\d, )\d\d?\.? {MONTH}(?!:)(?:,? \d{{4}})?"),  # 4 March, not 6 4 May
    (TokenKind.DATE, rf"{MONTH}\.? (?:\d\d?(?:st|nd|rd|th)?,? )?\d{{4}}"),  # March 4th, 2025
    (TokenKind.DATE, rf"{MONTH}\.? \d\d?(?!\d|,? *\d|-\d)"),  # May 4, but not May 4 6 7
    (TokenKind.DATE, r"\d\d?/(?:1[3-9]|[23]\d)\b"),  # 3/14
    (TokenKind.TIME, r"\d\d?(?:[:.]\d\d){0,2} ?[ap]\.?m\b"),  # 9 pm
    (TokenKind.TIME, r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?!\d)|\d\d?h\d\d\b"),  # 21:05, 21h05
    (TokenKind.MONEY, r"[-+]?[$€£¥] ?[-+]?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?k?"),  # $1,000
    (TokenKind.MONEY, r"[-+]?\d+(?:[.,]\d\d)?(?: ?[€£%](?! ?\d)|\$)"),  # 10,50 €
    (TokenKind.MONEY, r"(?:\d-\d-)?\d+x(?= odds)|2d6\b|\d-\d-\dx|\d+u\b"),  # 3-4-5x odds, 5u
    (TokenKind.CHAIN, r"\d\d?(?:(?:-\d\d?){2,}|(?: - \d\d?){2,}|(?:[/.]\d\d?){2,})" + _OUT + _END),  # 6-8-7
    (TokenKind.PAIR, r"(?!7 +[-/] )\d\d?(?:[-+/&]| +[-+/&] +)\d\d?" + _OUT + _END),  # 3-4, 3 + 4
    (TokenKind.PAIR, r"[1-6][x:][1-6]\b|\( *\d(?: *[,;] *| +)\d *\)|[⚀-⚅] ?[⚀-⚅]"),  # 3x4, (3, 4)
    (TokenKind.SIGNED, r"(?<![\w)])(?<!^)[-+]\d+(?:[.,]\d{3}(?!\d))*(?:\.\d+)?|^[-+]\d+(?:\.\d+)?"),  # -25
    (TokenKind.SEVEN_OUT, r"(?:7|seven)[ -]?out\b|sevened[ -]out\b|7[ -]?so\b|7[ox]\b"),
    (TokenKind.WAY, rf"(?:hard|easy|soft|ez)[ -]*{_TOTAL}\b"),  # hard 8
    (TokenKind.WAY, r"[he]-?\d\d?\b|\d\d?-?(?:hard|easy|hw|ez|h|e)\b"),  # h8, 8e
    (TokenKind.WAY, rf"{_TOTAL} +(?:the )?(?:hard|easy|h|e)\b(?: ?way\b|(?![ -]*{_TOTAL}\b))"),  # 8 hard
    (TokenKind.WAY, rf"{_TOTAL} *\((?:hard|easy|h|e)(?: ?way)?\)|[he] \d\d?\b"),  # 8 (hard), h 8
    (TokenKind.SPELLED, rf"{_SPELLED}\b(?!')"),  # seven, yo
    (TokenKind.NUMBER, r"\d+(?:\.0+)?(?:[pwlc]|pt)?" + _END),  # 7, 7.0, 6p
    (TokenKind.DECIMAL, r"\d+\.\d+\b(?!\.\d)"),
    (TokenKind.GARBLED, r"\d\w*(?:[.:]\d+)*"),  # 1O
    (TokenKind.WORD, r"come[ -]?out\b|no[ -](?:roll|dice)\b|buy[ -]in\b|[^\W\d_][\w']*"),
    (TokenKind.SEPARATOR, r"[,;|\t]"),
    (TokenKind.OPEN, r"[(\[]"),
    (TokenKind.CLOSE, r"[)\]]"),
    (TokenKind.EQUALS, r"=>?|->|→"),
    (TokenKind.COLON, r":"),
    (TokenKind.PAUSE, r"[.!](?= |$)|(?<= )-(?= )"),  # the end of a sentence, or a dash
)
_TOKEN = re.compile("|".join(f"({pattern})" for _, pattern in _PATTERNS), re.I)


class Token(NamedTuple):
    """A piece of text, with its kind and the whole numbers in it."""

    kind: TokenKind
    text: str
    numbers: tuple[int, ...]
    gap: str
    """The spaces or signs between it and the token before."""


def tokens_of(text: str) -> Iterator[Token]:
    """Split a line or a cell.

    >>> [token.kind.name for token in tokens_of("9:15 Ann 3-4 hard 8 $25")]
    ['TIME', 'WORD', 'PAIR', 'WAY', 'MONEY']
    """
    end = 0
    for found in _TOKEN.finditer(text):
        yield _token(found.lastindex or 0, found[0], text[end : found.start()])
        end = found.end()


@lru_cache(maxsize=4096)
def _token(group: int, text: str, gap: str) -> Token:
    kind, _ = _PATTERNS[group - 1]
    numbers = [int(digits[:MOST_DIGITS]) for digits in re.findall(r"\d+", text)]
    if kind is TokenKind.NUMBER:
        numbers = numbers[:1]
    elif kind is TokenKind.PAIR and not numbers:
        numbers = [ord(die) - ord("⚀") + 1 for die in text.replace(" ", "")]
    elif kind in ROLL_KINDS and not numbers:
        spelled = re.findall(_SPELLED, text, re.I)[0]
        numbers = [TOTAL_WORDS.get(re.sub(r"\W", "", spelled.lower()), 0)]
    return Token(kind, text, tuple(numbers), gap)
