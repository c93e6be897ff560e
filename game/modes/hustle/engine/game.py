"""A run being played with an injected RNG."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.modes.hustle.engine.apply import RunStep, apply
from game.modes.hustle.engine.edition import RunSetup
from game.modes.hustle.engine.legality import check
from game.modes.hustle.engine.moves import Buy, LeaveShop, OpenDoor, Paint, Reorder, Sell
from game.modes.hustle.engine.run import Run, start
from game.rules.dice import Rng, roll_dice
from game.rules.moves import Move, Roll
from game.rules.refusal import Refusal, Refused

UNDOABLE = (Buy, Paint, Sell, Reorder, LeaveShop, OpenDoor)
"""The moves that show the player nothing new."""


@dataclass
class RunCounts:
    """The number of rolls so far."""

    rolls: int = 0


class HustleGame:
    """One run, with the moves that can still be undone."""

    def __init__(self, setup: RunSetup, rng: Rng) -> None:
        self.run = start(setup)
        self.rng = rng
        self.tally = RunCounts()
        self._earlier: list[Run] = []

    @property
    def over(self) -> bool:
        """Whether the run has ended."""
        return self.run.over

    @property
    def seed_position(self) -> int:
        """The place of the next roll in the seed's dice."""
        run = self.run
        if not run.edition.dice_per_table:
            return self.tally.rolls
        tries = sum(played.stage == run.stage for played in run.history)
        return 100_000 * run.stage + 1000 * tries + run.rolls

    def check(self, move: Move) -> Refusal | None:
        """Say why a move would be refused, or None."""
        return check(self.run, move)

    def check_roll(self) -> Refusal | None:
        """Say why the dice cannot be thrown now, or None."""
        return self.check(Roll((1, 1)))

    def play(self, move: Move, undoable: bool = True) -> RunStep:
        """Make a move, or raise Refused and change nothing."""
        step = apply(self.run, move)
        if undoable and isinstance(move, UNDOABLE):
            self._earlier.append(self.run)
        else:
            self._earlier.clear()
        if isinstance(move, Roll):
            self.tally.rolls += 1
        self.run = step.after
        return step

    def play_all(self, moves: Sequence[Move]) -> list[RunStep]:
        """Make several shop moves as one: all of them or none, and one undo for the lot."""
        if not all(isinstance(move, UNDOABLE) for move in moves):
            raise Refused("Only moves that can be undone can be made together.", "not-together")
        steps: list[RunStep] = []
        for move in moves:
            steps.append(apply(steps[-1].after if steps else self.run, move))
        if steps:
            self._earlier.append(self.run)
            self.run = steps[-1].after
        return steps

    def roll(self) -> RunStep:
        """Throw two dice from the RNG. A refused throw draws none."""
        if refusal := self.check_roll():
            raise Refused(refusal)
        return self.play(Roll(roll_dice(self.rng)))

    @property
    def can_undo(self) -> bool:
        """Whether the last move can be taken back."""
        return bool(self._earlier)

    def undo(self) -> None:
        """Take back the last move in the shop."""
        if not self._earlier:
            raise Refused(
                "There is nothing to undo: a move at a table and a reroll both stand.", "nothing-to-do"
            )
        self.run = self._earlier.pop()
