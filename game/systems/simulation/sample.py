"""The results of the visits played so far, and playing a batch of visits in this process."""

from array import array
from time import perf_counter
from typing import NamedTuple

from game.systems.engine.fast import CACHE_LIMIT, FastPlayer
from game.systems.model import System
from game.systems.visit import Visit, VisitResult

CHARTED_GAMES = 2000
"""The balance is followed over time in this many games."""
_CHART_POINTS = 40
_MOST_PLAYERS = 4


class Sample:
    """The visits' results in order, as arrays of integers, so that sums are exact and memory is small."""

    def __init__(self) -> None:
        self.results, self.expected_losses, self.needs = array("q"), array("q"), array("q")
        self.broke = bytearray()
        self.paths: list[list[int]] = []
        self.rolls = self.matched = self.acted = self.capped = 0
        self.most_at_risk = 0
        """The most that the system asked to have on the table at once."""

    def __len__(self) -> int:
        return len(self.results)

    def add(self, result: VisitResult, need: int | None = None) -> None:
        """Add a game, with the bankroll that it needed if that is known."""
        self.results.append(result.result)
        self.expected_losses.append(result.expected_loss)
        self.broke.append(result.broke)
        if need is not None:
            self.needs.append(need)
        if result.path:
            self.paths.append(result.path)
        self.rolls += result.rolls
        self.matched |= result.matched
        self.acted |= result.acted
        self.capped |= result.capped

    def extend(self, later: "Sample") -> None:
        """Add the games that come next."""
        self.results += later.results
        self.expected_losses += later.expected_losses
        self.needs += later.needs
        self.broke += later.broke
        self.paths += later.paths
        self.rolls += later.rolls
        self.matched |= later.matched
        self.acted |= later.acted
        self.capped |= later.capped
        self.most_at_risk = max(self.most_at_risk, later.most_at_risk)


def chart_rolls(visit: Visit) -> list[int]:
    """The numbers of rolls after which the balance is charted: closer together at first."""
    return sorted(
        {round(visit.usual_rolls * (point / _CHART_POINTS) ** 1.5) for point in range(_CHART_POINTS + 1)}
        - {0}
    )


class Batch(NamedTuple):
    """Some games of one system: all that another process needs in order to play them."""

    system: System
    visit: Visit
    seed: str
    games: range
    charted: bool = False
    cache_limit: int = CACHE_LIMIT


_players: dict[tuple[System, Visit, str], FastPlayer] = {}
"""This process's latest players, oldest first. Their caches speed up later batches."""


def play_batch(batch: Batch) -> tuple[Sample, float]:
    """Play a batch. Also return the seconds that it took."""
    began = perf_counter()
    player, sample = _player_for(batch), Sample()
    charted = chart_rolls(batch.visit) if batch.charted else []
    for game in batch.games:
        sample.add(*player.play(batch.seed, game, charted if game < CHARTED_GAMES else ()))
    sample.most_at_risk = player.most_at_risk
    return sample, perf_counter() - began


def clear_caches() -> None:
    """Free this process's cached transitions."""
    while _players:
        _players.popitem()[1].clear_cache()


def _player_for(batch: Batch) -> FastPlayer:
    key = batch.system, batch.visit, batch.seed
    player = _players.pop(key, None) or FastPlayer(batch.system, batch.visit, batch.cache_limit)
    while (
        len(_players) >= _MOST_PLAYERS or sum(each.cached for each in _players.values()) > batch.cache_limit
    ):
        _players.pop(next(iter(_players))).clear_cache()
    _players[key] = player
    return player
