"""A row of the benchmark's table, and ways to time things."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement beside its baseline from the same run. The goal bounds their ratio."""

    name: str
    measured: float
    baseline_name: str
    baseline: float
    unit: str
    most: float
    """The largest ratio that meets the goal."""
    detail: str = ""

    @property
    def met(self) -> bool:
        """Whether the goal is met."""
        return self.measured <= self.most * self.baseline

    def row(self) -> str:
        """The figure as a line of a Markdown table."""
        detail = f" ({self.detail})" if self.detail else ""
        cells = (
            self.name,
            f"{_rounded(self.measured)} {self.unit}{detail}",
            f"{self.baseline_name}, {_rounded(self.baseline)} {self.unit}",
            f"{self.measured / self.baseline:.3g}",
            f"{self.most:.3g}",
            "met" if self.met else "MISSED",
        )
        return f"| {' | '.join(cells)} |"


HEAD = "| Figure | Measured | Baseline in the same run | Ratio | Goal, at most | |\n|---|---|---|---|---|---|"


_FRAME_MS = 1000 / 60


def late_frames(name: str, laps: Sequence[float]) -> Figure:
    """How many in a thousand of these frames, given in milliseconds, took over 16.7. The goal is 1 in 200."""
    late = sum(lap > _FRAME_MS for lap in laps)
    detail = (
        f"{late} of {len(laps):,}; median {percentile(laps, 0.5):.1f} ms, "
        f"p99 {percentile(laps, 0.99):.1f}, worst {max(laps):.1f}"
    )
    return Figure(f"late frames: {name}", 1000 * late / len(laps), "allowed", 5, "in 1,000", 1, detail)


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def timed(job: Callable[[], object]) -> float:
    """The milliseconds that a job takes."""
    began = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - began)


def quickest(job: Callable[[], object], times: int) -> float:
    """The milliseconds of the quickest of several tries."""
    return min(timed(job) for _ in range(times))


def percentile(laps: Sequence[float], share: float) -> float:
    """The lap that this share of them are under."""
    return sorted(laps)[int(share * len(laps))]
