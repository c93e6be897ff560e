"""Applying a move: the one place where money changes hands."""

from collections.abc import Mapping

from game.rules.bets import BonusProgress, NoWin, Outcome
from game.rules.dice import total
from game.rules.events import Event, GivenUp, Lost, Returned, Traveled, Won
from game.rules.legality import check
from game.rules.moves import Call, Move, Roll, Stake, TakeDown, Working
from game.rules.refusal import Refused
from game.rules.round import Verdict, adjust_balance
from game.rules.table import Ending, Step, Table

_NO_MARKS: frozenset[int] = frozenset()


def apply(table: Table, move: Move) -> Step:
    """Make a move and tell what happened, or raise Refused. The old table is left as it was."""
    if refusal := check(table, move):
        raise Refused(refusal)
    if isinstance(move, Roll):
        return _roll(table, move)
    if isinstance(move, Stake):
        bets = {**table.bets, move.bet: table.bets.get(move.bet, 0) + move.amount}
        return Step(table, move, table.with_bets(bets))
    if isinstance(move, TakeDown):
        return _take_down(table, move)
    if isinstance(move, Call):
        calls = {**table.calls, move.bet: move.working}
        return Step(table, move, table._replace(calls=_lasting(calls, table.bets)))
    return _cash_out(table, move)


def _lasting(calls: Mapping[str, Working], bets: Mapping[str, int]) -> Mapping[str, Working]:
    """A call lasts while its bet is on the table."""
    return {name: call for name, call in calls.items() if name in bets and call != "auto"}


def _take_down(table: Table, move: TakeDown) -> Step:
    bets = dict(table.bets)
    bets[move.bet] = 0 if move.amount is None else bets[move.bet] - move.amount
    events: list[Event] = []
    for name, stake in table.bets.items():
        odds = table.house.bets[name]
        if odds.flat == move.bet and (limit := table._replace(bets=bets).odds_limit(odds)) < stake:
            bets[name] = limit
            events.append(Returned(name, stake - limit, 0))
    bets = {name: stake for name, stake in bets.items() if stake}
    return Step(table, move, table._replace(bets=bets, calls=_lasting(table.calls, bets)), tuple(events))


def _cash_out(table: Table, move: Move) -> Step:
    locked = table.locked()
    events = tuple(
        GivenUp(name, stake, -stake) if name in locked else Returned(name, stake, 0)
        for name, stake in table.bets.items()
    )
    balance = adjust_balance(table.balance, sum(locked.values()), won=False)
    after = table._replace(balance=balance, bets={}, calls={}, ending=Ending.CASHED_OUT)
    return Step(table, move, after, events)


def _roll(table: Table, move: Roll) -> Step:
    house, balance, staked, point, calls, totals, points, hand, _ = table
    rolled, rows = total(move.dice), house.bets
    verdict, outcomes = house.ruling(move.dice, point)
    bets: dict[str, int] = {}
    events: list[Event] = []
    for name, stake in staked.items():
        outcome, bet = outcomes.get(name), rows[name]
        if type(bet.rule) is BonusProgress:
            outcome = _collect(table, bet.rule, rolled, verdict)
        elif outcome is not None and bet.switchable and not table.is_working(bet):
            outcome = NoWin.PUSH if bet.flat else None
        if outcome is None:
            bets[name] = stake
        elif isinstance(outcome, NoWin):
            if outcome is NoWin.PUSH:
                events.append(Returned(name, stake, 0))
            else:
                loss = stake + house.held(bet, stake)
                balance = adjust_balance(balance, loss, False)
                events.append(Lost(name, stake, -loss))
        elif isinstance(outcome, str):
            # The roll that moves a bet to a number also decides any older bet there, so the spot is free.
            bets[outcome] = stake
            events.append(Traveled(name, outcome, stake))
        else:
            win = bet.winnings(stake, outcome)
            balance = adjust_balance(balance, win, True)
            events.append(Won(name, stake, win, outcome, bet.commission(stake), bet.stays))
            if bet.stays:
                bets[name] = stake

    hand += 1
    if rolled == 7:
        totals = _NO_MARKS
    elif rolled not in totals:
        totals = totals | {rolled}
    if point is None:
        point = rolled if verdict is Verdict.POINT else None
    elif verdict is Verdict.WON:
        point, points = None, points | {rolled}
    elif verdict is Verdict.LOST:
        point, points, hand = None, _NO_MARKS, 0
    ending = None
    if not bets and balance < house.least:
        ending = Ending.NOT_ENOUGH if balance else Ending.BUSTED
    after = Table(house, balance, bets, point, calls and _lasting(calls, bets), totals, points, hand, ending)
    return Step(table, move, after, tuple(events), verdict)


def _collect(table: Table, collector: BonusProgress, rolled: int, verdict: Verdict) -> Outcome | None:
    """Judge a bonus bet: it is paid when its marks are complete, or else when they are wiped."""
    marks = table.marks(collector)
    if collector.marks == "points" and (table.point is None or verdict is Verdict.AGAIN):
        return None
    if rolled == 7:
        return collector.prices.get(len(marks), NoWin.LOSE)
    return collector.prices[len(collector.targets)] if marks | {rolled} >= collector.targets else None
