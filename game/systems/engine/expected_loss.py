"""What the bets of a game lose on average.

Each bet is charged its exact expected loss as it goes up, and refunded as it comes down undecided. Over many
games that has the same mean as the money really lost, without the luck, so it settles far sooner.
"""

from game.coach.edges import expected_loss, follows_point
from game.rules.events import Returned, Won
from game.rules.house import House
from game.rules.table import Step, Table

PER_CENT = 1000
"""Tolls are whole thousandths of a cent, so that their sums do not depend on their order."""
_MOST_KEPT = 20_000


class ExpectedLoss:
    """The tolls of one table."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._known: dict[tuple[str, int, int | None], int] = {}

    def of(self, step: Step) -> int:
        """The toll of any move."""
        return self.of_roll(step) if step.verdict else self.of_betting(step.before, step.after)

    def of_betting(self, before: Table, after: Table) -> int:
        """The toll of the changes between two moments with no roll between them."""
        toll = 0
        if after.bets is not before.bets:
            for name, stake in after.bets.items():
                if before.bets.get(name) != stake:
                    toll += self._loss(name, stake, after.point)
            for name, stake in before.bets.items():
                if after.bets.get(name) != stake:
                    toll -= self._loss(name, stake, after.point)
        return toll

    def of_roll(self, step: Step) -> int:
        """A winner that stays up is a bet made again; odds that were off were never in play."""
        toll = 0
        for event in step.events:
            if isinstance(event, Won) and event.stays:
                toll += self._loss(event.bet, event.stake, None)
            elif isinstance(event, Returned) and self._house.bets[event.bet].flat:
                toll -= self._loss(event.bet, event.stake, step.before.point)
        return toll

    def _loss(self, name: str, stake: int, point: int | None) -> int:
        key = name, stake, point
        if (loss := self._known.get(key)) is None:
            if len(self._known) > _MOST_KEPT:
                self._known.clear()
            its_point = point if follows_point(self._house.bets[name]) else None
            loss = self._known[key] = round(expected_loss(self._house, name, stake, its_point) * PER_CENT)
        return loss
