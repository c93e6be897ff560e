"""Accounts for every number in a line or a cell: it is a roll, is set aside for a reason, or is unclear."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache

from game.records.roll_logs import vocabulary as words
from game.records.roll_logs.log import LoggedRoll
from game.records.roll_logs.style import ROLL_KINDS, Style
from game.records.roll_logs.table import Cell
from game.records.roll_logs.tokens import (
    Token,
    as_faces,
    as_total,
    as_way,
    date_as_faces,
    tokens_of,
    with_dates_as_faces,
)

ROLL, UNCLEAR, POINT = "roll", "unclear", "point"
"""What the words before a number make of it. Any other verdict is the reason for setting it aside."""
NOTE, LABEL, COUNT, MONEY, RESTATED = (
    "in titles and notes",
    "in labels",
    "in counts and tallies",
    "in bets and money",
    "repeating the roll beside it",
)
_ASIDE = {
    **dict.fromkeys(("date", "time"), "in dates and times"),
    **dict.fromkeys(("money", "signed"), MONEY),
    **dict.fromkeys(("link", "comment", "word"), NOTE),
    "ordinal": LABEL,
    "tallied": COUNT,
}
_NUMERIC = (*ROLL_KINDS, "decimal", "garbled")
_LONGEST_NOTE = 200
_NOT_BARE_TOTALS = re.compile(r"[^0-9,;\t ]")
_NOT_BARE_FACES = re.compile(r"[^1-6,;\t -]|(?<!\d)-|-(?!\d)|(?<!-)\d(?!-)|-\d-")
_BARE = re.compile(r"([0-9-]+) *[,;\t]?|[,;\t]")


@dataclass
class _Line:
    """The tokens of one line, and the cells made of them so far."""

    tokens: Sequence[Token]
    style: Style
    cells: list[Cell] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    """The words since the last number, with ":" and "," for the marks among them."""
    verdict: str = ROLL
    last: int | None = None
    """Which cell has the latest roll."""
    last_at: int = 0
    """Which token that roll was."""
    rolls: int = 0
    fresh: bool = True
    """Whether the next token starts a cell."""
    bracket: int | None = None
    """Which token opened the round bracket that is open."""

    def read(self) -> list[Cell]:
        for at, token in enumerate(self.tokens):
            if token.kind in _NUMERIC:
                self._number(at, token)
            elif token.kind == "break":
                if self.fresh:
                    self.cells.append(Cell(""))
                self.fresh = True
                self.said += [","] * bool(self.said)
            elif self._may_be_faces(at, token):
                self._add(
                    self._unclear(
                        _as_cell("pair", token.text, with_dates_as_faces([token])[0].numbers, Style())
                    )
                )
            elif token.kind == "error" and self.verdict in (COUNT, MONEY):
                self._attach(token, self.verdict)
            elif token.kind == "error":
                self._add(Cell(token.text, typo=token.text))
            else:
                self._other(at, token)
        return self.cells

    def _may_be_faces(self, at: int, token: Token) -> bool:
        """Whether a date is spelled as a spreadsheet spells `3-4`, and stands where a roll would."""
        is_in_place = not self.said and (self.rolls or len(self.tokens) == 1 or self._kind(at - 1) == "break")
        is_short = token.kind == "date" and len(token.numbers) == 1 and " " not in token.text
        return bool(is_short and is_in_place and date_as_faces(token))

    def _add(self, cell: Cell) -> None:
        self.cells.append(cell)
        self.fresh = False

    def _attach(self, token: Token, *aside: str) -> None:
        if self.fresh:
            self._add(Cell(token.text, aside=aside))
        else:
            cell = self.cells[-1]
            text = (cell.text + token.gap + token.text)[:_LONGEST_NOTE]
            self.cells[-1] = cell._replace(text=text, aside=cell.aside + aside)

    def _other(self, at: int, token: Token) -> None:
        word = re.sub("[ -]", "", token.text.lower())
        if token.kind == "word" and self._stands_for_a_roll(at, token, word):
            return
        self._attach(token, *[_ASIDE[token.kind]] if token.numbers else ())
        if token.kind in ("word", "tallied"):
            self.said.append(word if token.kind == "word" else "count")
        elif token.kind in ("colon", "equals", "stop") and self.said:
            self.said.append(":")
        elif token.kind in ("money", "signed", "date", "time") and self.bracket is None:
            self.said, self.verdict = [], ROLL if self.verdict in (MONEY, NOTE, COUNT) else self.verdict
        elif token.text == "(":
            self.bracket = at
        elif token.text == ")" and self.bracket is not None:
            self.bracket, self.said = None, [] if self.rolls else self.said[:1]

    def _stands_for_a_roll(self, at: int, token: Token, word: str) -> bool:
        """Handle a word that may replace a roll or void one, and return whether it was such a word."""
        previous = self.cells[self.last].rolls[-1].total if self.last is not None else None
        alone = not self.said and self.bracket is None and self._kind(at + 1) not in ("word", "colon")
        if word in ("noroll", "nodice", "cocked", "void") and self.last is not None:
            if self.style.single or self.rolls == 1 or self.bracket is not None or not self.fresh:
                self.cells[self.last] = self._unclear(self.cells[self.last])
                self.last = None
        elif alone and word in ("out", "so", "pso", "x") and previous not in (None, 7):
            self._add(self._unclear(Cell(token.text, (LoggedRoll(7),))))
            return True
        elif alone and (self.rolls or len(self.tokens) == 1) and _is_misspelled(word) and previous != 7:
            self._add(Cell(token.text, typo=token.text))
            return True
        return False

    def _kind(self, at: int) -> str:
        return self.tokens[at].kind if 0 <= at < len(self.tokens) else ""

    def _word(self, at: int) -> str:
        return self.tokens[at].text.lower() if self._kind(at) == "word" else ""

    def _unclear(self, cell: Cell) -> Cell:
        if self.style.unclear == "skip" or cell.typo:
            return Cell(cell.text, aside=(NOTE,))
        return cell if self.style.unclear else cell._replace(unclear=cell.text)

    def _number(self, at: int, token: Token) -> None:
        if self._is_label(at, token):
            numbers = token.numbers if token.kind == "pair" else ()
            self._attach(token._replace(text=str(numbers[0])) if numbers else token, LABEL)
            self.said, self.verdict = [], ROLL
            if not numbers:
                return
            token = Token("number", str(numbers[1]), numbers[1:], " ")
        cell = _as_cell(token.kind, token.text, token.numbers, self.style)
        is_one = token.numbers == (1,) and f"{self._word(at + 1)}s" in words.UNITS
        if (is_one or self._word(at + 1) in words.UNITS) and not self.tokens[at + 1].gap.strip():
            counted = self._word(at + 1) not in words.THROWS or self._kind(at + 2) not in (*_NUMERIC, "colon")
            if counted:
                self._attach(token, COUNT)
                return
        if cell.rolls and self._restates(at, token, cell):
            return
        verdict = self._verdict(at, token, cell)
        self.said = []
        if verdict == POINT and cell.rolls:
            self._add(Cell(cell.text, point=cell.rolls[0].total))
        elif verdict not in (ROLL, UNCLEAR):
            self._attach(token, NOTE if verdict == POINT else verdict)
        else:
            self._add(cell if verdict == ROLL else self._unclear(cell))
            if self.cells[-1].rolls:
                self.last, self.last_at, self.rolls = len(self.cells) - 1, at, self.rolls + len(cell.rolls)

    def _is_label(self, at: int, token: Token) -> bool:
        """Whether a number only says which row, shooter or table this is."""
        word, after = self._word(at - 1), self.tokens[at + 1].text if self._kind(at + 1) else ""
        if token.kind == "pair":
            return bool(word) and word in self.style.numbered and " " in token.text
        if token.kind == "number" and after == ")" and self.bracket is None:
            return True
        if token.kind != "number" or (at and not word):
            return False
        if word in self.style.numbered:
            return bool(word) or after in (".", ":", ")")
        if after == ":" and word and word not in ("point", "pt"):
            return True
        listed = self._kind(at + 1) in ROLL_KINDS and token.numbers[0] in range(2, 13)
        return word in words.NUMBERED and not self._is_said_which(at) and not listed

    def _is_said_which(self, at: int) -> bool:
        """Whether the shooter before this number is `next` or `2nd`, and so needs no number."""
        which = ("new", "next", "first", "second", "third", "last")
        return self._word(at - 2) in which or self._kind(at - 2) == "ordinal"

    def _restates(self, at: int, token: Token, cell: Cell) -> bool:
        """Join a token to the roll before it, if it tells that roll again, and return whether it did."""
        if self.last is None or len(cell.rolls) > 1 or at - self.last_at > 4:
            return False
        before, earlier = self.cells[self.last], self.tokens[self.last_at]
        between = [each.text for each in self.tokens[self.last_at + 1 : at]]
        if (
            (
                self.style.counted
                and self.rolls == 1
                and not any(each.numeric for each in self.cells[: self.last])
            )
            and earlier.kind == "number"
            and "" not in self.style.numbered
        ):
            return False
        has_faces = "pair" in (token.kind, earlier.kind)
        closes = self._kind(at + 1) == "close" and between == ["("]
        tied = closes or between in (["="], ["->"], ["=>"], ["→"]) or token.text[0] == "(" != earlier.text[0]
        tied = tied and not between[1:] and "," not in between and (token.kind != earlier.kind)
        alone = len(self.tokens) < 30 and sum(each.kind in ROLL_KINDS for each in self.tokens[at:]) == 1
        alone = alone and self.rolls == 1
        if before.rolls[-1].total != cell.rolls[0].total:
            if has_faces and (tied or (alone and self.style.restated)) and token.kind != earlier.kind:
                text = earlier.text + "".join(
                    each.gap + each.text for each in self.tokens[self.last_at + 1 : at + 1 + closes]
                )
                self.cells[self.last] = Cell(text, typo=text, disagrees=True)
                return True
            return False
        if token.kind == earlier.kind:
            is_same = between[:1] == ["("] and self._kind(at + 1) in ("close", "word")
        elif token.kind == "out":
            is_same = tied or not token.text[0].isdecimal() or alone or "(" in between
        else:
            in_one_field = not {",", ";", "\t", "|"}.intersection(between) and any(
                self._kind(each) == "break" for each in (self.last_at - 1, at + 1)
            )
            is_same = tied or alone or in_one_field or "(" in between or _alternates(self.tokens)
        if is_same:
            best = max(before.rolls[-1], cell.rolls[0], key=lambda roll: (bool(roll.faces), roll.easy))
            self.cells[self.last] = before._replace(rolls=(*before.rolls[:-1], best), number=None)
            self._attach(token, RESTATED)
            self.said = []
        return is_same

    def _verdict(self, at: int, token: Token, cell: Cell) -> str:
        """What a number is, going by the words before it. With none, it is what the one before was."""
        if self.bracket is not None and (self.rolls or self.cells[:-1] or self.bracket or self.said):
            inside = self.tokens[self.bracket + 1 : self.bracket + 30]
            inside = inside[: next((n for n, each in enumerate(inside) if each.kind == "close"), None)]
            if any(each.kind == "word" for each in inside):
                return NOTE
            if len(inside) == 1 and token.kind == "number":
                is_count = token.numbers == (self.rolls,) and self._kind(at + 2) not in _NUMERIC
                if self._kind(at + 2) in ROLL_KINDS and not self.said and not is_count:
                    return ROLL
                return COUNT if is_count and self.rolls > 1 else UNCLEAR
        if self.said:
            self.verdict = self._after_words(at, self._run(at))
            if self._word(at - 1) in words.MONTHS.keys() | words.NUMBERED and self.verdict == ROLL:
                return ROLL if self._is_said_which(at) else UNCLEAR
        elif self.verdict == POINT:
            self.verdict = ROLL
        elif self._kind(at - 1) == "break" and self.rolls and self.verdict != ROLL:
            self.verdict = UNCLEAR if self.verdict == UNCLEAR or not self.style.single else self.verdict
        return UNCLEAR if self.verdict == ROLL and self._looks_odd(at, token, cell) else self.verdict

    def _looks_odd(self, at: int, token: Token, cell: Cell) -> bool:
        """Whether a token that could be a roll is as likely a date, a tally or the last roll said again."""
        if token.kind == "pair" and re.search(r"\d/", token.text) and not self.style.slashed:
            is_first = not any(each.numeric for each in self.cells[-3:])
            return (len(cell.rolls) == 1 and not self.style.dated) or (is_first and not cell.rolls)
        if (
            self._kind(at + 1) == "colon"
            and len(run := self._run(at + 2)) == 2
            and (sum(run),) == token.numbers
        ):
            return False
        if self._kind(at + 1) == "colon" or (self.rolls and self.tokens[at - 1].text == "="):
            return bool(cell.rolls) and self._kind(at + 2) != "pair" and token.kind != "pair"
        if (
            self.last is not None
            and cell.rolls
            and self.cells[self.last].rolls[-1].total == cell.rolls[0].total
        ):
            kinds = {token.kind, self.tokens[self.last_at].kind}
            return "spelled" in kinds and len(kinds) > 1 and "out" not in kinds
        is_title = (
            not self.rolls and self._word(at + 1) and self._word(at + 1) not in words.CALLS | words.LINKS
        )
        return bool(is_title) and not self.style.single and not self.style.named and len(self.tokens) > 1

    def _run(self, at: int) -> list[int]:
        """The numbers that stand side by side from here on, up to a hundred tokens."""
        run: list[int] = []
        for token in self.tokens[at : at + 100]:
            if token.kind in _NUMERIC:
                run += token.numbers if token.kind == "chain" or self.style.chained else [sum(token.numbers)]
            elif token.kind not in ("break", "stop"):
                break
        return run

    def _after_words(self, at: int, run: Sequence[int]) -> str:
        """The verdict on a run of numbers that comes after words."""
        marked = self.said[-1] in ":,"
        phrase = re.split("[:,] ", " ".join(self.said).rstrip(":, "))[-1].split()
        said, is_hand = set(phrase), len(run) > 1 and run[-1] == 7
        is_in_label = not self.rolls and self._word(at + 1) and "colon" in map(self._kind, range(at, at + 5))
        if is_in_label and not marked and not said & (words.THROWS | words.CALLS):
            return NOTE
        if self.rolls and self.said[-1] == "," and not self.style.single:
            return ROLL
        if self.rolls and self.style.single and not said <= words.LINKS:
            return UNCLEAR if said & words.THROWS or "then" in said else NOTE
        if (
            said & {"point", "pt"}
            and not said & words.THROWS
            and phrase[-1] in ("point", "pt", "is", "of", "now")
        ):
            follows_its_roll = self.rolls and self._kind(at - 2) in ROLL_KINDS and not marked
            return ROLL if follows_its_roll and run[0] != self.tokens[at - 2].numbers[0] else POINT
        if said & words.SUMMARIES and not (is_hand and len(run) > 2):
            is_only_total = said == {"total"} and self.style.single and self.style.named
            return ROLL if is_only_total else COUNT
        last = next((word for word in reversed(phrase) if word not in words.LINKS), "")
        if last in words.THROWS:
            is_count = last in ("rolls", "throws") and len(run) == 1 and marked and not self.style.single
            return COUNT if is_count else ROLL if self.rolls or len(said) < 9 else UNCLEAR
        if said & (words.BETS | words.REMARKS | words.SUMMARIES):
            if is_hand and len(said) == 1 and self.style.named and not self.rolls:
                return ROLL
            return UNCLEAR if is_hand else MONEY if said & words.BETS else NOTE
        if not last:
            return self.verdict
        if said <= words.CALLS | words.LINKS:
            is_money = last in words.OUTCOMES and len(run) == 1 and not self.style.named
            is_about = len(run) == 1 and not self.rolls and not self.style.named
            return UNCLEAR if is_money or is_about or last == "on" else ROLL
        if self.rolls:
            after_seven = self.last is not None and self.cells[self.last].rolls[-1].total == 7
            is_name = len(run) > 1 and len(said) < 4 and (after_seven or self.said[-1] == ":")
            return ROLL if is_name else NOTE if phrase[-1] in ("the", "my") and len(run) == 1 else UNCLEAR
        if is_hand or (len(run) > 2 and (marked or len(said) < 3)):
            return ROLL if is_hand or self.style.named or len(run) > 3 else UNCLEAR
        if self.style.named and (len(said) < 3 or marked or self.style.single):
            return ROLL if len(said) < 3 or marked else UNCLEAR
        return UNCLEAR if len(said) < 2 or run[1:] or phrase[-1] in words.LINKS or run == [7] else NOTE


def _alternates(tokens: Sequence[Token]) -> bool:
    """Whether every roll of a line is given twice, as in `3-4 7 6-4 10`."""
    rolls = [token for token in tokens[:100] if token.kind in ROLL_KINDS]
    pairs = list(zip(rolls[::2], rolls[1::2], strict=False))
    return len(pairs) > 1 and all(a.kind != b.kind and sum(a.numbers) == sum(b.numbers) for a, b in pairs)


@lru_cache(maxsize=1024)
def _is_misspelled(word: str) -> bool:
    """Whether a word is a stray letter, or nearly the name of a total."""
    if len(word) == 1:
        return word not in words.CALLS | words.LINKS
    names = get_close_matches(word, words.TOTAL_WORDS, cutoff=0.8)
    return word not in ("to", "for", "even", "yes", "you", "night", "right", "light", "our") and any(
        len(word) <= len(name) for name in names
    )


def _joins_totals(text: str, style: Style) -> bool:
    """Whether the sign in a pair parts two rolls, as in `8-7`, or two hands, as in `7 / 4`."""
    is_chain = style.chained and re.fullmatch(r"(?i)\d+ *[-/.] *\d+(?:[ -]?out)?", text)
    return bool(is_chain or (not style.slashed and re.match(r"\d+ +/ ", text)))


@lru_cache(maxsize=4096)
def _as_cell(kind: str, text: str, numbers: tuple[int, ...], style: Style) -> Cell:
    """A token's rolls, or a typo if it has none."""
    token, first = Token(kind, text, numbers, ""), numbers[0]
    rolls: Sequence[LoggedRoll | None]
    if kind == "number" and style.joined:
        rolls = [as_faces(*divmod(first, 10))]
    elif kind == "chain" and style.summed:
        rolls = [as_faces(*numbers[:2]) if numbers[2:] == (first + numbers[1],) else None]
    elif kind == "chain" or (kind in ("pair", "decimal") and _joins_totals(text, style)):
        rolls = list(map(as_total, numbers))
    elif kind == "pair":
        rolls = [as_faces(*numbers)]
    else:
        rolls = [
            as_way(token) if kind == "way" else None if kind in ("decimal", "garbled") else as_total(first)
        ]
    number = first if kind == "number" else None
    return Cell(text, tuple(filter(None, rolls)), number) if all(rolls) else Cell(text, (), number, typo=text)


