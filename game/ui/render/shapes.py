"""Smooth shapes and textures, made at an exact size in pixels."""

import io
import random

import pygame
from pygame import Surface

from game.ui.render.dashes import without_dashes
from game.ui.render.geometry import ease
from game.ui.render.theme import WHITE, Fill

Size = tuple[int, int]


def blank(size: Size) -> Surface:
    """A transparent surface."""
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def rasterize(source: str, size: Size) -> Surface:
    """Draw an SVG."""
    size = max(1, size[0]), max(1, size[1])
    return pygame.image.load_sized_svg(io.BytesIO(without_dashes(source).encode()), size).convert_alpha()


def vector(body: str, size: Size) -> Surface:
    """Draw SVG elements whose coordinates are pixels."""
    return rasterize(f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>', size)


def ink(attribute: str, color: str) -> str:
    """The SVG attributes for a fill or stroke of `#rrggbb` or `#rrggbbaa`."""
    return f'{attribute}="{color[:7]}" {attribute}-opacity="{int(color[7:] or "ff", 16) / 255:.3f}"'


def vertical(fill: tuple[str, str], height: int) -> Surface:
    """A gradient from top to bottom, one pixel wide."""
    column, top, bottom = blank((1, height)), pygame.Color(fill[0]), pygame.Color(fill[1])
    for y in range(height):
        column.set_at((0, y), top.lerp(bottom, y / height))
    return column


def tint(surface: Surface, fill: tuple[str, str]) -> Surface:
    """Multiply a surface, in place, by a gradient from top to bottom."""
    column = vertical(fill, surface.height)
    surface.blit(pygame.transform.scale(column, surface.size), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def rounded(size: Size, radius: int, fill: Fill | None, stroke: str | None = None, width: int = 1) -> Surface:
    """A rounded rectangle. Only the corners are rasterized; the sides are stretched."""
    if isinstance(fill, tuple):
        surface = tint(rounded(size, radius, WHITE), fill)
        if stroke:
            surface.blit(rounded(size, radius, None, stroke, width))
        return surface
    radius = min(radius, size[0] // 2, size[1] // 2)
    corner = max(radius, width) + 1
    w, h = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    body = f'<rect width="{w}" height="{h}" rx="{radius}" {ink("fill", fill)}/>' if fill else ""
    if stroke:
        body += (
            f'<rect x="{width / 2}" y="{width / 2}" width="{w - width}" height="{h - width}" fill="none" '
            f'rx="{max(0, radius - width / 2)}" stroke-width="{width}" {ink("stroke", stroke)}/>'
        )
    return stretch(vector(body, (w, h)), size)


def stretch(tile: Surface, size: Size) -> Surface:
    """Enlarge a tile by repeating its middle column and its middle row."""
    for axis in (0, 1):
        have, want = tile.size[axis], size[axis]
        if have < want:
            grown = blank((want, tile.height) if axis == 0 else (tile.width, want))
            half, extra = have // 2, want - have
            for start, length, to, span in (
                (0, half, 0, half),
                (half, 1, half, extra),
                (half, have - half, half + extra, have - half),
            ):
                source, target = tile.get_rect(), grown.get_rect()
                source[axis], source[axis + 2], target[axis], target[axis + 2] = start, length, to, span
                pygame.transform.scale(tile.subsurface(source), target.size, grown.subsurface(target))
            tile = grown
    return tile


def halo(size: Size, blur: int, color: str) -> Surface:
    """A soft patch, for shadows and glows, that fades to nothing over `blur` pixels at its edges."""
    side, strength = min(2 * blur + 1, *size), int(color[7:], 16) / 255
    stops = "".join(
        f'<stop offset="{n / 8}" stop-color="{color[:7]}" stop-opacity="{strength * (1 - ease(n / 8))}"/>'
        for n in range(9)
    )
    fade = f'<radialGradient id="h" cx="50%" cy="50%" r="50%">{stops}</radialGradient>'
    return stretch(vector(f'{fade}<rect width="{side}" height="{side}" fill="url(#h)"/>', (side, side)), size)


def noise(size: Size, depth: int, seed: int) -> Surface:
    """Gray static, from black up to `depth`."""
    gray = Surface(size)
    speckles = pygame.image.frombytes(random.Random(seed).randbytes(size[0] * size[1]), size, "P")
    speckles.set_palette([(level * depth // 255,) * 3 for level in range(256)])
    gray.blit(speckles)
    return gray
