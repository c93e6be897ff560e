"""Turns a place's SVG file into sprites, one for each layer, and says how each layer moves."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, tostring

import pygame
from pygame import Rect, Surface

from game.ui.render import shapes
from game.ui.render.assets import drawing
from game.ui.render.geometry import Box, Point, around
from game.ui.render.sprite import Sprite
from game.ui.render.theme import GREEN, Felt

_OPACITIES = 8
"""Opacity goes by steps, so that a lamp is repainted a few times a second and not in every frame."""


def _wave(turns: float) -> float:
    return math.sin(math.tau * turns)


_KINDS: dict[str, Callable[[float], tuple[float, float]]] = {
    "still": lambda turns: (0, 1),
    "sway": lambda turns: (_wave(turns), 1),
    "pass": lambda turns: (turns % 1, 1),
    "drift": lambda turns: (turns % 1, abs(_wave(turns / 2))),
    "pulse": lambda turns: (0, 0.62 + 0.38 * _wave(turns + 0.25)),
    "flicker": lambda turns: (0, 0.7 + 0.18 * _wave(turns) + 0.12 * _wave(turns * 4.3)),
}
"""For a number of cycles, the share of the way that a layer has moved, and its opacity."""


class LayerMotion(NamedTuple):
    """A repeating movement that takes `every` seconds, and starts `phase` of the way through."""

    kind: str = "still"
    by: Point = (0, 0)
    every: float = 1
    phase: float = 0

    def at(self, clock: float) -> tuple[Point, float]:
        """The layer's offset and opacity."""
        share, opacity = _KINDS[self.kind](clock / self.every + self.phase)
        return (self.by[0] * share, self.by[1] * share), round(opacity * _OPACITIES) / _OPACITIES


_NAMESPACE = ' xmlns="http://www.w3.org/2000/svg"'
_ONLOOKER_SCALE, _HEADS = 0.9, 126
_GRAIN, _GRAIN_TILE = 7, 256


class PlaceLayer(NamedTuple):
    """A sprite whose offset is its place on the stage, and how it moves."""

    sprite: Sprite
    motion: LayerMotion = LayerMotion()


class Scenery(NamedTuple):
    """A place at one scale. The onlookers face right and left in turn, and have their heads at y `heads`."""

    room: list[PlaceLayer]
    table: list[PlaceLayer]
    onlookers: list[Sprite]
    heads: float = _HEADS

    @property
    def pixels(self) -> int:
        """Its size in memory."""
        sprites = [*(layer.sprite for layer in self.room + self.table), *self.onlookers]
        return sum(sprite.surface.width * sprite.surface.height for sprite in sprites)


def rasterize_place(name: str, scale: float, felt: Felt = GREEN) -> Scenery:
    """Every layer of a place, and its onlookers. A green felt is dyed to `felt`."""
    root = _read(name, dict(zip(GREEN, felt, strict=True)))
    scenery = Scenery([], [], list(_onlookers(root, scale)), float(root.get("data-stand", _HEADS)))
    for group in root.iterfind("g"):
        side = scenery.table if group.get("id") == "table" else scenery.room
        side += _layers(root, group, scale)
    return scenery


def rasterize_view(name: str, size: shapes.Size) -> Scenery:
    """Rasterize the `data-view` part of a place as one picture, cropped to fill a size."""
    root = _read(name, {})
    view = _box(root.get("data-view") or root.attrib["viewBox"])
    scale = max(size[0] / view.w, size[1] / view.h)
    crop = around(view.center, size[0] / scale, size[1] / scale)
    area = Rect((round(crop.x * scale), round(crop.y * scale)), size)
    return Scenery([PlaceLayer(Sprite(_printed(_draw(root, area, scale).convert()), (0, 0)))], [], [])


def _read(name: str, colors: Mapping[str, str]) -> Element:
    source = drawing(f"places/{name}").replace(_NAMESPACE, "")
    for drawn, wanted in colors.items():
        source = source.replace(drawn, wanted)
    return fromstring(source)


def _box(numbers: str) -> Box:
    return Box(*map(float, numbers.split()))


def _pixels(box: Box, scale: float) -> Rect:
    left, top = round(box.x * scale), round(box.y * scale)
    return Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)


def _draw(elements: Iterable[Element], area: Rect, scale: float) -> Surface:
    body = "".join(tostring(element, "unicode") for element in elements)
    return shapes.vector(
        f'<g transform="matrix({scale} 0 0 {scale} {-area.x} {-area.y})">{body}</g>', area.size
    )


def _layers(root: Element, group: Element, scale: float) -> Iterator[PlaceLayer]:
    """A group's sprites: its opaque rows are a sprite of their own, since those are much quicker to paint."""
    area = _pixels(_box(group.attrib["data-box"]), scale)
    surface = _draw([*root.iterfind("defs"), group], area, scale)
    if kind := group.get("data-move"):
        x, y = map(float, group.get("data-by", "0 0").split())
        motion = LayerMotion(
            kind, (x, y), float(group.attrib["data-every"]), float(group.get("data-phase", 0))
        )
        yield PlaceLayer(Sprite(surface, area.topleft), motion)
        return
    opaque_from = group.get("data-opaque")
    clear = area.h if opaque_from is None else max(0, round(float(opaque_from) * scale) - area.y)
    if clear:
        yield PlaceLayer(Sprite(_printed(surface.subsurface(0, 0, area.w, clear).copy()), area.topleft))
    if clear < area.h:
        opaque = surface.subsurface(0, clear, area.w, area.h - clear).convert()
        yield PlaceLayer(Sprite(_printed(opaque), (area.x, area.y + clear)))


def _onlookers(root: Element, scale: float) -> Iterator[Sprite]:
    scale *= _ONLOOKER_SCALE
    for index, name in enumerate(root.get("data-crowd", "").split()):
        figure = _read(f"onlookers/{name}", {"currentColor": root.attrib["data-light"]})
        surface = _draw(figure, _pixels(_box(figure.attrib["viewBox"]), scale), scale)
        yield Sprite(pygame.transform.flip(surface, index % 2 == 1, False), (-(surface.width // 2), 0))


@cache
def _grain() -> Surface:
    grain = shapes.noise((_GRAIN_TILE, _GRAIN_TILE), _GRAIN, seed=7)
    return grain.convert_alpha()


def _printed(surface: Surface) -> Surface:
    """Give a surface the grain of a poster, in place. It also hides the bands in gradients."""
    across, down = (range(0, length, _GRAIN_TILE) for length in surface.size)
    surface.fblits([(_grain(), (x, y)) for x in across for y in down], pygame.BLEND_RGB_SUB)
    return surface
