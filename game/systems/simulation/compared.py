"""One system on the Systems screen, with figures that are updated as more visits are played."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.rules.dice import Dice
from game.systems.draft import Draft
from game.systems.library import SystemFile
from game.systems.simulation.figures import Figures, bands, figures_of, percentile
from game.systems.simulation.notes import notes_on
from game.systems.simulation.sample import CHARTED_GAMES, Sample, chart_rolls
from game.systems.simulation.single_visit import LoggedGame
from game.systems.simulation.workers import Simulation
from game.systems.visit import Visit

FIRST_GAMES = 40
"""Figures are first worked out from this many games."""
_REFRESH_GROWTH = 1.7
_BARS = 26
_STEPS = (1, 2, 2.5, 5)


class ChartData(NamedTuple):
    """The data of the chart, in cents: bands of profit over time, and a histogram of the results."""

    rolls: tuple[int, ...]
    bands: tuple[tuple[int, ...], ...]
    """After each of those numbers of rolls, the profit at each of PERCENTILES."""
    edges: range
    shares: tuple[float, ...]
    """The share of results above each edge and up to the next. The outer bars take in all beyond them."""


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
        self.notes: dict[int, str] = {}
        """The note on each line, by line number."""
        self.games_counted = 0
        """How many visits the figures are based on; 0 while they are still those of the previous run."""

    def start(self, visit: Visit, games: int, seed: str, log: Sequence[Dice]) -> None:
        """Restart the simulation. The old figures stay until there are new ones, so that nothing flickers."""
        self._visit, system = visit, self.draft.system
        self.simulation = Simulation(system, visit, games, seed, charted=True) if system and not log else None
        self.logged = LoggedGame(system, visit, log) if system and log else None
        self.games_counted = 0
        self._update_notes(None)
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
            self._update_notes(self.logged.sample)
            return True
        simulation = self.simulation
        if not simulation:
            return False
        sample = simulation.sample
        if not simulation.done and len(sample) < max(FIRST_GAMES, self.games_counted * _REFRESH_GROWTH):
            return False
        self.figures = figures_of(self.draft.name, sample)
        self.chart_data, self.games_counted = self._chart_data(sample), len(sample)
        self._update_notes(sample if simulation.done else None)
        return True

    def _update_notes(self, sample: Sample | None) -> None:
        notes = notes_on(self.draft.system, self._visit, sample) if self.draft.system else []
        self.notes = {note.line.number: note.remark for note in notes}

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
