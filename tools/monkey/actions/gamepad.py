"""A gamepad that comes and goes."""

import pygame

from tools.driver import PAD
from tools.monkey.monkey import Monkey


def use_a_gamepad(monkey: Monkey) -> None:
    """Press a button; or lean on the sticks, and pull the plug."""
    rng, post = monkey.rng, monkey.player.post
    if rng.random() < 0.7:
        monkey.player.pad(rng.choice(list(PAD)))
    else:
        post(
            pygame.CONTROLLERAXISMOTION,
            axis=rng.randrange(7),
            value=rng.randint(-32768, 32767),
            instance_id=0,
        )
        post(pygame.JOYHATMOTION, value=(rng.randint(-1, 1), rng.randint(-1, 1)), hat=0, instance_id=1)
        post(pygame.JOYDEVICEADDED, device_index=rng.randrange(3))
        monkey.player.frame()
        post(pygame.JOYDEVICEREMOVED, instance_id=rng.randrange(2))


ACTIONS = {use_a_gamepad: 10}
