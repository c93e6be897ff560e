"""A run's figures for the history and the high scores."""

from collections.abc import Mapping, Sequence

from game.modes.hustle.daily import earned_by_daily
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.figures import short
from game.modes.hustle.progress import TABLE, earned_by
from game.modes.summary import Summarizer, Summary
from game.rules.dice import TOTALS, total
from game.rules.moves import Roll
from game.rules.table import Ending

TITLE = "The Hustle"


class HustleSummarizer(Summarizer[RunStep]):
    """Keeps a run's figures. No money is at stake, so every amount is 0."""

    def __init__(self, game: HustleGame) -> None:
        self._game = game
        self._totals = dict.fromkeys(TOTALS, 0)
        """Of the sides that came up, whatever is painted on them."""
        self._scores = [0]
        self.first_try = False
        """Whether this is the try at a daily run that counts."""

    def count(self, steps: Sequence[RunStep]) -> None:
        step = steps[-1]
        if isinstance(step.move, Roll):
            self._totals[total(step.move.dice)] += 1
        if step.ends_table:
            self._scores.append(step.after.total)

    def undo(self) -> None:
        """Only moves in the shop are taken back, and none of them is counted here."""

    def summary(self) -> Summary:
        run = self._game.run
        return Summary(
            table=TABLE,
            title=TITLE,
            start=0,
            final=0,
            ending=self._ending(),
            rolls=self._game.tally.rolls,
            won=run.counts.get(Stat.POINTS, 0),
            lost=run.counts.get(Stat.SEVEN_OUTS, 0),
            longest_hand=0,
            biggest_win=0,
            totals=dict(self._totals),
            by_kind={},
            balances=(*self._scores, run.total) if run.total > self._scores[-1] else tuple(self._scores),
            plain=(),
            cost=0,
            luck=0,
            score=run.total,
            room=run.stage,
            stake=run.setup.stake,
            charms=tuple(charm.name for charm in run.build.charms),
            stage="Table",
            by_stage=True,
            highlights=(
                ("Best throw", short(run.best.pay if run.best else 0)),
                ("Highest Heat", short(run.counts.get(Stat.TOP_HEAT, 1))),
            ),
        )

    def earned(self) -> Mapping[str, int]:
        return earned_by(self._game.run) | earned_by_daily(self._game.run, self.first_try)

    def _ending(self) -> Ending | None:
        run = self._game.run
        if not run.over:
            return None
        return Ending.VICTORY if run.won else Ending.CASHED_OUT if run.lives else Ending.DEFEAT
