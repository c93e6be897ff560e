import pygame
import pytest

from game.ui.render.ambience import Ambience
from game.ui.render.canvas import Canvas


class Studio:
    """A canvas whose clock the test runs."""

    def __init__(self, scale=0.5, larger_text=False):
        self.ambience = Ambience()
        self.canvas = Canvas(scale, larger_text, ambience=self.ambience)

    def frame(self, draw, dt=1 / 30, lively=True):
        self.ambience.update(dt, lively)
        self.canvas.begin()
        draw(self.canvas)
        return tuple(self.canvas.placed)

    def film(self, draw, seconds, lively=True):
        return [self.frame(draw, lively=lively) for _ in range(round(seconds * 30))]


@pytest.fixture
def studio():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((64, 64))
    return Studio
