"""The base class of controllers, which turn a player's commands into moves, automatic bets and messages."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol

from game.modes.commands import Command
from game.modes.outcome import Outcome
from game.modes.playthrough import GameT, Playthrough, StepT
from game.rules.house import House
from game.rules.moves import Move
from game.rules.table import Step, Table


class Preferences(Protocol):
    """The settings that affect how a dealer serves one player."""

    press_by: str
    """How far a press goes when the player does not say."""
    odds_multiple: int
    """The odds that the player usually takes, as a multiple of the flat bet."""

    @property
    def coach(self) -> bool:
        """Whether the player wants the coach's advice."""

    @property
    def line_stays(self) -> bool:
        """Whether a line bet stays up unless it has lost."""

    @property
    def keep_line(self) -> bool:
        """Whether a line bet goes up again whether it has won or lost."""

    @property
    def keep_winners(self) -> bool:
        """Whether a winning one-roll bet goes up again."""

    def layout(self, slot: str) -> dict[str, int]:
        """Return the bets saved in a slot."""

    def save_layout(self, slot: str, bets: dict[str, int]) -> None:
        """Save bets in a slot."""


class SystemTurn(NamedTuple):
    """What a betting system does before one roll."""

    moves: Sequence[Move]
    memory: list[Any]
    """What it remembers, as values that JSON can hold."""
    stopped: bool
    """Whether it has no bet up, and has either reached its stop or run short of money."""
    broke: bool
    """Whether it has stopped for lack of money."""


class BettingSystem(Protocol):
    """A system, ready to bet at one table."""

    title: str

    def take_turn(self, table: Table, last_roll: Step | None, memory: list[Any] | None) -> SystemTurn:
        """Work out the moves that follow a roll. Without the last turn's memory, start from the beginning."""


class PlayerPreferences(Preferences, Protocol):
    """All that a mode may ask of the player's settings: also their friends and their systems."""

    friends: list[dict[str, Any]]
    """The people who have played at a table with seats, the latest first."""
    last_party: list[dict[str, Any]]
    """Who sat at the last party table."""

    def system(self, name: str, house: House) -> BettingSystem:
        """Return a shipped system or one of the player's own, or raise Refused."""


class Controller(ABC, Generic[GameT, StepT]):
    """Runs one game of a mode. It makes moves on a playthrough, which its caller saves afterwards."""

    def __init__(self, playthrough: Playthrough[GameT, StepT]) -> None:
        self.playthrough, self.game, self.facts = playthrough, playthrough.game, playthrough.facts

    @abstractmethod
    def do(self, command: Command) -> Outcome[StepT]:
        """Carry a command out, or raise Refused and change nothing."""
