"""The base class of the animations that draw the two dice: the throw, the nudge and the shake."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ui.art import die
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import HEIGHT, Box, Point, around
from game.ui.render.sprite import Sprite

_SMOOTH_FLYING, _SMOOTH_SETTLING = 60, 120
"""A die of more pixels than this looks smooth without supersampling: in full flight, and as it settles."""


class LandingArea(NamedTuple):
    """Where the dice come to rest, how large they are, and the y of the back wall."""

    rest: Point
    edge: float
    wall: float
    tilt: float = 24
    apart: float | None = None
    """From the middle of one die to the other's, if they must land on the same two spots every time."""

    @property
    def box(self) -> Box:
        """What the dice cover at rest."""
        return around(self.rest, (self.apart or 1.8 * self.edge) + 1.3 * self.edge, 1.5 * self.edge)


class DiePose(NamedTuple):
    """A die at one moment. Its height is in edges, and `yaw` turns its shadow."""

    at: Point
    height: float
    axes: die.Axes
    faces: die.Faces
    yaw: float

    @property
    def side(self) -> int:
        """The side that is most nearly up."""
        return max(range(1, 7), key=lambda side: die.normal_of(side, self.axes).z)

    @property
    def face(self) -> die.Face:
        """What is painted on that side."""
        return self.faces[self.side - 1]


class DiceAnimation(Animation):
    """An animation of two dice. Once it has ended, it goes on drawing them at rest."""

    def __init__(self, landing_area: LandingArea, duration: float, cues: Iterable[Cue] = ()) -> None:
        super().__init__(duration, cues)
        self.landing_area = landing_area

    def poses(self) -> list[DiePose]:
        """The left die and the right die, as they are at this moment."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Draw the dice as they are at this moment."""
        edge = self.landing_area.edge
        poses = [pose for pose in self.poses() if pose.at[1] <= HEIGHT + edge]
        for (x, y), height, _, _, yaw in poses:
            at = x + edge * (0.14 + height * 0.4), y + edge * self.landing_area.tilt / 95
            canvas.put(_shadow(canvas, edge, round(yaw % 90 / 10) * 10), at, 1 / (1 + height))
        for pose in poses:
            canvas.put(self._body(canvas, pose), (pose.at[0], pose.at[1] - pose.height * edge * 0.35))

    def _body(self, canvas: Canvas, pose: DiePose) -> Sprite:
        still, edge = self._lies_still(pose), self.landing_area.edge * canvas.scale * (1 + 0.1 * pose.height)

        def make() -> Sprite:
            smooth = still or edge < (_SMOOTH_SETTLING if self.time > self.duration / 2 else _SMOOTH_FLYING)
            return Sprite(die.render(pose.axes, edge, self.landing_area.tilt, still, smooth, pose.faces))

        if not still:
            return make()
        axes = tuple(round(part, 3) for axis in pose.axes for part in axis)
        return canvas.cached(("die", axes, pose.faces, edge, self.landing_area.tilt), make)

    def _lies_still(self, pose: DiePose) -> bool:
        return self.time >= self.duration


def hop(share: float) -> float:
    """The height of a bounce, from 0 to 1 and back, that share of the way through it."""
    return 4 * share * (1 - share)


def _shadow(canvas: Canvas, edge: float, yaw: int) -> Sprite:
    return canvas.cached(("shadow", edge, yaw), lambda: Sprite(die.shadow(canvas.px(edge), yaw)))
