"""The mode of the casino and crapless tables."""

from game.modes.casino.controller import CasinoController
from game.modes.casino.text_interface import CasinoTextInterface
from game.modes.controller import Controller, Preferences
from game.modes.mode import HouseMode, OptionTexts, Progress
from game.modes.playthrough import Playthrough
from game.modes.text_interface import TextInterface
from game.rules.apply import apply
from game.rules.dice import Dice
from game.rules.game import CrapsGame
from game.rules.house import CHOICES, house_for
from game.rules.money import dollars
from game.rules.moves import Roll
from game.rules.table import Step

_BLURBS = {
    "casino": "The full table, with every bet.",
    "crapless": "The full table, where every total but 7 is a point.",
}


class CasinoMode(HouseMode):
    """A casino table, with every bet, house options and a dealer."""

    view = "casino"
    takes_own_dice = True

    def __init__(self, name: str) -> None:
        super().__init__(name, _BLURBS[name])

    def roll_ends_game(self, game: CrapsGame, dice: Dice) -> bool:
        return apply(game.table, Roll(dice)).after.over

    def describe_options(self, options: OptionTexts) -> str:
        house = house_for(self.name, options)
        limits = f"{dollars(house.minimum)} to {dollars(house.maximum)} · {house.odds or '3-4-5'}× odds"
        return f"{limits} · no coins" if house.coin > 1 else limits

    def options_help(self, progress: Progress) -> str:
        choices = ", ".join(f"{option} {' or '.join(values)}" for option, (_, values) in CHOICES.items())
        return f'Set the limits like "minimum 15, maximum 2000, odds 10". Other house rules: {choices}.'

    def controller(
        self, playthrough: Playthrough[CrapsGame, Step], preferences: Preferences, progress: Progress | None
    ) -> CasinoController:
        return CasinoController(playthrough, preferences, reminds=True)

    def text_interface(self, controller: Controller[CrapsGame, Step]) -> TextInterface[Step]:
        return CasinoTextInterface(controller.game, controller.playthrough.rolls)
