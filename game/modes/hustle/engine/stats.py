"""Counting what happens in a run, for feats and for the charms that grow."""

from collections.abc import Mapping

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.effects import Stat, TableRule
from game.modes.hustle.engine.pieces import Feat
from game.modes.hustle.engine.run import PlayedThrow, Run
from game.modes.hustle.engine.wager import ride

_COUNTED = {
    Stat.THROWS: 0,
    Stat.POINTS_SET: on.SETS_POINT,
    Stat.POINTS: on.MADE,
    Stat.HARD_POINTS: on.MADE | on.DOUBLE,
    Stat.FIRST_TRIES: on.MADE | on.FIRST_TRY,
    Stat.OUTSIDE_POINTS: on.MADE | on.FOUR_OR_TEN,
    Stat.NATURALS: on.NATURAL,
    Stat.DODGES: on.DODGED,
    Stat.SEVEN_OUTS: on.SEVEN_OUT,
    Stat.NUDGES: on.NUDGED,
    Stat.NUDGES_UP: on.UP,
    Stat.DOUBLES: on.DOUBLE,
    Stat.ADJACENTS: on.ADJACENT,
    Stat.REPEATS: on.REPEAT,
    Stat.LOWS: on.LOW,
    Stat.ODD_PAYS: on.ODD | on.PAYS,
    Stat.PARTIAL_PAYS: on.PARTIAL,
}


def plus(counts: Mapping[Stat, int], *stats: Stat) -> dict[Stat, int]:
    """Return the counts with one more of each of these stats."""
    return {**counts, **{stat: counts.get(stat, 0) + 1 for stat in stats}}


def _with_highs(counts: Mapping[Stat, int], highs: Mapping[Stat, int]) -> dict[Stat, int]:
    return {**counts, **{stat: max(counts.get(stat, 0), top) for stat, top in highs.items()}}


def after_throw(counts: Mapping[Stat, int], throw: PlayedThrow) -> dict[Stat, int]:
    """Return the counts with a throw added."""
    before, after = throw.before, throw.after
    highs = {
        Stat.TOP_PAY: throw.pay,
        Stat.TOP_POT: max(line.pot for line in throw.lines),
        Stat.TOP_HEAT: max(line.heat for line in throw.lines),
        Stat.TOP_AGE: before.pot_age + 1 if after.conditions & on.SAFE else 0,
        Stat.TOP_PAYS: after.payouts,
        Stat.TOP_OVERKILL: throw.pay // after.target,
        Stat.TOP_DIFFERENT_POINTS: after.points_made.bit_count(),
    }
    return plus(
        _with_highs(counts, highs),
        *(stat for stat, when in _COUNTED.items() if after.conditions & when == when),
    )


def after_table(run: Run, cash: int) -> dict[Stat, int]:
    """Return the counts once the run's table has ended and paid, leaving this much cash."""
    table, cleared = run.table, run.outcome == "cleared"
    counts = _with_highs(run.counts, {Stat.TOP_CASH: cash}) | {Stat.LAST_HEAT: table.heat}
    if not run.passed:
        return plus(counts, Stat.LIVES_LOST)
    won, purses = run.stage == len(run.edition.targets), run.modifiers.purses
    facts = {
        Stat.CLEARED: True,
        Stat.BOSSES: run.boss is not None,
        Stat.CLEAN_CLEARS: cleared and table.nudges == run.table.max_nudges,
        Stat.DRY_CLEARS: cleared and table.nudges == 0,
        Stat.LAST_GASPS: cleared and table.throws == 0,
        Stat.COMEBACKS: run.boss is not None and run.lives == 1,
        Stat.RIDES_WON: cleared and any(purses) and ride in run.log,
        Stat.TOP_PURSES: cleared and any(purses) and table.rung == len(purses) - 1,
        Stat.BUSTS: not cleared,
        Stat.LIVES_LOST: not cleared and TableRule.BUST_COSTS_LIFE in run.modifiers.rules,
        Stat.HARD_DOORS: run.door is not None,
        Stat.FLAWLESS_WINS: won and not counts.get(Stat.LIVES_LOST),
    }
    highs = {Stat.TOP_SPARE_THROWS: table.throws, Stat.WON_STAKE: run.setup.stake if won else 0}
    return plus(_with_highs(counts, highs), *(stat for stat, holds in facts.items() if holds))


def feat_progress(run: Run) -> dict[Feat, int]:
    """Return how near this run has come to each feat, up to its goal."""
    stats, setup = run.stats, run.setup
    played_as = "", (setup.challenge or setup.shooter).id
    return {
        feat: min(feat.goal, stats.get(feat.stat, 0)) if feat.only in played_as else 0
        for feat in run.edition.feats
    }


def feats_done(run: Run) -> tuple[Feat, ...]:
    """Return the feats that this run has done."""
    return tuple(feat for feat, reached in feat_progress(run).items() if reached == feat.goal)
