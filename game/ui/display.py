"""The window: its size, the mapping of the mouse, and repainting only what has changed."""

import warnings
from collections.abc import Iterable
from itertools import zip_longest

import pygame
from pygame import Rect

from game.ui import shapes
from game.ui.assets import drawing
from game.ui.canvas import Canvas, Placed, paint
from game.ui.geometry import HEIGHT, STAGE, WIDTH, Point
from game.ui.theme import INK

SMALLEST = (640, 360)
_QUIET = 0.12
"""Seconds without a resize before the art is remade at the new size."""


class Display:
    """A resizable window with the 16:9 stage centred in it."""

    def __init__(self, size: shapes.Size, fullscreen: bool, larger_text: bool) -> None:
        pygame.display.set_caption("Craps")
        desktop = pygame.display.get_desktop_sizes()[0]
        if pygame.display.get_driver() != "dummy":
            size = min(size[0], desktop[0]), min(size[1], desktop[1])
        pygame.display.set_mode((max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])), pygame.RESIZABLE)
        with warnings.catch_warnings():
            # Deprecated, yet the only way to give the display module's window a minimum size.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._window = pygame.Window.from_display_module()
        self._window.minimum_size = SMALLEST
        self._window.set_icon(shapes.rasterize(drawing("icon"), (128, 128)))
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        self.size = self.surface.size
        self.canvas = Canvas(self._scale(), larger_text)
        self._shown: list[Placed] = []
        self._origin: tuple[int, int] | None = None
        self._resizing = 0.0

    @property
    def surface(self) -> pygame.Surface:
        """The window's pixels."""
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the stage's top left corner."""
        w, h = self.canvas.size_of(STAGE)
        return (self.size[0] - w) // 2, (self.size[1] - h) // 2

    @property
    def settled(self) -> bool:
        """Whether the window has stopped changing size."""
        return not self._resizing

    def _scale(self) -> float:
        return max(0.25, min(self.size[0] / WIDTH, self.size[1] / HEIGHT))

    def to_units(self, pixel: tuple[int, int]) -> Point:
        """Where on the stage a pixel of the window is."""
        (x, y), scale = self.origin, self.canvas.scale
        return (pixel[0] + 0.5 - x) / scale, (pixel[1] + 0.5 - y) / scale

    def set_fullscreen(self, on: bool) -> None:
        """Fill the desktop, or go back to a window."""
        if on != self.fullscreen:
            try:
                self._window.set_fullscreen(desktop=True) if on else self._window.set_windowed()
            except pygame.error:
                return
            self.fullscreen = on

    def expose(self) -> None:
        """Have the next frame painted whole."""
        self._origin = None

    def update(self, dt: float, larger_text: bool) -> bool:
        """Follow the window's size, and tell whether a frame is needed."""
        if self.surface.size != self.size:
            self.size, self._resizing = self.surface.size, _QUIET
            self.expose()
        self._resizing = max(0.0, self._resizing - dt)
        if self.settled and (self._scale(), larger_text) != (self.canvas.scale, self.canvas.larger_text):
            self.canvas = Canvas(self._scale(), larger_text)
            self.expose()
        return self._origin is None

    def present(self) -> None:
        """Show the frame that the canvas holds."""
        surface, placed, (dx, dy) = self.surface, self.canvas.placed, self.origin
        stage = Rect((dx, dy), self.canvas.size_of(STAGE))
        dx += round(self.canvas.shake[0] * self.canvas.scale)
        dy += round(self.canvas.shake[1] * self.canvas.scale)
        if self._origin is None:
            surface.fill(INK)
        if self._origin == (dx, dy):
            changed = _merged(
                Rect((x + dx, y + dy), sprite.surface.size)
                for sprite, x, y, _ in _differing(self._shown, placed)
            )
        else:
            changed = [stage]
        rects = [Rect((x + dx, y + dy), sprite.surface.size) for sprite, x, y, _ in placed] if changed else []
        for area in changed:
            surface.set_clip(area.clip(stage))
            paint(surface, [placed[index] for index in area.collidelistall(rects)], dx, dy)
        surface.set_clip(None)
        if self._origin is None:
            pygame.display.flip()
        elif changed:
            pygame.display.update(changed)
        self._shown, self._origin = placed, (dx, dy)


def _differing(old: list[Placed], new: list[Placed]) -> set[Placed]:
    """The sprites that have come, gone, moved or changed places in the order."""
    differing = set(old).symmetric_difference(new)
    stayed = ([each for each in frame if each not in differing] for frame in (old, new))
    return differing.union(*(filter(None, pair) for pair in zip_longest(*stayed) if pair[0] != pair[1]))


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Join the rectangles that touch."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
