"""A run that plays itself, for the title to show."""

from collections.abc import Iterator
from contextlib import suppress

from game.arcade.game import ArcadeGame
from game.arcade.moves import Pick
from game.rules.dice import roll_dice
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused
from game.rules.shortcuts import lay_out

_ROLLS = 30


def demonstrate(game: ArcadeGame) -> Iterator[Move]:
    """Take the first charm and the ready bets. Each move is chosen once the one before it has been made."""
    while game.tally.rolls < _ROLLS and not game.over:
        if game.run.offer:
            yield Pick(1)
        with suppress(Refused):
            yield from lay_out(game.table, game.ready())
        yield Roll(roll_dice(game.rng))
