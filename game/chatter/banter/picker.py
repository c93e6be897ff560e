"""Choosing a character's words, so that none comes back until the others have been said."""

from random import Random

from game.chatter.banter.bosses import ANY_BOSS, BOSSES
from game.chatter.banter.moments import ShopMoment, TableMoment
from game.chatter.banter.shooters import SHOOTERS
from game.chatter.banter.shopkeeper import SHOPKEEPER

_SPEAKERS = {**BOSSES, **SHOOTERS, "shopkeeper": SHOPKEEPER}


class Banter:
    """One speaker's lines, dealt from a shuffled deck for each moment. Never give it the dice's `rng`.

    >>> widow = Banter("widow")
    >>> len({widow.line(TableMoment.POINT_SET) for _ in range(6)})
    6
    """

    def __init__(self, speaker: str, rng: Random | None = None) -> None:
        self._lines = _SPEAKERS[speaker]
        self._shared = ANY_BOSS if speaker in BOSSES else {}
        self._rng = rng or Random()
        self._decks: dict[str, list[str]] = {}
        self._last: dict[str, str] = {}

    def line(self, moment: TableMoment | ShopMoment) -> str:
        """What the speaker says, if anything. A boss's own lines come before the shared ones."""
        key = moment.value
        if key not in self._lines:
            return ""
        if not self._decks.get(key):
            deck = self._shuffled(self._lines[key]) + self._shuffled(self._shared.get(key, ()))
            self._decks[key] = deck[::-1] if deck[0] == self._last.get(key) else deck
        self._last[key] = self._decks[key].pop(0)
        return self._last[key]

    def _shuffled(self, lines: tuple[str, ...]) -> list[str]:
        return self._rng.sample(lines, len(lines))
