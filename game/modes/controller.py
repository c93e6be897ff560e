"""The base class of controllers, which turn a player's commands into moves, automatic bets and messages."""

from abc import ABC, abstractmethod
from typing import Generic, Protocol

from game.modes.commands import Command
from game.modes.outcome import Outcome
from game.modes.playthrough import GameT, Playthrough, StepT


class Preferences(Protocol):
    """The player's settings that affect play."""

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


class Controller(ABC, Generic[GameT, StepT]):
    """Runs one game of a mode. It makes moves on a playthrough, which its caller saves afterwards."""

    def __init__(self, playthrough: Playthrough[GameT, StepT]) -> None:
        self.playthrough, self.game, self.facts = playthrough, playthrough.game, playthrough.facts

    @abstractmethod
    def do(self, command: Command) -> Outcome[StepT]:
        """Carry a command out, or raise Refused and change nothing."""
