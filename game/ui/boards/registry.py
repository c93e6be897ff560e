"""The board class for each kind of game."""

from collections.abc import Callable, Mapping
from typing import Any

from game.ui.boards.board import Board
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.classic.board import ClassicBoard
from game.ui.boards.tour import TourBoard

BOARDS: Mapping[str, Callable[[Any], Board]] = {
    "classic": ClassicBoard,
    "casino": CasinoBoard,
    "tour": TourBoard,
}
"""What makes the board of a game that has not begun, for each `Mode.view`."""
