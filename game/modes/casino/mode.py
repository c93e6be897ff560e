"""The rows of the casino's tables."""

from game.modes.casino.controller import CasinoController
from game.modes.casino.text_interface import CasinoTextInterface
from game.modes.controller import Controller, Seat
from game.modes.mode import HouseMode, OptionTexts, Progress
from game.modes.report import TableReport
from game.modes.text_interface import TextInterface
from game.rules.game import CrapsGame
from game.rules.house import OPTIONS, house_for
from game.rules.money import dollars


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

    def controller(self, seat: Seat[CrapsGame]) -> CasinoController[CrapsGame]:
        return CasinoController(seat)

    def talk(self, controller: Controller[CrapsGame]) -> TextInterface:
        return CasinoTextInterface(controller.game, TableReport(controller.game), controller.seat.rolls)


CASINO = CasinoMode("casino", "The full table, with every bet.")
CRAPLESS = CasinoMode("crapless", "The full table, where every total but 7 is a point.")
