"""Making a move. A roll is settled in `payout`."""

from game.rules.events import Event, GivenUp, Returned
from game.rules.legality import check
from game.rules.moves import BuyIn, Call, Move, Roll, Stake, TakeDown
from game.rules.payout import resolve, settle
from game.rules.refusal import Refused
from game.rules.round import adjust_balance
from game.rules.table import Ending, Step, Table, lasting_calls


def apply(table: Table, move: Move) -> Step:
    """Make a move and return what happened, or raise Refused. The old table is left as it was."""
    if refusal := check(table, move):
        raise Refused(refusal)
    if isinstance(move, Roll):
        return settle(table, resolve(table.house, table.shared, move))
    if isinstance(move, Stake):
        bets = {**table.bets, move.bet: table.bets.get(move.bet, 0) + move.amount}
        return Step(table, move, table.with_bets(bets))
    if isinstance(move, TakeDown):
        return _take_down(table, move)
    if isinstance(move, Call):
        calls = {**table.calls, move.bet: move.working}
        return Step(table, move, table._replace(calls=lasting_calls(calls, table.bets)))
    if isinstance(move, BuyIn):
        return Step(table, move, table._replace(balance=table.balance + move.amount))
    return _cash_out(table, move)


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
    return Step(table, move, table._replace(bets=bets, calls=lasting_calls(table.calls, bets)), tuple(events))


def _cash_out(table: Table, move: Move) -> Step:
    locked = table.locked()
    events = tuple(
        GivenUp(name, stake, -stake) if name in locked else Returned(name, stake, 0)
        for name, stake in table.bets.items()
    )
    balance = adjust_balance(table.balance, sum(locked.values()), won=False)
    after = table._replace(balance=balance, bets={}, calls={}, ending=Ending.CASHED_OUT)
    return Step(table, move, after, events)
