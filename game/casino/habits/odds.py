"""Odds: a chip behind a flat bet, a favourite multiple, and "off and on"."""

from game.rules.bets import Bet, Kind, scaled, true_odds
from game.rules.events import Settled, Travelled, Won
from game.rules.legality import closed
from game.rules.moves import Call, Move, Stake
from game.rules.refusal import Refused
from game.rules.shortcuts import proper, set_to, some
from game.rules.table import Step, Table


def odds_behind(table: Table, name: str) -> Bet | None:
    """The odds of a flat bet that is up and has its number."""
    return next(
        (bet for bet in table.house.bets.values() if bet.flat == name and not closed(table, bet)), None
    )


def meant(table: Table, name: str) -> str:
    """The bet that a chip on a spot is for. On a flat bet with its number, that is the odds: never a put."""
    bet = table.house.bets[name]
    if odds := odds_behind(table, name):
        return odds.name
    if bet.kind is Kind.COME and bet.number and not closed(table, bet):
        how = "Bet on the Come, or set an exact amount here to make a put"
        raise Refused(f"You have no come bet on the {bet.number}. {how}.", "put")
    return name


def on_top_of(table: Table, name: str) -> str:
    """The bet that a chip comes back off: the odds of a flat bet, for as long as it has any."""
    odds = odds_behind(table, name)
    return odds.name if odds and odds.name in table.bets else name


def take_odds(table: Table, multiple: int) -> list[Move]:
    """Make the odds so many times each flat bet, or lay enough to win that: in units, up to the limit."""
    moves: list[Move] = []
    rows = [odds for name in table.bets if (odds := odds_behind(table, name))]
    for odds in some(rows, "No line or come bet has a number yet."):
        stake = table.bets[odds.flat or ""] * multiple
        if odds.kind is Kind.LAY_ODDS:
            stake = scaled(stake, true_odds(odds.number or table.point or 0))
        moves += set_to(table, odds.name, min(proper(table, odds, stake), table.odds_limit(odds)))
    moves.sort(key=lambda move: isinstance(move, Stake))
    return some(moves, f"Your odds are at {multiple}× already, or at the table's limit.")


def off_and_on(step: Step) -> list[Move]:
    """When a come bet wins just as an equal one arrives, it is paid and all stays up; else no moves."""
    settled = {event.bet: event for event in step.events if isinstance(event, Settled)}
    moves: list[Move] = []
    for arrival in step.events:
        if not isinstance(arrival, Travelled):
            continue
        old = settled.get(arrival.to)
        if not isinstance(old, Won) or old.stake != arrival.stake:
            continue
        if (odds := odds_behind(step.after, arrival.to)) and odds.name in settled:
            moves.append(Stake(odds.name, settled[odds.name].stake))
            if call := step.before.calls.get(odds.name):
                moves.append(Call(odds.name, call))
        if step.after.point is not None:
            moves.append(Stake(arrival.bet, arrival.stake))
    return moves
