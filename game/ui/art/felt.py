"""The table itself: a wooden rail round a lit felt."""

import pygame
from pygame import Surface

from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box
from game.ui.render.sprite import paint
from game.ui.render.theme import BLACK, BRASS, INK, WHITE, WOOD, WOOD_SHEEN, Felt, faded


def draw_table(canvas: Canvas, outside: Box, felt: Felt, rail: float) -> None:
    """Draw the dark room and the table in it. Meant for a layer: its large parts are not cached."""
    canvas.once(STAGE, lambda size: _table(Canvas(canvas.scale), size, outside, felt, rail))


def _table(canvas: Canvas, size: shapes.Size, outside: Box, felt: Felt, rail: float) -> Surface:
    inside, radius = outside.grown(-rail), 20
    canvas.picture("wood", outside, lambda size: _rounded(_wood(size), canvas.px(radius + rail)))
    canvas.picture("felt", inside, lambda size: _rounded(shapes.cloth(size, felt), canvas.px(radius)))
    lines = [
        (outside, radius + rail, faded(BLACK, 0x80), 1),
        (outside.grown(-2), radius + rail - 2, WOOD_SHEEN, 1.5),
        (inside.grown(3), radius + 3, faded(BLACK, 0x60), 3),
        *((inside, radius, faded(BLACK, 0x1C), depth) for depth in (3, 6, 10)),
        (inside.grown(1), radius + 1, BRASS, 1.5),
    ]
    for box, corner, color, width in lines:
        canvas.outline(box, corner, color, width)
    surface = Surface(size)
    surface.fill(INK)
    paint(surface, canvas.placed, 0, 0)
    return surface


def _wood(size: shapes.Size) -> Surface:
    wood = pygame.transform.smoothscale(shapes.vertical(WOOD, 64).convert(), size)
    streaks = pygame.transform.smoothscale(shapes.noise((14, 420), 26, seed=3), size)
    wood.blit(streaks, special_flags=pygame.BLEND_RGB_SUB)
    return wood


def _rounded(surface: Surface, radius: int) -> Surface:
    """Cut the corners off."""
    surface, mask = surface.convert_alpha(), shapes.rounded((2 * radius,) * 2, radius, WHITE)
    for x in (0, 1):
        for y in (0, 1):
            at = x * (surface.width - radius), y * (surface.height - radius)
            surface.blit(mask, at, (x * radius, y * radius, radius, radius), pygame.BLEND_RGBA_MULT)
    return surface
