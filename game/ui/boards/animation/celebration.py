"""A celebration sized to the win: a glint, a burst, or a shower of chips."""

import math
import random
from collections.abc import Sequence

from game.rules.table import Step
from game.ui.art import chips
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, progress
from game.ui.render.theme import GOLD

_SHOWER_SECONDS = 1.8


def size_of(step: Step) -> int:
    """The size of a roll's celebration: 0 if it wins nothing overall, and up to 3 for a very large win."""
    if step.net <= 0:
        return 0
    to_balance, to_stakes = step.net / step.before.balance, step.net / sum(step.before.bets.values())
    if to_balance >= 0.4 or (to_stakes >= 7 and to_balance >= 0.05):
        return 3
    return 2 if to_balance >= 0.1 or to_stakes >= 3 else 1


class Shower:
    """Chips that rain through the whole stage."""

    duration = _SHOWER_SECONDS

    def __init__(self, rng: random.Random) -> None:
        self._chips = [
            (
                rng.choice(chips.VALUES),
                rng.choice((38, 52)),
                rng.uniform(40, 1240),
                rng.uniform(-90, 90),
                n / 44,
            )
            for n in range(32)
        ]

    def draw(self, canvas: Canvas, time: float) -> None:
        """Draw the shower so many seconds in."""
        for value, size, x, drift, start in self._chips:
            if 0 < (fallen := progress(time, start, start + 1.05)) < 1:
                chips.draw_chip(canvas, value, (x + drift * fallen, -30 + 790 * fallen**1.7), size)


class Celebration:
    """Glints round the winning bets, and a shower for the largest wins. Reduced motion shows neither."""

    def __init__(
        self, step: Step, winners: Sequence[Point], rng: random.Random, reduced_motion: bool
    ) -> None:
        self.size = size_of(step)
        shown = 0 if reduced_motion else self.size
        self._shower = Shower(rng) if shown == 3 else None
        self.duration = _SHOWER_SECONDS if self._shower else 0
        self._glints = [
            (
                rng.choice(winners),
                rng.uniform(0, math.tau),
                rng.uniform(26, 34 + 30 * shown),
                rng.uniform(0.1, 0.5),
            )
            for _ in range((0, 5, 16, 16)[shown])
        ]

    def draw(self, canvas: Canvas, time: float) -> None:
        """Draw the celebration so many seconds in."""
        for (x, y), angle, reach, start in self._glints:
            if 0 < (age := progress(time, start, start + 0.55)) < 1:
                far = reach * (0.5 + 0.5 * math.sqrt(age))
                size = 6 + 6 * round(3 * math.sin(math.pi * age))
                canvas.art("icons/glint", (x + far * math.cos(angle), y + far * math.sin(angle)), size, GOLD)
        if self._shower:
            self._shower.draw(canvas, time)
