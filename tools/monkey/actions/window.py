"""What the desktop does to the window."""

import pygame

from tools.monkey.monkey import Monkey

SIZES = ((640, 360), (700, 700), (961, 541), (400, 900), (1, 1), (1280, 720))


def fiddle_with_the_window(monkey: Monkey) -> None:
    """Lose the focus or be minimized for a key's time, and sometimes resize."""
    away, back = monkey.rng.choice(
        (
            (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
            (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        )
    )
    monkey.player.post(away)
    monkey.player.press(monkey.a_key())
    monkey.player.post(back)
    if monkey.rng.random() < 0.3:
        monkey.player.resize(monkey.rng.choice(SIZES))


def walk_away(monkey: Monkey) -> None:
    """Leave the title alone until it plays by itself."""
    monkey.go_home()
    monkey.player.wait(30, dt=1)


ACTIONS = {fiddle_with_the_window: 0.6, walk_away: 0.03}
