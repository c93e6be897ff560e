"""A game together with its list of moves and its dice. Controllers make their moves on this object."""

import re
import sys
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, Protocol, TypeVar

from game.modes.seeds import NO_DICE
from game.modes.summary import Summarizer
from game.rules.dice import Dice, roll_dice
from game.rules.game import UNDOABLE
from game.rules.money import DOLLAR, LIMIT, plain
from game.rules.moves import Call, ModeMove, Move, Roll, Stake, TakeDown
from game.rules.refusal import Refusal, Refused

RECENT_ROLLS = 30
_LARGE_TAKE = re.compile(r"^((?:@\d )?take \S+) (\d{10,13})(?:\.(\d\d))?$", re.MULTILINE)

StepT = TypeVar("StepT")
"""What a mode's game returns for one move: the state before and after it, and what happened."""


class RollCount(Protocol):
    """The part of a game's tally that every mode has."""

    @property
    def rolls(self) -> int:
        """The number of rolls so far, which is also the position in the seed's dice."""


class Playable(Protocol[StepT]):
    """What every mode's game must provide, so that it can be recorded, saved and replayed."""

    @property
    def tally(self) -> RollCount:
        """The game's running counts."""

    @property
    def over(self) -> bool:
        """Whether the game has ended."""

    def check_roll(self) -> Refusal | None:
        """Say why the dice cannot be rolled now, or return None if they can."""

    def play(self, move: Move, undoable: bool = True) -> StepT:
        """Make a move and return its step, or raise Refused and change nothing."""

    def play_all(self, moves: Sequence[Move]) -> list[StepT]:
        """Make several moves as one action, or raise Refused and change nothing."""

    def undo(self) -> None:
        """Take back the last action, or raise Refused."""


# A type variable's bound cannot mention another type variable, so the step is left open here.
GameT = TypeVar("GameT", bound=Playable[Any], covariant=True)


class Playthrough(Generic[GameT, StepT]):
    """A game in progress, with everything that is saved of it. It does no input or output itself.

    An action is what one undo takes back: one move, or all the moves of a shortcut.
    """

    def __init__(self, game: GameT, summarizer: Summarizer[StepT]) -> None:
        self.game, self.summarizer = game, summarizer
        self.actions: list[str] = []
        """Every action so far, as the lines of a record."""
        self.still_saved = 0
        """How many of the saved actions still stand, after any undo."""
        self.rolls: deque[StepT] = deque(maxlen=RECENT_ROLLS)
        """The steps of the most recent rolls, oldest first."""
        self.facts: dict[str, Any] = {}
        """Whatever else must be remembered when the game is continued, as values that JSON can hold."""
        self.next_dice: Callable[[int], Dice] = lambda rolls: roll_dice(NO_DICE)
        """Gives the dice that follow a number of rolls. A game that is only being replayed has none."""

    def play(self, move: Move) -> StepT:
        """Make one move, or raise Refused and change nothing."""
        step: StepT = self.game.play(move)
        self._add_action([move], [step])
        if isinstance(move, Roll):
            self.rolls.append(step)
        return step

    def play_all(self, moves: Sequence[Move]) -> list[StepT]:
        """Make any number of betting moves as one action: all of them or none."""
        if len(moves) == 1 and isinstance(moves[0], UNDOABLE):
            return [self.play(moves[0])]
        steps: list[StepT] = self.game.play_all(moves) if moves else []
        if steps:
            self._add_action(moves, steps)
        return steps

    def roll(self) -> StepT:
        """Roll the game's next dice. A refused roll uses none."""
        if refusal := self.game.check_roll():
            raise Refused(refusal)
        return self.play(Roll(self.next_dice(self.game.tally.rolls)))

    def undo(self) -> None:
        """Take back the last action, or raise Refused."""
        self.game.undo()
        self.summarizer.undo()
        self.remove(len(self.actions) - 1)

    def remove(self, index: int) -> None:
        """Drop an action that the game has taken back. Any later ones must not have depended on it."""
        del self.actions[index]
        self.still_saved = min(self.still_saved, index)

    def _add_action(self, moves: Sequence[Move], steps: Sequence[StepT]) -> None:
        self.summarizer.count(steps)
        # Interned, so that a long game holds each different action once, and a pointer for each use.
        self.actions.append(sys.intern(within_limits("\n".join(map(write_move, moves)))))


def write_move(move: Move) -> str:
    """Write a move as a line of a record.

    >>> write_move(TakeDown("place-6", 650))
    'take place-6 6.50'
    """
    match move:
        case Roll((first, second)):
            return f"roll {first} {second}"
        case Stake(bet, amount):
            return f"bet {bet} {plain(amount)}"
        case TakeDown(bet, part):
            return f"take {bet}" if part is None else f"take {bet} {plain(part)}"
        case Call(bet, working):
            return f"{working} {bet}"
        case ModeMove():
            return move.line
    return "cash-out"


@lru_cache(maxsize=1024)
def within_limits(lines: str) -> str:
    """Split a take-down into several if it is larger than a record's reader accepts.

    The odd part goes first, so that none of them leaves less than the minimum on the bet.

    >>> within_limits("take pass-odds 1499999900").split("\\n")
    ['take pass-odds 499999900', 'take pass-odds 1000000000']
    """
    return _LARGE_TAKE.sub(_in_parts, lines)


def _in_parts(line: re.Match[str]) -> str:
    full, odd = divmod(int(line[2]) * DOLLAR + int(line[3] or 0), LIMIT)
    parts = [odd, *[LIMIT] * full] if odd else [LIMIT] * full
    return "\n".join(f"{line[1]} {plain(part)}" for part in parts)
