"""The words that players use at a table, and the splitting of a typed line into tokens."""

import re
from collections.abc import Collection, Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.rules.catalog import bet_names
from game.rules.house import House
from game.rules.money import parse_amount, quoted
from game.rules.refusal import Refused


class Role(Enum):
    """The part that a token plays in a phrase."""

    VERB = auto()
    BET = auto()
    """One bet, by its name in a record."""
    KIND = auto()
    """A kind of bet that may take numbers, as in "hard 6 and 8"."""
    GROUP = auto()
    """Several bets under one name, such as "inside"."""
    MODIFIER = auto()
    AND = auto()
    NUMBER = auto()
    """A number on the table, as in "the 6"."""
    AMOUNT = auto()
    """Cents, as in "$6" or "for 6"."""
    FIGURE = auto()
    """Bare digits, which may be a number on the table or an amount of dollars."""
    UNITS = auto()
    MULTIPLE = auto()
    UNKNOWN = auto()


class PhraseToken(NamedTuple):
    """A word or an expression, under its standard name, with its value if it is a number."""

    role: Role
    text: str
    value: int = 0


# fmt: off
_SYNONYMS: Mapping[Role, Mapping[str, str]] = {
    Role.VERB: {
        "bet": "bet, add, put, give me, gimme, toss, throw in",
        "take": "take, pick up",
        "down": "down, take down, come down, pull, remove, clear, no action",
        "press": "press, raise, up, increase, bump",
        "parlay": "parlay, power press, let it ride, stack it",
        "double": "double, double up",
        "regress": "regress, reduce, lower, cut",
        "make": "make, set, go, bring",
        "off": "off, turn off, call off",
        "on": "on, turn on, call on, back on",
        "working": "working, work, works",
        "auto": "auto, not working",
    },
    Role.BET: {
        "pass": "pass, pass line, passline, line, front line",
        "dont-pass": "dont pass, dontpass, dont, dp, dont pass line, back line, dark side",
        "field": "field",
        "any-7": "any 7, big red",
        "any-craps": "any craps, any crap, craps, crap check, craps check",
        "two": "two, aces, snake eyes",
        "three": "three, ace deuce, acey deucey",
        "eleven": "eleven, yo, yo eleven, yo 11",
        "twelve": "twelve, boxcars, box cars, midnight",
        "c-and-e": "c and e, c e, ce, craps and eleven, craps eleven",
        "hi-lo": "hi lo, hilo, high low, hi low",
        "horn": "horn",
        "world": "world, whirl",
        "small": "small, all small",
        "tall": "tall, all tall",
        "all": "make em all, make them all",
        "fire": "fire",
    },
    Role.KIND: {
        "place": "place",
        "buy": "buy",
        "lay": "lay, no, against",
        "hard": "hard, hard way, hardway",
        "big": "big",
        "come": "come",
        "dont-come": "dont come, dontcome, dc",
        "horn-high": "horn high, horn hi",
        "hop": "hop, hops, hopping, on the hop",
        "hop-hard": "hop hard, hop the hard, hopping hard",
        "odds": "odds, behind, back it up, back me up",
        "pass-odds": "pass odds, line odds, pass line odds, behind the line, behind my line,"
                     " back up the line",
        "dont-pass-odds": "dont pass odds",
        "come-odds": "come odds",
        "dont-come-odds": "dont come odds, dc odds",
        "lay-odds": "lay odds, lay the odds, dont odds",
    },
    Role.GROUP: {
        "inside": "inside, inside numbers",
        "outside": "outside, outside numbers",
        "across": "across, across the board, across numbers, numbers, place bets",
        "even": "even numbers, evens",
        "hardways": "hardways, hard ways, hards",
        "iron cross": "iron cross",
        "three-way craps": "3 way craps",
        "all tall small": "all tall small, all small tall, small tall all, small tall and all, ats, bonus",
        "everything": "everything, all, bets",
    },
    Role.MODIFIER: {
        "each": "each, apiece, a piece, each way",
        "total": "total, in all, split",
        "to": "to, look like",
        "half": "half",
        "full": "full",
        "max": "max, maximum",
        "it": "it, that",
        "minimum": "minimum, min, table minimum",
    },
    Role.AND: {"and": "and, then, plus, also"},
}
# fmt: on
_TOKENS = {
    said: PhraseToken(role, name)
    for role, names in _SYNONYMS.items()
    for name, synonyms in names.items()
    for said in synonyms.split(", ")
}
_LONGEST = max(said.count(" ") for said in _TOKENS) + 1
_FILLER = re.compile(
    r"the|my|a|an|them|em|me|i|id|ill|im|want|like|lets|please|thanks|dealer|of|in|is|are|with|both"
    r"|for|by|at|from|turn|call|more|another|way|number|now|just|can|get|have|back"
)
_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_SPELLED = dict(zip(_NUMBER_WORDS.split(), (*range(1, 20), *range(20, 100, 10)), strict=True))
_CHIPS = {"dollar": 1, "buck": 1, "nickel": 5, "red": 5, "dime": 10, "quarter": 25, "green": 25, "black": 100}
_MULTIPLES = {"single": 1, "double": 2, "triple": 3}
_TENS = "|".join(word for word, value in _SPELLED.items() if value >= 20)
_ONES = "|".join(list(_SPELLED)[:9])
_ALSO_BETS = "two|three|eleven|twelve"
_COUNTED = rf"(?:{'|'.join(_CHIPS)}|unit)s?\b|hundred|way|times|on \S|each"
_DIGITS = r"(?<![\w$.,-])\d+"
_IN_ONE_CALL = r"(?:(?!and [a-z]+ )\S+ )*"
"""Words up to the next call. An "and" between two numbers does not start one."""
_LIST_OF_NUMBERS = (
    r"(?:^|\b(?:place|buy|lay|hard|big|take|down|press|regress|off|on|the|my) )[4-9](?:,(?:[4-9]|10)\b)+"
)
"""Commas between numbers on the table, as in "place 6,8". Any other comma between digits is in an amount."""
_REFUSED = {
    r"\ball the way\b": 'How far? Say "full press", "parlay", or an amount.',
    r"\b(?:except|but)\b": 'Name the bets that you do mean, as in "take the 5, 8 and 9 down".',
    r"\b(?:2|two) way\b|\b(?:dealers|boys|crew|tip|toke)\b": "The dealers take no tips here.",
    r"\boff (?:on|for) (?:the )?come ?out|\b(?:this|1|next) roll\b": (
        "Nothing was changed, so a bet that was on is still on. "
        'A call lasts until you change it: say "off" now, and "on" when you want the bets back.'
    ),
    r"\bno (?!action|(?:the )?\d)|\bdont (?:press|parlay|take|bet|put|want|turn|double|touch)\b": (
        'Nothing was changed. Say what you do want, as in "same bet" or "odds down".'
    ),
}


