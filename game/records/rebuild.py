"""Rebuilding a game from its header and its stored actions."""

from collections.abc import Sequence
from typing import Any

from game.modes.playthrough import GameT, Playthrough, StepT
from game.records.header import Header, start
from game.records.reader import read_action
from game.records.task import Task, finish
from game.rules.dice import Dice
from game.rules.moves import Roll

_ACTIONS_AT_A_TIME = 100

AnyPlaythrough = Playthrough[Any, Any]
"""A playthrough whose mode is known only from its header."""


def begin(header: Header, actions: Sequence[str] = ()) -> AnyPlaythrough:
    """Start the game that a header describes, and play these actions. Raises ValueError if impossible."""
    game = start(header)
    playthrough = Playthrough(game, header.mode.summarizer(game))
    finish(replaying(playthrough, actions))
    return playthrough


def replaying(playthrough: Playthrough[GameT, StepT], actions: Sequence[str]) -> Task[None]:
    """Play stored actions, a few at a time. Raises ValueError if one of them is impossible."""
    for number, action in enumerate(actions, 1):
        try:
            moves = read_action(action)
            playthrough.play(moves[0]) if len(moves) == 1 else playthrough.play_all(moves)
        except ValueError as error:
            raise ValueError(f"Its action {number:,} does not play here. {error}") from None
        if number % _ACTIONS_AT_A_TIME == 0:
            yield number / len(actions)


def take_back_roll(header: Header, playthrough: Playthrough[GameT, StepT]) -> Dice:
    """Put a game back to just before its last roll, by playing it again, and return that roll's dice."""
    actions = playthrough.actions
    backward = ((at, read_action(actions[at])[0]) for at in reversed(range(len(actions))))
    count, dice = next((at, move.dice) for at, move in backward if isinstance(move, Roll))
    kept = actions[:count]
    vars(playthrough.game).update(vars(start(header)))  # In place, since scenes hold on to the game.
    playthrough.summarizer = header.mode.summarizer(playthrough.game)
    playthrough.rolls.clear()
    actions.clear()
    playthrough.still_saved = min(playthrough.still_saved, count)
    finish(replaying(playthrough, kept))
    return dice
