"""The mode of the three Classic tables."""

from game.modes.classic.controller import ClassicController
from game.modes.classic.text_interface import RULES, ClassicTextInterface
from game.modes.controller import Controller, Preferences
from game.modes.mode import HouseMode, Progress
from game.modes.playthrough import Playthrough
from game.modes.text_interface import TextInterface
from game.rules.game import CrapsGame
from game.rules.table import Step

_BLURBS = {
    "alley": "Bring your own bankroll. You may add to your wager before every roll.",
    "grand": "A deep bankroll and any wager you like, once a round.",
    "fiver": "A short bankroll and a real minimum. One wager a round.",
}


class ClassicMode(HouseMode):
    """A Classic table, which offers one bet at even money."""

    rules, view = RULES, "classic"

    announces_seal = False

    def __init__(self, name: str) -> None:
        super().__init__(name, _BLURBS[name])

    def controller(
        self, playthrough: Playthrough[CrapsGame, Step], preferences: Preferences, progress: Progress | None
    ) -> ClassicController:
        return ClassicController(playthrough)

    def text_interface(self, controller: Controller[CrapsGame, Step]) -> TextInterface[Step]:
        assert isinstance(controller, ClassicController)
        return ClassicTextInterface(controller)
