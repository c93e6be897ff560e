"""Any command that a player of any mode could give. Requests are found by looking, so none is left out."""

import re
from contextlib import suppress
from dataclasses import fields
from enum import Enum
from typing import get_type_hints

from game.modes.commands import BetTogether, Leave, PlaceChip, Proceed, Request, RollDice, Undo
from game.modes.night.commands import ForSeat, SeatGuests
from game.modes.night.guests import computer_guest, new_guest
from game.modes.night.moves import EndTurn, PassDice, SecretTurn
from game.modes.registry import MODES
from game.records.reader import read_action
from game.rules.money import LIMIT, plain
from game.rules.moves import Call, Stake, TakeDown
from game.rules.refusal import Refused

SMALL = (100, 500, 500, 500, 1050, 2500)
HUGE = (1, 100, LIMIT // 7, LIMIT // 2, LIMIT - 50, LIMIT - 1, LIMIT, LIMIT, LIMIT + 1, 3 * LIMIT + 50)


def requests():
    list(MODES.values())
    found = (
        kind for kind in Request.__subclasses__() if kind not in (Leave, BetTogether, ForSeat, SeatGuests)
    )
    return sorted(found, key=lambda kind: (kind.__module__, kind.__name__))


class RandomCommands:
    def __init__(self, rng, amounts=SMALL):
        self.rng, self.amounts, self.requests = rng, amounts, requests()

    def command(self, session):
        """Many are refused. Ending the game is left to the test."""
        if hasattr(session.game, "seats"):
            return self._at_a_shared_table(session)
        return self._for_one_player(session, getattr(session.game, "table", None))

    def _at_a_shared_table(self, session):
        rng, game, guests = self.rng, session.game, session.controller.guests
        if not guests or rng.random() < 0.03:
            return SeatGuests((rng.choice([new_guest, computer_guest] if guests else [new_guest])(guests),))
        seat = game.seats[getattr(game, "turn", None) or rng.choice([min(game.seats), *game.seats])]
        if rng.random() < 0.15:
            return ForSeat(seat.number, rng.choice([EndTurn(), EndTurn(), SecretTurn(), PassDice(), Undo()]))
        command = self._for_one_player(session, seat.table)
        return command if isinstance(command, RollDice | Proceed) else ForSeat(seat.number, command)

    def _for_one_player(self, session, table):
        rng = self.rng
        up = list(getattr(table, "bets", ()))
        offered = list(table.house.bets) if hasattr(table, "house") else ["pass"]

        def bet():
            return rng.choice(rng.choice([up or offered, offered, ["pass", "pass-odds"]]))

        def request():
            kind = rng.choice(self.requests)
            hints = get_type_hints(kind)
            return kind(*(self._value(field.name, hints[field.name], bet) for field in fields(kind)))

        def own_move():
            example = rng.choice(list(session.mode.own_moves.values()) or ["auto pass"])
            with suppress(ValueError):
                return read_action(re.sub(r"\d", lambda _: rng.choice("1123"), example))[0]
            return Undo()

        return rng.choice(
            [
                *[RollDice, Proceed, request, request, request, own_move, own_move] * 2,
                *[lambda: Stake(bet(), rng.choice(self.amounts))] * 4,
                lambda: TakeDown(bet(), rng.choice([None, *self.amounts])),
                lambda: Call(bet(), rng.choice(["on", "off", "auto"])),
            ]
        )()

    def _value(self, name, kind, bet):
        rng = self.rng
        if isinstance(kind, type) and issubclass(kind, Enum):
            return rng.choice(list(kind))
        if kind is bool:
            return rng.random() < 0.5
        if name in ("bet", "source", "target"):
            return bet()
        if name in ("value", "stake", "amount"):
            return rng.choice(self.amounts)
        if name == "bets":
            return tuple(bet() for _ in range(rng.randint(0, 2)))
        if name == "calls":
            return tuple(PlaceChip(bet(), rng.choice(self.amounts)) for _ in range(2))
        if name == "text":
            return rng.choice(["y", *map(plain, self.amounts)])
        if name == "numbers":
            return tuple(rng.sample([4, 5, 6, 8, 9, 10], rng.randint(1, 4)))
        return rng.choice("123") if kind is str else rng.randint(1, 3)


def attempt(session, command):
    """What a command comes to, as far as the game goes: its steps and question, or its refusal."""
    try:
        outcome = session.do(command)
    except Refused as refused:
        return refused.refusal
    return [step.move for step in (*outcome.steps, *outcome.automatic)], outcome.question
