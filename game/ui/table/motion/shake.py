"""The dice in the shooter's hand, between picking them up and letting go."""

import math
from collections import deque

from pygame import Vector3

from game.ui.render.geometry import HEIGHT, Point, between, progress
from game.ui.table.motion.throw import IN_HAND, PLAIN_STRENGTH, Throw, Toss
from game.ui.table.motion.tumble import Pose, Tumble
from game.ui.table.pieces import die

TAP = 0.2
"""Seconds of holding that the flight makes up for, so that a tap lands as soon as a plain throw."""
_WOUND_UP = 1.4
"""Seconds of shaking that give the hardest throw."""
_FOLLOW = 0.05
"""The seconds by which the hand trails what leads it."""
_FLICK = 0.1
"""The last seconds of the pointer's movement, which give a fling its aim and strength."""
_SLOWEST, _FASTEST = 250, 3200
"""The pointer's speed in the gentlest and the hardest fling, in units a second."""
_WIDEST_SLANT = 2.5
_BESIDE = 300
"""How far left of the dice's resting place a hand shakes them."""


class Shake(Tumble):
    """Holds the dice of a throw that has not begun. It is never told their faces, so it cannot show them."""

    def __init__(self, throw: Throw, pointer: Point | None, calm: bool) -> None:
        super().__init__(throw.pit, math.inf)
        pit = throw.pit
        self._painted, self._calm = throw.painted, calm
        self._grabbed = pointer is not None and pit.box.holds(pointer)
        self._home = pit.rest[0] - _BESIDE, HEIGHT - 110 - pit.edge * 0.6
        self._at = pit.rest if self._grabbed else (self._home[0], HEIGHT + pit.edge)
        self._trail: deque[tuple[float, Point]] = deque()

    def move(self, dt: float, pointer: Point | None) -> None:
        """Let time pass. Dice that were picked up with the pointer follow it."""
        self.time += dt
        goal = pointer if self._grabbed and pointer else self._home
        self._trail.append((self.time, goal))
        while len(self._trail) > 2 and self._trail[1][0] < self.time - _FLICK:
            self._trail.popleft()
        goal = goal[0], max(goal[1], self.pit.wall + self.pit.edge)
        self._at = between(self._at, goal, 1 - math.exp(-dt / _FOLLOW))

    @property
    def wound_up(self) -> float:
        """How hard the dice are being shaken, from 0 to 1."""
        return progress(self.time, TAP, _WOUND_UP)

    def let_go(self, pace: float) -> Toss:
        """A moving pointer flings the dice. A still hand throws the harder, the longer it has shaken."""
        (then, start), (now, end) = self._trail[0], self._trail[-1]
        across, forward = end[0] - start[0], start[1] - end[1]
        speed = math.hypot(across, forward) / (now - then) if now > then else 0
        if speed > _SLOWEST:
            slant = across / max(forward, abs(across) / _WIDEST_SLANT, 1)
            return Toss(self._at, slant, progress(speed, _SLOWEST, _FASTEST))
        slant = (self.pit.rest[0] - self._at[0]) / max(self.pit.edge, self._at[1] - self.pit.wall)
        strength = PLAIN_STRENGTH + (1 - PLAIN_STRENGTH) * self.wound_up
        head_start = min(self.time * pace, 3 * TAP) if self.time <= TAP else 0
        return Toss(self._at, slant * (0.7 + 0.5 * self.wound_up), strength, head_start)

    def poses(self) -> list[Pose]:
        edge, time = self.pit.edge, 0 if self._calm else self.time
        swing = edge * (0.08 + 0.16 * self.wound_up)
        poses = []
        for side, faces in zip((-1, 1), self._painted, strict=True):
            beat = time * math.tau * 6 + side * 0.7
            at = (
                self._at[0] + side * edge * 0.62 + swing * math.sin(beat),
                self._at[1] + swing * math.cos(beat) / 2,
            )
            turn = 35 + 420 * time + 22 * math.sin(beat)
            axes = [axis.rotate(turn, Vector3(1, side * 0.6, side * 0.5)) for axis in die.UNITS]
            poses.append(Pose(at, IN_HAND, axes, faces, side * 20))
        return poses
