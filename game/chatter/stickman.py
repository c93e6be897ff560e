"""The stickman, who calls each roll and makes remarks. His choice of words never uses the dice's RNG."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from game.chatter.phrases import PHRASES
from game.chatter.remarks import LINES, choose_chatter
from game.rules.bets import BetKind
from game.rules.dice import Dice, total
from game.rules.events import Won
from game.rules.game import Tally
from game.rules.moves import Roll
from game.rules.round import Verdict
from game.rules.table import Step

_FIELD_CALLS = {1: "pay-field", 2: "pay-double", 3: "pay-triple"}
_PAY_CALLS = {BetKind.HARD: "pay-hard-way", BetKind.DONT_PASS: "pay-dont", BetKind.DONT_COME: "pay-dont"}
_NEXT_ROUND_CHANCE = 0.35


class Speech(NamedTuple):
    """What is said about one move."""

    calls: tuple[str, ...]
    """For a roll: the main call, and at most one call that follows it."""
    remark: str | None
    key: str | None
    """The remark's key."""


class Stickman:
    """Chooses the wordings in shuffled order, so that none is repeated before the others have been said."""

    def __init__(self, seed: int | str = 0) -> None:
        self._rng = random.Random(f"stickman:{seed}")
        self._bags: dict[str, list[str]] = {}

    def speak(self, step: Step, tally: Tally) -> Speech:
        """Return what is said about a move. `tally` must have counted the move already."""
        calls, key = self.call(step), next(iter(choose_chatter(step, tally)), None)
        return Speech(calls, key and self._deal(LINES, key), key)

    def call(self, step: Step) -> tuple[str, ...]:
        """Return the calls for a roll, without any remark to the player. Any other move has none."""
        if not isinstance(step.move, Roll):
            return ()
        keys = main_call(step, step.move.dice), _pay_call(step) or self._next_round_call(step)
        return tuple(self._deal(PHRASES, key) for key in keys if key)

    def _next_round_call(self, step: Step) -> str | None:
        if step.after.over or step.after.point is not None or self._rng.random() >= _NEXT_ROUND_CHANCE:
            return None
        return "new-shooter" if step.seven_out else "coming-out"

    def _deal(self, stock: Mapping[str, tuple[str, ...]], key: str) -> str:
        wordings, bag = stock[key], self._bags.get(key)
        if bag is None:
            bag = self._bags[key] = self._rng.sample(wordings, len(wordings))
            if stock is LINES:
                bag.sort(key=lambda wording: wording == wordings[0])
        wording = bag.pop()
        if not bag:
            bag += self._rng.sample(wordings, len(wordings))
            if bag[-1] == wording:
                bag.reverse()
        return wording


def main_call(step: Step, dice: Dice) -> str:
    """Return the key in `PHRASES` that fits a roll."""
    rolled = total(dice)
    number = f"hard-{rolled}" if dice[0] == dice[1] and 2 < rolled < 12 else str(rolled)
    if step.verdict is Verdict.POINT:
        return f"point-{number}"
    if step.verdict is Verdict.AGAIN:
        return f"roll-{number}"
    if step.before.point is None:
        return f"natural-{rolled}" if step.verdict is Verdict.WON else f"craps-{rolled}"
    return "seven-out" if step.seven_out else f"made-{number}"


def _pay_call(step: Step) -> str | None:
    """Return the key of the second call, such as "Pay the field", for the player's best win."""
    winners = (event for event in step.events if isinstance(event, Won))
    for won in sorted(winners, key=lambda won: -won.net):
        kind = step.before.house.bets[won.bet].kind
        if key := _FIELD_CALLS[won.price.numerator] if kind is BetKind.FIELD else _PAY_CALLS.get(kind):
            return key
    return None
