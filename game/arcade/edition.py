"""Every number of a run. A record names its edition, so tuning makes a new one and leaves the old alone."""

from collections.abc import Mapping
from typing import NamedTuple

from game.arcade.charms import Charm
from game.arcade.edition_1.charms import CHARMS
from game.arcade.edition_1.rooms import ROOMS, STAKES
from game.arcade.rooms import Difficulty, Room, Share
from game.rules.bets import Kind
from game.rules.money import DOLLAR


class Edition(NamedTuple):
    """The rooms, the charms and the limits. Amounts are cents."""

    rooms: tuple[Room, ...]
    charms: Mapping[str, Charm]
    stakes: tuple[Difficulty, ...]
    lives: int
    rolls: int
    chips: int
    cap: int
    shares: tuple[Share, ...]
    max_heat: int
    roll_bonus: int
    """For each roll left in a cleared room, times the room's number."""
    life_bonus: int
    """For each life left in a won run."""


EDITIONS: Mapping[int, Edition] = {
    1: Edition(
        rooms=ROOMS,
        charms={charm.id: charm for charm in CHARMS},
        stakes=STAKES,
        lives=3,
        rolls=30,
        chips=500 * DOLLAR,
        cap=100 * DOLLAR,
        shares=(
            Share("field, hard way and one-roll bets", (Kind.FIELD, Kind.HARD, Kind.ONE_ROLL), 10),
            Share("one-roll bets", (Kind.ONE_ROLL,), 4),
        ),
        max_heat=5,
        roll_bonus=10,
        life_bonus=1000,
    )
}
LATEST = 1
