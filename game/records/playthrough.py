"""A game together with the actions that led to it. Playing and resuming are this one mechanism."""

import sys
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from game.records.header import Header, start
from game.records.notation import write_move
from game.records.reader import read_action
from game.rules.moves import Move, Roll

RECENT_ROLLS = 30


class Playthrough:
    """An action is what one undo takes back: a move, or a shortcut's moves, kept as the record's lines."""

    def __init__(self, header: Header, actions: Iterable[str] = ()) -> None:
        """Start a game and play these actions. Raises ValueError if that is impossible."""
        self.game = start(header)
        self.summarizer = header.mode.summarizer(self.game)
        self.rolls: deque[Any] = deque(maxlen=RECENT_ROLLS)
        self.actions: list[str] = []
        try:
            for action in actions:
                self.act(read_action(action))
        except ValueError as error:
            raise ValueError(f"Its action {len(self.actions) + 1:,} does not play here. {error}") from None

    def act(self, moves: Sequence[Move]) -> list[Any]:
        """Make one move, or several betting moves as one; or raise Refused and change nothing."""
        steps = [self.game.play(moves[0])] if len(moves) == 1 else self.game.play_all(moves)
        self.summarizer.count(steps)
        if isinstance(moves[0], Roll):
            self.rolls.append(steps[0])
        # Interned, so that a long game holds each different action once, and a pointer for each time.
        self.actions.append(sys.intern("\n".join(map(write_move, moves))))
        return steps

    def undo(self) -> str:
        """Take back the last betting action and return its lines, or raise Refused."""
        self.game.undo()
        self.summarizer.undo()
        return self.actions.pop()
