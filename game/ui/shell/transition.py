"""The move from one scene to the next."""

import pygame
from pygame import Surface

from game.ui.render.geometry import ease
from game.ui.render.sprite import Placed, Sprite
from game.ui.render.theme import BRASS

MOVE = 0.24
"""The seconds that it takes."""
_LONGEST_WAIT = 0.7
_EDGE = 1 / 200


class Transition:
    """The last picture of a scene. It hangs until the next scene's art is ready, and is then drawn aside.

    `way` is -1 to go left, 1 to go right, and 0 to go at once.
    """

    def __init__(self, picture: Surface, way: int) -> None:
        self._sprite, self._way = Sprite(picture, (0, 0)), way
        self._waited = self._moved = 0.0

    @property
    def hanging(self) -> bool:
        """Whether it has yet to move."""
        return not self._moved

    @property
    def gone(self) -> bool:
        """Whether the next scene is in full view."""
        return self._moved >= MOVE or not (self.hanging or self._way)

    @property
    def placed(self) -> Placed:
        """Where it is."""
        return self._sprite, round(self._way * self._sprite.surface.width * ease(self._moved / MOVE)), 0, 255

    def update(self, dt: float, waiting: bool) -> bool:
        """Let time pass, and tell whether it has moved."""
        self._waited += dt
        if waiting and self.hanging and self._waited < _LONGEST_WAIT:
            return False
        if self.hanging:
            picture = self._sprite.surface
            edge = picture.get_rect(left=0 if self._way > 0 else picture.width * (1 - _EDGE))
            pygame.draw.rect(picture, BRASS, (edge.topleft, (picture.width * _EDGE + 1, edge.h)))
        self._moved += dt
        return True
