"""The editions. A released one is frozen: to change the game, add the next."""

from game.hustle.editions.first import FIRST

EDITIONS = {1: FIRST}
LATEST = FIRST
