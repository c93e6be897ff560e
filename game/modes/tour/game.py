"""A whole run: the engine's game, with rooms, lives and a score round it."""

from functools import partial

from game.modes.tour.edition import TourEdition
from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.modes.tour.layouts import BettingStyle, Plan, fit, plan_for
from game.modes.tour.limits import check_run, spare
from game.modes.tour.offers import deal
from game.modes.tour.run import LifeLost, PickCharm, RoomCleared, TourRun
from game.modes.tour.scoring import score_roll
from game.rules.apply import apply
from game.rules.dice import Dice, Rng
from game.rules.game import CrapsGame
from game.rules.moves import Move, Roll
from game.rules.refusal import Refusal, Refused
from game.rules.table import Ending, Step


class TourGame(CrapsGame):
    """One run, from the first pick to victory or defeat. The public `key` decides the offers."""

    def __init__(self, rng: Rng, key: str, stake: int = 1, edition: int | TourEdition = LATEST) -> None:
        """Start a run of a numbered edition, or of one being tried out. Raises ValueError if unknown."""
        if not isinstance(edition, TourEdition):
            if edition not in EDITIONS:
                raise Refused(f"There is no arcade edition {edition}: the latest here is {LATEST}.")
            edition = EDITIONS[edition]
        if not (isinstance(stake, int) and 1 <= stake <= len(edition.stakes)):
            raise Refused(f"There is no stake {stake}: use 1 to {len(edition.stakes)}.")
        self._offers = deal(edition, key)
        lives = edition.lives + edition.stakes[stake - 1].lives
        self.run = TourRun(edition, stake, lives, offer=self._offers[0]).restarted()
        super().__init__(self.run.fresh_table(), rng)

    def check(self, move: Move) -> Refusal | None:
        """Say why a move would be refused, or None."""
        return check_run(self.run, self.table, move)

    def preview(self, dice: Dice) -> int:
        """The points that a throw would score now; 0 while the dice cannot be rolled."""
        if self.check_roll():
            return 0
        return score_roll(self.run, apply(self.table, Roll(dice)), dice)[0].score - self.run.score

    def ready(self) -> dict[str, int]:
        """The bets to raise now, in the styles that the charms suit. Place bets stand in for closed ones."""
        layout = self.afford(plan_for(*self.run.styles))
        return layout if layout or self.table.bets else self.afford(plan_for(BettingStyle.PLACE))

    def full_odds(self) -> dict[str, int]:
        """As much in odds as the felt has room for, as a layout."""
        return self.afford(tuple((name, 100) for name, bet in self.table.house.bets.items() if bet.flat))

    def afford(self, wanted: Plan) -> dict[str, int]:
        """As much of these bets as can be put up now, as a layout."""
        if self.run.offer or self.table.over:
            return {}
        return fit(self.table, wanted, self.run.cap, partial(spare, self.run))

    def _advance(self, move: Move) -> Step:
        if refusal := self.check(move):
            raise Refused(refusal)
        if isinstance(move, PickCharm):
            self.run = self.run.picked(self.run.offer[move.choice - 1])
            return Step(self.table, move, self.table)
        step = super()._advance(move)
        if isinstance(move, Roll):
            return self._after_roll(step, move.dice)
        if step.after.over:
            self.run = self.run._replace(offer=())
        return step

    def _after_roll(self, step: Step, dice: Dice) -> Step:
        self.run, events = score_roll(self.run, step, dice)
        after = step.after
        if self.run.score >= self.run.target:
            events.append(self._clear_room())
        elif not after.bets and after.balance < after.house.minimum:
            events.append(self._lose_life("You ran out of chips."))
        elif not self.run.rolls_left:
            events.append(self._lose_life("You ran out of rolls."))
        if after.ending is not self.table.ending:
            after = after._replace(ending=self.table.ending)
        return Step(step.before, step.move, after, (*step.events, *events), step.verdict)

    def _clear_room(self) -> RoomCleared:
        run, edition = self.run, self.run.edition
        bonus = run.rolls_left * edition.roll_bonus * run.room
        if run.room == len(edition.rooms):
            bonus += run.lives * edition.life_bonus
            self.table = self.table._replace(ending=Ending.VICTORY)
        else:
            self.run = run._replace(room=run.room + 1, offer=self._offers[run.room]).restarted()
            self.table = self.run.fresh_table()
        self.run = self.run._replace(total=run.total + bonus)
        return RoomCleared(run.room, run.score, bonus, run.rolls_left)

    def _lose_life(self, reason: str) -> LifeLost:
        event = LifeLost(reason, self.run.score, self.run.rolls_left)
        self.run = self.run._replace(lives=self.run.lives - 1)
        if self.run.lives:
            self.run = self.run.restarted()
            self.table = self.run.fresh_table()
        else:
            self.table = self.table._replace(ending=Ending.DEFEAT)
        return event
