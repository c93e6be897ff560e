"""One player's state at a table, and the step from one state to the next."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.rules.bets import Bet, BetKind, BonusRule, When, in_coins, scaled, true_odds
from game.rules.events import Event, Settled
from game.rules.hand import NEW_HAND, HandState
from game.rules.house import House
from game.rules.money import LIMIT, dollars
from game.rules.moves import Move, Working
from game.rules.refusal import Refused
from game.rules.round import Verdict


class Ending(Enum):
    """Why a game is over. Saves keep the values."""

    CASHED_OUT = "cashed-out"
    BUSTED = "busted"
    NOT_ENOUGH = "not-enough"
    VICTORY = "victory"
    DEFEAT = "defeat"
    """These two are for a mode that sets a goal. A plain table never ends so."""


class Table(NamedTuple):
    """The table as one player has it: their own money, bets and calls, and the hand that everybody shares.

    It is never changed: a move makes a new one. Amounts are cents.
    """

    house: House
    balance: int
    bets: Mapping[str, int] = {}
    calls: Mapping[str, Working] = {}
    shared: HandState = NEW_HAND
    ending: Ending | None = None

    @property
    def point(self) -> int | None:
        """The point, or None while it is off."""
        return self.shared.point

    @property
    def hand(self) -> int:
        """The number of rolls so far in the shooter's hand."""
        return self.shared.rolls

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.ending is not None

    @property
    def rail(self) -> int:
        """The money not bet."""
        rail = self.balance - sum(self.bets.values())
        if self.house.up_front:
            rail -= sum(self.house.bets[name].commission(stake) for name, stake in self.bets.items())
        return rail

    def with_bets(self, bets: Mapping[str, int]) -> "Table":
        """Return this table with other bets on it. It is twice as fast as `_replace`."""
        house, balance, _, calls, shared, ending = self
        return Table(house, balance, bets, calls, shared, ending)

    def is_now(self, when: When) -> bool:
        """Whether the game is at that moment now."""
        if when is When.ALWAYS:
            return True
        if when is When.POINT_ON:
            return self.shared.point is not None
        if when is When.POINT_OFF:
            return self.shared.point is None
        if when is When.AFTER_SEVEN:
            return not self.shared.totals_since_seven
        return when is When.NEW_HAND and self.hand == 0

    def is_working(self, bet: Bet) -> bool:
        """Whether the next roll can decide a bet."""
        call = self.calls.get(bet.name)
        return call == "on" if call else self.shared.point is not None or not bet.off_on_come_out

    def marks(self, rule: BonusRule) -> frozenset[int]:
        """Return the marks that a bonus bet has collected so far."""
        return rule.targets & (
            self.shared.totals_since_seven if rule.marks == "totals" else self.shared.points_made
        )

    def odds_limit(self, odds: Bet) -> int:
        """Return the most that these odds may be, given their flat bet."""
        number = odds.number or self.shared.point
        if number is None or odds.flat is None or odds.flat not in self.bets:
            return 0
        most = self.bets[odds.flat] * self.house.odds_multiple(number)
        return in_coins(scaled(most, true_odds(number)), odds.coin) if odds.kind is BetKind.LAY_ODDS else most

    def locked(self) -> dict[str, int]:
        """Return the bets that cannot be taken down now."""
        rows = self.house.bets
        return {name: stake for name, stake in self.bets.items() if not self.is_now(rows[name].comes_down)}


class Step(NamedTuple):
    """One accepted move: the table before and after it, and what happened."""

    before: Table
    move: Move
    after: Table
    events: tuple[Event, ...] = ()
    verdict: Verdict | None = None
    """What a roll meant for the round; None for any other move."""

    @property
    def net(self) -> int:
        """What the move added to the balance."""
        return self.after.balance - self.before.balance

    @property
    def settled(self) -> list[Settled]:
        """The bets that the move decided."""
        return [event for event in self.events if isinstance(event, Settled)]

    @property
    def seven_out(self) -> bool:
        """Whether the move ended the shooter's hand."""
        return self.verdict is Verdict.LOST and self.before.point is not None


def lasting_calls(calls: Mapping[str, Working], bets: Mapping[str, int]) -> Mapping[str, Working]:
    """Return the calls that still hold: a call lasts while its bet is on the table."""
    return {name: call for name, call in calls.items() if name in bets and call != "auto"}


def sit_down(house: House, bankroll: int | None = None) -> Table:
    """Return the table before the first bet, or raise Refused if that bankroll cannot play there."""
    bankroll = house.bankroll if bankroll is None else bankroll
    if bankroll is None:
        raise Refused(f"The {house.title} needs a bankroll.")
    if not house.smallest_bet <= bankroll <= LIMIT:
        limits = f"from {dollars(house.smallest_bet)} to {dollars(LIMIT)}"
        raise Refused(f"You cannot start with {dollars(bankroll)}: a bankroll here is {limits}.")
    return Table(house, bankroll, bets={}, calls={})
