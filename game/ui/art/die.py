"""Pictures of a die: a rounded cube in 3D, and a flat face for print.

A rounded cube is a smaller cube swept by a ball, so it is drawn as shaded balls at the corners,
strips along the edges and three flat faces.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Surface, Vector3

from game.rules.dice import Dice
from game.ui.art.finishes import FINISHES, STAR, FinishPattern, Outline
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point
from game.ui.render.sprite import Sprite
from game.ui.render.theme import CREAM, DIE_RED, INK, WHITE, faded

Axes = Sequence[Vector3]
"""Where a die's own x, y and z point: x is right, y is toward the back wall, z is up."""

Face = tuple[int, str]
"""What is painted on a side: its pips, or none for a wild face's star, and its finish."""
Faces = tuple[Face, ...]
"""A die's six faces, by side."""

PLAIN: Faces = tuple((pips, "plain") for pips in range(1, 7))
UNITS = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
RED = DIE_RED
_SIDES = ((2, 5), (3, 4), (1, 6))
"""The sides at the two ends of each axis."""
_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    0: (),
    1: ((0, 0),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_ROUNDING = 0.24
_LAMP = Vector3(-0.4, 0.5, 0.77).normalize()
_GLEAM = (_LAMP + UNITS[2]).normalize()
_DEEP = (96, 6, 18)
_WARM_SHADE = (56, 4, 8)


def unrolled(face: Face) -> Face:
    """A face as it is before it lands: a wild one has a star in place of pips."""
    return (0, "wild") if face[1] == "wild" else face


def normal_of(side: int, axes: Axes) -> Vector3:
    """Where a side points."""
    axis = next(index for index, ends in enumerate(_SIDES) if side in ends)
    return axes[axis] if side == _SIDES[axis][0] else -axes[axis]


def tipped(axes: Axes, side: int, share: float = 1) -> Axes:
    """Roll a die that lies flat that share of the way to having this side up."""
    normal = normal_of(side, axes)
    pivot = normal.cross(UNITS[2]) if abs(normal.z) < 0.5 else max(axes, key=lambda axis: abs(axis.x))
    return [axis.rotate(90 * (1 - round(normal.z)) * share, pivot) for axis in axes]


def _shade(normal: Vector3, gloss: float = 1) -> tuple[int, int, int]:
    lit, gleam = max(0.0, normal * _LAMP), gloss * 190 * max(0.0, normal * _GLEAM) ** 70
    return int(min(255, 96 + 140 * lit + gleam)), int(6 + 28 * lit**3 + gleam), int(18 + 30 * lit**3 + gleam)


@lru_cache(maxsize=1)
def _lit_ball() -> Surface:
    ball = Surface((24, 24), pygame.SRCALPHA)
    for x, y in product(range(24), repeat=2):
        across, up = (x - 11.5) / 12, (11.5 - y) / 12
        ball.set_at((x, y), _shade(Vector3(across, up, math.sqrt(max(0, 1 - across**2 - up**2))).normalize()))
    return ball


@lru_cache(maxsize=32)
def _ball(radius: int) -> Surface:
    ball, outline = (
        pygame.transform.smoothscale(_lit_ball(), (2 * radius,) * 2),
        shapes.blank((2 * radius,) * 2),
    )
    # Clear pixels keep their red, or halving would give the die a dark fringe.
    outline.fill(faded(WHITE, 0x00))
    pygame.draw.circle(outline, "white", (radius, radius), radius)
    ball.blit(outline, special_flags=pygame.BLEND_RGBA_MULT)
    return ball


@lru_cache(maxsize=8)
def _arc(steps: int, turn: float) -> list[tuple[float, float]]:
    return [(math.cos(turn * n / steps), math.sin(turn * n / steps)) for n in range(steps + 1)]


def render(axes: Axes, edge: float, tilt: float, fine: bool, smooth: bool, faces: Faces) -> Surface:
    """A die `edge` pixels across, seen `tilt` degrees from straight above.

    `fine` is the detail for one at rest; `smooth` supersamples it.
    """
    samples = 2 if smooth else 1
    seen = [axis.rotate_x(-tilt) for axis in axes]
    visible = [faces[_SIDES[index][axis.z < 0] - 1] for index, axis in enumerate(seen)]
    seen = [-axis if axis.z < 0 else axis for axis in seen]
    half = edge * samples / 2
    radius = max(1, round(half * _ROUNDING))
    core = half - radius
    w, h = (int(2 * (core * sum(abs(axis[n]) for axis in seen) + radius) / samples) + 4 for n in (0, 1))
    big = shapes.blank((w * samples, h * samples))
    big.fill((*_DEEP, 0))
    cx, cy = big.width / 2, big.height / 2

    def polygon(color: Sequence[int], *corners: Vector3) -> None:
        pygame.draw.polygon(big, color, [(cx + corner.x, cy - corner.y) for corner in corners])

    corners = [(seen[0] * a + seen[1] * b + seen[2] * c) * core for a, b, c in product((-1, 1), repeat=3)]
    for corner in sorted(corners, key=lambda corner: corner.z)[1:]:
        big.blit(_ball(radius), (round(cx + corner.x - radius), round(cy - corner.y - radius)))
    turns = [seen[n:] + seen[:n] for n in range(3)]
    for along, u, v in turns:
        for first, second in ((u, -v), (-u, v), (u, v)):
            middle, reach = (first + second) * core, along * core
            normals = [first * cos + second * sin for cos, sin in _arc(10 if fine else 3, math.pi / 2)]
            for near, far in pairwise(normals):
                if near.z + far.z > 0:
                    a, b = middle + near * radius, middle + far * radius
                    polygon(_shade((near + far).normalize()), a - reach, a + reach, b + reach, b - reach)
    for face, (normal, u, v) in zip(visible, turns, strict=True):
        middle, color = normal * half, _shade(normal, gloss=0.12)
        polygon(color, *(middle + (u * a + v * b) * core for a, b in ((-1, -1), (-1, 1), (1, 1), (1, -1))))
        if normal.z > 0.08:
            _paint_face(_Plane(big, normal, u, v, half), face, color, fine)
    return pygame.transform.smoothscale(big, (w, h)) if samples > 1 else big


class _Plane(NamedTuple):
    """A side of a die in its picture. Points on it run from -1 to 1."""

    picture: Surface
    normal: Vector3
    u: Vector3
    v: Vector3
    half: float

    def fill(self, color: Sequence[int], outline: Outline, centers: Outline = ((0, 0),)) -> None:
        (ux, uy, _), (vx, vy, _), (x, y, _) = (axis * self.half for axis in (self.u, self.v, self.normal))
        shape = [(ux * a + vx * b, uy * a + vy * b) for a, b in outline]
        for a, b in centers:
            cx, cy = (
                self.picture.width / 2 + x + ux * a + vx * b,
                self.picture.height / 2 - y - uy * a - vy * b,
            )
            pygame.draw.polygon(self.picture, color, [(cx + dx, cy - dy) for dx, dy in shape])

    def lit(self, color: str) -> Sequence[int]:
        light = min(1.0, 0.55 + 0.5 * max(0.0, self.normal * _LAMP))
        return pygame.Color(*_WARM_SHADE).lerp(color, light)[:3]


def _paint_face(plane: _Plane, face: Face, body: Sequence[int], fine: bool) -> None:
    pips, finish = face[0], FINISHES[face[1]]
    for color, outline in finish.layers:
        plane.fill(plane.lit(color), outline)
    body = plane.lit(finish.layers[0][0]) if finish.layers else body
    facing = min(1.0, 0.3 + 1.15 * plane.normal.z**2)
    paint = pygame.Color(*body).lerp(finish.pips, facing)[:3]
    rim = [channel * 6 // 10 for channel in body]
    circle = _arc(min(40, 12 + plane.picture.width // 16) if fine else 12, math.tau)[1:]
    centers = [(a * 0.47, b * 0.47) for a, b in PIPS[pips]]
    for ink, size in ((rim, 0.2), (paint, 0.175)) if fine else ((paint, 0.175),):
        plane.fill(ink, [(cos * size, sin * size) for cos, sin in circle], centers)
    if not pips:
        plane.fill(paint, STAR)


def shadow(edge: int, yaw: float) -> Surface:
    """The soft patch under a die."""
    small = shapes.blank((40, 40))
    corners = [pygame.Vector2(10.5, 10.5).rotate(90 * n - yaw) for n in range(4)]
    pygame.draw.polygon(small, (0, 0, 0, 165), [(19.5 + x, 19.5 + y * 0.95) for x, y in corners])
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 4), (edge * 2, edge * 2))


def draw_face(canvas: Canvas, face: int, at: Point, size: float, body: str = CREAM) -> None:
    """Draw a flat face, centered."""
    side = canvas.px(size)

    def make() -> Sprite:
        source = _flat(body, f'<g fill="{WHITE if body == RED else INK}">{_pips(face)}</g>')
        return Sprite(shapes.rasterize(source, (side, side)))

    canvas.put(canvas.cached((face, side, body), make), at)


def draw_painted(canvas: Canvas, face: Face, at: Point, size: float, alpha: float = 1) -> None:
    """Draw a flat face of a red die with its finish, centered."""
    side = canvas.px(size)

    def make() -> Sprite:
        return Sprite(shapes.rasterize(_painted(face[0], FINISHES[face[1]]), (side, side)))

    canvas.put(canvas.cached(("painted", face, side), make), at, alpha)


def _painted(pips: int, finish: FinishPattern) -> str:
    def polygon(color: str, outline: Outline) -> str:
        points = " ".join(f"{50 + 54 * a:.1f},{50 - 54 * b:.1f}" for a, b in outline)
        return f'<polygon fill="{color}" points="{points}"/>'

    layers = "".join(polygon(*layer) for layer in finish.layers)
    marks = _pips(pips) or polygon(finish.pips, STAR)
    return _flat(RED, f'{layers}<g fill="{finish.pips}">{marks}</g>')


def _pips(pips: int) -> str:
    return "".join(f'<circle cx="{50 + a * 25}" cy="{50 + b * 25}" r="10.5"/>' for a, b in PIPS[pips])


def _flat(body: str, marks: str) -> str:
    return (
        f'<svg width="100" height="100"><rect width="100" height="100" rx="20" fill="{body}"/>{marks}</svg>'
    )


def draw_pair(canvas: Canvas, dice: Dice, at: Point, size: float, body: str = CREAM) -> None:
    """Draw two flat faces side by side, centered."""
    for face, side in zip(dice, (-1, 1), strict=True):
        draw_face(canvas, face, (at[0] + side * size * 0.56, at[1]), size, body)
