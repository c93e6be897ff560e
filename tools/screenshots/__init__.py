"""Walks that visit every scene, for screenshots and for the tests that check each scene.

A walk is a module with a generator `walk`, which plays the game and yields at each scene worth a look.
Such a place is called a stop. A new walk's name goes in `WALKS`.
"""

from importlib import import_module

from tools.driver import Launcher
from tools.screenshots.setups import Stops

WALKS = (
    "first_visit",
    "newcomer",
    "casino",
    "roll_logs",
    "classic",
    "learn",
    "casino_tour",
    "history",
    "hustle",
    "night",
    "fortunes",
    "systems",
)
"""In order: they share one save."""


def all_stops(play: Launcher, walks: tuple[str, ...] = WALKS) -> Stops:
    """Yield the name of each stop, and the driver standing at it."""
    for name in walks:
        yield from import_module(f"tools.screenshots.{name}").walk(play)
