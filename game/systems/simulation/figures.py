"""What a sample comes to, with the sampling error of each figure. Amounts are cents."""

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
NIGHTS = {"bad": 5, "typical": 50, "good": 95}
"""The percentile of each."""
SURE = 1.96
"""The truth is within this many standard errors 19 times in 20."""
FEWEST_TO_COMPARE = 30


class Estimate(NamedTuple):
    """A mean and its standard error."""

    value: float
    error: float

    @property
    def margin(self) -> float:
        """How far off the value may be, 19 times in 20."""
        return SURE * self.error

    @property
    def is_clear(self) -> bool:
        """Whether the value is further from zero than chance would put it."""
        return abs(self.value) > self.margin


class Figures(NamedTuple):
    """What many visits came to. Amounts are cents, and shares run from 0 to 1."""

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
    """Sum a sample up. It must hold a game."""
    results = sorted(sample.results)
    percentiles = {percent: percentile(results, percent) for percent in PERCENTILES}
    del results
    needs = sorted(sample.needs)
    return Figures(
        name,
        len(sample),
        sample.rolls,
        estimate(sample.results),
        estimate(sample.tolls, PER_CENT),
        estimate(_ahead(sample)),
        estimate(sample.broke),
        percentiles,
        {times: _enough(needs, times) for times in (20, 100)},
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


def game_of(sample: Sample, night: str) -> int:
    """The number of the first game with a bad, typical or good result."""
    return sample.results.index(percentile(sorted(sample.results), NIGHTS[night]))


class Difference(NamedTuple):
    """One system's figures less another's, game by game on the same dice."""

    cost: Estimate
    ahead: Estimate
    broke: Estimate


def difference(first: Sample, second: Sample) -> Difference | None:
    """Compare two samples over the games that both have; None if those are too few."""
    if min(len(first), len(second)) < FEWEST_TO_COMPARE:
        return None
    return Difference(
        estimate(map(sub, first.tolls, second.tolls), PER_CENT),
        estimate(map(sub, _ahead(first), _ahead(second))),
        estimate(map(sub, first.broke, second.broke)),
    )


def _ahead(sample: Sample) -> Iterable[int]:
    return bytes(result > 0 for result in sample.results)


def _enough(needs: Sequence[int], times: int) -> int | None:
    """A round sum that falls short in under one game in so many, allowing for sampling error.

    A game whose every bet is afforded cannot end broke, so going broke is rarer still.
    """
    expected = len(needs) / times
    short = expected - SURE * sqrt(expected)
    if short < 0 or not needs:
        return None
    need = needs[-1 - int(short)]
    step = max(5 * DOLLAR, 10 ** (len(str(need)) - 2) // 2)
    return round_up(need, step)
