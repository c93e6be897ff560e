"""The words that may come next in a line, so that it can be written without typing."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from game.rules.house import House
from game.systems.groups import GROUPS, offered
from game.systems.language import grammar
from game.systems.language.reader import explain, read_line
from game.systems.language.words import FAMILIES, KEYWORDS, RESERVED, SIGNS, Mistake, Word, fold, spell, split

FRESH_COUNTERS = ("hits", "losses", "step")
"""Offered after `set` and `add`, which declare them."""
_COMMON = ("pass", "odds", "come", "place-", "inside", "across", "field", "dont-pass", "dont-come", "hard-")
_FAMILY = re.compile(r"[a-z-]+-(?=\d+(-\d)?$)")
_UNITS = ("1u", "2u", "3u", "4u", "5u", "8u", "10u")
_MONEY = ("0", "10u", "20u", "-10u", "-20u", "50", "100", "200", "-100", "-200")
_MONEY_WORDS = ("profit", "hand-profit", "drawdown", "stake")


class Suggestions(NamedTuple):
    """What can be done with a line so far."""

    words: list[str]
    """One that ends in a hyphen opens a family of bets."""
    stem: str
    """The line without the word that is half typed."""
    mistake: Mistake | None
    """Why the line cannot stand as it is."""
    stuck: bool = False
    """Whether nothing that is added could mend it."""

    def choose(self, word: str) -> str:
        """The line with one of the words."""
        joined = f"{self.stem}{word}" if word in (":", ",") else f"{self.stem} {word}".lstrip()
        return joined if word.endswith("-") else f"{joined} "


def counters_of(text: str, counters: Collection[str]) -> list[str]:
    """These counters, and any other that the line sets or adds to."""
    named = re.findall(r"(?:^|[:,])\s*(?:set|add)\s+([^\W\d_][\w-]*)\s", fold(text))
    fresh = [name for name in dict.fromkeys(named) if name not in counters and name not in RESERVED]
    return [*counters, *fresh]


def offer(text: str, counters: Collection[str], house: House) -> Suggestions:
    """Look at a line as it is being written.

    >>> from game.rules.house import HOUSES
    >>> offer("when point ma", (), HOUSES["casino"]).words
    ['made']
    """
    counters = counters_of(text, counters)
    try:
        read_line(text, counters)
        mistake = None
    except Mistake as error:
        mistake = error
    try:
        words = split(text, counters)
        typed = words.pop().text if words and _half_typed(text, words) else ""
        choices = list(dict.fromkeys(_choices(words, counters, house)))
    except Mistake as error:
        return Suggestions([], text, error, stuck=True)
    except grammar.Misplaced as misplaced:
        return Suggestions([], text, explain(split(text, counters), misplaced.index, counters), stuck=True)
    matching = _gather([word for word in choices if word.startswith(typed)], typed)
    naming = bool(words) and words[-1].text in ("set", "add") and not text[-1].isspace()
    return Suggestions(matching, spell(words), mistake, stuck=bool(mistake) and not matching and not naming)


def _half_typed(text: str, words: Sequence[Word]) -> bool:
    last = words[-1]
    if last.text in FAMILIES or last.text.endswith("-"):
        return last.kind not in grammar.kinds_after(words[:-1])
    return not text[-1].isspace() and last.kind not in grammar.kinds_after(words[:-1])


def _gather(words: list[str], typed: str) -> list[str]:
    """Fold each family of numbered bets into one choice, until its name has been typed."""

    def family(word: str) -> str:
        found = _FAMILY.match(word)
        return found[0] if found and word != "any-7" and not typed.startswith(found[0][:-1]) else word

    return list(dict.fromkeys(map(family, words)))


def _choices(words: Sequence[Word], counters: Collection[str], house: House) -> Iterator[str]:
    kinds, texts = grammar.kinds_after(words), [word.text for word in words]
    start = max(
        (index + 1 for index, text in enumerate(texts) if text in (":", ",", "and", "when")), default=0
    )
    clause = texts[start:]
    after_bets = bool(words) and words[-1].kind in ("BET", "GROUP", "IT")
    decided = [index for index, text in enumerate(texts) if text in ("won", "lost")]
    has_subject = any("not" not in " ".join(texts[:index]).split(" and ")[-1].split() for index in decided)

    yield from (sign for kind, sign in (("COLON", ":"), ("COMMA", ",")) if kind in kinds)
    if "IT" in kinds and has_subject and "it" not in clause:
        yield "it"
    if "MAX" in kinds and any("odds" in word for word in clause):
        yield "max"
    if "SIGN" in kinds:
        yield from SIGNS
    numbers = list(_numbers(kinds, clause, house))
    keywords = [word for word in KEYWORDS if word.upper().replace("-", "_") in kinds]
    keywords = [word for word in keywords if word not in ("it", "always")]
    if clause[:1] in (["keep"], ["make"], ["press"]) and "NUMBER" in kinds and not after_bets:
        yield from (*keywords, *numbers)
    elif after_bets or (texts and texts[-1] in (*SIGNS, "rolled")):
        yield from (*numbers[:3], *keywords, *numbers[3:])
    else:
        yield from keywords
        yield from numbers if clause and clause != ["not"] * len(clause) else ()
    if "COUNTER" in kinds:
        yield from counters
        yield from FRESH_COUNTERS if texts[-1] in ("set", "add") else ()
    if "BET" in kinds:
        groups = [group for group in GROUPS if "GROUP" in kinds and offered(house, [group])]
        yield from sorted((name for name in (*groups, *house.bets) if name not in clause), key=_commonness)


def _commonness(name: str) -> int:
    family = _FAMILY.match(name)
    word = family[0] if family else name
    return _COMMON.index(word) if word in _COMMON else len(_COMMON)


def _numbers(kinds: Collection[str], clause: list[str], house: House) -> Iterator[str]:
    said = [word for word in clause if word != "not"]
    if "NUMBER" not in kinds or not said:
        return
    if said[0] in ("point", "rolled"):
        totals = (
            house.numbers if said[0] == "point" else grammar.HARD_TOTALS if "hard" in said else range(2, 13)
        )
        yield from (str(total) for total in totals if str(total) not in said)
    elif said[0] in ("set", "add"):
        yield from ("0", "1", "2", "3") if said[0] == "set" else ("1", "2", "-1", "-2")
    elif "TIMES" in kinds:
        if any("odds" in word for word in said):
            yield from ("1x", "2x", "3x", "5x")
        yield from (*_UNITS, "1", "5", "10", "25")
    elif said[0] in _MONEY_WORDS:
        yield from (sum for sum in _MONEY if "profit" in said[0] or not sum.startswith("-"))
    else:
        yield from map(str, range(11))
