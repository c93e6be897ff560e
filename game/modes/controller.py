"""The controller of play: from a player's command to moves, automatic bets and words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.modes.commands import Command
from game.modes.outcome import Outcome
from game.rules.moves import Move
from game.rules.refusal import Refusal


class Counts(Protocol):
    """The counts that every game keeps."""

    @property
    def rolls(self) -> int:
        """The accepted rolls so far, which is also the place in the seed's dice."""


class Playable(Protocol):
    """What records, saves and sessions need of any mode's game. A step is whatever the mode makes it."""

    @property
    def tally(self) -> Counts:
        """Its counts."""

    @property
    def over(self) -> bool:
        """Whether it has ended."""

    def check_roll(self) -> Refusal | None:
        """Say why the dice cannot be rolled now, or None."""

    def play(self, move: Move, undoable: bool = True) -> Any:  # noqa: ANN401
        """Make a move and return its step, or raise Refused and change nothing."""

    def play_all(self, moves: Sequence[Move]) -> list[Any]:
        """Make several moves as one, or raise Refused and change nothing."""

    def undo(self) -> None:
        """Take back the last action, or raise Refused."""


AnyGame = TypeVar("AnyGame", bound=Playable)


class Preferences(Protocol):
    """The settings that bear on play."""

    press_by: str
    """How the player presses unless they say."""
    odds_multiple: int
    """The odds that the player usually takes, in flat bets."""

    @property
    def coach(self) -> bool:
        """Whether advice is wanted."""

    @property
    def keep_line(self) -> bool:
        """Whether a settled line bet goes up again."""

    @property
    def keep_winners(self) -> bool:
        """Whether a winning one-roll bet goes up again."""

    def layout(self, slot: str) -> dict[str, int]:
        """The bets saved in a slot."""

    def save_layout(self, slot: str, bets: dict[str, int]) -> None:
        """Keep bets in a slot."""


class Seat(Protocol[AnyGame]):
    """What a controller may do to its game. Each move that it makes here is recorded and saved."""

    game: AnyGame
    facts: dict[str, Any]
    """What the controller must remember when the game is continued, as values that JSON can hold."""

    @property
    def rolls(self) -> Sequence[Any]:
        """The steps of the last rolls, oldest first."""

    @property
    def preferences(self) -> Preferences:
        """The player's settings."""

    def progress(self) -> Mapping[str, int] | None:
        """What the player has earned at this table, as last saved; None if this game can earn nothing."""

    def play(self, move: Move) -> Any:  # noqa: ANN401
        """Make a move and return its step."""

    def play_all(self, moves: Sequence[Move]) -> list[Any]:
        """Make betting moves as one."""

    def roll(self) -> Any:  # noqa: ANN401
        """Roll the game's next dice and return the step."""

    def undo(self) -> None:
        """Take back the last action."""


class Controller(ABC, Generic[AnyGame]):
    """Runs one game of a mode."""

    def __init__(self, seat: Seat[AnyGame]) -> None:
        self.seat, self.game = seat, seat.game

    @abstractmethod
    def do(self, command: Command) -> Outcome:
        """Carry a command out, or raise Refused and change nothing."""
