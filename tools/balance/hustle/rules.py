"""Simple rules that a player might hit on: one for the nudges, and one for the wager."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.legality import CHOICES, dice_after
from game.modes.hustle.engine.moves import Choice, HustleMove, Keep, OpenDoor, Ride, Take, UseTrick
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import score
from game.modes.hustle.view.choices import pockets

Results = dict[Choice, TableState]
"""The table after each legal choice. Keeping comes first, so it wins a tie."""


def results(run: Run) -> Results:
    """Score each legal choice."""
    return {
        move: score(run.modifiers, run.table, dice) for move in CHOICES if (dice := dice_after(run, move))
    }


def _loses_pot(run: Run, after: TableState) -> bool:
    return run.table.pot > 0 and not after.conditions & on.SAFE


def _biggest(run: Run, after: Results) -> Choice:
    return max(after, key=lambda move: (after[move].score, after[move].pot))


def _space(run: Run, after: Results) -> Choice:
    """Press Space until it refuses, and then take the biggest number."""
    kept = after[Keep()]
    could_clear = any(table.score >= table.target for table in after.values())
    refused = kept.score < kept.target and (could_clear or _loses_pot(run, kept))
    return _biggest(run, after) if refused else Keep()


def _collect_from(throws_in_pot: int) -> Callable[[Run, Results], Choice]:
    """Do as Space does, and also nudge to make the point with this many throws in the pot."""

    def rule(run: Run, after: Results) -> Choice:
        best = _biggest(run, after)
        makes = after[best].conditions & on.MADE and not after[Keep()].conditions & on.MADE
        wanted = (makes and run.table.pot_age >= throws_in_pot) or run.table.throws == 1
        return best if wanted else _space(run, after)

    return rule


def _half_again(run: Run, after: Results) -> Choice:
    """Do as Space does, and also take a nudge that leaves the payout and pot worth half as much again."""
    worth = {move: table.score - run.table.score + table.pot * table.heat for move, table in after.items()}
    best, spaced = max(worth, key=worth.__getitem__), _space(run, after)
    return best if spaced == Keep() and 2 * worth[best] > 3 * worth[spaced] else spaced


def _on_pace(run: Run) -> bool:
    """Ride if the throws left, at the rate so far, would bring what is missing."""
    table = run.table
    return table.score * (table.throws + 2) >= (2 * table.target - table.score) * table.thrown


NUDGING: dict[str, Callable[[Run, Results], Choice]] = {
    "space": _space,
    "biggest": _biggest,
    "collect": _collect_from(0),
    "patient": _collect_from(3),
    "half-again": _half_again,
}
RIDING: dict[str, Callable[[Run], bool]] = {
    "never": lambda run: False,
    "always": lambda run: True,
    "with-3-throws": lambda run: run.table.throws >= 3,
    "with-6-throws": lambda run: run.table.throws >= 6,
    "with-a-nudge": lambda run: run.table.nudges > 0,
    "on-pace": _on_pace,
}


@dataclass(frozen=True)
class RulePlayer:
    """Plays by two rules. It uses a trick to save a pot that no nudge can, or to reach a target late."""

    nudging: str
    riding: str
    door: int = 1

    def __call__(self, run: Run, rng: Random) -> HustleMove:
        if run.phase == "door":
            return OpenDoor(self.door)
        if run.phase != "choose":
            return Ride() if run.phase == "round" or RIDING[self.riding](run) else Take()
        after = results(run)
        move = NUDGING[self.nudging](run, after)
        return (run.build.tricks and _trick(run, after[move])) or move

    @property
    def name(self) -> str:
        """Its rules, in a few words."""
        return f"{self.nudging}, riding {self.riding}" + ", hard doors" * (self.door == 2)


def _trick(run: Run, chosen: TableState) -> UseTrick | None:
    ids = [trick.id for trick in run.build.tricks]
    if (
        "hot" in ids
        and run.table.throws <= 3
        and chosen.score < chosen.target
        and chosen.conditions & on.PAYS
    ):
        return UseTrick(ids.index("hot") + 1)
    if not _loses_pot(run, chosen):
        return None
    return next((use.move for trick in pockets(run) if trick for use in trick.uses if use.saves), None)
