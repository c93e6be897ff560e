"""The rows of the Classic tables."""

from game.modes.classic.controller import ClassicController
from game.modes.classic.text_interface import RULES, ClassicTextInterface
from game.modes.controller import Controller, Seat
from game.modes.mode import HouseMode
from game.modes.text_interface import TextInterface
from game.rules.game import CrapsGame


class ClassicMode(HouseMode):
    """One bet at even money."""

    rules, view = RULES, "classic"

    def controller(self, seat: Seat[CrapsGame]) -> ClassicController:
        return ClassicController(seat)

    def talk(self, controller: Controller[CrapsGame]) -> TextInterface:
        assert isinstance(controller, ClassicController)
        return ClassicTextInterface(controller)


ALLEY = ClassicMode("alley", "Bring your own bankroll. You may add to your wager before every roll.")
GRAND = ClassicMode("grand", "A deep bankroll and any wager you like, once a round.")
FIVER = ClassicMode("fiver", "A short bankroll and a real minimum. One wager a round.")
