"""The rows of the Classic tables."""

from game.classic.conduct import ClassicConduct
from game.classic.talk import RULES, ClassicTalk
from game.conduct.conduct import Conduct, Seat
from game.conduct.words import Talk
from game.rules.game import Game
from game.tables.mode import HouseMode


class ClassicMode(HouseMode):
    """One bet at even money."""

    rules, view = RULES, "classic"

    def conduct(self, seat: Seat[Game]) -> ClassicConduct:
        return ClassicConduct(seat)

    def talk(self, conduct: Conduct[Game]) -> Talk:
        assert isinstance(conduct, ClassicConduct)
        return ClassicTalk(conduct)


ALLEY = ClassicMode("alley", "Bring your own bankroll. You may add to your wager before every roll.")
GRAND = ClassicMode("grand", "A deep bankroll and any wager you like, once a round.")
FIVER = ClassicMode("fiver", "A short bankroll and a real minimum. One wager a round.")
