"""Clicks and drags."""

import pygame

from tools.driver import KEYS
from tools.monkey.monkey import Monkey


def click_a_control(monkey: Monkey) -> None:
    """With any button, though mostly the left."""
    monkey.player.click(monkey.a_control(), button=monkey.rng.choice((1, 1, 1, 1, 1, 2, 3)))


def click_anywhere(monkey: Monkey) -> None:
    """Off the stage too, with buttons that few mice have, and turn the wheel."""
    monkey.player.click(monkey.anywhere(), button=monkey.rng.randint(1, 7))
    monkey.player.post(pygame.MOUSEWHEEL, y=monkey.rng.randint(-2, 2))


def drag(monkey: Monkey) -> None:
    """From a control to another, or to nowhere."""
    monkey.player.drag(monkey.a_control(), monkey.rng.choice((monkey.a_control, monkey.anywhere))())


def leave_something_held(monkey: Monkey) -> None:
    """Press buttons and keys without letting the others go."""
    player, pos = monkey.player, monkey.player.pixel(monkey.a_control())
    player.post(monkey.rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=pos, button=1)
    player.post(pygame.MOUSEMOTION, pos=(pos[0] + 9, pos[1] + 3))
    player.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=monkey.rng.randint(2, 5))
    player.frame()
    player.post(pygame.MOUSEMOTION, pos=player.pixel(monkey.anywhere()))
    key = player.key_down(
        monkey.rng.choice(list(KEYS)), mod=monkey.rng.choice((0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
    )
    player.wait(0.5, dt=0.25)
    player.post(pygame.KEYUP, key=key)


ACTIONS = {click_a_control: 30, click_anywhere: 6, drag: 4, leave_something_held: 3}
