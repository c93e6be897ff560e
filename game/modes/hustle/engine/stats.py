"""Counting what happens in a run, for feats and for the charms that grow."""

from collections.abc import Mapping

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.pieces import Feat
from game.modes.hustle.engine.run import PlayedThrow, Run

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
    }
    return plus(
        _with_highs(counts, highs),
        *(stat for stat, when in _COUNTED.items() if after.conditions & when == when),
    )


def after_table(run: Run, cash: int) -> dict[Stat, int]:
    """Return the counts once the run's table has ended and paid, leaving this much cash."""
    table = run.table
    if run.outcome != "cleared":
        return plus(_with_highs(run.counts, {Stat.TOP_CASH: cash}), Stat.LIVES_LOST)
    facts = {
        Stat.CLEARED: True,
        Stat.BOSSES: run.boss is not None,
        Stat.CLEAN_CLEARS: table.nudges == run.table.max_nudges,
        Stat.DRY_CLEARS: table.nudges == 0,
        Stat.LAST_GASPS: table.throws == 0,
        Stat.COMEBACKS: run.boss is not None and run.lives == 1,
    }
    highs = {Stat.TOP_CASH: cash, Stat.TOP_SPARE_THROWS: table.throws}
    return plus(_with_highs(run.counts, highs), *(stat for stat, holds in facts.items() if holds))


def feats_done(run: Run) -> tuple[Feat, ...]:
    """Return the feats that this run has done."""
    stats = run.stats
    return tuple(feat for feat in run.edition.feats if stats.get(feat.stat, 0) >= feat.goal)
