"""Advice after a move, such as a cheaper bet that wins on the same roll."""

from collections.abc import Iterator

from game.coach.edges import edge, expected_loss, percent, prices
from game.rules.bets import Bet, BetKind, in_coins, ratio
from game.rules.dice import THROWS, total
from game.rules.money import DOLLAR, dollars
from game.rules.moves import Roll, Stake
from game.rules.shortcuts import proper_stake, stake_multiple
from game.rules.table import Step, Table

_ON_A_NUMBER = (BetKind.PASS, BetKind.COME, BetKind.PLACE, BetKind.BUY, BetKind.BIG)
_SEVENS = [f"hop-{dice[0]}-{dice[1]}" for dice in THROWS if total(dice) == 7]

Remarks = Iterator[tuple[str, str]]
"""Pairs of a subject and the sentence to say about it."""


class Adviser:
    """Gives advice on the moves of one game, and raises each subject only once."""

    def __init__(self) -> None:
        self._raised: set[str] = set()

    def remark(self, step: Step) -> str | None:
        """Return the advice that a move calls for, if any."""
        for subject, sentence in _remarks(step):
            if subject not in self._raised:
                self._raised.add(subject)
                return sentence
        return None


def _remarks(step: Step) -> Remarks:
    table = step.after
    if isinstance(step.move, Roll):
        yield from _odds_not_taken(step)
    elif isinstance(step.move, Stake) and step.move.bet in table.bets:
        bet = table.house.bets[step.move.bet]
        yield from _cheaper_on_the_number(table, bet)
        yield from _cheaper_seven(table, bet)
        yield from _improper(table, bet)


def _cheaper_on_the_number(table: Table, bet: Bet) -> Remarks:
    """Suggest the cheapest of the bets that win on the same number before a 7."""
    house, stake = table.house, table.bets[bet.name]
    point = table.point if bet.kind is BetKind.PASS else None
    number = bet.number or point
    if bet.kind not in _ON_A_NUMBER or number is None:
        return
    offered = [house.bets[name] for name in (f"place-{number}", f"buy-{number}") if name in house.bets]
    booked = {other.name: _booked(table, other, stake) for other in offered if other is not bet}
    best = min(booked, key=lambda name: edge(house, name, stake=booked[name]), default=None)
    if best is None:
        return
    amount, ours = booked[best], edge(house, bet.name, point, stake)
    theirs = edge(house, best, stake=amount)
    costs_less = (
        expected_loss(house, best, amount) * stake < expected_loss(house, bet.name, stake, point) * amount
    )
    if costs_less and theirs < ours:
        put = bet.kind in (BetKind.PASS, BetKind.COME)
        dear = f"{'A late line bet' if put else bet.title} has a house edge of {percent(ours)}."
        cheap = f"{house.bets[best].title} for {dollars(amount)} wins on the same roll at {percent(theirs)}."
        yield "put" if put else bet.kind.name, f"{dear} {cheap}"


def _booked(table: Table, bet: Bet, stake: int) -> int:
    """Return the stake that the dealer would book: the next whole unit up, within the table's maximum."""
    amount = proper_stake(table, bet, stake)
    lower = amount - stake_multiple(table, bet)
    return lower if amount > table.house.maximum and lower >= table.house.minimum_for(bet) else amount


def _cheaper_seven(table: Table, bet: Bet) -> Remarks:
    house = table.house
    if bet.name != "any-7" or not all(name in house.bets for name in _SEVENS):
        return
    if table.bets[bet.name] >= sum(house.minimum_for(house.bets[name]) for name in _SEVENS):
        ours, theirs = percent(edge(house, bet.name)), percent(edge(house, _SEVENS[0]))
        yield "seven", f"Any 7 has a house edge of {ours}. Split over the three hops of 7, it is {theirs}."


def _improper(table: Table, bet: Bet) -> Remarks:
    """Explain the betting unit, if the stake would not win whole dollars."""
    size = stake_multiple(table, bet)
    if size > DOLLAR:
        price = bet.paid_at(table.bets[bet.name], prices(table.house, bet.name, table.point)[0])
        if table.bets[bet.name] * price % DOLLAR:
            who = "this table keeps" if table.house.coin > 1 else "real tables keep"
            how = f"Bet it in steps of {dollars(size)}: {who} the cents."
            yield "units", f"{bet.title} pays {ratio(price)}. {how}"


def _odds_not_taken(step: Step) -> Remarks:
    """Suggest odds on a flat bet that has gone through a roll without them."""
    before, table = step.before, step.after
    if before.point is None or table.point is None:
        return
    for odds in table.house.bets.values():
        if odds.flat and odds.flat in before.bets and odds.name not in before.bets:
            room = in_coins(min(table.odds_limit(odds), table.rail), odds.coin)
            if room >= table.house.minimum_for(odds):
                flat = table.house.bets[odds.flat]
                offer = f"You can put up to {dollars(room)} on Odds, behind your {flat.title} bet."
                yield f"odds {flat.kind.name}", f"{offer} They win or lose with it, at no house edge."
