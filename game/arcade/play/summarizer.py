"""A run in figures."""

from game.arcade.game import ArcadeGame
from game.conduct.summary import Summary
from game.tables.summarizer import TableSummarizer

TITLE = "Casino Tour"


class TourSummarizer(TableSummarizer):
    """Its chart is of the score, and no plain player stands beside it."""

    def __init__(self, game: ArcadeGame) -> None:
        self._tour = game
        super().__init__(game, compare=False)

    def plotted(self) -> int:
        return self._tour.run.total

    def summary(self) -> Summary:
        run, summary = self._tour.run, super().summary()
        charms = tuple(charm.name for charm in run.charms)
        return summary._replace(title=TITLE, score=run.total, room=run.room, stake=run.stake, charms=charms)
