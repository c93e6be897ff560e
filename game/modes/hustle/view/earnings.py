"""What each charm has earned, and what another build would have added to the throws already made."""

from dataclasses import replace
from functools import lru_cache
from statistics import geometric_mean, mean
from typing import NamedTuple

from game.modes.hustle.engine.replay import Winnings, scores_now, winnings
from game.modes.hustle.engine.run import PlayedTable, Run
from game.modes.hustle.engine.wares import Build
from game.modes.hustle.figures import short

RECENT_TABLES = 6
"""One table's dice are too few to judge an offer by."""
_FLOOR = 0.05
"""The share of the mean score that is added to each table's, so that a blank table does not decide it."""


class CharmEarnings(NamedTuple):
    """How much less the same throws would have scored without a charm."""

    slot: int
    last_table: int
    whole_run: int
    short_text: str
    text: str


def charm_earnings(run: Run) -> list[CharmEarnings]:
    """List what each charm held has added at the tables that have ended."""
    tables = [_added(played) for played in run.history]
    return [
        _earnings(slot, [table[charm.id] for table in tables if charm.id in table])
        for slot, charm in enumerate(run.build.charms, 1)
    ]


@lru_cache(maxsize=32)
def _added(played: PlayedTable) -> dict[str, Winnings]:
    build, added = played.build, {}
    whole = winnings(played, build)
    for charm in build.charms:
        blanked = tuple(replace(other, effects=()) if other is charm else other for other in build.charms)
        without = winnings(played, replace(build, charms=blanked))
        added[charm.id] = Winnings(whole.score - without.score, whole.dollars - without.dollars)
    return added


def _earnings(slot: int, tables: list[Winnings]) -> CharmEarnings:
    if not tables:
        return CharmEarnings(slot, 0, 0, "", "It has not been to a table yet.")
    last, whole = tables[-1], Winnings(*map(sum, zip(*tables, strict=True)))
    as_dollars = whole.dollars and not whole.score
    brief = _dollars(last.dollars) if as_dollars else _signed(last.score)
    text = f"It made {_both(last)} at the last table, and {_both(whole)} in the run."
    return CharmEarnings(slot, last.score, whole.score, brief, text)


def _signed(number: int) -> str:
    return ("-" if number < 0 else "+") + short(abs(number))


def _dollars(number: int) -> str:
    return _signed(number).replace("+", "+$").replace("-", "-$")


def _both(added: Winnings) -> str:
    parts = _signed(added.score) if added.score else "", _dollars(added.dollars) if added.dollars else ""
    return " and ".join(filter(None, parts)) or "nothing"


class GainJudge:
    """Scores the last few tables' throws with other builds, against the build that the run has now."""

    def __init__(self, run: Run) -> None:
        self._run, self._tables = run, run.history[-RECENT_TABLES:]
        self._now = self._score(run.build)

    def gain(self, *builds: Build) -> int | None:
        """Return how many percent more these builds would have scored, on average; None with no score yet."""
        return round(100 * (mean(map(self._score, builds)) / self._now - 1)) if self._now else None

    def text(self, gain: int | None) -> str:
        """Write a gain with what it was measured on."""
        tables = "table" if len(self._tables) == 1 else f"{len(self._tables)} tables"
        return "" if gain is None else f"{gain:+,}% on your last {tables}"

    def _score(self, build: Build) -> float:
        """Return a typical table's score. A plain mean would be decided by one lucky payout."""
        scores = scores_now(self._run, self._tables, build)
        floor = sum(scores) * _FLOOR / max(1, len(scores))
        return geometric_mean(score + floor for score in scores) if floor else 0
