"""A mode that is one house of the engine, played for money."""

from game.conduct.mode import Mode, OptionTexts
from game.conduct.summary import Summarizer
from game.conduct.words import Report
from game.rules.dice import Rng
from game.rules.game import Game
from game.rules.house import HOUSES, with_option
from game.tables.report import TableReport
from game.tables.summarizer import TableSummarizer


class HouseMode(Mode[Game]):
    """Its name, title, bankroll and options are the house's."""

    takes_bankroll = True

    def __init__(self, name: str, blurb: str) -> None:
        self.odds_house = house = HOUSES[name]
        self.name, self.title, self.blurb = name, house.title, blurb
        self.needs_bankroll = house.bankroll is None

    def start(self, rng: Rng, bankroll: int | None, options: OptionTexts, key: str) -> Game:
        return Game(self.name, rng, bankroll, options)

    def check_option(self, option: str, value: str) -> None:
        with_option(self.odds_house, option, value)

    def summarizer(self, game: Game) -> Summarizer:
        return TableSummarizer(game)

    def report(self, game: Game) -> Report:
        return TableReport(game)
