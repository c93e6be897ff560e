"""The `craps` command: its flags, its verbs and the game in a terminal. None of these imports pygame."""

from game.cli.entry import main

__all__ = ["main"]
