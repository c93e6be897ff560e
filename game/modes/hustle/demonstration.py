"""A run that plays itself on the title screen."""

from collections.abc import Iterator

from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Buy, HustleMove, LeaveShop, Ride
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.choices import ChoiceView, choices
from game.rules.dice import roll_dice
from game.rules.moves import Move, Roll

_TABLES, _THROWS_TO_RIDE = 4, 4


def demonstrate(game: HustleGame) -> Iterator[Move]:
    """Yield the moves of a few tables. Each is chosen once the last has been made."""
    while not game.over and game.run.cleared < _TABLES:
        yield Roll(roll_dice(game.rng)) if game.run.phase == "throw" else next_move(game.run)


def next_move(run: Run) -> HustleMove:
    """Collect whenever possible, ride with throws to spare, and buy what comes first."""
    if run.phase == "choose":
        return max(choices(run), key=_appeal).move
    if run.phase == "shop":
        return next((move for move in legal_moves(run) if isinstance(move, Buy)), LeaveShop())
    return Ride() if run.phase == "ride" and run.table.throws >= _THROWS_TO_RIDE else legal_moves(run)[0]


def _appeal(choice: ChoiceView) -> tuple[bool, bool]:
    """Rank a choice. Keeping the dice is listed first, so it wins a tie."""
    return choice.pay > 0, choice.meaning != "seven-out"
