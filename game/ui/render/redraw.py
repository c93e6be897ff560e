"""Deciding what is drawn in which frame, so that no one frame of an animation has much to do."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.ui.render.cache import OutOfTime, SpriteCache
from game.ui.render.sprite import Placed

_PREPARING = 0.0005
"""The seconds of a frame that may go to sprites that are not needed yet."""


class _Part(NamedTuple):
    state: object
    placed: list[Placed]


class Redraw:
    """Holds the frame that a canvas is filling, and remembers the parts of the last one."""

    def __init__(self, cache: SpriteCache) -> None:
        self.placed: list[Placed] = []
        self.first_moving: int | None = None
        self.animating = False
        self.redrew = False
        """Whether this frame has drawn afresh a part that can wait."""
        self._cache = cache
        self._parts: dict[str, _Part] = {}
        self._last_parts: dict[str, _Part] = {}
        self._turns = math.inf
        """How many changed parts this frame may still draw."""
        self._parts_wait = False

    def begin(self, animating: bool, busy: bool = False) -> None:
        """Start a frame. While `animating`, changed parts let a frame go by and are then redrawn in turn.

        A frame that is `busy` with painting gives none of them a turn.
        """
        self.placed, self.first_moving, self.animating = [], None, animating
        self._last_parts, self._parts = self._parts, {}
        self._turns = int(self._parts_wait and not busy) if animating else math.inf
        self._parts_wait = self.redrew = False

    def forget(self) -> None:
        """Have every part of the next frame drawn afresh."""
        self._parts = {}

    def moving(self) -> None:
        """Mark that what follows may move, so that it is kept apart from what is under it."""
        self.first_moving = self.first_moving or len(self.placed)

    def part(self, name: str, state: object, draw: Callable[[], object], can_wait: bool = True) -> None:
        """Draw a part of the picture, or repeat it from the last frame if its state is equal."""
        part = self._last_parts.get(name)
        changed = part is None or part.state != state
        if part is None or (changed and (self._turns > 0 or not can_wait)):
            start = len(self.placed)
            draw()
            part = _Part(state, self.placed[start:])
            self._turns -= 1
            self.redrew |= can_wait
        else:
            self.placed += part.placed
            self._parts_wait |= changed
        self._parts[name] = part

    def aside(self, draw: Callable[[], object]) -> list[Placed]:
        """What `draw` places, kept out of the frame."""
        frame, self.placed = self.placed, []
        try:
            draw()
            return self.placed
        finally:
            self.placed = frame

    def prepare(self, draw: Callable[[], object]) -> bool:
        """Make some of the sprites that `draw` will need, and show none. Tells whether all are made."""
        return self.within(_PREPARING, lambda: self.aside(draw))

    def within(self, seconds: float, draw: Callable[[], object]) -> bool:
        """Draw until so long has gone to making sprites. Tells whether the drawing was finished."""
        self._cache.time_left = seconds
        try:
            draw()
        except OutOfTime:
            return False
        finally:
            self._cache.time_left = math.inf
        return True