def tokens_of(line: str, point: int | None) -> list[PhraseToken]:
    """Split a line in lower case into tokens, without filler such as "please". Raises Refused.

    >>> [token.text for token in tokens_of("give me a nickel on the hard six, please", None)]
    ['bet', '$5', 'hard', '6']
    """
    words, tokens = _with_marked_amounts(_with_digits(_tidied(line), point)).split(), list[PhraseToken]()
    at = 0
    while at < len(words):
        ends = range(min(len(words), at + _LONGEST), at, -1)
        end = next((end for end in ends if " ".join(words[at:end]) in _TOKENS), at + 1)
        said, before, after = " ".join(words[at:end]), words[at - 1] if at else "", words[end : end + 1]
        is_preposition = said == "on" and before not in ("", "and") and after not in ([], ["and"])
        if not (is_preposition or _FILLER.fullmatch(said) or (said == "bet" and at and before != "and")):
            tokens.append(_TOKENS.get(said) or _read_token(said, before))
        at = end
    while tokens and tokens[-1].role is Role.AND:
        tokens.pop()
    return tokens


def _read_token(word: str, before: str) -> PhraseToken:
    if word in _bet_names():
        return PhraseToken(Role.BET, word)
    if found := re.fullmatch(r"(\d{1,9})(u|x|s?)", word):
        is_number = found[2] == "s" or before in ("the", "my", "on")
        role = {"u": Role.UNITS, "x": Role.MULTIPLE}.get(found[2], Role.NUMBER if is_number else Role.FIGURE)
        return PhraseToken(role, word, int(found[1]))
    if re.match(r"[-+$€£.]*\d", word):
        return PhraseToken(Role.AMOUNT, word, parse_amount(word))
    return PhraseToken(Role.UNKNOWN, word)


_bet_names = cache(bet_names)


def _tidied(line: str) -> str:
    """Drop the punctuation, but keep the hyphens of a bet's name and the commas of an amount."""
    line = line.translate(str.maketrans("\u2010\u2011–—−×", "-----x", "'’‘\"!?"))
    line = re.sub(_LIST_OF_NUMBERS, lambda found: found[0].replace(",", " and "), line.rstrip(". "))
    line = re.sub(r"[;&+/]|,(?!\d)|(?<!\d),|\.(?= )", " and ", line)
    words = (
        word if word in _bet_names() else re.sub(r"(?<=\w)-(?=\w)|(?<=[a-z]{2})(?=\d)", " ", word)
        for word in line.split()
    )
    line = re.sub(r"\band(?: and)+\b", "and", " ".join(words))
    line = re.sub(r"\b(add (?:(?!and\b)\S+ ){1,3})to\b", r"\1on", line)
    line = re.sub(r"\b(?:the|my) red\b", "big red", line)
    line = re.sub(
        rf"\b(?:keep|leave) ({_IN_ONE_CALL})(?=(?:working|on|off)(?:$| and| on | for ))", r"\1", line
    )
    line = re.sub(r"\bdrop (?=the|my)", "regress " if " to " in line else "take down ", line)
    return re.sub(
        rf"\b(?:take|give me|gimme|get|have|want) ({_IN_ONE_CALL})back\b(?! on| up| it| me| line)",
        r"take down \1",
        line,
    )


