"""Shows frames in the window, scaled to fit, and slides one scene away when the next opens."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pygame
from pygame import Rect, Surface

from game.ui.render.art_cache import ArtCache
from game.ui.render.canvas import Canvas
from game.ui.render.dirty_rects import DirtyRects
from game.ui.render.geometry import HEIGHT, STAGE, WIDTH, Point, ease
from game.ui.render.scenery_clock import SceneryClock
from game.ui.render.sprite import Placed, Sprite
from game.ui.render.theme import BRASS, INK
from game.ui.shell.window import Window

MOVE = 0.24
"""The seconds that a transition takes."""
_LONGEST_WAIT = 0.7
_EDGE = 1 / 200
_PIXELS_A_FRAME = 300_000
"""How much of the still picture one frame of a roll repaints. The rest waits for the next frames."""
_QUIET = 0.12
"""Seconds without a resize before the art is remade at the new size."""
_KEPT_SCREENS = 5
"""How much of the places' art is kept: that of the scene on the screen, and of one or two more."""


class Display:
    """Shows the stage, which is the 16:9 area that scenes draw on, centered in the window."""

    def __init__(self, window: Window, larger_text: bool) -> None:
        self._window = window
        self.size = window.surface.size
        self._origin: tuple[int, int] | None = None
        """Where the stage was last shown; None when it must be painted whole."""
        self._resizing = 0.0
        self.art_cache = ArtCache(0, ThreadPoolExecutor(1, "art"))
        self.scenery_clock = SceneryClock()
        self.transition: Transition | None = None
        self._new_canvas(larger_text)

    def _new_canvas(self, larger_text: bool) -> None:
        self.canvas = Canvas(self._scale(), larger_text, self.art_cache, self.scenery_clock)
        size = self.canvas.size_of(STAGE)
        self.art_cache.capacity = _KEPT_SCREENS * size[0] * size[1]
        self._still, self._back, self._front = (
            Sprite(pygame.Surface(size), (0, 0)),
            DirtyRects(size),
            DirtyRects(size),
        )
        self._origin = None

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the stage's top left corner."""
        w, h = self.canvas.size_of(STAGE)
        return (self.size[0] - w) // 2, (self.size[1] - h) // 2

    @property
    def settled(self) -> bool:
        """Whether the window has stopped changing size."""
        return not self._resizing

    @property
    def unpainted(self) -> bool:
        """Whether part of the last frame has yet to be painted."""
        return bool(self._back.postponed)

    def _scale(self) -> float:
        return max(0.25, min(self.size[0] / WIDTH, self.size[1] / HEIGHT))

    def to_units(self, point: tuple[int, int]) -> Point:
        """Where on the stage a point of the mouse is."""
        (x, y), scale = self.origin, self.canvas.scale
        pixel = self._window.to_pixels(point)
        return (pixel[0] - x) / scale, (pixel[1] - y) / scale

    def update(self, dt: float, larger_text: bool) -> bool:
        """Follow the window's size, and tell whether a frame is needed."""
        if self._window.exposed:
            self._window.exposed, self._origin = False, None
        if self._window.surface.size != self.size:
            self.size, self._resizing = self._window.surface.size, _QUIET
            self._origin = None
        self._resizing = max(0.0, self._resizing - dt)
        if self.settled and (self._scale(), larger_text) != (self.canvas.scale, self.canvas.larger_text):
            picture = self._still.surface
            self._new_canvas(larger_text)
            self.transition = Transition(pygame.transform.scale(picture, self._still.surface.size), way=0)
            return True
        if arrived := self.art_cache.collect():
            self.canvas.forget()
        return self._move_transition(dt) or arrived or self.unpainted or self._origin is None

    def change_scene(self, way: int) -> None:
        """Start a transition that slides the current picture away: -1 to the left, 1 to the right."""
        if self._origin and not (self.transition and self.transition.waiting):
            picture = pygame.Surface(self._still.surface.size)
            picture.blit(self._window.surface, (-self._origin[0], -self._origin[1]))
            self.transition = Transition(picture, way)

    def _move_transition(self, dt: float) -> bool:
        if not (self.transition and self.transition.update(dt, self.art_cache.waiting)):
            return False
        if self.transition.gone:
            self.transition = None
        return True

    def show(self, draw: Callable[[Canvas], object], animating: bool = False) -> None:
        """Draw a frame and show it, unless the last scene's picture is still waiting to slide away."""
        self.canvas.begin()
        self.art_cache.begin()
        self.scenery_clock.begin()
        draw(self.canvas)
        if not (self._origin and self.transition and self.transition.waiting):
            self.present(_PIXELS_A_FRAME if animating else math.inf)

    def present(self, most_pixels: float = math.inf) -> None:
        """Show the frame that the canvas holds.

        What stands still is kept on a surface of its own, so that a sprite in motion costs two blits,
        however much is under it.
        """
        canvas, surface, (x, y) = self.canvas, self._window.surface, self.origin
        at = x + round(canvas.shake[0] * canvas.scale), y + round(canvas.shake[1] * canvas.scale)
        split = canvas.first_moving or len(canvas.placed)
        stale = self._back.repaint(self._still.surface, canvas.placed[:split], most_pixels=most_pixels)
        if at != self._origin:
            stale += self._move_stage(at)
        front = [(self._still, 0, 0, 255), *canvas.placed[split:]]
        if self.transition:
            front.append(self.transition.placed)
        areas = self._front.repaint(surface, front, stale, at)
        if areas or at != self._origin:
            self._window.show()
        self._origin = at

    def _move_stage(self, to: tuple[int, int]) -> list[Rect]:
        """Slide the picture, which is quicker than painting it again, and return the parts that it lacks."""
        surface, stage, lacking = self._window.surface, self._front.whole, [self._front.whole]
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


class Transition:
    """The last picture of a scene. It stays until the next scene's art is ready, and then slides away.

    `way` is -1 to go left, 1 to go right, and 0 to vanish at once.
    """

    def __init__(self, picture: Surface, way: int) -> None:
        self._sprite, self._way = Sprite(picture, (0, 0)), way
        self._waited = self._moved = 0.0

    @property
    def waiting(self) -> bool:
        """Whether it has yet to move."""
        return not self._moved

    @property
    def gone(self) -> bool:
        """Whether the next scene is in full view."""
        return self._moved >= MOVE or not (self.waiting or self._way)

    @property
    def placed(self) -> Placed:
        """The picture, at its current position."""
        return self._sprite, round(self._way * self._sprite.surface.width * ease(self._moved / MOVE)), 0, 255

    def update(self, dt: float, waiting: bool) -> bool:
        """Let time pass, and tell whether it has moved."""
        self._waited += dt
        if waiting and self.waiting and self._waited < _LONGEST_WAIT:
            return False
        if self.waiting:
            picture = self._sprite.surface
            edge = picture.get_rect(left=0 if self._way > 0 else picture.width * (1 - _EDGE))
            pygame.draw.rect(picture, BRASS, (edge.topleft, (picture.width * _EDGE + 1, edge.h)))
        self._moved += dt
        return True
