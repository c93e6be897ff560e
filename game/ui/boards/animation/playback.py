"""Animation as acts that are played one after another."""

import math
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import NamedTuple, TypeVar

from game.ui.sound.audio import Audio

_Animation = TypeVar("_Animation", bound="Animation")


class Cue(NamedTuple):
    """A sound at a moment of an act."""

    time: float
    sound: str
    take: int | None = None
    essential: bool = False
    """Heard even if the act is skipped."""


class Animation:
    """A stretch of animation. Its picture depends on `time` alone, so it can be skipped or sped up."""

    def __init__(self, duration: float, cues: Iterable[Cue] = ()) -> None:
        self.duration, self.cues, self.time = duration, list(cues), 0.0

    def at(self: _Animation, time: float) -> _Animation:
        """A copy of the act at another moment."""
        other = copy(self)
        other.time = time
        return other


class Playback:
    """Runs acts in order. They come from a generator, which may change the scene between two of them."""

    def __init__(self, acts: Iterator[Animation], audio: Audio, done: Callable[[], object]) -> None:
        self._acts, self._audio, self._done = acts, audio, done
        self.act = next(acts, None)

    def finish(self) -> None:
        """Skip to the end."""
        self.advance(0, math.inf)

    def advance(self, seconds: float, pace: float = 1) -> None:
        """Let time pass. At an infinite pace, everything finishes."""
        skipping = pace == math.inf
        seconds = math.inf if skipping else seconds * pace
        while act := self.act:
            start, left = act.time, act.duration - act.time
            act.time = min(act.duration, start + seconds)
            for cue in act.cues:
                if start <= cue.time < act.time and (cue.essential or not skipping):
                    self._audio.play(cue.sound, cue.take)
            if seconds < left:
                return
            seconds -= left
            self.act = next(self._acts, None)
            if self.act is None:
                self._done()
