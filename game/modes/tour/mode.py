"""The Casino Tour's mode: its options, its seeds and its summary."""

from collections.abc import Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import cast

from game.modes.controller import Controller, Preferences
from game.modes.mode import Mode, OptionTexts, Progress
from game.modes.playthrough import Playthrough
from game.modes.seeds import NO_DICE, read_code, read_seed, secret_code
from game.modes.summary import Summarizer, Summary, TableSummarizer
from game.modes.text_interface import Report, TextInterface
from game.modes.tour.controller import TourController
from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.modes.tour.game import TourGame
from game.modes.tour.run import PickCharm
from game.modes.tour.text_interface import TourReport, TourTextInterface
from game.rules.dice import Rng
from game.rules.money import quoted
from game.rules.refusal import Refused
from game.rules.table import Ending, Step

TITLE = "Casino Tour"


class TourSummarizer(TableSummarizer):
    """Keeps a run's figures. Its chart shows the score, with no plain player to compare with."""

    def __init__(self, game: TourGame) -> None:
        self._tour = game
        super().__init__(game)

    def chart_point(self) -> tuple[int, int]:
        return self._tour.run.total, 0

    def summary(self) -> Summary:
        run, summary = self._tour.run, super().summary()
        charms = tuple(charm.name for charm in run.charms)
        return summary._replace(
            title=TITLE, plain=(), score=run.total, room=run.room, stake=run.stake, charms=charms
        )


_OPTIONS = ("stake", "edition")


def open_stakes(progress: Progress) -> int:
    """Return how many stakes the player may choose from. Each win unlocks the next."""
    return min(len(EDITIONS[LATEST].stakes), progress.progress("arcade").get("stake", 0) + 1)


def _numbers(options: OptionTexts) -> dict[str, int]:
    """Read the stake and the edition. Each is 1 if the record does not name it."""
    numbers = dict.fromkeys(_OPTIONS, 1)
    for option, value in options.items():
        if option not in numbers:
            raise Refused(f"{quoted(option)} is not an arcade option: use {', '.join(_OPTIONS)}.")
        if not value.isdecimal():
            raise Refused(f"The {option} cannot be {quoted(value)}: use a whole number.")
        numbers[option] = int(value)
    return numbers


class TourMode(Mode[TourGame, Step]):
    """A run through six rooms, each of which opens more of the casino's bets."""

    name, title, view = "arcade", TITLE, "tour"
    blurb = "An arcade run through six rooms, which open the casino's bets in turn."
    own_moves = MappingProxyType({"pick": "pick 1"})
    seed_deals_offers = True

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> TourGame:
        if bankroll is not None:
            raise Refused("The arcade takes no bankroll: each room gives its own chips.")
        return TourGame(rng, key, **_numbers(options))

    def check_option(self, option: str, value: str) -> None:
        self.start(NO_DICE, None, {option: value}, "")

    def read_move(self, words: Sequence[str]) -> PickCharm | None:
        if len(words) != 2:
            return None
        if words[1] not in ("1", "2", "3"):
            raise Refused(f"{quoted(words[1])} is not a pick: use 1, 2 or 3.")
        return PickCharm(int(words[1]))

    def draw_seed(self) -> str:
        return secret_code()

    def read_seed(self, text: str) -> str:
        """Read a code however it is typed, and any other text as a plain seed."""
        with suppress(Refused):
            return read_code(text)
        return read_seed(text)

    def header_options(self, options: OptionTexts) -> OptionTexts:
        return {"stake": "1", "edition": str(LATEST), **options}

    def unlocked_options(self, options: OptionTexts, progress: Progress) -> OptionTexts:
        stake, opened = _numbers(options)["stake"], open_stakes(progress)
        if opened < stake <= len(EDITIONS[LATEST].stakes):
            raise Refused(f"Stake {stake} is not open yet: win a run at stake {opened} first.", "locked")
        return options

    def options_for_next_game(self, game: TourGame, options: OptionTexts) -> OptionTexts:
        run, won = game.run, game.table.ending is Ending.VICTORY
        return {"stake": str(min(len(run.edition.stakes), run.stake + 1 if won else run.stake))}

    def options_help(self, progress: Progress) -> str:
        opened = open_stakes(progress)
        return f'Stakes 1 to {opened} are open, as in "stake {opened}".' if opened > 1 else ""

    def summarizer(self, game: TourGame) -> Summarizer[Step]:
        return TourSummarizer(game)

    def report(self, game: TourGame) -> Report[Step]:
        return TourReport(game)

    def controller(
        self, playthrough: Playthrough[TourGame, Step], preferences: Preferences, progress: Progress | None
    ) -> Controller[TourGame, Step]:
        return cast("Controller[TourGame, Step]", TourController(playthrough, preferences))

    def text_interface(self, controller: Controller[TourGame, Step]) -> TextInterface[Step]:
        return TourTextInterface(controller.game)
