"""The vocabulary of the language, and splitting a line into words however it was typed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from game.rules.catalog import bet_names
from game.rules.money import parse_amount, plain, quoted
from game.rules.refusal import Refused
from game.systems.groups import GROUPS, ON_THE_POINT
from game.systems.model import HISTORY_WORDS, MONEY_WORDS, PER_BET_WORDS

HEADERS = ("system", "about", "unit", "counter", "list")
SIGNS = ("=", ">=", "<=", ">", "<", "!=")
BETS = bet_names()
FAMILIES = ("place", "buy", "lay", "hard", "big")
"""Bets whose number may follow without a hyphen."""


def _own_kinds(words: str) -> dict[str, str]:
    return {word: word.upper().replace("-", "_") for word in words.split()}


KEYWORDS = {
    **_own_kinds("when keep make press take move power-press on off set made add auto leave"),
    **_own_kinds("point rolled seven-out new shooter not won lost hard and or it"),
    **dict.fromkeys(("total", "each"), "SPLIT"),
    **dict.fromkeys(("chip", "chips"), "CHIP"),
    **dict.fromkeys(PER_BET_WORDS, "PER_BET"),
    **_own_kinds("by to except with always append cross-off reset"),
    **dict.fromkeys((*MONEY_WORDS, *HISTORY_WORDS), "VALUE"),
    **dict.fromkeys(("count", "stake", "wins"), "MEASURE"),
    **dict.fromkeys(("ends", "first", "last"), "LIST_END"),
    **_own_kinds("length"),
}
"""Each word of the language, with its terminal in the grammar, in the order that the editor offers."""
ARITHMETIC = {"+": "PLUS", "-": "PLUS", "*": "STAR", "/": "STAR", "(": "OPEN", ")": "CLOSE"}
UNRESERVED = frozenset(
    {
        *("always", "total", "each", "chip", "chips", "power-press", "with", *ON_THE_POINT),
        *("peak", "points-made", "last-result", "last-roll", "roll-before"),
        *("list", "append", "cross-off", "reset", "ends", "first", "last", "length"),
    }
)
"""A counter may have these names, and then hides the word. Any word or bet that is added to the language
belongs here, so that it cannot break a saved system."""
RESERVED = frozenset({*HEADERS, *KEYWORDS, *BETS, *GROUPS, *FAMILIES}) - UNRESERVED
COUNTER, LIST, UNKNOWN = "COUNTER", "LIST", "UNKNOWN"
Names = Mapping[str, str]
"""The names that a system declares, each with its kind: COUNTER or LIST."""
NO_NAMES: Names = {}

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
_SPELLINGS = {"==": "=", "=>": ">=", "=<": "<=", "<>": "!=", "hardways": "hard-ways", "x": "*", "÷": "/"}
_KINDS = {
    **KEYWORDS,
    **ARITHMETIC,
    **dict.fromkeys((*BETS, *ON_THE_POINT), "BET"),
    **dict.fromkeys(GROUPS, "GROUP"),
    **dict.fromkeys(("comes", "dont-comes"), "COMES"),
    **dict.fromkeys(SIGNS, "SIGN"),
    ":": "COLON",
    ",": "COMMA",
}
_JOINS = {*FAMILIES, "dont", "any", "seven", "half", "hand", "power", "points", "last", "roll", "cross"}
"""The first halves of the words whose hyphen may be left out."""
_NUMBER_KINDS = {None: "NUMBER", "u": "UNITS", "x": "TIMES"}
_VALUE_STARTS = {"NUMBER", "UNITS", "OPEN", "VALUE", "MEASURE", "LIST_END", "LENGTH", COUNTER}
_VALUE_ENDS = {"NUMBER", "UNITS", "TIMES", "CHIP", "CLOSE", "VALUE", "PER_BET", COUNTER, LIST}
_LADDER_AHEAD = re.compile(r"(?:[^,]|,(?=\d))*\bby\b")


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


def split(text: str, names: Names = NO_NAMES) -> list[Word]:
    """Split a line into words. Raises Mistake at an amount that cannot be read.

    >>> [word.text for word in split("KEEP Don't Pass  place 6 $1,000.5")]
    ['keep', 'dont-pass', 'place-6', '1000.50']
    >>> spell(split("2 × (hand+1)"))
    '2 * (hand + 1)'
    """
    words: list[Word] = []
    for found in _PIECE.finditer(fold(text)):
        word = _word(found, names)
        if joined := _joined(words, word, names):
            words[-1] = joined
        elif _has_operator(words, word, found[0]) and not _LADDER_AHEAD.match(found.string, found.end()):
            if found[0][0] in "+-":
                words += Word("PLUS", found[0][0]), word._replace(text=word.text.lstrip("-"))
            else:
                words[-1:] = Word("NUMBER", words[-1].text[:-1]), Word("STAR", "*"), word
        else:
            words.append(word)
    return words


def _word(found: re.Match[str], names: Names) -> Word:
    if found["number"]:
        return Word(_NUMBER_KINDS[found["of"]], _spell_number(found["number"]) + (found["of"] or ""))
    if found[0] in names:
        return Word(names[found[0]], found[0])
    word = _SPELLINGS.get(found[0], found[0])
    if hop := re.fullmatch(r"hop-(\d)-(\d)", word):
        word = f"hop-{min(hop.groups())}-{max(hop.groups())}"
    return Word(_KINDS.get(word, UNKNOWN), word)


def _joined(before: Sequence[Word], word: Word, names: Names) -> Word | None:
    """The one word that this and the last make, as `place 6` makes `place-6`; or None."""
    if not before or before[-1].text not in _JOINS or before[-1].text in names or word.kind == LIST:
        return None
    joined = f"{before[-1].text}-{word.text}"
    after_rolled = len(before) > 1 and before[-2].text == "rolled"
    return (
        Word(_KINDS[joined], joined)
        if joined in _KINDS and joined not in names and not after_rolled
        else None
    )


def _has_operator(before: Sequence[Word], word: Word, typed: str) -> bool:
    """Whether an operator has been read as part of a number, as in `hits +1` and `2 x hits`."""
    if not before or before[-1].kind not in _VALUE_ENDS:
        return False
    if typed[0] in "+-":
        is_target = len(before) > 1 and before[-2].kind in ("SET", "ADD", "APPEND")
        return word.kind in _NUMBER_KINDS.values() and not is_target
    return before[-1].kind == "TIMES" and word.kind in _VALUE_STARTS


def _spell_number(text: str) -> str:
    if "," in text and not re.fullmatch(r"\D*[1-9]\d{0,2}(,\d{3})+(\.\d*)?\D*", text):
        cause = "write it like 1,000.50, or put a space after a comma that separates two things"
        raise Mistake(f"{quoted(text)} is ambiguous: {cause}.", text)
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
    return re.sub(r" (?=[:,)])|(?<=\() ", "", " ".join(word.text for word in words))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant."""
    return next(iter(get_close_matches(word, sorted(known), 1, 0.72)), None)


def read_name(text: str, of: str) -> str:
    """Check the name of a counter or a list, or raise Mistake."""
    name = fold(text)
    if not re.fullmatch(r"[^\W\d_][\w-]{0,23}", name):
        cause = "use up to 24 letters, digits and hyphens, starting with a letter"
        raise Mistake(f"{quoted(text)} cannot name a {of}: {cause}.", text)
    if name in RESERVED:
        cause = f'it is a bet or a word of the language. "my-{name}" would fit'
        raise Mistake(f"{quoted(text)} cannot name a {of}: {cause}.", text)
    return name
