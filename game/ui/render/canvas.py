"""The canvas that scenes draw on.

Scenes give positions in 1280×720 units, and the canvas makes cached sprites at the window's resolution. It
paints no pixels: a frame is a list of placed sprites, and `DirtyRects` repaints what differs from the last.
"""

from collections.abc import Callable, Hashable
from typing import Literal

import pygame
from pygame import Surface

from game.ui.render import shapes
from game.ui.render.art_cache import ArtCache
from game.ui.render.assets import drawing
from game.ui.render.geometry import HEIGHT, STAGE, WIDTH, Box, Point
from game.ui.render.scenery_clock import SceneryClock
from game.ui.render.sprite import Placed, Sprite, SpriteCache, Wording, paint
from game.ui.render.text import TextRenderer
from game.ui.render.theme import CREAM, SMALLEST_TEXT, VEIL, Face, Fill

Align = Literal["left", "center", "right"]

_SHIFT = {"left": 0.0, "center": 0.5, "right": 1.0}
_LARGER = 1.2
_LEADING = 1.3
_CACHED_SCREENS = 3
_CACHED_PARAGRAPHS = 500


class Canvas:
    """Collects one frame at a time. A new scale or text size needs a new canvas."""

    def __init__(
        self,
        scale: float,
        larger_text: bool = False,
        art_cache: ArtCache | None = None,
        scenery_clock: SceneryClock | None = None,
    ) -> None:
        self.scale, self.larger_text = scale, larger_text
        self.art_cache = art_cache or ArtCache(capacity=0)
        self._scenery_clock = scenery_clock or SceneryClock()
        self.shake: Point = (0, 0)
        self._sprites = SpriteCache(_CACHED_SCREENS * WIDTH * HEIGHT * max(1, scale**2))
        self.placed: list[Placed] = []
        """The frame so far."""
        self.first_moving: int | None = None
        """The index in `placed` of the first sprite that may move."""
        self._parts: dict[str, tuple[object, list[Placed]]] = {}
        self._last_parts = self._parts
        self._text = TextRenderer(scale)
        self._lines: dict[Hashable, tuple[float, list[str]]] = {}

    def begin(self) -> None:
        """Start an empty frame."""
        self.placed, self.first_moving, self.shake = [], None, (0, 0)
        self._last_parts, self._parts = self._parts, {}

    def part(self, name: str, state: object, draw: Callable[[], object]) -> None:
        """Draw a part of the picture that changes only when `state` does. Otherwise `draw` is not called."""
        part = self._last_parts.get(name)
        if part is None or part[0] != state:
            part = state, self.capture(draw)
        self._parts[name] = part
        self.placed += part[1]

    def forget(self) -> None:
        """Have every part drawn again in the next frame, whatever its state."""
        self._parts = {}

    def moving(self) -> None:
        """Mark that what is drawn from here on may move, so that the picture under it is kept separately."""
        self.first_moving = self.first_moving or len(self.placed)

    def capture(self, draw: Callable[[], object]) -> list[Placed]:
        """Return the sprites that `draw` places, without adding them to the frame."""
        frame, self.placed = self.placed, []
        try:
            draw()
            return self.placed
        finally:
            self.placed = frame

    @property
    def clock(self) -> float:
        """The scenery clock, in seconds. While it runs, reading it asks for another frame."""
        return self._scenery_clock.read()

    @property
    def resting(self) -> bool:
        """Whether the clock has stopped: the player is away, or has asked for reduced motion."""
        return self._scenery_clock.resting

    def px(self, length: float) -> int:
        """Convert a length from units to pixels. The result is at least 1."""
        return max(1, round(length * self.scale))

    def cached(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """The sprite with this key, made if need be. Those not used for a while are dropped."""
        return self._sprites.get(key, make)

    def put(self, sprite: Sprite, at: Point, alpha: float = 1) -> None:
        """Place a sprite."""
        if alpha > 0:
            x, y = round(at[0] * self.scale) + sprite.left, round(at[1] * self.scale) + sprite.top
            self.placed.append((sprite, x, y, int(alpha * 255)))

    def size_of(self, box: Box) -> shapes.Size:
        """A box's size in pixels, such that neighbors meet exactly."""
        x, y, w, h = box
        scale = self.scale
        return (
            max(1, round((x + w) * scale) - round(x * scale)),
            max(1, round((y + h) * scale) - round(y * scale)),
        )

    def picture(
        self, key: Hashable, box: Box, make: Callable[[shapes.Size], Surface], alpha: float = 1
    ) -> None:
        """Fill a box with whatever `make` draws at that size in pixels."""
        size = self.size_of(box)
        self.put(self._sprites.get((key, size), lambda: Sprite(make(size), (0, 0))), box[:2], alpha)

    def once(self, box: Box, make: Callable[[shapes.Size], Surface]) -> None:
        """Fill a box with a picture that is not cached, because the layer that it is drawn into is."""
        self.put(Sprite(make(self.size_of(box)), (0, 0)), box[:2])

    def box(
        self,
        box: Box,
        fill: Fill | None,
        radius: float = 8,
        stroke: str | None = None,
        width: float = 1,
        alpha: float = 1,
    ) -> None:
        """Draw a rounded rectangle."""
        size = self.size_of(box)

        def make() -> Sprite:
            surface = shapes.rounded(size, round(radius * self.scale), fill, stroke, self.px(width))
            return Sprite(surface, (0, 0), solid=fill is not None and len(fill) != len("#rrggbbaa"))

        self.put(self._sprites.get((size, fill, radius, stroke, width), make), box[:2], alpha)

    def glow(self, box: Box, color: str, blur: float = 14, alpha: float = 1) -> None:
        """Draw a soft light or shadow that spills out around a box."""
        pixels = self.px(blur * 2)
        self.picture((color, blur), box.grown(blur), lambda size: shapes.halo(size, pixels, color), alpha)

    def veil(self) -> None:
        """Darken all that has been drawn so far."""
        size = self.size_of(STAGE)
        sprite = self._sprites.get("veil", lambda: Sprite(shapes.rounded(size, 0, VEIL), (0, 0), solid=True))
        self.put(sprite, (0, 0))

    def art(self, name: str, at: Point, size: float, color: str = CREAM, alpha: float = 1) -> None:
        """Draw a square SVG from sprites/, centered, with `color` for its `currentColor`."""
        side = self.px(size)

        def make() -> Sprite:
            return Sprite(shapes.rasterize(drawing(name).replace("currentColor", color), (side, side)))

        self.put(self._sprites.get((name, side, color), make), at, alpha)

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        fill: Fill = CREAM,
        face: Face = "plain",
        align: Align = "left",
        fit: float = WIDTH,
        spacing: float = 0,
        alpha: float = 1,
        cells: bool = False,
        exact: bool = False,
    ) -> float:
        """Draw a line with the middle of its capitals at y, no wider than `fit`, and return its width.

        Small text grows with the larger-text setting, unless `exact`.
        """
        if not text:
            return 0

        def make() -> Sprite:
            room = fit * 0.88 if cells else fit
            said, fitted = self._text.fit(text, size if exact else self._grown(size), face, spacing, room)
            surface, top = self._text.render(said, fitted, face, fill, spacing, cells)
            sprite = Sprite(surface, (-round(surface.width * _SHIFT[align]), top))
            sprite.words = Wording(said, fitted, fill)
            return sprite

        sprite = self._sprites.get((text, size, fill, face, align, fit, spacing, cells, exact), make)
        self.put(sprite, at, alpha)
        return sprite.surface.width / self.scale

    def measure(self, text: str, size: float, face: Face = "plain") -> float:
        """The width that `text` would give a line."""
        return self._text.width(text, self._grown(size), face)

    def wrap(self, text: str, size: float, face: Face, width: float) -> list[str]:
        """The lines that `paragraph` would break text into, given the height."""
        return self._text.wrap(text, self._grown(size), face, width)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        fill: Fill = CREAM,
        align: Align = "left",
        face: Face = "plain",
    ) -> float:
        """Draw wrapped text from the top of a box, as large as fits, and return the y under it."""
        key = text, box.w, box.h, size, face
        if key not in self._lines:
            if len(self._lines) > _CACHED_PARAGRAPHS:
                self._lines.clear()
            size = self._grown(size)
            lines = self._text.wrap(text, size, face, box.w)
            while size > SMALLEST_TEXT and len(lines) * size * _LEADING > box.h:
                size = max(SMALLEST_TEXT, size - 1)
                lines = self._text.wrap(text, size, face, box.w)
            self._lines[key] = size, lines
        size, lines = self._lines[key]
        for number, line in enumerate(lines):
            at = box.x + box.w * _SHIFT[align], box.y + (number + 0.5) * size * _LEADING
            self.text(line, at, size, fill, face, align, exact=True)
        return box.y + len(lines) * size * _LEADING

    def layer(
        self,
        key: Hashable,
        draw: Callable[[], object],
        at: Point = (0, 0),
        alpha: float = 1,
    ) -> None:
        """Draw many things as one sprite, moved by `at`. `draw` runs only when the key is new."""
        self.put(self._sprites.get(key, lambda: self._flatten(draw)), at, alpha)

    def _flatten(self, draw: Callable[[], object]) -> Sprite:
        with self.art_cache.at_once():
            placed = self.capture(draw)
        rects = [pygame.Rect((x, y), sprite.surface.size) for sprite, x, y, _ in placed] or [pygame.Rect()]
        bounds = rects[0].unionall(rects)
        whole = bounds.size == self.size_of(STAGE)
        surface = Surface(bounds.size) if whole else shapes.blank(bounds.size)
        paint(surface, placed, -bounds.x, -bounds.y)
        layer = Sprite(surface, bounds.topleft, whole)
        layer.parts = [
            (sprite, x - bounds.x, y - bounds.y, alpha)
            for sprite, x, y, alpha in placed
            if sprite.words or sprite.parts
        ]
        return layer

    def _grown(self, size: float) -> float:
        return max(size, min(24, round(size * _LARGER))) if self.larger_text else size
