"""The values that `Store` takes and returns. Amounts are cents."""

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
    """One line of a list of saved games. `played` is the local time of its last move."""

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
    """The options in its header."""
    facts: Mapping[str, Any]
    """Values that the game's mode keeps with it."""


class Lifetime(NamedTuple):
    """The player's figures over all games. Only `games` and `rolls` count practice games.

    Best results and scores come from finished games. The chips of a scored run are not counted as money.
    A game of several players adds only its rolls.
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
    """The best score at each table."""

    @property
    def rolls_per_seven(self) -> float | None:
        """The average number of rolls for each seven, or None before the first seven."""
        return sum(self.totals.values()) / self.totals[7] if self.totals[7] else None


class HighScore(NamedTuple):
    """A finished game with a score. The initials are empty until the player enters them."""

    id: int
    initials: str
    score: int
    room: int
    stake: int
    won: bool
    played: datetime
    seed: str | None
    """The seed that the player chose, if any."""
    options: Mapping[str, str]
    facts: Mapping[str, Any]


class GameSetup(NamedTuple):
    """Everything that is fixed when a game starts. The header has the seed only if the player chose it."""

    header: Header
    seed: str
    script: tuple[Dice, ...] = ()
    """The rolls that come before the seed's."""

    @property
    def practice(self) -> bool:
        """Whether the player could know the dice, because they chose the seed or the dice have no seal."""
        return self.header.seed is not None or self.header.seal is None

    def shown(self, over: bool) -> Header:
        """The header that the player may see. A sealed seed is revealed when the game is over."""
        return replace(self.header, seed=self.seed) if over and self.header.seal else self.header


def read_setup(header: str, seed: str, script: str) -> GameSetup:
    """Read a setup from its three stored columns, or raise ValueError."""
    return GameSetup(Record(header.split("\n")).header, seed, read_dice(script) if script else ())


class GameVersion(NamedTuple):
    """The revision of a game that this window last read or wrote, and the id of the save that held it."""

    id: int
    revision: int
    save: int


class SavedGame(NamedTuple):
    """Everything that is stored for one game."""

    version: GameVersion
    setup: GameSetup
    actions: Sequence[str]
    over: bool
    practice: bool
    facts: Mapping[str, Any]

    def exported(self) -> str:
        """The game's record. An unfinished game keeps its seed out, unless a replay needs it."""
        header = self.setup.shown(self.over)
        if not self.over and (header.seal or not header.mode.seed_deals_offers):
            header = replace(header, seed=None)
        return write_record(header, header.mode.public_actions(self.actions))
