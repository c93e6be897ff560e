"""The two base classes that put a mode into words: for a recorded game, and for one played in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic

from game.modes.commands import Command
from game.modes.outcome import Outcome
from game.modes.playthrough import StepT

Lines = list[str]


class Report(ABC, Generic[StepT]):
    """Describes a game move by move, for `craps replay` and for `--json`."""

    @abstractmethod
    def opening(self) -> str:
        """Return the report's first line."""

    @abstractmethod
    def describe(self, step: StepT) -> Iterable[str]:
        """Describe the move that has just been made, and then its details."""

    @abstractmethod
    def closing(self) -> Iterable[str]:
        """Return the report's last lines."""

    @abstractmethod
    def fields(self, step: StepT | None) -> str:
        """Write the state after a step, or after a refused move, as the members of a JSON object."""


class TextInterface(ABC, Generic[StepT]):
    """Plays a mode in a terminal: parses what is typed, and describes each outcome with its result first."""

    @abstractmethod
    def opening(self) -> Lines:
        """Return what is printed when the player sits down."""

    @abstractmethod
    def prompt(self) -> str:
        """Return what the player is asked now."""

    @abstractmethod
    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        """Turn a typed line, in lower case, into a command or an immediate answer; or raise Refused.

        Return None to have it read as a line of a record.
        """

    @abstractmethod
    def describe(self, outcome: Outcome[StepT]) -> Lines:
        """Describe what a command did. The terminal prints the outcome's note and question itself."""

    @abstractmethod
    def closing(self) -> Lines:
        """Return what is printed when the player leaves, whether or not the game is over."""

    def parse_as_typed(self, line: str) -> Command | None:
        """Read a line whose letter case matters, such as a name. Return None to have `parse` read it."""
        return None

    def automatic_command(self) -> Command | None:
        """Return a command that needs no word from the player, such as a computer player's turn."""
        return None

    def vocabulary(self) -> Iterable[str]:
        """Return the words that the Tab key can complete."""
        return ()
