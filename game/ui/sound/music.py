"""Plays the music: one streamed piece at a time, with drum loops that get louder as Heat rises."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.render.assets import SOUNDS

if TYPE_CHECKING:
    from concurrent.futures import Future

MUSIC = SOUNDS / "music"
RATE, BUFFER = 44_100, 1024
"""The files' samples a second, and how many the mixer makes at a time."""
LAYERS = 3
_TRIES = 5
_FADE_OUT, _FADE_IN = 0.45, 0.6
_DUCK, _RECOVER = 0.12, 0.7
"""Seconds for a change over the whole range."""
_UNDER_VOICE = 0.45
"""The share of its volume that the music keeps while the stickman speaks."""


def toward(value: float, goal: float, step: float) -> float:
    """Move a value toward a goal, by no more than a step."""
    return goal if abs(goal - value) <= step else value + (step if goal > value else -step)


def report_unplayable(path: Path, error: Exception) -> None:
    """Say on standard error that a file is missing or damaged. The game plays on without it."""
    logging.getLogger(__name__).warning("craps: %s cannot be played: %s", path.name, error)


class Music:
    """Follows the piece that is asked for. There is one stream, so it fades out before the next fades in.

    The Heat loops start with their piece and run silently until needed, which keeps them on its beat.
    """

    def __init__(self, channels: Sequence[int], load: Callable[[Path], "Future[pygame.Sound]"]) -> None:
        self._channels, self._load = channels, load
        self._piece: str | None = None
        self._started = False
        self._loading: list[Future[pygame.Sound]] = []
        self._loops: list[pygame.Sound] = []
        self._fade, self._duck = 0.0, 1.0
        self._levels = 0.0, 0.0

    def update(self, dt: float, piece: str | None, volume: float, heat: float, speaking: bool) -> None:
        """Let time pass. `volume` and `heat` run from 0 to 1, and at no volume nothing is decoded."""
        piece = piece if volume else None
        if piece != self._piece:
            self._fade = toward(self._fade, 0, dt / _FADE_OUT) if volume else 0
            if not self._fade:
                self._change_to(piece)
        elif self._started:
            self._fade = toward(self._fade, 1, dt / _FADE_IN)
        elif piece and all(loop.done() for loop in self._loading):
            self._start(piece)
        goal, seconds = (_UNDER_VOICE, _DUCK) if speaking else (1, _RECOVER)
        self._duck = toward(self._duck, goal, dt / seconds)
        if self._started and self._levels != (levels := (volume * self._fade * self._duck, heat)):
            self._set_levels(*levels)

    def _change_to(self, piece: str | None) -> None:
        if self._started:
            pygame.mixer.music.stop()
            pygame.mixer.music.unload()
            for channel in self._channels:
                pygame.mixer.Channel(channel).stop()
        self._piece, self._started, self._fade, self._loops = piece, False, 0, []
        paths = sorted(MUSIC.glob(f"heat/{piece}-?.ogg")) if piece else []
        self._loading = [self._load(path) for path in paths]

    def _start(self, piece: str) -> None:
        """A file that is missing or damaged is left out."""
        self._started = True
        path = MUSIC / f"{piece}.ogg"
        try:
            pygame.mixer.music.load(path)
        except (pygame.error, OSError) as error:
            report_unplayable(path, error)
            return
        self._loops = [loop.result() for loop in self._loading if not loop.exception()]
        self._set_levels(0, 0)
        for _ in range(_TRIES):
            pygame.mixer.music.play(loops=-1)
            for channel, loop in zip(self._channels, self._loops, strict=False):
                pygame.mixer.Channel(channel).play(loop, loops=-1)
            # If the mixer has filled a buffer in between, the loops would lag the piece for good.
            if pygame.mixer.music.get_pos() < 1000 * BUFFER // RATE:
                return

    def _set_levels(self, volume: float, heat: float) -> None:
        self._levels = volume, heat
        pygame.mixer.music.set_volume(volume)
        for layer, loop in enumerate(self._loops):
            loop.set_volume(volume * min(1.0, max(0.0, heat * LAYERS - layer)))
