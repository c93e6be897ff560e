"""The rows of the casino's tables."""

from game.casino.conduct import CasinoConduct
from game.casino.talk import CasinoTalk
from game.conduct.conduct import Conduct, Seat
from game.conduct.mode import OptionTexts, Progress
from game.conduct.words import Talk
from game.rules.game import Game
from game.rules.house import OPTIONS, house_for
from game.rules.money import dollars
from game.tables.mode import HouseMode
from game.tables.report import TableReport


class CasinoMode(HouseMode):
    """Every bet, and a dealer."""

    view = "casino"
    takes_own_dice = True

    def terms(self, options: OptionTexts) -> str:
        house = house_for(self.name, options)
        limits = f"{dollars(house.minimum)} to {dollars(house.maximum)} · {house.odds or '3-4-5'}× odds"
        return f"{limits} · no coins" if house.coin > 1 else limits

    def options_help(self, progress: Progress) -> str:
        return f'House rules are {", ".join(OPTIONS)}, as in "minimum 15, odds 10".'

    def conduct(self, seat: Seat[Game]) -> CasinoConduct[Game]:
        return CasinoConduct(seat)

    def talk(self, conduct: Conduct[Game]) -> Talk:
        return CasinoTalk(conduct.game, TableReport(conduct.game), conduct.seat.rolls)


CASINO = CasinoMode("casino", "The full table, with every bet.")
CRAPLESS = CasinoMode("crapless", "The full table, where every total but 7 is a point.")
