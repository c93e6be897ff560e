"""A walk through every scene, for the tests that look at each one and for screenshots.

A feature adds a module with a `walk`, and its name to `WALKS`.
"""

from importlib import import_module

from tools.driver import Launcher
from tools.screenshots.setups import Stops

WALKS = (
    "first_visit",
    "casino",
    "classic",
    "learn",
    "casino_tour",
    "history",
    "hustle",
    "fortunes",
    "systems",
)
"""In order: they share one save."""


def tour(play: Launcher, walks: tuple[str, ...] = WALKS) -> Stops:
    """Yield a name and the player at each stop."""
    for name in walks:
        yield from import_module(f"tools.screenshots.{name}").walk(play)
