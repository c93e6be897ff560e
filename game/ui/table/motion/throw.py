"""The dice in flight. The tumble unwinds onto the final pose, so they land on the engine's faces."""

import math
import random
from typing import NamedTuple

from pygame import Vector3

from game.rules.dice import Dice
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import HEIGHT, Point, between, progress
from game.ui.render.sprite import Sprite
from game.ui.table.motion.act import Act, Cue
from game.ui.table.pieces import die

_DURATION = 1.2
_WALL = 0.34
"""The share of the throw at which the dice strike the wall."""
_HOPS = ((0.0, 0.2, 1.5), (0.2, 0.5, 1.0), (0.5, 0.7, 0.45), (0.7, 0.82, 0.14), (0.82, 0.89, 0.04))
"""Each bounce: from, to, and its height in edges."""
_SMOOTH_FLYING, _SMOOTH_SETTLING = 60, 150
"""A die of more pixels than this looks smooth without supersampling: in full flight, and as it settles."""


class Pit(NamedTuple):
    """Where the dice come to rest, how large they are, and the y of the back wall."""

    rest: Point
    edge: float
    wall: float
    tilt: float = 24


class _Path(NamedTuple):
    start: Point
    wall: Point
    rest: Point
    yaw: float
    twist: float
    lag: float
    forward: Vector3
    backward: Vector3


class Throw(Act):
    """Two dice fly in, strike the back wall, bounce apart and settle. The path never depends on the faces."""

    def __init__(self, dice: Dice, pit: Pit, rng: random.Random, landed: bool = False) -> None:
        bounces = [Cue(_DURATION * hop[1], "felt") for hop in _HOPS[:-1]]
        super().__init__(_DURATION, [Cue(0, "shake"), Cue(_DURATION * _WALL, "wall"), *bounces])
        self.dice, self.pit = dice, pit
        self.time = _DURATION if landed else 0.0
        (x, y), edge, vary = pit.rest, pit.edge, rng.uniform
        drift = vary(0.6, 1.4)
        self._paths = [
            _Path(
                start=(x - 330 * drift + side * edge * 0.8, HEIGHT + edge * vary(2, 2.5)),
                wall=(x - 80 * drift + side * edge * 0.8, pit.wall + edge * 0.85),
                rest=(x + side * edge * vary(0.76, 0.95), y + edge * vary(-0.1, 0.1)),
                yaw=side * vary(6, 30) + 90 * rng.randrange(4),
                twist=vary(-260, 260),
                lag=vary(0, 0.05),
                forward=Vector3(-1, vary(0.2, 0.8), 0),
                backward=Vector3(1, vary(-0.7, 0.7), 0),
            )
            for side in (-1, 1)
        ]

    def draw(self, canvas: Canvas) -> None:
        """Draw the dice as they are at this moment."""
        edge, bodies = self.pit.edge, []
        for face, path in zip(self.dice, self._paths, strict=True):
            time = progress(self.time / _DURATION, path.lag, 1)
            (x, y), height, axes = _pose(face, path, time)
            if y > HEIGHT + edge:
                continue
            patch = _shadow(canvas, edge, round(path.yaw % 90 / 10) * 10)
            canvas.put(
                patch, (x + edge * (0.14 + height * 0.4), y + edge * self.pit.tilt / 95), 1 / (1 + height)
            )
            bodies.append((self._body(canvas, face, path, axes, height), (x, y - height * edge * 0.35)))
        for sprite, at in bodies:
            canvas.put(sprite, at)

    def _body(self, canvas: Canvas, face: int, path: _Path, axes: die.Axes, height: float) -> Sprite:
        landed, edge = self.time >= _DURATION, self.pit.edge * canvas.scale * (1 + 0.1 * height)

        def make() -> Sprite:
            smooth = landed or edge < (_SMOOTH_SETTLING if self.time > _DURATION / 2 else _SMOOTH_FLYING)
            return Sprite(die.render(axes, edge, self.pit.tilt, landed, smooth))

        return canvas.cached(("die", face, path.yaw, edge), make) if landed else make()


def _shadow(canvas: Canvas, edge: float, yaw: int) -> Sprite:
    return canvas.cached(("shadow", edge, yaw), lambda: Sprite(die.shadow(canvas.px(edge), yaw)))


def _pose(face: int, path: _Path, time: float) -> tuple[Point, float, die.Axes]:
    """A die's place on the felt, its height in edges and its axes, for a time from 0 to 1."""
    flight, rebound = progress(time, 0, _WALL), progress(time, _WALL, 0.96)
    if time < _WALL:
        at = between(path.start, path.wall, flight * (1.25 - 0.25 * flight))
    else:
        at = between(path.wall, path.rest, 1 - (1 - rebound) ** 2.4)
    height = sum(top * math.sin(math.pi * progress(time, start, end)) for start, end, top in _HOPS)
    roll_back = -560 * (1 - progress(time, _WALL, 0.89)) ** 1.8
    axes = [
        axis.rotate_z(path.yaw + path.twist * (1 - time) ** 2)
        .rotate(roll_back, path.backward)
        .rotate(-520 * (1 - flight), path.forward)
        for axis in die.showing(face)
    ]
    return at, max(0.0, height), axes
