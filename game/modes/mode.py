"""The shape of a row in `game.modes.registry`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic, Protocol

from game.modes.controller import AnyGame, Controller, Seat
from game.modes.report import TableReport
from game.modes.seeds import read_seed, secret_seed
from game.modes.summary import Summarizer, TableSummarizer
from game.modes.text_interface import Report, TextInterface
from game.rules.dice import Rng
from game.rules.game import CrapsGame
from game.rules.house import HOUSES, House, with_option
from game.rules.moves import ModeMove

OptionTexts = Mapping[str, str]


class Progress(Protocol):
    """What the player has earned in earlier games."""

    def progress(self, table: str) -> Mapping[str, int]:
        """The highest of each number that `Summarizer.earned` gave there; "stake" is the hardest one won."""


class Mode(ABC, Generic[AnyGame]):
    """All that differs from one `table` to another. Whatever reads the player's text raises Refused."""

    name: str
    title: str
    blurb: str
    rules: Sequence[str] = ()
    """What a terminal says before a new game."""
    view: str
    """Which of the window's tables shows it."""
    own_moves: Mapping[str, str] = MappingProxyType({})
    """The first word of each move that it adds to a record, with an example."""
    takes_bankroll = False
    needs_bankroll = False
    takes_own_dice = False
    """Whether the player may enter each roll. Its game is then the engine's own."""
    seed_deals_offers = False
    """Whether the seed decides more than the dice, so that a record needs it or its seal."""
    odds_house: House = HOUSES["casino"]
    """The table that `craps odds` lists for it."""

    @abstractmethod
    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> AnyGame:
        """The game before its first move. The public `key` decides any chance but the dice."""

    @abstractmethod
    def check_option(self, option: str, value: str) -> None:
        """Refuse an option that cannot stand, whatever the others are."""

    def read_move(self, words: Sequence[str]) -> ModeMove | None:
        """Read one of its own moves, in lower case; None if the words have the wrong shape."""
        return None

    def draw_seed(self) -> str:
        """A secret seed."""
        return secret_seed()

    def read_seed(self, text: str) -> str:
        """The seed that the player's text stands for."""
        return read_seed(text)

    def options_in_seed(self, text: str) -> OptionTexts:
        """The options that a code carries. They stand, whatever the player has chosen or earned."""
        return {}

    def code(self, game: AnyGame, seed: str) -> str | None:
        """The text that stands for a game's seed and options, if there is one."""
        return None

    def written_options(self, options: OptionTexts) -> OptionTexts:
        """The options in a new game's header: the player's, and any that later releases must know."""
        return options

    def opened_options(self, options: OptionTexts, progress: Progress) -> OptionTexts:
        """The player's options, with what they have earned; one that is still locked is refused."""
        return options

    def options_again(self, game: AnyGame, options: OptionTexts) -> OptionTexts:
        """The options for "Play again"."""
        return options

    def terms(self, options: OptionTexts) -> str:
        """A short line that tells a game with these options from others of the mode; empty if none does."""
        return ""

    def options_help(self, progress: Progress) -> str:
        """The options on offer, in words; empty if there are none."""
        return ""

    @abstractmethod
    def summarizer(self, game: AnyGame) -> Summarizer:
        """What keeps a game's figures."""

    @abstractmethod
    def report(self, game: AnyGame) -> Report:
        """What tells a recorded game."""

    @abstractmethod
    def controller(self, seat: Seat[AnyGame]) -> Controller[AnyGame]:
        """What runs a game."""

    @abstractmethod
    def talk(self, controller: Controller[AnyGame]) -> TextInterface:
        """What speaks for that controller in a terminal."""


class HouseMode(Mode[CrapsGame]):
    """Its name, title, bankroll and options are the house's."""

    takes_bankroll = True

    def __init__(self, name: str, blurb: str) -> None:
        self.odds_house = house = HOUSES[name]
        self.name, self.title, self.blurb = name, house.title, blurb
        self.needs_bankroll = house.bankroll is None

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> CrapsGame:
        return CrapsGame(self.name, rng, bankroll, options)

    def check_option(self, option: str, value: str) -> None:
        with_option(self.odds_house, option, value)

    def summarizer(self, game: CrapsGame) -> Summarizer:
        return TableSummarizer(game)

    def report(self, game: CrapsGame) -> Report:
        return TableReport(game)
