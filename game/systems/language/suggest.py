"""The words that may come next in a line, and their meanings, so that it can be written without typing."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from game.rules.house import House
from game.systems.groups import GROUPS, offered
from game.systems.language import grammar
from game.systems.language.reader import explain, read_line
from game.systems.language.words import FAMILIES, KEYWORDS, RESERVED, SIGNS, Mistake, Word, fold, spell, split

SUGGESTED_COUNTERS = ("hits", "losses", "step")
"""Offered after `set` and `add`, which declare them."""
_COMMON = ("pass", "odds", "come", "place-", "inside", "across", "field", "dont-pass", "dont-come", "hard-")
_FAMILY = re.compile(r"[a-z-]+-(?=\d+(-\d)?$)")
_UNITS = ("1u", "2u", "3u", "4u", "5u", "8u", "10u")
_MONEY = ("0", "10u", "20u", "-10u", "-20u", "50", "100", "200", "-100", "-200")
_MONEY_WORDS = ("profit", "hand-profit", "drawdown", "stake")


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
        joined = f"{self.stem}{word}" if word in (":", ",") else f"{self.stem} {word}".lstrip()
        return joined if word.endswith("-") else f"{joined} "


def counters_of(text: str, counters: Collection[str]) -> list[str]:
    """These counters, and any other that the line sets or adds to."""
    named = re.findall(r"(?:^|[:,])\s*(?:set|add)\s+([^\W\d_][\w-]*)\s", fold(text))
    fresh = [name for name in dict.fromkeys(named) if name not in counters and name not in RESERVED]
    return [*counters, *fresh]


def suggest(text: str, counters: Collection[str], house: House) -> Suggestions:
    """Return the suggestions for a partly written line.

    >>> from game.rules.house import HOUSES
    >>> suggest("when point ma", (), HOUSES["casino"]).words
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
    matching = _group_families([word for word in choices if word.startswith(typed)], typed)
    naming = bool(words) and words[-1].text in ("set", "add") and not text[-1].isspace()
    return Suggestions(matching, spell(words), mistake, stuck=bool(mistake) and not matching and not naming)


def _half_typed(text: str, words: Sequence[Word]) -> bool:
    last = words[-1]
    if last.text in FAMILIES or last.text.endswith("-"):
        return last.kind not in grammar.kinds_after(words[:-1])
    return not text[-1].isspace() and last.kind not in grammar.kinds_after(words[:-1])


def _group_families(words: list[str], typed: str) -> list[str]:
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
        yield from SUGGESTED_COUNTERS if texts[-1] in ("set", "add") else ()
    if "BET" in kinds:
        groups = [group for group in GROUPS if "GROUP" in kinds and offered(house, [group])]
        yield from sorted((name for name in (*groups, *house.bets) if name not in clause), key=_commonness)


def _commonness(name: str) -> int:
    family = _FAMILY.match(name)
    word = family[0] if family else name
    return _COMMON.index(word) if word in _COMMON else len(_COMMON)


def _numbers(kinds: Collection[str], clause: list[str], house: House) -> Iterator[str]:
    written = [word for word in clause if word != "not"]
    if "NUMBER" not in kinds or not written:
        return
    if written[0] in ("point", "rolled"):
        totals = (
            house.numbers
            if written[0] == "point"
            else grammar.HARD_TOTALS
            if "hard" in written
            else range(2, 13)
        )
        yield from (str(total) for total in totals if str(total) not in written)
    elif written[0] in ("set", "add"):
        yield from ("0", "1", "2", "3") if written[0] == "set" else ("1", "2", "-1", "-2")
    elif "TIMES" in kinds:
        if any("odds" in word for word in written):
            yield from ("1x", "2x", "3x", "5x")
        yield from (*_UNITS, "1", "5", "10", "25")
    elif written[0] in _MONEY_WORDS:
        yield from (sum for sum in _MONEY if "profit" in written[0] or not sum.startswith("-"))
    else:
        yield from map(str, range(11))


MEANINGS = {
    "when": "Starts a condition: the line acts only while it holds.",
    ":": "Ends the conditions. What to do comes next.",
    ",": "Adds another thing to do on this line.",
    "and": "Adds another condition. All of them must hold.",
    "or": "Adds another number. Any of them will do.",
    "not": "Turns the next condition round.",
    "keep": "Puts a bet up if it is not up already.",
    "make": "Puts a bet up, raises it or lowers it, to exactly an amount.",
    "press": "Raises a bet that is up: it doubles, unless you give an amount to add.",
    "take": "Takes a bet down.",
    "move": "Carries one bet's stake to another bet.",
    "to": "The bet that gets the stake comes next.",
    "on": 'Calls bets on, so that they work on the come-out too. After "point": a point is on.',
    "off": 'Calls bets off, so that they neither win nor lose. After "point": this is a come-out.',
    "auto": "Takes a call back: the bets work as they usually do.",
    "set": 'Sets a counter to a number. After "point": the last roll set the point.',
    "add": "Adds a number to a counter. A counter starts at 0.",
    "leave": "Ends the visit. Line and come bets are played out, and the rest come down.",
    "point": "The puck: on, off, on some number, just set or just made.",
    "made": "The last roll made the point.",
    "rolled": "What the last roll was.",
    "hard": "A pair that makes 4, 6, 8 or 10.",
    "seven-out": "The last roll ended the shooter's hand.",
    "new": "A new shooter, who has not rolled yet.",
    "shooter": "A new shooter, who has not rolled yet.",
    "won": "The last roll won any of these bets.",
    "lost": "The last roll lost any of these bets.",
    "it": "Whichever bet has just won, or lost.",
    "except": "Leaves out the bets on the point's number.",
    "max": "As much as the table allows.",
    "win": "Exactly what the last roll won on that bet: a parlay.",
    "half-win": "Half of what the last roll won on that bet, rounded up.",
    "by": "Makes the amounts a ladder. A counter picks the rung, and 0 is the first.",
    "profit": "Dollars won since you sat down; below zero if you are behind.",
    "hand-profit": "Dollars won since the last seven-out.",
    "drawdown": "Dollars under your highest balance.",
    "hand": "How many times this shooter has rolled.",
    "count": "How many of some bets are up.",
    "stake": "The dollars on some bets.",
    "wins": "How often some bets have won under this shooter.",
    "odds": "The odds behind every line and come bet that has its number.",
    "inside": "Place bets on 5, 6, 8 and 9.",
    "outside": "Place bets on 4, 5, 9 and 10.",
    "across": "Place bets on every number.",
    "comes": "Your come bets: the one in the box, and those on numbers.",
    "dont-comes": "Your don't come bets: the one in the box, and those on numbers.",
    "hard-ways": "Hard 4, 6, 8 and 10.",
    "buys": "Buy bets on every number.",
    "lays": "Lay bets against every number.",
    "=": "Is exactly.",
    "!=": "Is anything but.",
    ">=": "Is at least.",
    "<=": "Is at most.",
    ">": "Is more than.",
    "<": "Is less than.",
}
_ENDINGS = {
    "u": "So many units. A unit is the table's minimum, unless you set another.",
    "x": "So many times the flat bet.",
}


def meaning_of(word: str, house: House) -> str:
    """Explain a word. A plain number or a counter needs no explaining."""
    if word in house.bets:
        return f"{house.bets[word].title}: wins {house.bets[word].wins}."
    if word.endswith("-"):
        return "Its number comes next."
    return _ENDINGS.get(word[-1], "") if word[:-1].lstrip("-").isdigit() else MEANINGS.get(word, "")
