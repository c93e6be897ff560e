"""The `craps` command: its flags, its subcommands and the game in a terminal. None of it imports pygame."""

from game.cli.entry import main

__all__ = ["main"]
