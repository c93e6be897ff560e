"""The shapes in which the store takes games and hands them out. Amounts are cents."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from game.records.header import Header
from game.records.notation import write_record
from game.rules.dice import Dice
from game.rules.table import Ending


class Entry(NamedTuple):
    """A game in a list. `played` is the local time of its last move."""

    id: int
    table: str
    title: str
    played: datetime
    start: int
    balance: int
    rolls: int
    ending: Ending | None
    practice: bool
    score: int | None


class Lifetime(NamedTuple):
    """The counts of all stored games, and the records of those that were not practice; 0 where there is none.

    Results and scores are those of finished games. Arcade chips count toward no amount.
    """

    games: int
    rolls: int
    longest_hand: int
    biggest_win: int
    best_result: int
    best_score: int


class HighScore(NamedTuple):
    """A finished arcade run. The initials are empty until it is signed."""

    id: int
    initials: str
    score: int
    room: int
    stake: int
    won: bool
    played: datetime


class Claim(NamedTuple):
    """A stored game as one window last left it."""

    id: int
    revision: int


class Setup(NamedTuple):
    """All that is fixed when a game starts. The header has the seed only if the player chose it."""

    header: Header
    seed: str
    script: tuple[Dice, ...] = ()
    """The rolls that come before the seed's."""

    @property
    def practice(self) -> bool:
        """Whether the player could know the dice."""
        return self.header.seed is not None or bool(self.script)

    def shown(self, over: bool) -> Header:
        """The header that the player may see: a sealed seed comes out when the game is over."""
        return replace(self.header, seed=self.seed) if over and self.header.seal else self.header


class Saved(NamedTuple):
    """A whole stored game."""

    claim: Claim
    setup: Setup
    actions: Sequence[str]
    over: bool

    def exported(self) -> str:
        """The record, with the seed only once the game is over, or where it alone decides the offers."""
        header = self.setup.shown(self.over)
        if not self.over and (header.seal or not header.mode.seed_deals_offers):
            header = replace(header, seed=None)
        return write_record(header, self.actions)
