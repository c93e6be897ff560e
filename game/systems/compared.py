"""One system on the Systems screen, with figures that are updated as more visits are played."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.rules.dice import Dice
from game.systems.draft import Draft
from game.systems.library import SystemFile
from game.systems.read_back.hand import ReadBack, read_back
from game.systems.read_back.notes import notes_on
from game.systems.simulation.figures import Figures, bands, figures_of, percentile
from game.systems.simulation.sample import CHARTED_GAMES, Sample, chart_rolls
from game.systems.simulation.sentences import gain
from game.systems.simulation.single_visit import LoggedGame
from game.systems.simulation.workers import Simulation
from game.systems.visit import Visit

FIRST_GAMES = 40
"""Figures are first worked out from this many games."""
_REFRESH_GROWTH = 1.7
_BARS = 8
"""The histogram has about this many bars, and at most two more, so that each has room for its label."""
_STEPS = (1, 2, 2.5, 5)


class ChartData(NamedTuple):
    """The data of the chart, in cents: bands of profit over time, and a histogram of the results."""

    rolls: tuple[int, ...]
    bands: tuple[tuple[int, ...], ...]
    """After each of those numbers of rolls, the profit at each of PERCENTILES."""
    edges: range
    shares: tuple[float, ...]
    """The share of results above each edge and up to the next. The outer bars take in all beyond them."""

    def bar_label(self, index: int) -> str:
        """The results that a bar of the histogram stands for."""
        low, high = gain(self.edges[index]), gain(self.edges[index + 1])
        if index == len(self.shares) - 1:
            return f"over {low}" if self.edges[index] else "ahead"
        return f"{low} to {high}" if index else f"{high} or worse"


def round_step(least: float) -> int:
    """The first round number that is at least this large.

    >>> round_step(1700), round_step(2100), round_step(0)
    (2000, 2500, 100)
    """
    return next(
        int(step * 10**power) for power in range(2, 30) for step in _STEPS if step * 10**power >= least
    )


class ComparedSystem:
    """A system's file, its text with the undo history, its simulation and the latest figures."""

    def __init__(self, source: SystemFile | None, draft: Draft) -> None:
        self.source, self.draft = source, draft
        self.history: list[Draft] = []
        """The earlier drafts, for undo."""
        self.simulation: Simulation | None = None
        self.logged: LoggedGame | None = None
        self.figures: Figures | None = None
        self.chart_data: ChartData | None = None
        self._read_back: ReadBack | None = None
        self._notes: dict[int, str] | None = None
        self._whole_sample: Sample | None = None
        self.games_counted = 0
        """How many visits the figures are based on; 0 while they are still those of the previous run."""

    def start(self, visit: Visit, games: int, seed: str, log: Sequence[Dice]) -> None:
        """Restart the simulation. The old figures stay until there are new ones, so that nothing flickers."""
        self._visit, system = visit, self.draft.system
        self.simulation = Simulation(system, visit, games, seed, charted=True) if system and not log else None
        self.logged = LoggedGame(system, visit, log) if system and log else None
        self.games_counted = 0
        self._read_back = self._notes = self._whole_sample = None
        if not self.simulation:
            self.figures = self.chart_data = None

    @property
    def final(self) -> bool:
        """Whether the figures are final."""
        if self.simulation:
            return self.games_counted == self.simulation.games
        return self.games_counted == 1 or not self.logged

    def update_figures(self) -> bool:
        """Recompute the figures if enough new visits have been played, and return whether they changed."""
        if self.final:
            return False
        if self.logged and self.logged.done:
            self.games_counted = 1
            self._whole_sample, self._notes = self.logged.sample, None
            return True
        simulation = self.simulation
        if not simulation:
            return False
        sample = simulation.sample
        if not simulation.done and len(sample) < max(FIRST_GAMES, self.games_counted * _REFRESH_GROWTH):
            return False
        self.figures = figures_of(self.draft.name, sample)
        self.chart_data, self.games_counted = self._chart_data(sample), len(sample)
        if simulation.done:
            self._whole_sample, self._notes = sample, None
        return True

    @property
    def read_back(self) -> ReadBack | None:
        """What the system does in a hand; None if it has a mistake."""
        if not self._read_back and self.draft.system:
            self._read_back = read_back(self.draft.system, self._visit)
        return self._read_back

    @property
    def notes(self) -> dict[int, str]:
        """The note on each line, by line number."""
        if self._notes is None:
            notes = notes_on(self.draft.system, self._visit, self._whole_sample) if self.draft.system else []
            self._notes = {note.line.number: note.remark for note in notes}
        return self._notes

    @property
    def most_at_risk(self) -> int:
        """The most that the system asked to have on the table; 0 until every visit has been played."""
        return self._whole_sample.most_at_risk if self._whole_sample else 0

    def _chart_data(self, sample: Sample) -> ChartData:
        if self.chart_data and self.games_counted >= CHARTED_GAMES:
            levels = self.chart_data.bands
        else:
            levels = ((0,) * 5, *map(tuple, bands(sample)))
        results = sorted(sample.results)
        low = min(percentile(results, 1), *(level[0] for level in levels))
        high = max(percentile(results, 98.5), *(level[-1] for level in levels), 1)
        step = round_step((high - low) / _BARS)
        edges = range((low - 1) // step * step, high + step, step)
        below = [0, *(bisect_right(results, edge) for edge in edges[1:-1]), len(results)]
        shares = tuple((upper - lower) / len(results) for lower, upper in pairwise(below))
        return ChartData((0, *chart_rolls(self._visit)), levels, edges, shares)
