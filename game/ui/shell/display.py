"""The window: its size, the mapping of the mouse, and showing frames."""

import io
import math
import warnings

import pygame
from pygame import Rect

from game.ui.render import shapes
from game.ui.render.assets import drawing
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import HEIGHT, STAGE, WIDTH, Point
from game.ui.render.sheet import Sheet
from game.ui.render.sprite import Sprite
from game.ui.render.theme import INK

SMALLEST = (640, 360)
_WHILE_ANIMATING = 0.05
"""The share of the still picture that one frame of an animation repaints."""
_QUIET = 0.12
"""Seconds without a resize before the art is remade at the new size."""


class Display:
    """A resizable window with the 16:9 stage centred in it."""

    def __init__(self, size: shapes.Size, fullscreen: bool, larger_text: bool) -> None:
        pygame.display.set_caption("Craps")
        pygame.display.set_icon(pygame.image.load(io.BytesIO(drawing("icon").encode())))
        desktop = pygame.display.get_desktop_sizes()[0]
        if pygame.display.get_driver() != "dummy":
            size = min(size[0], desktop[0]), min(size[1], desktop[1])
        pygame.display.set_mode((max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])), pygame.RESIZABLE)
        with warnings.catch_warnings():
            # Deprecated, yet the only way to give the display module's window a minimum size.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._window = pygame.Window.from_display_module()
        self._window.minimum_size = SMALLEST
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        self.size = self.surface.size
        self._origin: tuple[int, int] | None = None
        self._resizing = 0.0
        self._new_canvas(larger_text)

    def _new_canvas(self, larger_text: bool) -> None:
        self.canvas = Canvas(self._scale(), larger_text)
        size = self.canvas.size_of(STAGE)
        self._still, self._back, self._front = (
            Sprite(pygame.Surface(size), (0, 0)),
            Sheet(size),
            Sheet(size, crowd=60),
        )
        self.expose()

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
            self._new_canvas(larger_text)
        return self._origin is None

    def present(self) -> None:
        """Show the frame that the canvas holds.

        What stands still is kept on a surface of its own, so that a sprite in motion costs two blits,
        however much is under it.
        """
        canvas, surface, (x, y) = self.canvas, self.surface, self.origin
        at = x + round(canvas.shake[0] * canvas.scale), y + round(canvas.shake[1] * canvas.scale)
        split = canvas.first_moving or len(canvas.placed)
        share = _WHILE_ANIMATING if canvas.animating else math.inf
        stale = self._back.repaint(self._still.surface, canvas.placed[:split], share=share)
        if at != self._origin:
            stale += self._move_stage(at)
        areas = self._front.repaint(surface, [(self._still, 0, 0, 255), *canvas.placed[split:]], stale, at)
        if at != self._origin:
            pygame.display.flip()
        elif areas:
            pygame.display.update([area.move(at) for area in areas])
        self._origin = at

    def _move_stage(self, to: tuple[int, int]) -> list[Rect]:
        """Slide the picture, which is quicker than painting it again, and return the parts that it lacks."""
        surface, stage, lacking = self.surface, self._front.whole, [self._front.whole]
        if self._origin:
            x, y = self._origin
            surface.scroll(to[0] - x, to[1] - y)
            lacking = _outside(stage, surface.get_rect().move(-x, -y))
        for margin in _outside(surface.get_rect(), stage.move(to)):
            surface.fill(INK, margin)
        return lacking


def _outside(whole: Rect, part: Rect) -> list[Rect]:
    """The sides of `whole`, whose corner is at the origin, that `part` leaves uncovered."""
    w, h = whole.size
    sides = (
        (0, 0, w, part.top),
        (0, part.bottom, w, h - part.bottom),
        (0, 0, part.left, h),
        (part.right, 0, w - part.right, h),
    )
    return [Rect(side) for side in sides if min(side[2:]) > 0]
