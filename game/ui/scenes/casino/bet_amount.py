"""Setting one bet to an exact amount, or calling it off or on."""

from functools import partial
from typing import get_args

from game.modes.casino.commands import SetTo
from game.rules.money import dollars, parse_amount
from game.rules.moves import Call, Move, TakeDown, Working
from game.ui.scenes.common.dialog import DialogButton
from game.ui.scenes.common.dispatcher import Dispatcher
from game.ui.scenes.common.keypad import KeypadScene


def amount_keypad(play: Dispatcher, name: str) -> KeypadScene:
    """A keypad for one bet of a table."""
    table = play.board.table
    bet, staked = table.house.bets[name], table.bets.get(name, 0)

    def submit(text: str) -> None:
        play.submit(SetTo(name, parse_amount(text)))

    moves: dict[str, Move] = {"Take down": TakeDown(name)} if staked else {}
    if staked and bet.switchable:
        moves |= {word.title(): Call(name, word) for word in get_args(Working)}
    extras = [DialogButton(label, partial(play.do, move)) for label, move in moves.items()]
    prompt = f"Make it exactly how much? Your rail holds {dollars(table.rail)}."
    return KeypadScene(play.ui, bet.title, prompt, dollars(staked) if staked else "", submit, extras=extras)
