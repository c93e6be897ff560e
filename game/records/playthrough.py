"""A game together with the actions that led to it. Playing and resuming are this one mechanism."""

import sys
from collections import deque
from collections.abc import Sequence
from typing import Any

from game.records.header import Header, start
from game.records.limits import within_limits
from game.records.notation import write_move
from game.records.reader import read_action
from game.records.task import Task, finish
from game.rules.moves import Move, Roll

RECENT_ROLLS = 30
_ACTIONS_AT_A_TIME = 100


class Playthrough:
    """An action is what one undo takes back: a move, or a shortcut's moves, kept as the record's lines."""

    def __init__(self, header: Header, actions: Sequence[str] = ()) -> None:
        """Start a game and play these actions. Raises ValueError if that is impossible."""
        self._header = header
        self.game = start(header)
        self.summarizer = header.mode.summarizer(self.game)
        self.rolls: deque[Any] = deque(maxlen=RECENT_ROLLS)
        self.actions: list[str] = []
        finish(self.replaying(actions))

    def replaying(self, actions: Sequence[str]) -> Task[None]:
        """Play stored actions. Raises ValueError if that is impossible."""
        for number, action in enumerate(actions, 1):
            try:
                self.act(read_action(action))
            except ValueError as error:
                raise ValueError(f"Its action {number:,} does not play here. {error}") from None
            if number % _ACTIONS_AT_A_TIME == 0:
                yield number / len(actions)

    def act(self, moves: Sequence[Move]) -> list[Any]:
        """Make one move, or several betting moves as one; or raise Refused and change nothing."""
        steps = [self.game.play(moves[0])] if len(moves) == 1 else self.game.play_all(moves)
        self.summarizer.count(steps)
        if isinstance(moves[0], Roll):
            self.rolls.append(steps[0])
        # Interned, so that a long game holds each different action once, and a pointer for each time.
        self.actions.append(sys.intern(within_limits("\n".join(map(write_move, moves)))))
        return steps

    def undo(self) -> str:
        """Take back the last betting action and return its lines, or raise Refused."""
        self.game.undo()
        self.summarizer.undo()
        return self.actions.pop()

    def back_to_last_roll(self) -> list[str]:
        """Play the game again up to just before its last roll, and return the actions that are dropped."""
        count = next(at for at in reversed(range(len(self.actions))) if self.actions[at].startswith("roll "))
        kept, dropped = self.actions[:count], self.actions[count:]
        vars(self.game).update(vars(start(self._header)))  # In place: whatever shows the game holds on to it.
        self.summarizer = self._header.mode.summarizer(self.game)
        self.rolls.clear()
        self.actions.clear()
        finish(self.replaying(kept))
        return dropped
