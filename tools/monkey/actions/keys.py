"""Keys and typed text."""

import pygame

from tools.monkey.monkey import Monkey

ODD_TEXT = (
    "\x00",
    "\u200b",
    "é",
    "🎲",
    "Ж",
    "\uff15",
    "$1,000.50",
    "-5",
    "1e9",
    "9" * 5000,
    "\ud800",
    "'; --",
    "%s",
    "\n",
)


def press_a_key(monkey: Monkey) -> None:
    """Any key that the game knows."""
    monkey.player.press(monkey.a_key())


def roll(monkey: Monkey) -> None:
    """Space, so that games move on."""
    monkey.player.press("space")


def type_oddly(monkey: Monkey) -> None:
    """Text that no field expects."""
    monkey.player.post(pygame.TEXTINPUT, text=monkey.rng.choice(ODD_TEXT))


ACTIONS = {press_a_key: 22, roll: 16, type_oddly: 3}
