"""The characters: their figures, portraits and speech bubbles."""

from game.chatter.banter import Mood
from game.ui.people.bubble import BUBBLE, bubble
from game.ui.people.figure import STAND, Figure

__all__ = ["BUBBLE", "STAND", "Figure", "Mood", "bubble"]
