"""A mode in words: the report of a recorded game, and the talk of one being played in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from game.modes.commands import Command
from game.modes.outcome import Outcome

Lines = list[str]


class Report(ABC):
    """Follows a game for `craps replay`, and for `--json`."""

    @abstractmethod
    def opening(self) -> str:
        """The first line."""

    @abstractmethod
    def tell(self, step: Any) -> Iterable[str]:  # noqa: ANN401
        """The move just made, and then its details."""

    @abstractmethod
    def closing(self) -> Iterable[str]:
        """The last lines."""

    @abstractmethod
    def fields(self, step: Any | None) -> str:  # noqa: ANN401
        """The state after a step, or after a refused move, as the members of a JSON object."""


class TextInterface(ABC):
    """One side of a conversation, in short plain lines with the result first."""

    @abstractmethod
    def opening(self) -> Lines:
        """What is said on sitting down."""

    @abstractmethod
    def prompt(self) -> str:
        """What the player is asked now."""

    @abstractmethod
    def hear(self, words: Sequence[str]) -> Command | Lines | None:
        """Take a line, in lower case, as a command, or answer it at once; or raise Refused.

        None leaves it to be read as a line of a record.
        """

    @abstractmethod
    def tell(self, outcome: Outcome) -> Lines:
        """What came of a command, without its note and question."""

    @abstractmethod
    def closing(self) -> Lines:
        """What is said on leaving, whether or not the game is over."""

    def vocabulary(self) -> Iterable[str]:
        """The words that can be completed."""
        return ()
