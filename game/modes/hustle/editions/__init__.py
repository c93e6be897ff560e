"""The editions. A released one is frozen: to change the game, add the next."""

from game.modes.hustle.editions.edition_1 import FIRST

EDITIONS = {1: FIRST}
LATEST = FIRST
