"""Reading a system from its text, with a helpful message for each mistake."""

import re
from collections.abc import Iterable
from contextlib import suppress

from game.records.decoding import LONGEST_LINE, TOO_LONG
from game.rules.money import parse_amount, plain, quoted
from game.rules.refusal import Refused
from game.systems.groups import GROUPS
from game.systems.language import grammar
from game.systems.language.guess import guess_line
from game.systems.language.words import (
    ARITHMETIC,
    BETS,
    COUNTER,
    FAMILIES,
    HEADERS,
    KEYWORDS,
    LIST,
    NO_NAMES,
    UNKNOWN,
    Mistake,
    Names,
    Word,
    fold,
    hundredths,
    nearest,
    read_name,
    spell,
    split,
)
from game.systems.model import IT, MOST_IN_A_LIST, PER_BET_WORDS, BetAction, Number, Rule, System, terms_of

LARGEST_FILE = 64 * 1024
MOST_LINES = 100
MOST_COUNTERS = 20
MOST_LISTS = 4
MOST_OPERATORS = 30
LONGEST_NAME = 60
_LONGEST_GUESS = 160
TOO_LARGE = "A system's file can be 64 KB at most."

_KIND_DESCRIPTIONS = {
    "BET": "a bet",
    "GROUP": 'a group such as "inside"',
    "NUMBER": "a number",
    "UNITS": 'units such as "2u"',
    "TIMES": 'odds such as "2x"',
    "COUNTER": "a counter",
    "LIST": "a list",
    "SIGN": 'a sign such as ">="',
    **{
        kind: ", ".join(f'"{word}"' for word in KEYWORDS if KEYWORDS[word] == kind)
        for kind in KEYWORDS.values()
        if kind not in ("ALWAYS", "MEASURE", "LENGTH")
    },
    "VALUE": 'a value such as "profit"',
    "COMES": '"comes"',
    "PLUS": 'arithmetic such as "+"',
    "CLOSE": '")"',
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
            lines.append(read_line(written, headers.names, number))
    except Mistake as mistake:
        raise Mistake(mistake.cause, mistake.word, number) from None
    if not lines:
        raise Mistake('The system has no rules. A line such as "keep pass 1u" would fit.')
    title = headers.name or tidy(name)[:LONGEST_NAME]
    counters = tuple(name for name, kind in headers.names.items() if kind == COUNTER)
    return System(title, tuple(lines), " ".join(headers.about), headers.unit, counters, tuple(headers.lists))


def tidy(text: str) -> str:
    """Remove unprintable characters, and collapse runs of spaces."""
    return " ".join("".join(char for char in text if char.isprintable() or char.isspace()).split())


class _Headers:
    """The header lines read so far."""

    def __init__(self) -> None:
        self.name = ""
        self.about: list[str] = []
        self.unit: int | None = None
        self.names: dict[str, str] = {}
        self.lists: list[tuple[str, tuple[int, ...]]] = []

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
        elif word == "list":
            self.lists.append(read_list(rest))
            self._declare(self.lists[-1][0], LIST, MOST_LISTS)
        else:
            for name in rest.replace(",", " ").split():
                self._declare(read_name(name, "counter"), COUNTER, MOST_COUNTERS)

    def _declare(self, name: str, kind: str, most: int) -> None:
        if name in self.names and LIST in (kind, self.names[name]):
            raise Mistake(f"{quoted(name)} is the name of a {self.names[name].lower()} already.", name)
        self.names[name] = kind
        if list(self.names.values()).count(kind) > most:
            raise Mistake(f"A system can have {most} {kind.lower()}s at most.", kind.lower())


def read_list(text: str) -> tuple[str, tuple[int, ...]]:
    """Read the name and the numbers that follow `list`, or raise Mistake."""
    name, _, rest = text.replace(":", " ").strip().partition(" ")
    if found := re.search(r"\d+,\d{3}\b", rest):
        raise Mistake(f"{quoted(found[0])} is ambiguous in a list: put spaces between its numbers.", found[0])
    name, words = (
        read_name(name, "list"),
        [word for each in rest.replace(",", " ").split() for word in split(each)],
    )
    for word in words:
        if word.kind != "NUMBER":
            raise Mistake(f'{quoted(word.text)} is not a plain number, as in "list {name} 1 2 3".', word.text)
    if len(words) > MOST_IN_A_LIST:
        raise Mistake(f"A list can have {MOST_IN_A_LIST} numbers at most.", name)
    return name, tuple(hundredths(word.text) for word in words)


def read_unit(text: str) -> int:
    """Read a unit as cents, or raise Mistake."""
    try:
        cents = parse_amount(text)
    except Refused as error:
        raise Mistake(error, text) from None
    if not cents:
        raise Mistake("The unit must be above zero.", text)
    return cents


def read_line(text: str, names: Names = NO_NAMES, number: int = 0) -> Rule:
    """Read one rule, or raise Mistake. If the line that was meant can be guessed, the message gives it."""
    try:
        return _read_rule(text, names, number)
    except Mistake as mistake:
        if meant := _line_meant(text, names):
            raise Mistake(
                f'{mistake.cause.partition(". ")[0].rstrip(".")}. Did you mean "{meant}"?', mistake.word
            ) from None
        raise


def _line_meant(text: str, names: Names) -> str | None:
    if len(text) <= _LONGEST_GUESS and (guess := guess_line(text)) != fold(text):
        lacks_subject = guess.startswith("press it ")
        with suppress(Mistake):
            return _read_rule(f"when across won: {guess}" if lacks_subject else guess, names, 0).text
    return None


def _read_rule(text: str, names: Names, number: int) -> Rule:
    words = split(text, names)
    if sum(word.text in ARITHMETIC for word in words) > MOST_OPERATORS:
        raise Mistake(f"A line can have {MOST_OPERATORS} arithmetic signs and brackets at most.")
    try:
        rule = Rule(number, spell(words), *grammar.parse(words))
    except grammar.Misplaced as misplaced:
        raise explain(words, misplaced.index, names) from None
    subjects = rule.subjects()
    if rule.uses_it() and (not subjects or any(IT in subject.bets.names for subject in subjects)):
        raise Mistake('"it" needs bets that won or lost, as in "when inside won: press it".', IT)
    for action in rule.actions:
        if isinstance(action, BetAction):
            _check_amount(action, rule)
    return rule


def _check_amount(action: BetAction, rule: Rule) -> None:
    if not action.amount:
        return
    for term in (term for rung in action.amount.rungs for term in terms_of(rung)):
        of = term.of if isinstance(term, Number) else ""
        if action.amount.split == "total" and (term in PER_BET_WORDS or of in ("x", "chip")):
            raise Mistake('"total" needs a sum in dollars or units, as in "keep inside 66 total".', "total")
        is_odds = any("odds" in name for name in rule.names_in(action.bets))
        if isinstance(term, Number) and of == "x" and not is_odds:
            word = f"{plain(term.hundredths)}x"
            raise Mistake(f'"{word}" is for odds only: units such as "{word[:-1]}u" would fit.', word)


def explain(words: list[Word], index: int, names: Names) -> Mistake:
    """Say what is wrong with the word at an index, or with stopping there, and what would fit."""
    kinds = grammar.kinds_after(words[:index])
    if not any(word.text in ("won", "lost") for word in words[:index]):
        kinds.discard("IT")
    covered = {"COMES"} if "GROUP" in kinds else set()
    covered |= {"LIST_END"} if "VALUE" in kinds else set()
    fitting = (text for kind, text in _KIND_DESCRIPTIONS.items() if kind in kinds - covered)
    fits = f"What would fit: {_either(fitting)}."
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
    left, minus, right = word.rpartition("-")
    halves = split(f"{left} {right}", names) if minus and left and right and "VALUE" in kinds else []
    if halves and all(half.kind in ("NUMBER", "UNITS", "VALUE", COUNTER) for half in halves):
        return Mistake(f"To subtract, put spaces around the minus: {quoted(f'{left} - {right}')}.", word)
    candidates = [
        *(word for word, kind in {**KEYWORDS, **names}.items() if kind in kinds),
        *((*BETS, *GROUPS) if "BET" in kinds else ()),
        *(() if index else HEADERS),
    ]
    if meant := nearest(fold(word), candidates):
        return Mistake(f'{quoted(word)} is an unknown word. Did you mean "{meant}"?', word)
    if "COUNTER" in kinds and word[0].isalpha():
        fits = f"If it is a counter, add the line {quoted(f'counter {word}')}. {fits}"
    if "LIST" in kinds and word[0].isalpha():
        fits = f"If it is a list, add a line such as {quoted(f'list {word} 1 2 3')}."
    return Mistake(f"{quoted(word)} is an unknown word. {fits}", word)


def _either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last
