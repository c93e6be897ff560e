"""Onlookers who walk up to a table, react, and drift away."""

import math
import random
from dataclasses import dataclass

from game.chatter.banter import Mood
from game.ui.art.character import RAIL, WHOLE, Character
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import WIDTH, Box, ease, progress

NAMES = tuple(f"onlooker-{name}" for name in ("docker", "flapper", "swell", "matron", "reporter", "waitress"))

_SPOTS = (392, 892, 270, 1012, 150, 1132)
"""The x of each place at the rail, in the order that they fill."""
_SIZE = 0.6
_WALK, _STRIDE, _STEPS = 1.0, 130, 3
"""The seconds, the distance and the steps in which someone comes or goes."""
_BOB = 4
_LINGER, _APART = 1.3, 0.3
"""The seconds before the first one leaves, and between any two who come or go."""


@dataclass
class _Onlooker:
    figure: Character
    x: float
    staying: bool = False
    delay: float = 0
    set_off: float | None = -math.inf
    """The clock time when they began to walk, or None until the next frame sets it."""

    def nearness(self, canvas: Canvas) -> float:
        """From 0, out of sight, to 1, at the rail."""
        if canvas.resting:
            self.set_off = -math.inf
        elif self.set_off is None:
            self.set_off = canvas.clock
        walked = progress(canvas.clock - self.set_off, self.delay, self.delay + _WALK)
        return walked if self.staying else 1 - walked

    def box(self, nearness: float = 1) -> Box:
        away = math.copysign(_STRIDE, self.x - WIDTH / 2) * (1 - ease(nearness))
        dip = _BOB * abs(math.sin(nearness * _STEPS * math.pi))
        return Box(
            self.x + away - WHOLE.cx * _SIZE, RAIL * (1 - _SIZE) + dip, WHOLE.w * _SIZE, WHOLE.h * _SIZE
        )


class Crowd:
    """Up to six people behind the rail, tinted with `shade`. Draw them before the table."""

    def __init__(self, rng: random.Random, shade: str, size: int = 0) -> None:
        names = rng.sample(NAMES, len(NAMES))
        self._people = [
            _Onlooker(Character(name, shade), x, staying=place < size)
            for place, (name, x) in enumerate(zip(names, _SPOTS, strict=True))
        ]

    @property
    def size(self) -> int:
        """How many are there, or on their way."""
        return sum(person.staying for person in self._people)

    def gather(self, size: int) -> None:
        """Have people come or go, one after another, until there are so many."""
        changing = [each for place, each in enumerate(self._people) if each.staying != (place < size)]
        for turn, person in enumerate(changing):
            person.staying, person.set_off = not person.staying, None
            person.delay = turn * _APART + (0 if person.staying else _LINGER)

    def react(self, mood: Mood) -> None:
        """Have everyone who is staying take on a mood."""
        for person in self._people:
            if person.staying:
                person.figure.react(mood)

    def paint(self, canvas: Canvas) -> None:
        """Draw whoever is in sight."""
        for person in reversed(self._people):
            if nearness := person.nearness(canvas):
                person.figure.paint(canvas, person.box(nearness), min(1, 3 * nearness))
