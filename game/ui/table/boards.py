"""Which board shows which game."""

from collections.abc import Callable, Mapping
from typing import Any

from game.ui.table.arcade.board import ArcadeBoard
from game.ui.table.board import Board
from game.ui.table.casino.board import CasinoBoard
from game.ui.table.classic.board import ClassicBoard

BOARDS: Mapping[str, Callable[[Any], Board]] = {
    "classic": ClassicBoard,
    "casino": CasinoBoard,
    "tour": ArcadeBoard,
}
"""What makes the board of a game that has not begun, for each `Mode.view`."""
