"""The statistics of a sample of visits, each with its sampling error. Amounts are cents."""

from array import array
from collections.abc import Iterable, Sequence
from math import sqrt
from operator import mul, sub
from typing import NamedTuple

from game.rules.money import DOLLAR
from game.systems.engine.expected_loss import PER_CENT
from game.systems.groups import round_up
from game.systems.simulation.sample import Sample

PERCENTILES = (5, 25, 50, 75, 95)
VISIT_KINDS = {"bad": 5, "typical": 50, "good": 95}
"""The percentile of the results that each kind of visit stands for."""
Z_95 = 1.96
"""The truth is within this many standard errors 19 times in 20."""
FEWEST_TO_COMPARE = 30


class Estimate(NamedTuple):
    """A mean and its standard error."""

    value: float
    error: float

    @property
    def margin(self) -> float:
        """How far off the value may be, 19 times in 20."""
        return Z_95 * self.error

    @property
    def is_clear(self) -> bool:
        """Whether the value is further from zero than chance would put it."""
        return abs(self.value) > self.margin


class Figures(NamedTuple):
    """The summary of many visits. Amounts are cents, and shares run from 0 to 1."""

    system: str
    games: int
    rolls: int
    mean: Estimate
    """The result of a visit."""
    cost: Estimate
    """What a visit's bets lose on average: minus the mean, without the luck of the sample."""
    ahead: Estimate
    broke: Estimate
    percentiles: dict[int, int]
    """The result at 5, 25, 50, 75 and 95 percent."""
    bring: dict[int, int | None]
    """A bankroll that goes broke under 1 time in 20, and in 100; None if the sample cannot tell."""


def figures_of(name: str, sample: Sample) -> Figures:
    """Summarize a sample, which must hold at least one visit."""
    results = sorted(sample.results)
    percentiles = {percent: percentile(results, percent) for percent in PERCENTILES}
    del results
    needs = sorted(sample.needs)
    return Figures(
        name,
        len(sample),
        sample.rolls,
        estimate(sample.results),
        estimate(sample.expected_losses, PER_CENT),
        estimate(_ahead(sample)),
        estimate(sample.broke),
        percentiles,
        {one_in: _bankroll_for(needs, one_in) for one_in in (20, 100)},
    )


def estimate(values: Iterable[int], scale: int = 1) -> Estimate:
    """The mean of whole numbers, divided by a scale.

    >>> estimate([1, 3])
    Estimate(value=2.0, error=1.0)
    """
    numbers = values if isinstance(values, Sequence) else array("q", values)
    count, total, squares = len(numbers), sum(numbers), sum(map(mul, numbers, numbers))
    variance = (count * squares - total * total) / (count * (count - 1)) if count > 1 else 0
    return Estimate(total / count / scale, sqrt(variance / count) / scale)


def percentile(ordered: Sequence[int], percent: float) -> int:
    """The value at a percentile of sorted values, by the nearest rank."""
    return ordered[max(0, int(-(-len(ordered) * percent // 100)) - 1)]


def bands(sample: Sample) -> list[list[int]]:
    """For each charted moment, the profit at each of PERCENTILES."""
    moments = map(sorted, zip(*sample.paths, strict=True))
    return [[percentile(profits, percent) for percent in PERCENTILES] for profits in moments]


def game_of(sample: Sample, kind: str) -> int:
    """The number of the first game with a bad, typical or good result."""
    return sample.results.index(percentile(sorted(sample.results), VISIT_KINDS[kind]))


class Difference(NamedTuple):
    """One system's figures minus another's, paired visit by visit on the same dice."""

    cost: Estimate
    ahead: Estimate
    broke: Estimate


def difference(first: Sample, second: Sample) -> Difference | None:
    """Compare two samples over the games that both have; None if those are too few."""
    if min(len(first), len(second)) < FEWEST_TO_COMPARE:
        return None
    return Difference(
        estimate(map(sub, first.expected_losses, second.expected_losses), PER_CENT),
        estimate(map(sub, _ahead(first), _ahead(second))),
        estimate(map(sub, first.broke, second.broke)),
    )


def _ahead(sample: Sample) -> Iterable[int]:
    return bytes(result > 0 for result in sample.results)


def _bankroll_for(needs: Sequence[int], one_in: int) -> int | None:
    """A round bankroll that is too small in under one visit in `one_in`, allowing for sampling error.

    A game whose every bet is afforded cannot end broke, so going broke is rarer still.
    """
    expected = len(needs) / one_in
    short = expected - Z_95 * sqrt(expected)
    if short < 0 or not needs:
        return None
    need = needs[-1 - int(short)]
    step = max(5 * DOLLAR, 10 ** (len(str(need)) - 2) // 2)
    return round_up(need, step)
