"""The editions. A released one is frozen: to change the game, add the next."""

from game.modes.hustle.editions.edition_1 import FIRST
from game.modes.hustle.editions.edition_2 import SECOND

EDITIONS = {1: FIRST, 2: SECOND}
LATEST = SECOND
