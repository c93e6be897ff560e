"""A system while it is being edited. It is kept as text, so that comments and mistakes survive."""

import re
from typing import NamedTuple

from game.rules.bets import BetKind
from game.rules.money import plain
from game.rules.shortcuts import repeatable
from game.rules.table import Table
from game.systems.language.reader import (
    HEADER,
    LARGEST_FILE,
    LONGEST_NAME,
    read_line,
    read_list,
    read_system,
    tidy,
)
from game.systems.language.suggest import with_new_counters
from game.systems.language.words import COUNTER, LIST, Mistake, fold
from game.systems.model import System

_HIDDEN = ("system", "about", "counter")


class DraftLine(NamedTuple):
    """A line that the editor shows, with its number in the text."""

    number: int
    text: str


class Draft:
    """An immutable system text, with the `system` that it parses to or else its `mistake`."""

    def __init__(self, text: str, name: str = "My system") -> None:
        self._rows = re.split(r"\r\n?|\n", text.strip("\r\n")) if text.strip() else []
        self.text = "".join(f"{row}\n" for row in self._rows)
        self.name = next(iter(self._headers("system").values()), name)[:LONGEST_NAME]
        self.about = " ".join(self._headers("about").values())
        counters = fold(" ".join(self._headers("counter").values())).replace(",", " ").split()
        lists = [re.split("[ :]", fold(rest))[0] for rest in self._headers("list").values()]
        self.names = dict.fromkeys(counters, COUNTER) | dict.fromkeys(lists, LIST)
        self.system: System | None = None
        self.mistake: Mistake | None = None
        try:
            self.system = read_system(self.text, name)
        except Mistake as mistake:
            self.mistake = mistake

    @property
    def visible_lines(self) -> list[DraftLine]:
        """The lines that the editor shows: the rules, the unit, the lists, and any line with a mistake."""
        hidden = {number for word in _HIDDEN for number in self._headers(word)}
        hidden -= {self.mistake.line} if self.mistake else set()
        spelled = {line.number: line.text for line in self.system.rules} if self.system else {}
        lines = (
            DraftLine(number, spelled.get(number) or _without_comment(row))
            for number, row in enumerate(self._rows, 1)
        )
        return [line for line in lines if line.text and line.number not in hidden]

    def with_line(self, number: int | None, text: str) -> "Draft":
        """Replace a line, keeping its comment, or add one at the end. New counters are declared."""
        rows, text = list(self._rows), _without_comment(text)
        names = with_new_counters(text, self.names)
        if not (header := HEADER.fullmatch(text)):
            text = read_line(text, names).text
        elif header[1].lower() == "list":
            read_list(header[2])
        if number is None:
            rows.append(text)
        else:
            _, sign, comment = rows[number - 1].partition("#")
            rows[number - 1] = f"{text}  {sign}{comment}".rstrip()
        if new := [name for name in names if name not in self.names]:
            rows.insert(
                self.visible_lines[0].number - 1 if self.visible_lines else len(self._rows),
                f"counter {' '.join(new)}",
            )
        return self._with(rows)

    def with_text(self, text: str) -> "Draft":
        """Add lines at the end, just as they are."""
        return self._with([*self._rows, text])

    def without(self, number: int) -> "Draft":
        """Remove a line."""
        return self._with([*self._rows[: number - 1], *self._rows[number:]])

    def swapped(self, first: int, second: int) -> "Draft":
        """Exchange two lines."""
        rows = list(self._rows)
        rows[first - 1], rows[second - 1] = rows[second - 1], rows[first - 1]
        return self._with(rows)

    def named(self, name: str) -> "Draft":
        """Give it another name."""
        name = tidy(name.replace("#", " "))[:LONGEST_NAME] or self.name
        return self._with([f"system {name}", *self._rows_without("system")])

    def described(self, about: str) -> "Draft":
        """Give it another description."""
        rows, after = self._rows_without("about"), max(self._headers("system"), default=0)
        return self._with([*rows[:after], f"about {tidy(about)}", *rows[after:]])

    def _with(self, rows: list[str]) -> "Draft":
        return Draft("\n".join(rows), self.name)

    def _rows_without(self, word: str) -> list[str]:
        dropped = self._headers(word)
        return [row for number, row in enumerate(self._rows, 1) if number not in dropped]

    def _headers(self, word: str) -> dict[int, str]:
        """What follows that word in each of its header lines, by line number."""
        found = (
            (number, HEADER.fullmatch(_without_comment(row))) for number, row in enumerate(self._rows, 1)
        )
        return {number: each[2] for number, each in found if each and each[1].lower() == word and each[2]}


def _without_comment(row: str) -> str:
    return tidy(row.partition("#")[0])


def looks_like_a_system(text: str) -> bool:
    """Whether some line of a text starts as only a system's would."""
    return bool(
        re.search(r"^\s*(when\b.*:|(keep|make|press|power.press)\s+[a-z])", text[:LARGEST_FILE], re.I | re.M)
    )


def from_felt(table: Table) -> str:
    """The text of a system that keeps this table's bets up. Come bets stay as many as there are."""
    rows, rules = table.house.bets, ["system My bets", "about Keeps up the bets that were on the felt."]
    stakes: dict[tuple[bool, str], list[str]] = {}
    for name, stake in repeatable(table).items():
        if not rows[name].flat and rows[name].kind not in (BetKind.COME, BetKind.DONT_COME):
            stakes.setdefault((rows[name].off_on_come_out, plain(stake)), []).append(name)
    for (needs_point, amount), names in sorted(stakes.items()):
        rules.append(f"{'when point on: ' if needs_point else ''}keep {' '.join(names)} {amount}")
    for kind, box in (BetKind.COME, "come"), (BetKind.DONT_COME, "dont-come"):
        if up := [stake for name, stake in table.bets.items() if rows[name].kind is kind]:
            rules.append(f"when count {box}s < {len(up)}: keep {box} {plain(max(up))}")
    odds = {name: stake for name, stake in table.bets.items() if rows[name].flat}
    if odds:
        name = next(iter(odds))
        full = all(stake == table.odds_limit(rows[each]) for each, stake in odds.items())
        times = odds[name] * 100 // table.bets[rows[name].flat or ""]
        rules.append(f"keep odds {'max' if full else f'{plain(times)}x'}")
    for call in ("on", "off"):
        if called := [name for name, working in table.calls.items() if working == call]:
            rules.append(f"{call} {' '.join(called)}")
    return "\n".join([*rules, ""])
