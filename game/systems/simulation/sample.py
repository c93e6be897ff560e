"""The games played so far, in the order of their numbers."""

from array import array
from time import perf_counter
from typing import NamedTuple

from game.systems.engine.fast import MOST_STEPS, FastPlayer
from game.systems.model import System
from game.systems.visit import Visit, VisitResult

CHARTED_GAMES = 2000
"""The balance is followed over time in this many games."""
_MARKS = 40
_MOST_PLAYERS = 4


class Sample:
    """Each game's figures, in arrays of whole numbers, so that sums are exact and a game takes 25 bytes."""

    def __init__(self) -> None:
        self.results, self.tolls, self.needs = array("q"), array("q"), array("q")
        self.broke = bytearray()
        self.paths: list[list[int]] = []
        self.rolls = self.held = self.acted = 0

    def __len__(self) -> int:
        return len(self.results)

    def add(self, night: VisitResult, need: int | None = None) -> None:
        """Add a game, with the bankroll that it needed if that is known."""
        self.results.append(night.result)
        self.tolls.append(night.toll)
        self.broke.append(night.broke)
        if need is not None:
            self.needs.append(need)
        if night.path:
            self.paths.append(night.path)
        self.rolls += night.rolls
        self.held |= night.held
        self.acted |= night.acted

    def extend(self, later: "Sample") -> None:
        """Add the games that come next."""
        self.results += later.results
        self.tolls += later.tolls
        self.needs += later.needs
        self.broke += later.broke
        self.paths += later.paths
        self.rolls += later.rolls
        self.held |= later.held
        self.acted |= later.acted


def marks_of(visit: Visit) -> list[int]:
    """The numbers of rolls after which the balance is charted: closer together at first."""
    return sorted({round(visit.usual_rolls * (mark / _MARKS) ** 1.5) for mark in range(_MARKS + 1)} - {0})


class Batch(NamedTuple):
    """Some games of one system: all that another process needs in order to play them."""

    system: System
    visit: Visit
    seed: str
    games: range
    charted: bool = False
    most_steps: int = MOST_STEPS


_players: dict[tuple[System, Visit], FastPlayer] = {}
"""This process's latest players, oldest first, whose kept steps serve the next batches."""


def play_batch(batch: Batch) -> tuple[Sample, float]:
    """Play a batch. Also return the seconds that it took."""
    began = perf_counter()
    player, sample = _player_for(batch), Sample()
    marks = marks_of(batch.visit) if batch.charted else []
    for game in batch.games:
        sample.add(*player.play(batch.seed, game, marks if game < CHARTED_GAMES else ()))
    return sample, perf_counter() - began


def forget_players() -> None:
    """Free this process's kept steps."""
    while _players:
        _players.popitem()[1].forget()


def _player_for(batch: Batch) -> FastPlayer:
    key = batch.system, batch.visit
    player = _players.pop(key, None) or FastPlayer(batch.system, batch.visit, batch.most_steps)
    while len(_players) >= _MOST_PLAYERS or sum(each.kept for each in _players.values()) > batch.most_steps:
        _players.pop(next(iter(_players))).forget()
    _players[key] = player
    return player
