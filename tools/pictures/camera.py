"""Saving the screen as a still or as an animation."""

from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from tools.driver import Driver

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
_STEP = 0.05
"""The seconds that a frame of an animation lasts."""
_PALETTE_FRAMES = 8


def sit(data: Path, **options: Any) -> Driver:
    """Open the game with its sound on, so that no mark of muting shows."""
    player = Driver(data, size=options.pop("size", (1600, 900)), mute=False, **options)
    player.frame()
    return player


def _picture(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def still(surface: pygame.Surface, name: str) -> None:
    """Save a picture among those of the docs."""
    _picture(surface).save(FOLDER / f"{name}.jpg", quality=88, subsampling=0)


class Film:
    """Frames of a player's screen, at the speed of play."""

    def __init__(self, player: Driver) -> None:
        self._player = player
        self._frames: list[Image.Image] = []

    def hold(self, seconds: float) -> None:
        """Film any roll to its end, and then for this long."""
        while self._player.rolling:
            self._take()
        for _ in range(round(seconds / _STEP)):
            self._take()

    def _take(self) -> None:
        self._player.frame(_STEP)
        self._frames.append(_picture(self._player.screen))

    def save(self, name: str) -> None:
        """Write a GIF with one palette, so that what stands still costs nothing."""
        samples = self._frames[:: len(self._frames) // _PALETTE_FRAMES]
        width, height = samples[0].size
        strip = Image.new("RGB", (width, height * len(samples)))
        for index, sample in enumerate(samples):
            strip.paste(sample, (0, height * index))
        palette = strip.quantize(255, method=Image.Quantize.MAXCOVERAGE, kmeans=4)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames)
        first.save(FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=1000 * _STEP, loop=0)
