"""Pastes roll logs, so that the monkey gets to their preview."""

import pygame

from tools.monkey.monkey import Monkey
from tools.screenshots.roll_logs import LOGS


def paste_a_roll_log(monkey: Monkey) -> None:
    """Drag a log, or the first part of one, onto the window."""
    text = monkey.rng.choice(list(LOGS.values()))
    monkey.player.post(pygame.DROPTEXT, text=text[: monkey.rng.choice((None, None, len(text) // 2))])
    monkey.player.post(pygame.DROPCOMPLETE)
    monkey.player.frame()


ACTIONS = {paste_a_roll_log: 0.5}
