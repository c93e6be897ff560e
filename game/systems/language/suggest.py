"""The words that may come next in a line, so that it can be written without typing."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.rules.house import House
from game.rules.money import plain
from game.systems.groups import GROUPS, ON_THE_POINT, equal_units, offered
from game.systems.language import grammar
from game.systems.language.reader import HEADER, explain, read_line, read_list
from game.systems.language.words import (
    ARITHMETIC,
    COUNTER,
    FAMILIES,
    KEYWORDS,
    LIST,
    RESERVED,
    SIGNS,
    UNRESERVED,
    Mistake,
    Names,
    Word,
    fold,
    spell,
    split,
)
from game.systems.model import MONEY_WORDS

SUGGESTED_COUNTERS = ("hits", "losses", "step")
"""Offered after `set` and `add`, which declare them."""
SUGGESTED_LISTS = ("line", "steps", "series")
_COMMON = ("pass", "odds", "come", "place-", "inside", "across", "field", "dont-pass", "dont-come", "hard-")
_FAMILY = re.compile(r"[a-z-]+-(?=(\d+(-\d)?|point)$)")
_UNITS = ("1u", "2u", "3u", "4u", "5u", "8u", "10u")
_MONEY = ("0", "10u", "20u", "-10u", "-20u", "50", "100", "200", "-100", "-200")
_VALUE_KINDS = ("VALUE", "MEASURE", "LIST_END", "LENGTH")
_BET_VERBS = ("keep", "make", "press")


class Suggestions(NamedTuple):
    """The words that may follow a partly written line."""

    words: list[str]
    """The words, likeliest first. One that ends in a hyphen, like `place-`, is a family of bets."""
    stem: str
    """The line without the word that is half typed."""
    mistake: Mistake | None
    """Why the line cannot stand as it is."""
    stuck: bool = False
    """Whether the line is wrong in a way that no further word can fix."""

    def choose(self, word: str) -> str:
        """Return the line with one of the words added."""
        joined = f"{self.stem}{word}" if word in (":", ",", ")") else f"{self.stem} {word}".lstrip()
        return joined if word[1:].endswith("-") else f"{joined} "


def with_new_counters(text: str, names: Names) -> dict[str, str]:
    """Return these names, and any new counter that the line sets or adds to."""
    named = re.findall(r"(?:^|[:,])\s*(?:set|add)\s+([^\W\d_][\w-]*)\s", fold(text))
    new = [name for name in named if name not in names and name not in RESERVED | UNRESERVED]
    return {**names, **dict.fromkeys(new, COUNTER)}


def suggest(text: str, names: Names, house: House) -> Suggestions:
    """Return the suggestions for a partly written line.

    >>> from game.rules.house import HOUSES
    >>> suggest("when point ma", {}, HOUSES["casino"]).words
    ['made']
    """
    if (header := HEADER.fullmatch(text.strip())) and header[1].lower() == "list":
        return _suggest_list(text, header[2], names)
    names = with_new_counters(text, names)
    try:
        read_line(text, names)
        mistake = None
    except Mistake as error:
        mistake = error
    try:
        words = split(text, names)
        typed = words.pop().text if words and _half_typed(text, words) else ""
        choices = list(dict.fromkeys(_choices(words, names, house)))
    except Mistake as error:
        return Suggestions([], text, error, stuck=True)
    except grammar.Misplaced as misplaced:
        return Suggestions([], text, explain(split(text, names), misplaced.index, names), stuck=True)
    matching = _group_families([word for word in choices if word.startswith(typed)], typed)
    naming = bool(words) and words[-1].text in ("set", "add") and not text[-1].isspace()
    return Suggestions(matching, spell(words), mistake, stuck=bool(mistake) and not matching and not naming)


def _suggest_list(text: str, rest: str, names: Names) -> Suggestions:
    """A list's header line has a name and then numbers."""
    if not rest:
        free = [name for name in SUGGESTED_LISTS if name not in names]
        return Suggestions(free, "list", Mistake('"list" needs a name after it.'))
    try:
        read_list(rest)
    except Mistake as mistake:
        return Suggestions([], text, mistake, stuck=True)
    return Suggestions([str(number) for number in range(1, 11)], text.strip(), None)


def _half_typed(text: str, words: Sequence[Word]) -> bool:
    last = words[-1]
    if last.text in FAMILIES or last.text[1:].endswith("-"):
        return last.kind not in grammar.kinds_after(words[:-1])
    return not text[-1].isspace() and last.kind not in grammar.kinds_after(words[:-1])


def _group_families(words: list[str], typed: str) -> list[str]:
    """Fold each family of numbered bets into one choice, until its name has been typed."""

    def family(word: str) -> str:
        found = _FAMILY.match(word)
        return found[0] if found and word != "any-7" and not typed.startswith(found[0][:-1]) else word

    return list(dict.fromkeys(map(family, words)))


