import pygame
import pytest

from game.ui.render.canvas import Canvas
from game.ui.render.scenery_clock import SceneryClock


class Studio:
    """A canvas whose clock the test runs."""

    def __init__(self, scale=0.5, larger_text=False):
        self.scenery_clock = SceneryClock()
        self.canvas = Canvas(scale, larger_text, scenery_clock=self.scenery_clock)

    def frame(self, draw, dt=1 / 30, lively=True):
        self.scenery_clock.update(dt, lively)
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
