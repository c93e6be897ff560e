"""Setting one bet to an exact amount, or calling it off or on."""

from functools import partial
from typing import get_args

from game.casino.commands import SetTo
from game.rules.money import dollars, parse_amount
from game.rules.moves import Call, Move, TakeDown, Working
from game.ui.scenes.common.dialog import Answer
from game.ui.scenes.common.keypad import KeypadScene
from game.ui.scenes.playing.table import TablePlay


def amount_keypad(play: TablePlay, name: str) -> KeypadScene:
    """A keypad for one bet of a table."""
    table = play.board.table
    bet, staked = table.house.bets[name], table.bets.get(name, 0)

    def submit(text: str) -> None:
        play.submit(SetTo(name, parse_amount(text)))

    moves: dict[str, Move] = {"Take down": TakeDown(name)} if staked else {}
    if staked and bet.switchable:
        moves |= {word.title(): Call(name, word) for word in get_args(Working)}
    extras = [Answer(label, partial(play.do, move)) for label, move in moves.items()]
    prompt = f"Make it exactly how much? Your rail holds {dollars(table.rail)}."
    return KeypadScene(play.ui, bet.title, prompt, dollars(staked) if staked else "", submit, extras=extras)
