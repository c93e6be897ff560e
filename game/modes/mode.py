"""The base class of modes. A mode holds everything that differs from one `--table` to another."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, Protocol, TypeVar

from game.modes.controller import Controller, PlayerPreferences
from game.modes.playthrough import Playable, Playthrough, StepT
from game.modes.report import TableReport
from game.modes.seeds import read_seed, secret_seed
from game.modes.summary import Summarizer, TableSummarizer
from game.modes.text_interface import Report, TextInterface
from game.rules.dice import Dice, Rng
from game.rules.game import CrapsGame
from game.rules.house import HOUSES, House, with_option
from game.rules.moves import ModeMove
from game.rules.table import Step

OptionTexts = Mapping[str, str]
"""A game's options by name, with each value as a record writes it."""

_GameT = TypeVar("_GameT", bound=Playable[Any])


class Progress(Protocol):
    """Reads what the player has unlocked in earlier games."""

    def progress(self, table: str) -> Mapping[str, int]:
        """Return the highest saved value of each number in `Summarizer.earned` for this table."""


class Mode(ABC, Generic[_GameT, StepT]):
    """Builds a mode's game and the objects that run and describe it. Bad input raises Refused."""

    name: str
    title: str
    blurb: str
    """One sentence about the mode, for the title screen and the terminal's lobby."""
    rules: Sequence[str] = ()
    """The lines that a terminal prints before a new game."""
    view: str
    """The name by which the window chooses the mode's scene and board."""
    own_moves: Mapping[str, str] = MappingProxyType({})
    """The first word of each move that the mode adds to a record, with an example line."""
    json_options: OptionTexts = MappingProxyType({})
    """The options that `craps play --json` has unless it is given others, so that programs keep working."""
    takes_bankroll = False
    needs_bankroll = False
    takes_own_dice = False
    """Whether the player may throw real dice and enter each roll."""
    announces_seal = True
    """Whether a terminal shows the seal of the dice, and checks it at the end, without being asked."""
    seed_deals_offers = False
    """Whether the seed decides more than the dice, so that a record must have the seed or its seal."""
    odds_house: House = HOUSES["casino"]
    """The house whose bets `craps odds` lists for this mode."""

    @abstractmethod
    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> _GameT:
        """Create the game before its first move. The public `key` decides all chance except the dice."""

    @abstractmethod
    def check_option(self, option: str, value: str) -> None:
        """Refuse an option that is invalid whatever the other options are."""

    @abstractmethod
    def summarizer(self, game: _GameT) -> Summarizer[StepT]:
        """Create the object that keeps a game's figures."""

    @abstractmethod
    def report(self, game: _GameT) -> Report[StepT]:
        """Create the object that describes a recorded game."""

    @abstractmethod
    def controller(
        self,
        playthrough: Playthrough[_GameT, StepT],
        preferences: PlayerPreferences,
        progress: Progress | None,
    ) -> Controller[_GameT, StepT]:
        """Create the object that runs a game. `progress` is None in a game that can unlock nothing."""

    @abstractmethod
    def text_interface(self, controller: Controller[_GameT, StepT]) -> TextInterface[StepT]:
        """Create the terminal's interface to a controller of this mode."""

    def read_move(self, words: Sequence[str]) -> ModeMove | None:
        """Read one of `own_moves` from words in lower case; return None if they have the wrong shape."""
        return None

    def roll_ends_game(self, game: _GameT, dice: Dice) -> bool:
        """Whether these dice would end the game. A player who enters such a roll is asked to confirm it."""
        return False

    def public_actions(self, actions: Sequence[str]) -> Sequence[str]:
        """Return the first actions of a game, up to any that the other players may not see yet."""
        return actions

    def draw_seed(self) -> str:
        """Draw a secret seed for a new game."""
        return secret_seed()

    def read_seed(self, text: str) -> str:
        """Return the seed that the player's text stands for."""
        return read_seed(text)

    def options_for_seed(self, text: str, options: OptionTexts) -> OptionTexts:
        """Return the options that a code carries in place of the player's, or else the player's."""
        return options

    def seed_position(self, game: _GameT) -> int:
        """Return the place of the game's next roll in its seed's dice."""
        return game.tally.rolls

    def code(self, game: _GameT, seed: str) -> str | None:
        """Return the code that stands for a game's seed and options, if the mode has codes."""
        return None

    def header_options(self, options: OptionTexts) -> OptionTexts:
        """Return the options for a new game's header: the player's, and any that later releases need."""
        return options

    def unlocked_options(self, options: OptionTexts, progress: Progress) -> OptionTexts:
        """Add what the player has unlocked to the chosen options, and refuse any that is still locked."""
        return options

    def options_for_next_game(self, game: _GameT, options: OptionTexts) -> OptionTexts:
        """Return the options with which "Play again" starts the next game."""
        return options

    def describe_options(self, options: OptionTexts) -> str:
        """Sum these options up in a short line; empty if the mode's games are all alike."""
        return ""

    def is_daily(self, options: OptionTexts) -> bool:
        """Whether these are the options of a daily run. Its dice are known, but it is not called practice."""
        return False

    def options_help(self, progress: Progress) -> str:
        """Say which options the player may choose; empty if there are none."""
        return ""


AnyMode = Mode[Any, Any]
"""A mode that was looked up by its name, so that the types of its game and step are not known."""


class HouseMode(Mode[CrapsGame, Step]):
    """A mode that plays the engine's own game, and takes its title, bankroll and options from a house."""

    takes_bankroll = True

    def __init__(self, name: str, blurb: str) -> None:
        self.odds_house = house = HOUSES[name]
        self.name, self.title, self.blurb = name, house.title, blurb
        self.needs_bankroll = house.bankroll is None

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> CrapsGame:
        return CrapsGame(self.name, rng, bankroll, options)

    def check_option(self, option: str, value: str) -> None:
        with_option(self.odds_house, option, value)

    def summarizer(self, game: CrapsGame) -> Summarizer[Step]:
        return TableSummarizer(game)

    def report(self, game: CrapsGame) -> Report[Step]:
        return TableReport(game)
