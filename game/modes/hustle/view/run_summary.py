"""The summary that is shown at the end of a run."""

from collections.abc import Collection
from typing import NamedTuple

from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.pieces import Feat, Piece
from game.modes.hustle.engine.run import Run
from game.modes.hustle.engine.stats import feat_progress
from game.modes.hustle.engine.wares import Build
from game.modes.hustle.figures import counted, short


class FeatProgress(NamedTuple):
    """How near a run came to a feat."""

    feat: Feat
    piece: Piece
    """The charm or shooter that it opens."""
    reached: int


class RunSummary(NamedTuple):
    """How a run went: its ending, build, best throw and unlocks."""

    won: bool
    title: str
    text: str
    """How it ended."""
    build: Build
    best_text: str
    figures: tuple[tuple[str, str], ...]
    """Labels and values."""
    unlocked: tuple[FeatProgress, ...]
    nearest: FeatProgress | None
    """The feat still to do that this run came closest to."""


def summarize_run(run: Run, unlocked: Collection[str] = (), earned: Collection[str] = ()) -> RunSummary:
    """Summarize a run. `unlocked` is what it opened, and `earned` all that the player has opened."""
    edition, best, stats = run.edition, run.best, run.stats
    attempts = [FeatProgress(feat, edition.opened_by(feat), at) for feat, at in feat_progress(run).items()]
    undone = [one for one in attempts if one.feat.opens not in earned and 0 < one.reached < one.feat.goal]
    figures = {
        "Tables cleared": run.cleared,
        "Total score": run.total,
        "Highest Heat": stats.get(Stat.TOP_HEAT, 1),
        "Points made": stats.get(Stat.POINTS, 0),
        "Sevens dodged": stats.get(Stat.DODGES, 0),
        "Throws": stats.get(Stat.THROWS, 0),
    }
    if edition.wager:
        del figures["Throws"]
        figures["Rides won"] = stats.get(Stat.RIDES_WON, 0)
    return RunSummary(
        won=run.won,
        title="You beat the House" if run.won else "Out of lives" if not run.lives else "You walked away",
        text=_how_it_ended(run),
        build=run.build,
        best_text=f"{best.dice[0]} + {best.dice[1]} paid {short(best.pay)} at table {best.stage}."
        if best
        else "",
        figures=tuple((label, short(value)) for label, value in figures.items()),
        unlocked=tuple(one for one in attempts if one.feat.opens in unlocked),
        nearest=max(undone, key=lambda one: one.reached / one.feat.goal, default=None),
    )


def _how_it_ended(run: Run) -> str:
    who, tables = run.setup.shooter.name, counted(run.cleared, "table")
    if run.lives:
        return f"{who} cleared {tables}, and left {run.room.name} with ${run.cash}."
    if run.passed:
        return f"{who} cleared {tables}, and lost the last life on a ride."
    foe = f"to {run.boss.name}" if run.boss else f"in {run.room.name}"
    return f"{who} cleared {tables}, and fell {foe}, {short(run.table.target - run.table.score)} short."
