"""Counting what happens in a run, for the charms that grow and for feats."""

from collections.abc import Mapping

from game.modes.hustle.engine import marks
from game.modes.hustle.engine.parts import Feat, Stat
from game.modes.hustle.engine.run import PlayedThrow, Run

_COUNTED = {
    Stat.THROWS: 0,
    Stat.POINTS_SET: marks.SETS,
    Stat.POINTS: marks.MADE,
    Stat.HARD_POINTS: marks.MADE | marks.DOUBLE,
    Stat.FIRST_TRIES: marks.MADE | marks.FIRST_TRY,
    Stat.OUTSIDE_POINTS: marks.MADE | marks.FOUR_OR_TEN,
    Stat.NATURALS: marks.NATURAL,
    Stat.DODGES: marks.DODGED,
    Stat.SEVEN_OUTS: marks.SEVEN_OUT,
    Stat.NUDGES: marks.NUDGED,
    Stat.NUDGES_UP: marks.UP,
    Stat.DOUBLES: marks.DOUBLE,
    Stat.ADJACENTS: marks.ADJACENT,
    Stat.REPEATS: marks.REPEAT,
    Stat.LOWS: marks.LOW,
    Stat.ODD_PAYS: marks.ODD | marks.PAYS,
}


def plus(tally: Mapping[Stat, int], *stats: Stat) -> dict[Stat, int]:
    """The tally with one more of each of these."""
    return {**tally, **{stat: tally.get(stat, 0) + 1 for stat in stats}}


def _topped(tally: Mapping[Stat, int], tops: Mapping[Stat, int]) -> dict[Stat, int]:
    return {**tally, **{stat: max(tally.get(stat, 0), top) for stat, top in tops.items()}}


def after_throw(tally: Mapping[Stat, int], throw: PlayedThrow) -> dict[Stat, int]:
    """The tally with a throw counted."""
    before, after = throw.before, throw.after
    tops = {
        Stat.TOP_PAY: throw.pay,
        Stat.TOP_POT: max(line.pot for line in throw.account),
        Stat.TOP_HEAT: max(line.heat for line in throw.account),
        Stat.TOP_AGE: before.age + 1 if after.marks & marks.SAFE else 0,
        Stat.TOP_PAYS: after.pays,
        Stat.TOP_OVERKILL: throw.pay // after.target,
    }
    return plus(
        _topped(tally, tops), *(stat for stat, when in _COUNTED.items() if after.marks & when == when)
    )


def after_table(run: Run, cash: int) -> dict[Stat, int]:
    """The tally once the run's table has ended and has paid, leaving this much cash."""
    table = run.table
    if run.outcome != "cleared":
        return plus(_topped(run.tally, {Stat.TOP_CASH: cash}), Stat.LIVES_LOST)
    facts = {
        Stat.CLEARED: True,
        Stat.BOSSES: run.boss is not None,
        Stat.CLEAN_CLEARS: table.nudges == run.kit.nudges,
        Stat.DRY_CLEARS: table.nudges == 0,
        Stat.LAST_GASPS: table.throws == 0,
        Stat.COMEBACKS: run.boss is not None and run.lives == 1,
    }
    tops = {Stat.TOP_CASH: cash, Stat.TOP_SPARE_THROWS: table.throws}
    return plus(_topped(run.tally, tops), *(stat for stat, holds in facts.items() if holds))


def feats_done(run: Run) -> tuple[Feat, ...]:
    """The feats that this run has done."""
    stats = run.stats
    return tuple(feat for feat in run.edition.feats if stats.get(feat.stat, 0) >= feat.goal)
