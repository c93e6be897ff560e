"""Running counts of a game."""

from typing import NamedTuple

from game.rules.round import Verdict
from game.rules.table import Step


class HandTally(NamedTuple):
    """The hand that the last roll belongs to: its rolls, its points made and the cents that it brought."""

    rolls: int
    points: int
    net: int
    out: bool
    """Whether it has ended."""


class Tally:
    """What has happened since the player sat down with `start` cents."""

    def __init__(self, start: int) -> None:
        self.start = start
        self.rolls = self.longest_hand = 0
        self.won = self.lost = 0
        """Rounds, as the pass line sees them."""
        self.ahead = self.behind = 0
        """Rounds in which the player's own bets gained money, and lost it."""
        self.streak = 0
        """Gains in a row (above zero) or losses (below), skipping the rolls that were neither."""
        self._round_net = self._hand_net = self._hand_points = self._hand_rolls = 0
        self._out = False

    @property
    def shooter(self) -> HandTally:
        """The figures of the latest hand."""
        return HandTally(self._hand_rolls, self._hand_points, self._hand_net, self._out)

    def count(self, step: Step) -> None:
        """Take a roll into account."""
        net = step.net
        self.rolls += 1
        if self._out:
            self._hand_net, self._hand_points, self._out = 0, 0, False
        self._hand_rolls = step.before.hand + 1
        if self._hand_rolls > self.longest_hand:
            self.longest_hand = self._hand_rolls
        self._round_net += net
        self._hand_net += net
        if step.verdict is Verdict.WON or step.verdict is Verdict.LOST:
            self._end_round(step)
        if net > 0:
            self.streak = self.streak + 1 if self.streak > 0 else 1
        elif net < 0:
            self.streak = self.streak - 1 if self.streak < 0 else -1

    def _end_round(self, step: Step) -> None:
        if step.verdict is Verdict.WON:
            self.won += 1
            self._hand_points += step.before.point is not None
        else:
            self.lost += 1
            self._out = step.seven_out
        self.ahead += self._round_net > 0
        self.behind += self._round_net < 0
        self._round_net = 0