def _choices(words: Sequence[Word], names: Names, house: House) -> Iterator[str]:
    """Yield the words that the grammar accepts next and that make sense there, likeliest first."""
    texts = [word.text for word in words]
    clause = _last_clause(words)
    kinds = grammar.kinds_after(words) - _senseless(words, clause, names)
    numbers = list(_numbers(kinds, clause, house))
    if texts[-1:] == ["or"] and "and" in _joiners(words):
        yield from numbers
        return
    keywords = [word for word, kind in KEYWORDS.items() if kind in kinds and word not in names]
    values = [word for word in keywords if KEYWORDS[word] in _VALUE_KINDS]
    keywords = [word for word in keywords if word not in values]
    after_bets = bool(words) and words[-1].kind in ("BET", "GROUP", "COMES", "IT")
    is_amount = bool(clause) and clause[0] in _BET_VERBS

    yield from (sign for kind, sign in (("CLOSE", ")"), ("COLON", ":"), ("COMMA", ",")) if kind in kinds)
    yield from ["it"] if "IT" in kinds else []
    yield from ["max"] if "max" in keywords and any("odds" in word for word in clause) else []
    yield from SIGNS if "SIGN" in kinds else []
    if after_bets and is_amount and "NUMBER" in kinds:
        yield from numbers[:3]
        yield from _totals(clause, names, house)
        yield from ("1 chip", "2 chips") if names.keys().isdisjoint({"chip", "chips"}) else ()
    elif texts and texts[-1] in (*SIGNS, "rolled", "or"):
        yield from numbers[:3]
    yield from (*keywords, *numbers)
    yield from ["list"] if not words else []
    yield from (name for name, kind in names.items() if kind in kinds)
    yield from SUGGESTED_COUNTERS if texts[-1:] in (["set"], ["add"]) and COUNTER in kinds else ()
    yield from [] if is_amount and "BET" in kinds else values
    if "BET" in kinds:
        bets = [*(GROUPS if "GROUP" in kinds else ()), *house.bets, *ON_THE_POINT]
        unused = (name for name in bets if name not in (*clause, *names) and offered(house, [name]))
        yield from sorted(unused, key=_commonness)
    elif "COMES" in kinds:
        yield from (name for name in ("comes", "dont-comes") if name not in clause and offered(house, [name]))
    yield from values
    yield from (sign for sign, kind in ARITHMETIC.items() if kind in kinds)


def _last_clause(words: Sequence[Word]) -> list[str]:
    """The words of the condition or action being written, without `not` and brackets.

    An `or` counts as part of a clause that a bare number can continue, such as `point 6 or`.
    """
    clause: list[str] = []
    for word in words:
        takes_numbers = (
            bool(clause) and clause[-1].isdigit() and (clause[0] in ("point", "rolled") or "=" in clause)
        )
        if word.text in (":", ",", "and", "when") or (word.text == "or" and not takes_numbers):
            clause = []
        elif clause[-1:] == ["or"] and word.kind != "NUMBER":
            clause = [] if word.text in ("not", "(") else [word.text]
        elif word.text not in ("not", "("):
            clause.append(word.text)
    return clause


def _joiners(words: Sequence[Word]) -> set[str]:
    """Which of `and` and `or` join the conditions inside the innermost open bracket."""
    levels: list[set[str]] = [set()]
    for word, following in pairwise(words):
        if word.kind == "OPEN":
            levels.append(set())
        elif word.kind == "AND" or (word.kind == "OR" and following.kind != "NUMBER"):
            levels[-1].add(word.text)
        if following.kind == "CLOSE":
            levels.pop()
    return levels[-1]


def _senseless(words: Sequence[Word], clause: list[str], names: Names) -> set[str]:
    """The kinds of word that the grammar might accept here, but that the reader would then refuse."""
    texts, joiners = [word.text for word in words], _joiners(words)
    decided = [index for index, text in enumerate(texts) if text in ("won", "lost")]
    has_subject = any("not" not in " ".join(texts[:index]).split(" and ")[-1].split() for index in decided)
    per_bet = any(word.kind in ("PER_BET", "TIMES", "CHIP") for word in words[len(words) - len(clause) :])
    unfit = {
        "ALWAYS": True,
        "IT": not has_subject or "it" in clause or (":" not in texts and "or" in joiners),
        "AND": "or" in joiners,
        "OR": "and" in joiners and _last_clause([*words, Word("OR", "or")]) == [],
        "SPLIT": per_bet,
        **({"SIGN": True, "PLUS": True, "STAR": True} if clause[-2:-1] == ["or"] else {}),
        "POINT": "point" in clause[1:],
        **dict.fromkeys(("APPEND", "CROSS_OFF", "RESET", "LIST_END", "LENGTH"), LIST not in names.values()),
    }
    return {kind for kind, is_unfit in unfit.items() if is_unfit}


def _totals(clause: list[str], names: Names, house: House) -> Iterator[str]:
    """The smallest sums that share evenly over a group of place bets at this table, as in `66 total`."""
    if clause[1:] in (["inside"], ["outside"], ["across"]) and "total" not in names:
        bets = offered(house, clause[1:])
        least = -(-house.minimum // min(equal_units(house, bets, 1).values()))
        for count in (least, least + 1, least + 2):
            yield f"{plain(sum(equal_units(house, bets, count).values()))} total"


def _commonness(name: str) -> int:
    family = _FAMILY.match(name)
    word = family[0] if family else name
    return _COMMON.index(word) if word in _COMMON else len(_COMMON)


def _numbers(kinds: Collection[str], clause: list[str], house: House) -> Iterator[str]:
    """The likely numbers at this place."""
    if "NUMBER" not in kinds or not clause:
        return
    first = clause[0]
    if first in ("point", "rolled", "last-roll", "roll-before"):
        totals = (
            house.numbers if first == "point" else grammar.HARD_TOTALS if "hard" in clause else range(2, 13)
        )
        yield from (str(total) for total in totals if str(total) not in clause)
    elif clause[-1] in ("*", "/"):
        yield from ("2", "3", "4", "1u")
    elif first in ("set", "add"):
        yield from ("0", "1", "2", "3") if first == "set" else ("1", "2", "-1", "-2")
    elif "TIMES" in kinds:
        if any("odds" in word for word in clause):
            yield from ("1x", "2x", "3x", "5x")
        yield from (*_UNITS, "1", "5", "10", "25")
    elif first in (*MONEY_WORDS, "stake", "last-result"):
        signed = "profit" in first or first == "last-result"
        yield from (sum for sum in _MONEY if signed or not sum.startswith("-"))
    else:
        yield from map(str, range(11))
