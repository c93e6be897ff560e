"""What each trick does to a run whose dice have landed."""

from collections.abc import Callable
from dataclasses import replace

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.moves import UseTrick
from game.modes.hustle.engine.pieces import DICE
from game.modes.hustle.engine.run import Run, TableChange
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.wares import Cause

_BOX_NUMBERS = (4, 5, 6, 8, 9, 10)


def trick_moves(run: Run) -> list[UseTrick]:
    """List every way in which the tricks held might be used."""
    return [
        UseTrick(pocket, die)
        for pocket, trick in enumerate(run.build.tricks, 1)
        for die in (DICE if trick.needs_die else (0,))
    ]


def check_trick(run: Run, move: UseTrick) -> Cause | None:
    """Say why a trick cannot be used on the dice that have landed, or return None."""
    if not 1 <= move.pocket <= len(run.build.tricks):
        return "empty-pocket", f"pocket {move.pocket} holds no trick"
    assert run.dice
    trick, (left, right, _) = run.build.tricks[move.pocket - 1], run.dice
    if move not in trick_moves(run):
        how = f"a die, 1 or 2, as in trick {move.pocket} 1" if trick.needs_die else "no die"
        return "no-such-die", f"{trick.name} takes {how}"
    if trick.id == "copy" and left == right:
        return "nothing-to-do", "the dice match already"
    if trick.id == "puck":
        if not run.table.point:
            return "no-point", "no point is on"
        if left + right not in _BOX_NUMBERS or left + right in (run.table.point, run.table.second_point):
            return "nothing-to-do", f"the puck cannot move to the {left + right}"
    return None


def use_trick(run: Run, move: UseTrick) -> Run:
    """Return the run after a trick that `check_trick` allows."""
    tricks = list(run.build.tricks)
    trick = tricks.pop(move.pocket - 1)
    return _TRICKS[trick.id](replace(run, build=replace(run.build, tricks=tuple(tricks))), move.die)


def _flip(run: Run, die: int) -> Run:
    assert run.dice
    return _with_pips(run, die, 7 - run.dice[die - 1])


def _copy(run: Run, die: int) -> Run:
    assert run.dice
    return _with_pips(run, die, run.dice[2 - die])


def _no_roll(run: Run, die: int) -> Run:
    """Go back to before the throw. A nudge that the House has made stays spent."""
    assert run.dice
    table = replace(run.table, house_nudges=run.table.house_nudges - bool(run.dice[2] & on.HOUSE_NUDGED))
    return replace(run, phase="throw", table=table)


def _rethrow(run: Run, die: int) -> Run:
    return replace(_no_roll(run, die), held_die=3 - die)


def _move_puck(run: Run, die: int) -> Run:
    assert run.dice
    total = run.dice[0] + run.dice[1]

    def change(modifiers: Modifiers, table: TableState) -> None:
        table.point = total

    return _changed(run, change)


def _hot_dice(run: Run, die: int) -> Run:
    def change(modifiers: Modifiers, table: TableState) -> None:
        table.heat *= 2

    return _changed(run, change)


def _with_pips(run: Run, die: int, pips: int) -> Run:
    assert run.dice
    left, right, met = run.dice
    return replace(run, dice=(pips, right, met) if die == 1 else (left, pips, met))


def _changed(run: Run, change: TableChange) -> Run:
    table = run.table.copy()
    change(run.modifiers, table)
    return replace(run, table=table, log=(*run.log, change))


_TRICKS: dict[str, Callable[[Run, int], Run]] = {
    "flip": _flip,
    "copy": _copy,
    "no-roll": _no_roll,
    "rethrow": _rethrow,
    "puck": _move_puck,
    "hot": _hot_dice,
}
