"""A run that plays itself on the title screen."""

from collections.abc import Iterator

from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Buy, LeaveShop, Ride
from game.modes.hustle.view.board import ChoiceView, choices
from game.rules.dice import roll_dice
from game.rules.moves import Move, Roll

_TABLES, _THROWS_TO_RIDE = 4, 4


def demonstrate(game: HustleGame) -> Iterator[Move]:
    """Collect when possible, ride with throws to spare, and buy what comes first, a move at a time."""
    while not game.over and game.run.cleared < _TABLES:
        if game.run.phase == "throw":
            yield Roll(roll_dice(game.rng))
        elif game.run.phase == "choose":
            yield max(choices(game.run), key=_appeal).move
        elif game.run.phase == "shop":
            yield next((move for move in legal_moves(game.run) if isinstance(move, Buy)), LeaveShop())
        elif game.run.phase == "ride" and game.run.table.throws >= _THROWS_TO_RIDE:
            yield Ride()
        else:
            yield legal_moves(game.run)[0]


def _appeal(choice: ChoiceView) -> tuple[bool, bool]:
    """Rank a choice. Keeping the dice is listed first, so it wins a tie."""
    return choice.pay > 0, choice.meaning != "seven-out"
