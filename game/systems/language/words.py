"""The vocabulary of the language, and splitting a line into words however it was typed."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from game.rules.catalog import bet_names
from game.rules.money import parse_amount, plain, quoted
from game.rules.refusal import Refused
from game.systems.groups import GROUPS

HEADERS = ("system", "about", "unit", "counter")
KEYWORDS = (
    *("when", "keep", "make", "press", "take", "move", "on", "off", "set", "made", "add", "auto", "leave"),
    *("point", "rolled", "seven-out", "new", "shooter", "not", "won", "lost", "hard", "and", "or", "it"),
    *("max", "win", "half-win", "by", "to", "except", "always"),
    *("profit", "hand-profit", "drawdown", "hand", "count", "stake", "wins"),
)
SIGNS = ("=", ">=", "<=", ">", "<", "!=")
BETS = bet_names()
FAMILIES = ("place", "buy", "lay", "hard", "big")
"""Bets whose number may follow without a hyphen."""
UNRESERVED = frozenset({"always"})
"""A counter may have these names, and then hides the word. Any word or bet that is added to the language
belongs here, so that it cannot break a saved system."""
RESERVED = frozenset({*HEADERS, *KEYWORDS, *BETS, *GROUPS, *FAMILIES}) - UNRESERVED

_PLAIN_CHARACTERS = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011–—−", "-"),
        **dict.fromkeys("'’‘\u200b\ufeff", ""),
        **{"×": "x", "＄": "$", "，": ",", "．": ".", "\uff1a": ":", "≥": ">=", "≤": "<=", "≠": "!="},
    }
)
_PIECE = re.compile(
    r"(?P<number>[-+]?(?:\$\s*[-+]?)?(?:\d(?:[\d.,]*\d)?\.?|\.\d+)(?:\$(?![\d.]))?)(?:\s*(?P<of>[ux]))?(?![\w-])"
    r"|[<>!=]+|[\w-]+|\S"
)
_SPELLINGS = {"==": "=", "=>": ">=", "=<": "<=", "<>": "!=", "hardways": "hard-ways"}
_JOINS = frozenset({*FAMILIES, "dont", "any", "seven", "half", "hand"})
_KINDS = {
    **{word: word.upper().replace("-", "_") for word in KEYWORDS},
    **dict.fromkeys(BETS, "BET"),
    **dict.fromkeys(GROUPS, "GROUP"),
    **dict.fromkeys(SIGNS, "SIGN"),
    ":": "COLON",
    ",": "COMMA",
}
_NUMBER_KINDS = {None: "NUMBER", "u": "UNITS", "x": "TIMES"}
UNKNOWN = "UNKNOWN"


class Mistake(Refused):
    """An error in a system's text. The message gives the line, the word and what would fit."""

    def __init__(self, cause: object, word: str = "", line: int = 0) -> None:
        super().__init__(f"line {line}: {cause}" if line else str(cause), "system")
        self.cause, self.word, self.line = str(cause), word, line


class Word(NamedTuple):
    """A terminal of the grammar, and its text in standard spelling."""

    kind: str
    text: str


def fold(text: str) -> str:
    """Convert text to lower case and plain punctuation."""
    return text.lower().translate(_PLAIN_CHARACTERS)


def split(text: str, counters: Collection[str] = ()) -> list[Word]:
    """Split a line into words. Raises Mistake at an amount that cannot be read.

    >>> [word.text for word in split("KEEP Don't Pass  place 6 $1,000.5")]
    ['keep', 'dont-pass', 'place-6', '1000.50']
    """
    words: list[Word] = []
    for word in _pieces(text, counters):
        if words and words[-1].text in _JOINS and words[-1].kind != "COUNTER":
            joined = f"{words[-1].text}-{word.text}"
            if joined in _KINDS and [each.text for each in words[-2:-1]] != ["rolled"]:
                words[-1] = Word(_KINDS[joined], joined)
                continue
        words.append(word)
    return words


def _pieces(text: str, counters: Collection[str]) -> Iterator[Word]:
    for found in _PIECE.finditer(fold(text)):
        if found["number"]:
            yield Word(_NUMBER_KINDS[found["of"]], _spell_number(found["number"]) + (found["of"] or ""))
        elif found[0] in counters:
            yield Word("COUNTER", found[0])
        else:
            word = _SPELLINGS.get(found[0], found[0])
            if hop := re.fullmatch(r"hop-(\d)-(\d)", word):
                word = f"hop-{min(hop.groups())}-{max(hop.groups())}"
            yield Word(_KINDS.get(word, UNKNOWN), word)


def _spell_number(text: str) -> str:
    try:
        size = parse_amount(text.replace("-", "").replace("+", ""))
    except Refused as error:
        raise Mistake(error, text) from None
    return f"-{plain(size)}" if "-" in text and size else plain(size)


def hundredths(number: str) -> int:
    """The value of a number in standard spelling."""
    size = parse_amount(number.strip("-ux"))
    return -size if number.startswith("-") else size


def spell(words: Iterable[Word]) -> str:
    """Write words as a line."""
    return re.sub(r" (?=[:,])", "", " ".join(word.text for word in words))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant."""
    return next(iter(get_close_matches(word, sorted(known), 1, 0.72)), None)


def counter_name(text: str) -> str:
    """Check the name of a counter, or raise Mistake."""
    name = fold(text)
    if not re.fullmatch(r"[^\W\d_][\w-]{0,23}", name):
        cause = "use up to 24 letters, digits and hyphens, starting with a letter"
        raise Mistake(f"{quoted(text)} cannot name a counter: {cause}.", text)
    if name in RESERVED:
        cause = f'it is a bet or a word of the language. "my-{name}" would fit'
        raise Mistake(f"{quoted(text)} cannot name a counter: {cause}.", text)
    return name