def _with_digits(line: str, point: int | None) -> str:
    """Write spelled numbers and "the point" as digits. "Two" stays a word where it names the bet."""
    line = re.sub(rf"\b({_TENS}) ({_ONES})\b", lambda m: str(_SPELLED[m[1]] + _SPELLED[m[2]]), line)
    line = re.sub(rf"\b({_ALSO_BETS})(?= (?:{_COUNTED}))", lambda m: str(_SPELLED[m[1]]), line)
    line = re.sub(rf"\b(for|by|to|hop) ({_ALSO_BETS})\b", lambda m: f"{m[1]} {_SPELLED[m[2]]}", line)
    line = re.sub(
        rf"\b(?!{_ALSO_BETS})({'|'.join(_SPELLED)})(e?s)?\b",
        lambda m: f"{_SPELLED[m[1]]}{'s' * bool(m[2])}",
        line,
    )
    line = re.sub(r"\b(?:(\d) )?hundred\b", lambda m: f"{m[1] or 1}00", line)
    for pattern, reason in _REFUSED.items():
        if re.search(pattern, line):
            raise Refused(reason, "not-offered")
    line = re.sub(r" on (?:the )?come ?out\b", " working", line).replace("working working", "working")
    if point is None and re.search(r"\bpoint\b", line):
        raise Refused("There is no point yet: the next roll is a come-out.")
    return re.sub(r"\b(?:the )?point\b", f"the {point}", line)


def _with_marked_amounts(line: str) -> str:
    """Put a $ on digits that can only be money, a u on a count of units, and an x on a multiple."""
    line = re.sub(r"\$ (?=\d)", "$", line)
    line = re.sub(r"(?<=\d) (?:\$|dollars?|bucks?)(?!\S)", "$", line)
    chips = "|".join(_CHIPS)
    line = re.sub(rf"\b(\d{{1,9}}) ({chips})s\b", lambda m: f"${int(m[1]) * _CHIPS[m[2]]}", line)
    line = re.sub(rf"(?<!big )\b({chips})\b", lambda m: f"${_CHIPS[m[1]]}", line)
    line = re.sub(r"\b(\d+) units\b|\b(?:1 )?unit\b", lambda m: f"{m[1] or 1}u", line)
    line = re.sub(r"(?<=\d) (?:x|times)\b", "x", line)
    line = re.sub(rf"\b({'|'.join(_MULTIPLES)})(?= odds)", lambda m: f"{_MULTIPLES[m[1]]}x", line)
    line = re.sub(r"\b(for|by|to|at|like) (\d+)(?!\S)", r"\1 $\2", line)
    line = re.sub(rf"({_DIGITS})(?= (?:each|apiece|total|more)\b)", r"$\1", line)
    if "$" not in line:
        line = re.sub(rf"(?<!the )({_DIGITS})(?= (?:on|off|from) (?!and\b))", r"$\1", line)
    return line


def words_at(house: House) -> list[str]:
    """List the words of the bets and calls at a table, without those of bets that it does not offer."""

    def offered(token: PhraseToken) -> bool:
        if token.role is Role.KIND and token.text not in ("odds", "hop-hard", "lay-odds"):
            return any(name.startswith(token.text) for name in house.bets)
        if token.role is Role.BET:
            return token.text in house.bets
        return token.text != "lay-odds" or "dont-pass-odds" in house.bets

    said = (word for words, token in _TOKENS.items() if offered(token) for word in words.split())
    return sorted({*(word for word in said if len(word) > 1), "unit", "point", *house.bets})


def unknown_word(word: str, known: Collection[str]) -> Refused:
    """Build the refusal of a word, with the nearest of the known words if one is close."""
    from difflib import get_close_matches

    if word in known:
        return Refused(f'{quoted(word)} cannot be used like that. "help" lists what you can say here.')
    close = get_close_matches(word, known, 1, 0.75)
    hint = f'Did you mean "{close[0]}"?' if close else '"help" lists what you can say here.'
    return Refused(f"{quoted(word)} is an unknown word. {hint}")
