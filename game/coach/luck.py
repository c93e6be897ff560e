"""Splitting a result into the house edge and luck, and a plain player to compare it with."""

from dataclasses import replace
from functools import lru_cache

from game.coach.edges import expected_loss, follows_point
from game.rules.apply import apply
from game.rules.bets import BetKind, BonusRule, in_coins
from game.rules.dice import Dice
from game.rules.events import GivenUp, Returned, Won
from game.rules.house import House
from game.rules.money import DOLLAR, dollars
from game.rules.moves import CashOut, Roll, Stake, TakeDown
from game.rules.table import Step, Table

_SCALE = 10**9
"""The ledger adds whole billionths of a cent, since a long sum of fractions is slow."""
_PLAIN_STAKE = 5 * DOLLAR


class CostLedger:
    """Adds up what a player's bets cost on average. The rest of their result is luck."""

    def __init__(self) -> None:
        self._scaled_cost = 0
        self.given_up = 0
        """The locked bets left behind on cashing out, in cents. They are neither cost nor luck."""

    @property
    def cost(self) -> int:
        """The house edge so far, in cents."""
        return (self._scaled_cost + _SCALE // 2) // _SCALE

    def count(self, step: Step) -> None:
        """Add the cost of an accepted move."""
        before, move, after, events, _ = step
        if isinstance(move, Stake | TakeDown):
            for name in (move.bet, *(event.bet for event in events if isinstance(event, Returned))):
                self._scaled_cost += _cost_from_here(after, name) - _cost_from_here(before, name)
        elif isinstance(move, CashOut):
            for left in step.settled:
                if isinstance(left, GivenUp):
                    self.given_up += left.stake
                    as_made = "come" if before.house.bets[left.bet].kind is BetKind.COME else left.bet
                    self._scaled_cost -= _scaled_loss(before.house, as_made, left.stake, None)
                else:
                    self._scaled_cost -= _cost_from_here(before, left.bet)
        else:
            for event in events:
                if type(event) is Won and event.stays:
                    self._scaled_cost += _cost_from_here(before, event.bet)
                elif type(event) is Returned and before.house.bets[event.bet].flat:
                    self._scaled_cost -= _cost_from_here(before, event.bet)

    def take_back(self, step: Step) -> None:
        """Forget a betting move that has been undone."""
        undone = CostLedger()
        undone.count(step)
        self._scaled_cost -= undone._scaled_cost


def _cost_from_here(table: Table, name: str) -> int:
    """Return what the stake on a bet loses on average from here, in billionths of a cent."""
    stake = table.bets.get(name)
    if stake is None:
        return 0
    bet = table.house.bets[name]
    if isinstance(bet.rule, BonusRule):
        return _scaled_loss(table.house, name, stake, table.point, table.marks(bet.rule))
    return _scaled_loss(table.house, name, stake, table.point if follows_point(bet) else None)


@lru_cache(maxsize=4096)
def _scaled_loss(
    house: House, name: str, stake: int, point: int | None, marks: frozenset[int] = frozenset()
) -> int:
    return round(expected_loss(house, name, stake, point, marks) * _SCALE)


class PlainPlayer:
    """Bets $5.00, or the table's minimum, on the pass line with full odds, for as long as the money lasts."""

    def __init__(self, table: Table) -> None:
        """Sit down beside a player, with the same money. A Classic table is made to allow odds."""
        house = replace(
            table.house, classic=False, can_add_to_pass=True, offered=frozenset({"pass", "pass-odds"})
        )
        usual = in_coins(min(_PLAIN_STAKE, table.balance, house.maximum), house.coin)
        self._stake = max(house.minimum_for(house.bets["pass"]), usual)
        self._table = Table(house, table.balance, shared=table.shared)

    @property
    def balance(self) -> int:
        """The plain player's money, in cents."""
        return self._table.balance

    def buy_in(self, amount: int) -> None:
        """Add to the rail, as the player beside them has."""
        self._table = self._table._replace(balance=self.balance + amount, ending=None)

    def roll(self, dice: Dice) -> None:
        """Bet, then play these dice."""
        table = self._table
        if table.over or (not table.bets and table.balance < self._stake):
            return
        if table.point is None:
            table = apply(table, Stake("pass", self._stake)).after
        elif len(table.bets) == 1:
            odds = table.house.bets["pass-odds"]
            amount = in_coins(min(table.odds_limit(odds), table.rail), odds.coin)
            if amount >= table.house.minimum_for(odds):
                table = apply(table, Stake(odds.name, amount)).after
        self._table = apply(table, Roll(dice)).after


def explain_result(result: int, cost: int, given_up: int = 0) -> str:
    """Split a result into the house edge, luck and what was given up on leaving.

    >>> explain_result(-8000, 1200)
    'Down $80.00: bets like yours lose $12.00 on average (the house edge), and luck cost you $68.00.'
    >>> explain_result(-1000, 0, 1000)
    'Down $10.00: $10.00 was given up on leaving.'
    """
    luck = result + cost + given_up
    head = f"{'Up' if result > 0 else 'Down'} {dollars(abs(result))}" if result else "Even"
    if not given_up:
        return f"{head}: {_edge_and_luck(cost, luck)}."
    rest = f". As for the rest, {_edge_and_luck(cost, luck)}" if cost or luck else ""
    return f"{head}: {dollars(given_up)} was given up on leaving{rest}."


def _edge_and_luck(cost: int, luck: int) -> str:
    if not cost:
        return "all of it was luck" if luck else "no house edge, and no luck either way"
    usual = (
        f"lose {dollars(cost)} on average (the house edge)"
        if cost > 0
        else f"win {dollars(-cost)} on average"
    )
    if not luck:
        return f"bets like yours {usual}, and you had no luck either way"
    return f"bets like yours {usual}, and luck {'gave' if luck > 0 else 'cost'} you {dollars(abs(luck))}"
