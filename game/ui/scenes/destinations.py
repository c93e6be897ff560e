"""Where a scene can ask to go, as in `self.go.push(to.History())`. The router builds the scene.

A destination's fields are handed to its scene's constructor by name.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.ui.shell.sliced_task import SlicedTask

if TYPE_CHECKING:  # Only so that the title opens without loading them.
    from game.coach import lessons
    from game.records.header import Header
    from game.records.roll_logs import log as roll_log
    from game.rules.moves import Move
    from game.rules.table import Table
    from game.session.session import Session

# Menus.


class Title(NamedTuple):
    """The first screen."""


class Attract(NamedTuple):
    """The game playing itself."""


class Page(Enum):
    """The pages of the rules."""

    HOW = "How to play"
    BETS = "Bets and odds"
    HUSTLE = "The Hustle"
    ARCADE = "Casino Tour"
    CONTROLS = "Controls"
    FAIR = "Fair dice"


class Rules(NamedTuple):
    """A page of the rules. With `then`, its last button leads on to that.

    Its seal is that of `session`, or else of the game last sat down to.
    """

    page: Page = Page.HOW
    then: Callable[[], object] | None = None
    session: "Session | None" = None


class Settings(NamedTuple):
    """Sound, motion, text and help."""


class Pause(NamedTuple):
    """The menu at a table. `leaving` labels the button that calls `cash_out`."""

    cash_out: Callable[[], object]
    leaving: str = "Cash out"
    rules: Rules = Rules()


class Message(NamedTuple):
    """Something to read, with an OK button."""

    title: str
    text: str


class Progress(NamedTuple):
    """Long work under way. Start it with `work.begin_work`."""

    title: str
    work: SlicedTask


# Classic and the casino.


class ClassicTables(NamedTuple):
    """The choice of a Classic table."""


class Bankroll(NamedTuple):
    """Back Alley's bankroll entry."""


class ClassicTable(NamedTuple):
    """A Classic game."""

    session: "Session"


class CasinoSetup(NamedTuple):
    """The bankroll and the house options of a casino game, perhaps on the rolls of a log."""

    log: "roll_log.RollLog | None" = None


class RollLog(NamedTuple):
    """What a roll log holds. Playing it calls `then`, or else leads to the casino's set-up."""

    source: Path | str
    """Its file, or its text."""
    then: "Callable[[roll_log.RollLog], object] | None" = None


class CasinoTable(NamedTuple):
    """A casino game."""

    session: "Session"


class GameOver(NamedTuple):
    """The end of a Classic or casino game."""

    session: "Session"


# The arcade.


class HustleMenu(NamedTuple):
    """The choice of a run: the Hustle's shooter and stake, its daily run and codes, or the tour."""


class HustleTable(NamedTuple):
    """A table of the Hustle."""

    session: "Session"


class Shop(NamedTuple):
    """The Hustle's shop."""

    session: "Session"


class HustleWon(NamedTuple):
    """The choice between stopping and endless play."""

    session: "Session"


class HustleOver(NamedTuple):
    """The story of a run of the Hustle."""

    session: "Session"


class HustleWatch(NamedTuple):
    """A run of the Hustle played back."""

    header: "Header"
    moves: Sequence["Move"]


class Collection(NamedTuple):
    """The Hustle's charms and shooters."""


class TourMenu(NamedTuple):
    """The choice of a six-room run."""


class TourTable(NamedTuple):
    """A six-room run."""

    session: "Session"


class TourOver(NamedTuple):
    """The end of a six-room run."""

    session: "Session"


# Learning.


class Learn(NamedTuple):
    """The choice of a lesson or a drill."""


class Lesson(NamedTuple):
    """One lesson."""

    lesson: "lessons.Lesson"


class Drill(NamedTuple):
    """A payout drill."""

    level: int


class Systems(NamedTuple):
    """Betting systems. It can open on a system's file, or on a system made of a table's bets."""

    file: Path | None = None
    felt: "Table | None" = None


# Past games.


class History(NamedTuple):
    """The list of stored games."""


class Watch(NamedTuple):
    """A game played back."""

    header: "Header"
    moves: Sequence["Move"]
