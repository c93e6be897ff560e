"""The dice in flight. The tumble unwinds onto the final pose, so they land on the engine's faces."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector3

from game.rules.dice import Dice
from game.ui.art import die
from game.ui.boards.animation.playback import Cue
from game.ui.boards.animation.tumble import DiceAnimation, DiePose, LandingArea, hop
from game.ui.render.geometry import HEIGHT, WIDTH, Point, between, progress

_DURATION = 1.2
_HOPS = ((0.0, 0.2, 1.5), (0.2, 0.5, 1.0), (0.5, 0.7, 0.45), (0.7, 0.82, 0.14), (0.82, 0.89, 0.04))
"""Each bounce: from, to, and its height in edges."""
_PLAIN_WALL = 0.34
"""The share of a plain throw at which the dice strike the wall."""
_REACH = 420
"""How far to either side of their resting place the dice may strike the wall."""
_CUSHION = 130
"""How near to the stage's sides a flight may take them."""
PLAIN_STRENGTH = 0.4
IN_HAND = 0.8
"""The height of dice that are held, in edges."""


class Toss(NamedTuple):
    """How a hand lets go of the dice."""

    at: Point
    slant: float
    """How far they go to the right for each unit toward the wall."""
    strength: float
    """From 0, a lob, to 1."""
    head_start: float = 0
    """Seconds that the flight makes up for."""


class _Path(NamedTuple):
    start: Point
    wall: Point
    bend: Point
    """What the rebound heads for before it curls to rest."""
    rest: Point
    yaw: float
    twist: float
    lag: float
    forward: Vector3
    backward: Vector3


class ThrowAnimation(DiceAnimation):
    """Two dice fly in, strike the back wall, bounce apart and settle. The path never depends on the faces.

    `dice` are the sides that come up, and `painted` is what each die has on its six sides.
    """

    def __init__(
        self,
        dice: Dice,
        landing_area: LandingArea,
        rng: random.Random,
        landed: bool = False,
        painted: Sequence[Sequence[die.Face]] = (die.PLAIN, die.PLAIN),
    ) -> None:
        super().__init__(landing_area, _DURATION)
        self.dice = dice
        self.painted = [tuple(map(die.unrolled, faces)) for faces in painted]
        self.time = _DURATION if landed else 0
        self._force, self._wall, self._from_hand = 1.0, _PLAIN_WALL, False
        self.cues = [Cue(0, "shake"), *self._knocks()]
        drift = rng.uniform(0.6, 1.4)
        self._paths = [_path(landing_area, side, drift, rng) for side in (-1, 1)]

    def launch(self, toss: Toss) -> None:
        """Start from a hand. That changes the flight, and neither the faces nor where they land."""
        (x, y), landing_area = toss.at, self.landing_area
        self.duration = _DURATION - toss.head_start
        self._force = 1 + 1.2 * (toss.strength - PLAIN_STRENGTH)
        self._wall = _PLAIN_WALL - 0.3 * (toss.strength - PLAIN_STRENGTH)
        self._from_hand, self.cues = True, self._knocks()
        depth = landing_area.rest[1] - self._paths[0].wall[1]
        struck = self._in_reach(x + toss.slant * max(landing_area.edge, y - landing_area.wall))
        rebound = 1.5 * toss.strength
        bend = self._in_reach(struck + toss.slant * depth * rebound)
        self._paths = [
            path._replace(
                start=(x + side * landing_area.edge * 0.62, y),
                wall=(struck + side * landing_area.edge * 0.8, path.wall[1]),
                bend=(
                    bend + side * landing_area.edge * (0.8 + toss.strength),
                    path.wall[1] + max(depth, 170) * rebound,
                ),
                lag=path.lag / 3,
            )
            for side, path in zip((-1, 1), self._paths, strict=True)
        ]

    def poses(self) -> list[DiePose]:
        each = zip(self.dice, self._paths, self.painted, strict=True)
        return [self._pose(side, path, faces) for side, path, faces in each]

    def _in_reach(self, x: float) -> float:
        middle, margin = self.landing_area.rest[0], _CUSHION + self.landing_area.edge
        return max(margin, middle - _REACH, min(WIDTH - margin, middle + _REACH, x))

    def _knocks(self) -> list[Cue]:
        bounces = [Cue(self.duration * end, "felt") for _, end, _ in _HOPS[:-1]]
        return [Cue(self.duration * self._wall, "wall"), *bounces]

    def _pose(self, side: int, path: _Path, faces: die.Faces) -> DiePose:
        time = progress(self.time / self.duration, path.lag, 1)
        flight, rebound = progress(time, 0, self._wall), 1 - (1 - progress(time, self._wall, 0.96)) ** 2.4
        if time < self._wall:
            at = between(path.start, path.wall, flight * (1.25 - 0.25 * flight))
        else:
            at = between(
                between(path.wall, path.bend, rebound), between(path.bend, path.rest, rebound), rebound
            )
        height = self._force * sum(top * hop(progress(time, *span)) for *span, top in _HOPS)
        if self._from_hand:
            height += IN_HAND * (1 - progress(time, 0, _HOPS[0][1]))
        roll_back = -560 * self._force * (1 - progress(time, self._wall, 0.89)) ** 1.8
        axes = [
            axis.rotate_z(path.yaw + path.twist * self._force * (1 - time) ** 2)
            .rotate(roll_back, path.backward)
            .rotate(-520 * (1 - flight), path.forward)
            for axis in die.tipped(die.UNITS, side)
        ]
        return DiePose(at, height, axes, faces, path.yaw)


def _path(landing_area: LandingArea, side: int, drift: float, rng: random.Random) -> _Path:
    """A plain throw of the left die (-1) or the right (1), from under the bottom of the stage."""
    (x, y), edge, vary = landing_area.rest, landing_area.edge, rng.uniform
    start = x - 330 * drift + side * edge * 0.8, HEIGHT + edge * vary(2, 2.5)
    wall = x - 80 * drift + side * edge * 0.8, landing_area.wall + edge * 0.85
    rest = x + side * edge * vary(0.76, 0.95), y + edge * vary(-0.1, 0.1)
    if landing_area.apart:
        rest = x + side * landing_area.apart / 2, y
    return _Path(
        start=start,
        wall=wall,
        bend=between(wall, rest, 0.5),
        rest=rest,
        yaw=side * vary(6, 30) + 90 * rng.randrange(4),
        twist=vary(-260, 260),
        lag=vary(0, 0.05),
        forward=Vector3(-1, vary(0.2, 0.8), 0),
        backward=Vector3(1, vary(-0.7, 0.7), 0),
    )