def cells_of(text: str, style: Style) -> Sequence[Cell]:
    """The cells of a line: one for each number that may be a roll, and one for each other field."""
    return _cached(text, style) if len(text) < _LONGEST_NOTE else _read(text, style)


@lru_cache(maxsize=4096)
def _bare(text: str, style: Style) -> Cell:
    """A cell of a line that has only numbers and separators. A long log is mostly such lines."""
    numbers = tuple(int(digits[:18]) for digits in text.split("-") if digits)
    return _as_cell("pair" if "-" in text else "number", text, numbers, style) if text else Cell("")


def _read(text: str, style: Style) -> Sequence[Cell]:
    if not style.dated and not (_NOT_BARE_TOTALS.search(text) and _NOT_BARE_FACES.search(text)):
        return [_bare(found[1] or "", style) for found in _BARE.finditer(text)]
    tokens = tokens_of(text)
    return _Line(with_dates_as_faces(tokens) if style.dated else list(tokens), style).read()


_cached = lru_cache(maxsize=4096)(_read)


@lru_cache(maxsize=4096)
def one_cell(text: str, style: Style) -> Cell:
    """A sheet's cell, with all that it holds."""
    if re.fullmatch(r"\d\d?,0+", text):
        return one_cell(text.partition(",")[0], style)
    if text.isdecimal() and len(text) < (5 if style.dated else 10):
        return _as_cell("number", text, (int(text),), style)
    parts = cells_of(text, style)
    numbers = [part.number for part in parts if part.number is not None]
    if style.spaced and numbers and not any(part.rolls and part.number is None for part in parts):
        faces = as_faces(*numbers)
        if faces or numbers[1:] or numbers[0] < 7:
            return Cell(text, (faces,)) if faces else Cell(text, typo=text)
    return Cell(
        text,
        tuple(roll for part in parts for roll in part.rolls),
        numbers[0] if len(numbers) == 1 else None,
        tuple(reason for part in parts for reason in part.aside),
        next((part.typo for part in parts if part.typo), ""),
        next((part.unclear for part in parts if part.unclear), ""),
        next((part.point for part in parts if part.point), None),
        any(part.disagrees for part in parts),
    )
