"""A run that plays itself on the title screen."""

from collections.abc import Iterator

from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Buy, LeaveShop
from game.modes.hustle.view.board import ChoiceView, choices
from game.rules.dice import roll_dice
from game.rules.moves import Move, Roll

_TABLES = 4


def demonstrate(game: HustleGame) -> Iterator[Move]:
    """Collect whenever possible, and buy what comes first. Each move is chosen once the last is made."""
    while not game.over and game.run.cleared < _TABLES:
        if game.run.phase == "throw":
            yield Roll(roll_dice(game.rng))
        elif game.run.phase == "choose":
            yield max(choices(game.run), key=_appeal).move
        else:
            yield next((move for move in legal_moves(game.run) if isinstance(move, Buy)), LeaveShop())


def _appeal(choice: ChoiceView) -> tuple[bool, bool]:
    """Rank a choice. Keeping the dice is listed first, so it wins a tie."""
    return choice.pay > 0, choice.meaning != "seven-out"
