import random

import pygame

from game.ui.render.dirty_rects import DirtyRects
from game.ui.render.sprite import Sprite, paint


def square(color, side):
    surface = pygame.Surface((side, side))
    surface.fill(color)
    return Sprite(surface)


GROUND = square("black", 40), 0, 0, 255


def test_any_change_of_order_gives_the_pixels_of_painting_everything():
    rng, sheet = random.Random(1), DirtyRects((40, 40))
    sprites = [
        (square((20 * n, 255 - 20 * n, 99), 12), rng.randrange(30), rng.randrange(30), 255) for n in range(12)
    ]
    screen, whole = pygame.Surface((40, 40)), pygame.Surface((40, 40))
    for turn in range(300):
        placed = [GROUND, *(rng.sample if turn % 3 else rng.choices)(sprites, k=rng.randint(8, 12))]
        sheet.repaint(screen, placed)
        paint(whole, placed, 0, 0)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_one_sprite_that_changes_its_place_in_the_order_is_all_that_is_repainted():
    sheet, screen = DirtyRects((40, 40)), pygame.Surface((40, 40))
    first, *others = [(square("white", 2), 4 * n, 0, 255) for n in range(9)]
    sheet.repaint(screen, [GROUND, first, *others])
    assert sheet.repaint(screen, [GROUND, *others, first]) == [pygame.Rect(0, 0, 2, 2)]
