"""Animations, and playing them one after another."""

import math
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import NamedTuple, TypeVar

from game.ui.sound.audio import Audio

_Animation = TypeVar("_Animation", bound="Animation")


class Cue(NamedTuple):
    """A sound to play at a given time in an animation."""

    time: float
    sound: str
    take: int | None = None
    essential: bool = False
    """Whether it is played even if the animation is skipped."""


class Animation:
    """Something that takes `duration` seconds. Its picture depends only on `time`, so it can be skipped."""

    def __init__(self, duration: float, cues: Iterable[Cue] = ()) -> None:
        self.duration, self.cues, self.time = duration, list(cues), 0.0

    def at(self: _Animation, time: float) -> _Animation:
        """Return a copy of the animation at another time."""
        other = copy(self)
        other.time = time
        return other


class Playback:
    """Plays animations in order. The generator that yields them may change the scene between two of them."""

    def __init__(self, animations: Iterator[Animation], audio: Audio, done: Callable[[], object]) -> None:
        self._animations, self._audio, self._done = animations, audio, done
        self.animation = next(animations, None)

    def finish(self) -> None:
        """Skip to the end."""
        self.advance(0, math.inf)

    def advance(self, seconds: float, pace: float = 1) -> None:
        """Let time pass. At an infinite pace, everything finishes."""
        skipping = pace == math.inf
        seconds = math.inf if skipping else seconds * pace
        while animation := self.animation:
            start, left = animation.time, animation.duration - animation.time
            animation.time = min(animation.duration, start + seconds)
            for cue in animation.cues:
                if start <= cue.time < animation.time and (cue.essential or not skipping):
                    self._audio.play(cue.sound, cue.take)
            if seconds < left:
                return
            seconds -= left
            self.animation = next(self._animations, None)
            if self.animation is None:
                self._done()
