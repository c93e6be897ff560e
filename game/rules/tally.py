"""Running counts of a game."""

from game.rules.line import Verdict
from game.rules.table import Step


class Tally:
    """What has happened since the player sat down with `start` cents."""

    __slots__ = ("longest_hand", "lost", "rolls", "start", "streak", "won")

    def __init__(self, start: int) -> None:
        self.start = start
        self.rolls = self.longest_hand = 0
        self.won = self.lost = 0
        """Rounds, as the pass line sees them."""
        self.streak = 0
        """Gains in a row (above zero) or losses (below), skipping the rolls that were neither."""

    def count(self, step: Step) -> None:
        """Take a roll into account."""
        self.rolls += 1
        if step.before.hand >= self.longest_hand:
            self.longest_hand = step.before.hand + 1
        if step.verdict is Verdict.WON:
            self.won += 1
        elif step.verdict is Verdict.LOST:
            self.lost += 1
        net = step.net
        if net > 0:
            self.streak = self.streak + 1 if self.streak > 0 else 1
        elif net < 0:
            self.streak = self.streak - 1 if self.streak < 0 else -1
