"""The Casino Tour's game: the engine's game with rooms, lives, a score, charm offers and extra limits."""

from functools import partial
from hashlib import sha256

from game.modes.tour.edition import TourCharm, TourEdition
from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.modes.tour.layouts import BettingStyle, Plan, fit, plan_for
from game.modes.tour.run import LifeLost, PickCharm, RoomCleared, TourRun
from game.modes.tour.scoring import score_roll
from game.rules.apply import apply
from game.rules.bets import Bet
from game.rules.dice import Dice, Rng
from game.rules.game import CrapsGame
from game.rules.legality import Cause, check, refusal_of, why_closed
from game.rules.money import dollars
from game.rules.moves import Call, CashOut, Move, Roll, Stake
from game.rules.refusal import Refusal, Refused
from game.rules.table import Ending, Step, Table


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
        """Return the points that these dice would score now, or 0 if the dice cannot be rolled."""
        if self.check_roll():
            return 0
        return score_roll(self.run, apply(self.table, Roll(dice)), dice)[0].score - self.run.score

    def ready(self) -> dict[str, int]:
        """Return the ready layout for this moment. If none of its bets is open, it uses place bets."""
        layout = self.afford(plan_for(*self.run.styles))
        return layout if layout or self.table.bets else self.afford(plan_for(BettingStyle.PLACE))

    def full_odds(self) -> dict[str, int]:
        """Return a layout with as much in odds as the cap has room for."""
        return self.afford(tuple((name, 100) for name, bet in self.table.house.bets.items() if bet.flat))

    def afford(self, wanted: Plan) -> dict[str, int]:
        """Return a layout with as much of these bets as can be put up now."""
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


CHOICES = 3


def deal(edition: TourEdition, key: str) -> tuple[tuple[TourCharm, ...], ...]:
    """Deal the charms offered before each room. None is offered twice, or before its bet is open."""
    deck, offers = list(edition.charms.values()), []
    for number, room in enumerate(edition.rooms, 1):
        deck.sort(key=lambda charm: sha256(f"{key}:{number}:{charm.id}".encode(errors="replace")).digest())
        offer = tuple(charm for charm in deck if charm.needs in room.bets)[:CHOICES]
        deck = [charm for charm in deck if charm not in offer]
        offers.append(offer)
    return tuple(offers)


def check_run(run: TourRun, table: Table, move: Move) -> Refusal | None:
    """Say why a run refuses a move, or None if it accepts it."""
    if table.over or isinstance(move, CashOut):
        return check(table, move)
    if isinstance(move, PickCharm):
        if not run.offer:
            return refusal_of(move, "closed", "none is on offer until the room is cleared")
        if isinstance(move.choice, int) and 1 <= move.choice <= len(run.offer):
            return None
        return Refusal("not-offered", f"pick charm {move.choice}", f"choose from 1 to {len(run.offer)}")
    if run.offer and isinstance(move, Stake | Roll):
        return refusal_of(move, "pick-first", "pick a charm first")
    if isinstance(move, Stake) and isinstance(move.amount, int):
        if cause := _against_staking(run, table, move):
            return refusal_of(move, *cause)
    elif isinstance(move, Call) and move.bet in table.bets:
        bet = table.house.bets[move.bet]
        if bet.off_on_come_out and move.working == "on":
            return refusal_of(move, "closed", f"in the arcade, {bet.title} always rests on the come-out")
    return check(table, move)


def spare(run: TourRun, table: Table, bet: Bet) -> int:
    """Return the most cents that the run's limits allow to be added to a bet."""
    return _tightest(run, table, bet)[0]


def _tightest(run: TourRun, table: Table, bet: Bet) -> tuple[int, int, str]:
    """Find a bet's tightest limit, and return the cents left under it, the limit and what it counts."""
    cap, rows = run.cap, table.house.bets
    limits = [(cap - sum(table.bets.values()), cap, "all the bets on the felt")]
    for share in run.edition.shares:
        if bet.kind in share.kinds:
            limit = cap * share.percent // 100
            used = sum(stake for name, stake in table.bets.items() if rows[name].kind in share.kinds)
            limits.append((limit - used, limit, share.name))
    return min(limits)


def _against_staking(run: TourRun, table: Table, move: Stake) -> Cause | None:
    """Return the run's reason to refuse a stake, unless the table would refuse it first."""
    bet = table.house.bets.get(move.bet)
    if bet is None:
        for number, room in enumerate(run.edition.rooms, 1):
            if move.bet in room.bets:
                return "not-offered", f"{room.house.bets[move.bet].title} opens in room {number}"
        return None
    left, limit, counted = _tightest(run, table, bet)
    if move.amount <= left or why_closed(table, bet) or table.rail < left:
        return None
    if bet.flat and table.odds_limit(bet) - table.bets.get(bet.name, 0) < left:
        return None
    return "over-limit", f"{counted} may total {dollars(limit)}"
