"""Which board shows which game."""

from game.arcade.game import ArcadeGame
from game.rules.game import Game
from game.ui.table.arcade.board import ArcadeBoard
from game.ui.table.board import Board
from game.ui.table.casino.board import CasinoBoard
from game.ui.table.classic.board import ClassicBoard


def board_for(game: Game) -> Board:
    """A board for a game that has not begun."""
    if isinstance(game, ArcadeGame):
        return ArcadeBoard(game)
    return ClassicBoard(game) if game.table.house.classic else CasinoBoard(game)
