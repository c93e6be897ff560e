"""The expected loss of the bets made in a visit.

Each bet is charged its exact expected loss as it goes up, and refunded as it comes down undecided. Over many
games that has the same mean as the money really lost, without the luck, so it converges far sooner.
"""

from game.coach.edges import expected_loss, follows_point
from game.rules.events import Returned, Won
from game.rules.house import House
from game.rules.table import Step, Table

PER_CENT = 1000
"""Expected losses are whole thousandths of a cent, so that their sum does not depend on their order."""
_CACHE_LIMIT = 20_000


class ExpectedLoss:
    """Works out how each move at one table changes the expected loss."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._cache: dict[tuple[str, int, int | None], int] = {}

    def of(self, step: Step) -> int:
        """The change in expected loss from any move."""
        return self.of_roll(step) if step.verdict else self.of_betting(step.before, step.after)

    def of_betting(self, before: Table, after: Table) -> int:
        """The change in expected loss from the bets put up and taken down between two rolls."""
        loss = 0
        if after.bets is not before.bets:
            for name, stake in after.bets.items() ^ before.bets.items():
                change = self._loss(name, stake, after.shared.point)
                loss += change if after.bets.get(name) == stake else -change
        return loss

    def of_roll(self, step: Step) -> int:
        """The change from a roll: a winner that stays up is a new bet, and returned odds are refunded."""
        loss = 0
        for event in step.events:
            if isinstance(event, Won) and event.stays:
                loss += self._loss(event.bet, event.stake, None)
            elif isinstance(event, Returned) and self._house.bets[event.bet].flat:
                loss -= self._loss(event.bet, event.stake, step.before.point)
        return loss

    def _loss(self, name: str, stake: int, point: int | None) -> int:
        key = name, stake, point
        if (loss := self._cache.get(key)) is None:
            if len(self._cache) > _CACHE_LIMIT:
                self._cache.clear()
            its_point = point if follows_point(self._house.bets[name]) else None
            loss = self._cache[key] = round(expected_loss(self._house, name, stake, its_point) * PER_CENT)
        return loss
