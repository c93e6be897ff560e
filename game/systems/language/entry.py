"""The editor's text field: one line, written by typing or by choosing words."""

import re

from game.records.decoding import LONGEST_LINE
from game.rules.house import House
from game.systems.language.suggest import Suggestions, suggest
from game.systems.language.words import Names

_WORD = re.compile(r"[()]|[:,](?!\d\d\d)|(?:[^\s:,()]|,(?=\d\d\d))+")


class LineEntry:
    """A line in three parts: `head` before the caret, a `picked` word that input replaces, and `tail`."""

    def __init__(self, text: str, names: Names, house: House) -> None:
        self._names, self._house = names, house
        self.head, self.picked, self.tail = text, "", ""
        if text:
            self.pick(len(self.words()) - 1)

    @property
    def text(self) -> str:
        """The whole line."""
        return self._join(self.head + self.picked, self.tail)

    @property
    def suggestions(self) -> Suggestions:
        """The suggestions for the caret's position."""
        return suggest(self.head, self._names, self._house)

    def words(self) -> list[str]:
        """The line's words and signs."""
        return _WORD.findall(self.text)

    @property
    def position(self) -> int:
        """How many words are before the caret."""
        return len(_WORD.findall(self.head))

    def pick(self, index: int) -> None:
        """Select a word; past the last one, go to the end of the line."""
        text = self.text
        found = list(_WORD.finditer(text))
        if index >= len(found) or not found:
            self.head, self.picked, self.tail = f"{text.rstrip()} ".lstrip(), "", ""
        else:
            word = found[max(0, index)]
            self.head, self.picked, self.tail = text[: word.start()], word[0], text[word.end() :]
            self.head += " " if self.head and not self.head.endswith(" ") else ""

    def step(self, by: int) -> None:
        """Go left or right, stopping on each word and after it."""
        if self.picked and by > 0:
            self.head, self.picked = f"{self.head}{self.picked} ", ""
        elif self.picked and self.head:
            self.tail, self.picked = f" {self.picked}{self.tail}", ""
        elif not self.picked:
            self.pick(self.position - (by < 0))

    def choose(self, word: str) -> None:
        """Put in one of the offered words."""
        self.head, self.picked = self.suggestions.choose(word)[:LONGEST_LINE], ""

    def type(self, text: str) -> None:
        """Put in typed or pasted characters. A space or a comma goes after a picked word, not over it."""
        typed = re.sub(r"\s+", " ", "".join(c for c in text[:LONGEST_LINE] if c.isprintable() or c.isspace()))
        if typed:
            kept = self.picked if typed[0] in " ," else ""
            self.head, self.picked = re.sub(" +", " ", self.head + kept + typed).lstrip()[:LONGEST_LINE], ""

    def erase(self) -> None:
        """Delete the picked word, or else a character."""
        self.head, self.picked = self.head if self.picked else self.head[:-1], ""

    def erase_word(self) -> None:
        """Delete the picked word, or else the one before the caret."""
        if not self.picked and self.position:
            self.pick(self.position - 1)
        self.picked = ""

    @staticmethod
    def _join(head: str, tail: str) -> str:
        return re.sub(r" (?=[:,](?!\d)|\))|(?<=\() ", "", f"{head.rstrip()} {tail.lstrip()}").strip()
