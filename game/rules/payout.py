"""Settling a roll: wins are paid and losses are taken here.

A roll has two parts. `resolve` updates the point and the shooter's hand, once per roll. `settle` then pays
one player's bets, so any number of players can be settled against the same result.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.bets import BetResult, BonusRule, NoWin
from game.rules.dice import total
from game.rules.events import Event, Lost, Returned, Traveled, Won
from game.rules.hand import HandState
from game.rules.house import House
from game.rules.moves import Roll
from game.rules.round import Verdict, adjust_balance
from game.rules.table import Ending, Step, Table, lasting_calls


class RollResult(NamedTuple):
    """What a roll means for everybody at the table."""

    roll: Roll
    verdict: Verdict
    outcomes: Mapping[str, BetResult]
    """What happens to each bet that the roll decides or moves, by the bet's name."""
    shared: HandState
    """The hand after the roll."""


def resolve(house: House, shared: HandState, roll: Roll) -> RollResult:
    """Judge a roll, and move the puck and the bonus marks."""
    verdict, outcomes = house.outcomes(roll.dice, shared.point)
    return RollResult(roll, verdict, outcomes, shared.after(total(roll.dice), verdict))


def settle(table: Table, result: RollResult) -> Step:
    """Pay, take, return or move each of one player's bets."""
    house, balance, staked, calls, _, _ = table
    roll, verdict, outcomes, shared = result
    offered = house.bets
    bets: dict[str, int] = {}
    events: list[Event] = []
    for name, stake in staked.items():
        outcome, bet = outcomes.get(name), offered[name]
        if type(bet.rule) is BonusRule:
            outcome = _bonus_outcome(table, bet.rule, total(roll.dice), verdict)
        elif outcome is not None and bet.switchable and not table.is_working(bet):
            outcome = NoWin.PUSH if bet.flat else None
        if outcome is None:
            bets[name] = stake
        elif isinstance(outcome, NoWin):
            if outcome is NoWin.PUSH:
                events.append(Returned(name, stake, 0))
            else:
                loss = stake + house.held_commission(bet, stake)
                balance = adjust_balance(balance, loss, False)
                events.append(Lost(name, stake, -loss))
        elif isinstance(outcome, str):
            # The roll that moves a bet to a number also decides any older bet there, so the spot is free.
            bets[outcome] = stake
            events.append(Traveled(name, outcome, stake))
        else:
            price = bet.paid_at(stake, outcome) if bet.bought_from else outcome
            win = bet.winnings(stake, price)
            balance = adjust_balance(balance, win, True)
            events.append(Won(name, stake, win, price, bet.commission(stake), bet.stays))
            if bet.stays:
                bets[name] = stake

    ending = None
    if not bets and balance < house.smallest_bet:
        ending = Ending.NOT_ENOUGH if balance else Ending.BUSTED
    after = Table(house, balance, bets, calls and lasting_calls(calls, bets), shared, ending)
    return Step(table, roll, after, tuple(events), verdict)


def _bonus_outcome(table: Table, rule: BonusRule, rolled: int, verdict: Verdict) -> BetResult | None:
    """Judge a bonus bet. It is decided when its marks are complete, or when a 7 wipes them."""
    marks = table.marks(rule)
    if rule.marks == "points" and (table.point is None or verdict is Verdict.AGAIN):
        return None
    if rolled == 7:
        return rule.prices.get(len(marks), NoWin.LOSE)
    return rule.prices[len(rule.targets)] if marks | {rolled} >= rule.targets else None
