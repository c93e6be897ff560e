"""Reads and prints plain lines, with line editing and completion where the platform has them."""

import io
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from game.cli.complaint import as_text
from game.records.decoding import LONGEST_LINE, TOO_LONG
from game.rules.money import quoted
from game.rules.refusal import Refused

_Answer = TypeVar("_Answer")
_QUIT = ("quit", "exit")


class Quit(Exception):
    """The player has typed "quit", or the input has ended."""


class Console:
    """The terminal. It never redraws, draws boxes or uses color, so a screen reader reads each line once."""

    def __init__(self) -> None:
        self.vocabulary: Callable[[], Iterable[str]] = tuple
        self.as_typed = ""
        """The last line that was read, before it was put in lower case."""
        self._typing = sys.stdin is not None and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace", newline=None)
        if self._typing:
            self._start_completion()

    def say(self, *lines: str | None) -> None:
        """Print each line that is not empty or None."""
        for line in filter(None, lines):
            print(as_text(line))

    def ask(self, prompt: str, take: Callable[[str], _Answer]) -> _Answer:
        """Prompt until `take` accepts a line, printing each refusal. Raises Quit if the player quits."""
        while True:
            try:
                return take(self._read(prompt))
            except Refused as refusal:
                self.say(str(refusal))

    def choose(self, prompt: str, names: Sequence[str], usual: int | None = None) -> int:
        """Ask for one of these names, by its number from 1 or its first letters, and return its index."""

        def take(line: str) -> int:
            if not line and usual is not None:
                return usual
            numbers = [str(number) for number in range(1, len(names) + 1)]
            if line in numbers:
                return numbers.index(line)
            fitting = [index for index, name in enumerate(names) if name.lower().startswith(line)]
            if line and len(fitting) == 1:
                return fitting[0]
            wrong = f"{quoted(line)} is not one of the choices. " if line else ""
            raise Refused(f"{wrong}Type a number from 1 to {len(names)}.")

        self.vocabulary = lambda: [name.lower() for name in names]
        return self.ask(prompt, take)

    def _read(self, prompt: str) -> str:
        """Read the next line, in lower case with single spaces, skipping comments as a record does."""
        while True:
            line = self.as_typed = self._next_line(prompt).lstrip("\ufeff")
            if len(line) > LONGEST_LINE:
                raise Refused(TOO_LONG)
            text, comment, _ = line.partition("#")
            text = " ".join(text.lower().split())
            if text in _QUIT:
                raise Quit
            if text or not comment:
                return text

    def _next_line(self, prompt: str) -> str:
        if sys.stdin is None:
            raise Quit
        prompt = as_text(prompt)
        if not self._typing:
            print(prompt, flush=True)
        try:
            return input(f"{prompt} " if self._typing else "")
        except EOFError:
            if self._typing:
                print()
            raise Quit from None

    def _start_completion(self) -> None:
        if sys.platform == "win32":
            return  # Its console edits lines itself, and has no completion.
        with suppress(ImportError):
            import readline

            readline.set_completer_delims(" ")
            readline.set_completer(self._complete)
            libedit = "libedit" in (readline.__doc__ or "")
            readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")

    def _complete(self, start: str, index: int) -> str | None:
        words = sorted({word for word in (*self.vocabulary(), "quit") if word.startswith(start.lower())})
        return f"{words[index]} " if index < len(words) else None
