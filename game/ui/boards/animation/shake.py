"""The dice in the shooter's hand, between picking them up and letting go."""

import math
from collections import deque

from pygame import Vector3

from game.ui.art import die
from game.ui.boards.animation.throw import IN_HAND, PLAIN_STRENGTH, ThrowAnimation, Toss
from game.ui.boards.animation.tumble import DiceAnimation, DiePose
from game.ui.render.geometry import HEIGHT, WIDTH, Point, between, progress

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
_BESIDE, _OVER_THE_BAR = 300, 110
"""Where a hand shakes the dice: left of their resting place, and up from the bottom of the stage."""
_DRAG = 40
"""How far the pointer must move from the Roll button's press for the dice to come to it."""
_RATTLE = 1 / 4
"""Seconds from one sound of shaking to the next."""


class ShakeAnimation(DiceAnimation):
    """Holds the dice of a throw that has not begun. Its picture does not depend on how they will land.

    `pressed_at` is where the mouse button went down, or None if a key is held.
    """

    def __init__(self, throw: ThrowAnimation, pressed_at: Point | None, reduced_motion: bool) -> None:
        super().__init__(throw.landing_area, math.inf)
        landing_area = throw.landing_area
        self._throw, self._pressed_at, self._reduced_motion = throw, pressed_at, reduced_motion
        self._follows = pressed_at is not None and landing_area.box.holds(pressed_at)
        self._home = landing_area.rest[0] - _BESIDE, HEIGHT - _OVER_THE_BAR - landing_area.edge * 0.6
        self._at = landing_area.rest if self._follows else (self._home[0], HEIGHT + landing_area.edge)
        self._trail: deque[tuple[float, Point]] = deque()

    def move(self, dt: float, pointer: Point | None) -> bool:
        """Let time pass, and tell whether the dice rattle afresh. They follow a pointer that drags."""
        rattles = math.ceil(self.time / _RATTLE) != math.ceil((self.time + dt) / _RATTLE)
        self.time += dt
        if self._pressed_at and pointer and math.dist(self._pressed_at, pointer) > _DRAG:
            self._follows = True
        x, y = pointer if self._follows and pointer else self._home
        if self._follows:
            self._trail.append((self.time, (x, y)))
            while len(self._trail) > 2 and self._trail[1][0] < self.time - _FLICK:
                self._trail.popleft()
        edge = self.landing_area.edge
        goal = min(max(x, edge), WIDTH - edge), min(max(y, self.landing_area.wall + edge), HEIGHT)
        self._at = between(self._at, goal, 1 - math.exp(-dt / _FOLLOW))
        return rattles

    @property
    def wound_up(self) -> float:
        """How hard the dice are being shaken, from 0 to 1."""
        return progress(self.time, TAP, _WOUND_UP)

    def let_go(self, pace: float) -> None:
        """Send the throw on its way from here. Dice that were never seen in the hand keep its plain path."""
        if self.time:
            self._throw.launch(self._fling() or self._toss(pace))

    def _fling(self) -> Toss | None:
        """A moving pointer gives the dice its own direction and speed."""
        if len(self._trail) < 2:
            return None
        (then, start), (now, end) = self._trail[0], self._trail[-1]
        across, forward = end[0] - start[0], start[1] - end[1]
        if math.dist(start, end) <= _SLOWEST * (now - then) or now == then:
            return None
        slant = across / max(forward, abs(across) / _WIDEST_SLANT, 1)
        return Toss(self._at, slant, progress(math.dist(start, end) / (now - then), _SLOWEST, _FASTEST))

    def _toss(self, pace: float) -> Toss:
        """Aim at the landing area. The longer the dice were shaken, the harder the throw."""
        slant = (self.landing_area.rest[0] - self._at[0]) / max(
            self.landing_area.edge, self._at[1] - self.landing_area.wall
        )
        slant = max(-_WIDEST_SLANT, min(_WIDEST_SLANT, slant * (0.7 + 0.5 * self.wound_up)))
        strength = PLAIN_STRENGTH + (1 - PLAIN_STRENGTH) * self.wound_up
        return Toss(self._at, slant, strength, self.time * pace if self.time <= TAP else 0)

    def poses(self) -> list[DiePose]:
        edge, time = self.landing_area.edge, 0 if self._reduced_motion else self.time
        swing = edge * (0.08 + 0.16 * self.wound_up)
        poses = []
        for side, faces in zip((-1, 1), self._throw.painted, strict=True):
            beat = time * math.tau * 1.5 / _RATTLE + side * 0.7
            at = (
                self._at[0] + side * edge * 0.62 + swing * math.sin(beat),
                self._at[1] + swing * math.cos(beat) / 2,
            )
            turn = 35 + 420 * time + 22 * math.sin(beat)
            axes = [axis.rotate(turn, Vector3(1, side * 0.6, side * 0.5)) for axis in die.UNITS]
            poses.append(DiePose(at, IN_HAND, axes, faces, side * 20))
        return poses
