"""The shapes in which the store takes games and hands them out. Amounts are cents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from game.records.header import Header
from game.records.notation import read_dice, write_record
from game.records.reader import Record
from game.rules.dice import Dice
from game.rules.table import Ending


class GameListing(NamedTuple):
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
    options: Mapping[str, str]
    """Those of its header."""
    facts: Mapping[str, Any]
    """Its mode's own."""


class Lifetime(NamedTuple):
    """`games` and `rolls` count all stored games. The rest leave practice out, and are 0 where there is none.

    Results and scores are those of finished games. The chips of a game with a score count toward no amount.
    """

    games: int
    rolls: int
    longest_hand: int
    biggest_win: int
    best_result: int
    best_score: int
    profit: int
    """All won less all lost, in unfinished games too."""
    totals: Mapping[int, int]
    """How often each total from 2 to 12 was rolled."""
    best_scores: Mapping[str, int]
    """By table."""

    @property
    def rolls_per_seven(self) -> float | None:
        """Fair dice tend to 6. None before the first seven."""
        return sum(self.totals.values()) / self.totals[7] if self.totals[7] else None


class HighScore(NamedTuple):
    """A finished game with a score. The initials are empty until it is signed."""

    id: int
    initials: str
    score: int
    room: int
    stake: int
    won: bool
    played: datetime
    seed: str | None
    """The one that the player chose, if any."""
    options: Mapping[str, str]
    facts: Mapping[str, Any]


class GameSetup(NamedTuple):
    """All that is fixed when a game starts. The header has the seed only if the player chose it."""

    header: Header
    seed: str
    script: tuple[Dice, ...] = ()
    """The rolls that come before the seed's."""

    @property
    def practice(self) -> bool:
        """Whether the player could know the dice. Scripted ones have no seal."""
        return self.header.seed is not None or self.header.seal is None

    def shown(self, over: bool) -> Header:
        """The header that the player may see: a sealed seed comes out when the game is over."""
        return replace(self.header, seed=self.seed) if over and self.header.seal else self.header


def read_setup(header: str, seed: str, script: str) -> GameSetup:
    """Read the three texts that are stored of a set-up, or raise ValueError."""
    return GameSetup(Record(header.split("\n")).header, seed, read_dice(script) if script else ())


class Claim(NamedTuple):
    """A stored game as one window last left it, and the save that it was in."""

    id: int
    revision: int
    save: int


class SavedGame(NamedTuple):
    """A whole stored game."""

    claim: Claim
    setup: GameSetup
    actions: Sequence[str]
    over: bool
    practice: bool
    facts: Mapping[str, Any]

    def exported(self) -> str:
        """The record, with the seed only once the game is over, or where it alone decides the offers."""
        header = self.setup.shown(self.over)
        if not self.over and (header.seal or not header.mode.seed_deals_offers):
            header = replace(header, seed=None)
        return write_record(header, self.actions)
