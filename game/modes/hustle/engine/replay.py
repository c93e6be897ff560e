"""Scoring a played table's throws again with another build, to see what a charm or an offer is worth."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.run import PlayedTable, PlayedThrow, Run, open_table
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import LandedDice, land, score_in_place
from game.modes.hustle.engine.wager import bust_purse, purse_of
from game.modes.hustle.engine.wares import Build


class Winnings(NamedTuple):
    """The score and the dollars of one table."""

    score: int
    dollars: int


def winnings(played: PlayedTable, build: Build) -> Winnings:
    """Return what a build would have won with a table's throws, had the table ended on the same rung."""
    cash = next(entry.before.cash for entry in played.log if isinstance(entry, PlayedThrow))
    modifiers, table = open_table(played.setup, played.stage, played.obstacle, build, cash, played.counts)
    score = _replay(modifiers, table, played, build)
    if played.outcome == "busted":
        table.cash += bust_purse(modifiers, table)
    elif played.outcome == "cleared" and modifiers.purses:
        table.cash += purse_of(modifiers, table, played.rung)
    return Winnings(score, table.cash - cash)


def scores_now(run: Run, tables: Sequence[PlayedTable], build: Build) -> list[int]:
    """Return what a build would score with each table's throws at a plain table, as the run stands now."""
    modifiers, fresh = open_table(run.setup, run.stage, None, build, run.cash, run.counts)
    return [_replay(modifiers, fresh.copy(), played, build) for played in tables]


def _replay(modifiers: Modifiers, table: TableState, played: PlayedTable, build: Build) -> int:
    """Play the same dice, nudges, rides and tricks, for as long as the build has throws and nudges."""
    last, total = next(entry for entry in reversed(played.log) if isinstance(entry, PlayedThrow)), 0
    for entry in played.log:
        if not isinstance(entry, PlayedThrow):
            entry(modifiers, table)
        elif table.throws:
            before, (left, right, met) = table.score, _dice(modifiers, table, played.build, build, entry)
            if not _can_nudge(modifiers, table, met):
                left, right, met = land(modifiers, table, *entry.sides)
            if entry is last and last.after.conditions & (on.PAYS | on.PARTIAL) == on.PAYS:
                met |= on.PAYS  # A build that would have played on still gets its pot.
            score_in_place(modifiers, table, (left, right, met))
            total += table.score - before
    return total


def _can_nudge(modifiers: Modifiers, table: TableState, met: int) -> bool:
    """Whether a build could have made a throw's nudge, if it had one."""
    if met & on.DODGED and (modifiers.no_dodge or modifiers.free_dodge):
        return not modifiers.no_dodge
    return not met & on.NUDGED or table.nudges > 0


def _dice(modifiers: Modifiers, table: TableState, old: Build, new: Build, throw: PlayedThrow) -> LandedDice:
    """Return a throw's dice, with any paint that is new on the sides that came up."""
    (left, right, met), (left_side, right_side) = throw.dice, throw.sides
    was, now = ((build.dice[0][left_side - 1], build.dice[1][right_side - 1]) for build in (old, new))
    if was == now:
        return throw.dice
    fresh = land(modifiers, table, left_side, right_side)
    if met & on.KEPT and any(
        a != b and b.finish in (a.finish, "wild") for a, b in zip(was, now, strict=True)
    ):
        return fresh
    return left, right, fresh[2] & ~on.KEPT | met & (on.KEPT | on.NUDGED | on.UP | on.DODGED)
