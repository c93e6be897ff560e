"""Reading a system from its text, with a helpful message for each mistake."""

import re
from collections.abc import Collection, Iterable

from game.records.lines import LONGEST_LINE, TOO_LONG
from game.rules.money import parse_amount, plain, quoted
from game.rules.refusal import Refused
from game.systems.groups import GROUPS
from game.systems.language import grammar
from game.systems.language.words import (
    BETS,
    FAMILIES,
    HEADERS,
    KEYWORDS,
    UNKNOWN,
    Mistake,
    Word,
    counter_name,
    fold,
    nearest,
    spell,
    split,
)
from game.systems.model import IT, BetAction, Number, Rule, System

LARGEST_FILE = 64 * 1024
MOST_LINES = 100
MOST_COUNTERS = 20
LONGEST_NAME = 60
TOO_LARGE = "A system's file can be 64 KB at most."

_KIND_DESCRIPTIONS = {
    "BET": "a bet",
    "GROUP": 'a group such as "inside"',
    "NUMBER": "a number",
    "UNITS": 'units such as "2u"',
    "TIMES": 'odds such as "2x"',
    "COUNTER": "a counter",
    "SIGN": 'a sign such as ">="',
    **{word.upper().replace("-", "_"): f'"{word}"' for word in KEYWORDS if word != "always"},
    "COLON": '":"',
    "COMMA": '","',
    grammar.END: "the end of the line",
}
HEADER = re.compile(rf"({'|'.join(HEADERS)})(?:\s*:\s*|\s+|$)(.*)", re.IGNORECASE | re.ASCII | re.DOTALL)


def read_system(text: str, name: str = "My system") -> System:
    """Read a system, or raise Mistake. The name serves if the text gives none.

    >>> read_system("System Flat\\nKEEP pass $5").rules[0].text
    'keep pass 5'
    """
    if len(text) > LARGEST_FILE:
        raise Mistake(TOO_LARGE)
    headers, rules = _Headers(), []
    number = 0
    try:
        for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
            if len(raw) > LONGEST_LINE:
                raise Mistake(TOO_LONG)
            written = tidy(raw.partition("#")[0])
            if header := HEADER.fullmatch(written):
                headers.read(header[1].lower(), header[2])
            elif written:
                rules.append((number, written))
            if len(rules) > MOST_LINES:
                raise Mistake(f"A system can have {MOST_LINES} lines of rules at most.")
        lines = []
        for number, written in rules:
            lines.append(read_line(written, headers.counters, number))
    except Mistake as mistake:
        raise Mistake(mistake.cause, mistake.word, number) from None
    if not lines:
        raise Mistake('The system has no rules. A line such as "keep pass 1u" would fit.')
    title = headers.name or tidy(name)[:LONGEST_NAME]
    return System(title, tuple(lines), " ".join(headers.about), headers.unit, tuple(headers.counters))


def tidy(text: str) -> str:
    """Remove unprintable characters, and collapse runs of spaces."""
    return " ".join("".join(char for char in text if char.isprintable() or char.isspace()).split())


class _Headers:
    """The header lines read so far."""

    def __init__(self) -> None:
        self.name = ""
        self.about: list[str] = []
        self.unit: int | None = None
        self.counters: list[str] = []

    def read(self, word: str, rest: str) -> None:
        if not rest:
            wanted = {"about": "a description", "unit": "an amount"}.get(word, "a name")
            raise Mistake(f'"{word}" needs {wanted} after it.', word)
        if (word == "system" and self.name) or (word == "unit" and self.unit):
            raise Mistake(f'There is a "{word}" line already.', word)
        if word == "system":
            if len(rest) > LONGEST_NAME:
                raise Mistake(f"A system's name can have {LONGEST_NAME} characters at most.", word)
            self.name = rest
        elif word == "about":
            self.about.append(rest)
        elif word == "unit":
            self.unit = read_unit(rest)
        else:
            names = map(counter_name, rest.replace(",", " ").split())
            self.counters = list(dict.fromkeys([*self.counters, *names]))
            if len(self.counters) > MOST_COUNTERS:
                raise Mistake(f"A system can have {MOST_COUNTERS} counters at most.", word)


def read_unit(text: str) -> int:
    """Read a unit as cents, or raise Mistake."""
    try:
        cents = parse_amount(text)
    except Refused as error:
        raise Mistake(error, text) from None
    if not cents:
        raise Mistake("The unit must be above zero.", text)
    return cents


def read_line(text: str, counters: Collection[str] = (), number: int = 0) -> Rule:
    """Read one rule, or raise Mistake."""
    words = split(text, counters)
    try:
        line = Rule(number, spell(words), *grammar.parse(words))
    except grammar.Misplaced as misplaced:
        raise explain(words, misplaced.index, counters) from None
    subject = line.subject()
    if line.uses_it() and (subject is None or IT in subject.bets.names):
        raise Mistake('"it" needs bets that won or lost, as in "when inside won: press it".', IT)
    for action in line.actions:
        if isinstance(action, BetAction) and action.amount:
            names = [*action.bets.names, *(subject.bets.names if subject and IT in action.bets.names else ())]
            times = [rung for rung in action.amount.rungs if isinstance(rung, Number) and rung.of == "x"]
            if times and not any("odds" in name for name in names):
                word = f"{plain(times[0].hundredths)}x"
                raise Mistake(f'"{word}" is for odds only: units such as "{word[:-1]}u" would fit.', word)
    return line


def explain(words: list[Word], index: int, counters: Collection[str]) -> Mistake:
    """Say what is wrong with the word at an index, or with stopping there, and what would fit."""
    kinds = grammar.kinds_after(words[:index])
    if index == 0 or words[index - 1].text in (":", ","):
        kinds.discard("ALWAYS")
    if not any(word.text in ("won", "lost") for word in words[:index]):
        kinds.discard("IT")
    fits = f"What would fit: {_either(words for kind, words in _KIND_DESCRIPTIONS.items() if kind in kinds)}."
    if index == len(words):
        last = words[-1].text if words else ""
        return Mistake(f"The line stops short after {quoted(last)}. {fits}", last)
    kind, word = words[index]
    if kind != UNKNOWN:
        place = f"follow {quoted(words[index - 1].text)}" if index else "start a line"
        return Mistake(f"{quoted(word)} cannot {place}. {fits}", word)
    if word in FAMILIES:
        numbers = sorted(int(name.partition("-")[2]) for name in BETS if name.startswith(f"{word}-"))
        if "BET" in kinds:
            return Mistake(f'"{word}" needs its number: {_either(map(str, numbers))}.', word)
        return Mistake(f'"{word}" needs an action before it, as in "keep {word} 6 1u". {fits}', word)
    candidates = [
        *(keyword for keyword in KEYWORDS if keyword.upper().replace("-", "_") in kinds),
        *((*BETS, *GROUPS) if "BET" in kinds else ()),
        *(counters if "COUNTER" in kinds else ()),
        *(() if index else HEADERS),
    ]
    if meant := nearest(fold(word), candidates):
        return Mistake(f'{quoted(word)} is an unknown word. Did you mean "{meant}"?', word)
    if "COUNTER" in kinds and word[0].isalpha():
        fits = f"If it is a counter, add the line {quoted(f'counter {word}')}. {fits}"
    return Mistake(f"{quoted(word)} is an unknown word. {fits}", word)


def _either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last
