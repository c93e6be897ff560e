"""Running counts of a game."""

from game.rules.line import Verdict
from game.rules.table import Step


class Tally:
    """What has happened since the player sat down with `start` cents."""

    __slots__ = (
        "_round_net",
        "ahead",
        "behind",
        "hand_net",
        "hand_points",
        "longest_hand",
        "lost",
        "rolls",
        "start",
        "streak",
        "won",
    )

    def __init__(self, start: int) -> None:
        self.start = start
        self.rolls = self.longest_hand = 0
        self.won = self.lost = 0
        """Rounds, as the pass line sees them."""
        self.ahead = self.behind = self._round_net = 0
        """Rounds in which the player's own bets gained money, and lost it."""
        self.hand_net = self.hand_points = 0
        """What this shooter has brought the player, and the points made."""
        self.streak = 0
        """Gains in a row (above zero) or losses (below), skipping the rolls that were neither."""

    def count(self, step: Step) -> None:
        """Take a roll into account."""
        self.rolls += 1
        if step.before.hand >= self.longest_hand:
            self.longest_hand = step.before.hand + 1
        net = step.net
        self._round_net += net
        self.hand_net += net
        if step.verdict is Verdict.WON or step.verdict is Verdict.LOST:
            self._end_round(step)
        if net > 0:
            self.streak = self.streak + 1 if self.streak > 0 else 1
        elif net < 0:
            self.streak = self.streak - 1 if self.streak < 0 else -1

    def _end_round(self, step: Step) -> None:
        if step.verdict is Verdict.WON:
            self.won += 1
            self.hand_points += step.before.point is not None
        else:
            self.lost += 1
        if step.seven_out:
            self.hand_net = self.hand_points = 0
        self.ahead += self._round_net > 0
        self.behind += self._round_net < 0
        self._round_net = 0
