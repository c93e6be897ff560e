"""Betting shortcuts, such as "same bet" or "inside", turned into moves for `CrapsGame.play_all`.

Each function raises Refused with a sentence when there is nothing to do. None of them knows a limit:
they ask `CrapsGame.check`, so they hold at every table. Presses and other calls to the dealer are in
`game/modes/casino/dealer_calls.py`.
"""

from collections.abc import Iterable, Mapping, Sequence, Sized
from fractions import Fraction
from typing import TypeVar

from game.rules.bets import Bet, BetKind, BonusRule, in_coins
from game.rules.dice import THROWS
from game.rules.events import Won
from game.rules.game import CrapsGame
from game.rules.legality import why_closed
from game.rules.money import DOLLAR, LIMIT, dollars
from game.rules.moves import Move, Stake, TakeDown
from game.rules.refusal import Refusal, Refused
from game.rules.table import Step, Table

INSIDE = (5, 6, 8, 9)
OUTSIDE = (2, 3, 4, 5, 9, 10, 11, 12)
_IN_UNITS = (BetKind.PLACE, BetKind.ODDS, BetKind.LAY_ODDS)
_Found = TypeVar("_Found", bound=Sized)


def stake_multiple(table: Table, bet: Bet) -> int:
    """Return the stake whose multiples are paid in whole dollars, or a coin if any stake will do."""
    number = bet.number or table.point
    if bet.kind not in _IN_UNITS or number is None or isinstance(bet.rule, BonusRule):
        return table.house.coin
    outcomes = (bet.rule(dice, number) for dice in THROWS)
    return next(price for price in outcomes if isinstance(price, Fraction)).denominator * DOLLAR


def proper_stake(table: Table, bet: Bet, stake: int) -> int:
    """Raise a total to the minimum and to a multiple that is paid in whole dollars.

    At a $50 table the least on the 6 or 8 is $60: two of the table's $30 units.
    """
    size, house = stake_multiple(table, bet), table.house
    if bet.kind is BetKind.PLACE and stake <= house.minimum and house.minimum % house.unit() == 0:
        stake = house.minimum // house.unit() * house.unit(bet.number)
    return -(-max(stake, table.house.minimum_for(bet)) // size) * size


def largest_addition(game: CrapsGame, name: str, up_to: int = LIMIT) -> int:
    """Return the most, up to an amount, that can be added to a bet now, or 0 if nothing can."""
    table, coin = game.table, game.table.house.coin
    low = max(coin, table.house.minimum_for(table.house.bets[name]) - table.bets.get(name, 0))
    if low > up_to or game.check(Stake(name, low)):
        return 0
    low, high = low // coin, min(up_to, LIMIT) // coin
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (low, middle - 1) if game.check(Stake(name, middle * coin)) else (middle, high)
    return low * coin


def chip(game: CrapsGame, name: str, value: int) -> tuple[Stake, str]:
    """Return the move that puts a chip on a bet, and a note if the dealer had to change the amount."""
    table = game.table
    bet, staked = table.house.bets[name], table.bets.get(name, 0)
    wanted = proper_stake(table, bet, staked + value) - staked
    if refusal := game.check(Stake(name, wanted)):
        amount = largest_addition(game, name, wanted)
        if not amount:
            raise Refused(refusal)
        return Stake(name, amount), f"Stopped at {dollars(staked + amount)}: {refusal.reason}."
    if wanted == value:
        return Stake(name, value), ""
    if staked + wanted == table.house.minimum_for(bet):
        return Stake(name, wanted), f"Topped up to the minimum, {dollars(staked + wanted)}."
    made = f"Made it {dollars(staked + wanted)} with {dollars(wanted - value)} more of your money"
    why = f"{bet.title} goes in steps of {dollars(stake_multiple(table, bet))}, so that it wins whole dollars"
    return Stake(name, wanted), f"{made}: {why}."


def take_chip(table: Table, name: str, value: int) -> TakeDown:
    """Take a chip back, or the whole bet if what remained would be under the minimum."""
    bet, staked = table.house.bets[name], table.bets.get(name, 0)
    size = stake_multiple(table, bet)
    left = (staked - value) // size * size
    return TakeDown(name, staked - left if left >= table.house.minimum_for(bet) else None)


def set_to(table: Table, name: str, stake: int) -> list[Move]:
    """Make a bet exactly this much."""
    change = stake - table.bets.get(name, 0)
    if change < 0:
        return [TakeDown(name, -change if stake else None)]
    return [Stake(name, change)] if change or not stake else []


def clear(table: Table) -> list[Move]:
    """Take down everything that may come down, odds first."""
    loose = [name for name in table.bets if name not in table.locked()]
    loose.sort(key=lambda name: table.house.bets[name].flat is None)
    return or_refuse([TakeDown(name) for name in loose], "There is nothing that can come down.")


def lay_out(table: Table, layout: Mapping[str, int]) -> list[Move]:
    """Bring the bets up to a layout, flat bets first, leaving out spots that are closed at this moment."""
    rows, moves = table.house.bets, []
    for name in sorted(layout.keys() & rows.keys(), key=lambda name: (rows[name].flat is not None, name)):
        stake = in_coins(layout[name], table.house.coin)
        stake = min(stake, table.odds_limit(rows[name])) if rows[name].flat else stake
        if stake > table.bets.get(name, 0) and not why_closed(table, rows[name]):
            moves += set_to(table, name, stake)
            table = table._replace(bets={**table.bets, name: stake})
    return or_refuse(moves, "Those bets are already up, or cannot be made at this moment.")


def repeatable(table: Table) -> dict[str, int]:
    """Return the bets worth making again. A come bet on its number is left out: it would be a put."""
    rows = table.house.bets
    return {
        name: stake
        for name, stake in table.bets.items()
        if not (rows[name].kind in (BetKind.COME, BetKind.DONT_COME) and rows[name].number)
    }


def wager(table: Table, amount: int) -> list[Move]:
    """Make a Classic wager. It replaces the old one before the come-out, and adds to it afterwards."""
    stake = Stake("pass", amount)
    return [TakeDown("pass"), stake] if table.bets and table.point is None else [stake]


def double(table: Table) -> list[Move]:
    """Double every bet that can be added to now. Odds stop at their limit."""
    doubled = {name: 2 * stake for name, stake in repeatable(table).items()}
    return lay_out(table, or_refuse(doubled, "There is no bet to double."))


def spread(table: Table, numbers: Iterable[int], value: int) -> list[Move]:
    """Place a chip, in proper units, on each of these numbers but the point that the line already covers."""
    moves: list[Move] = []
    for number in numbers:
        bet = table.house.bets.get(f"place-{number}")
        if bet and not (number == table.point and "pass" in table.bets):
            staked = table.bets.get(bet.name, 0)
            moves.append(Stake(bet.name, proper_stake(table, bet, staked + value) - staked))
    return or_refuse(moves, "Those numbers cannot be placed here.")


def spread_sum(table: Table, numbers: Iterable[int], amount: int) -> list[Move]:
    """Share a sum over these numbers in equal units, leaving out a covered point if the sum does."""
    rows = [bet for number in numbers if (bet := table.house.bets.get(f"place-{number}"))]
    uncovered = [bet for bet in rows if not (bet.number == table.point and "pass" in table.bets)]
    choices = [
        {bet.name: _units(table, bet, count) for bet in bets}
        for bets in (or_refuse(uncovered, "Those numbers cannot be placed here."), rows)
        for count in _counts_near(amount, sum(_units(table, bet, 20) for bet in bets) // 20)
    ]
    nearest = min(choices, key=lambda stakes: abs(sum(stakes.values()) - amount))
    if sum(nearest.values()) != amount:
        reason = f"the nearest sum in proper units is {dollars(sum(nearest.values()))}"
        raise Refused(Refusal("amount", f"share {dollars(amount)} over those numbers", reason))
    return [Stake(name, stake) for name, stake in nearest.items()]


def _units(table: Table, bet: Bet, count: int) -> int:
    """Return the stake for so many $5 units on a number, raised to a proper bet: $6 each on 6 and 8."""
    size = stake_multiple(table, bet)
    return -(-count * max(size, 5 * DOLLAR) // size) * size


def _counts_near(amount: int, each: int) -> range:
    return range(max(1, amount // each - 1), amount // each + 3)


def full_odds(table: Table, only: Sequence[str] = ()) -> list[Move]:
    """Take or lay the most odds behind every flat bet that has its number, or `only` on these odds bets."""
    rows = (bet for bet in table.house.bets.values() if bet.flat and (not only or bet.name in only))
    limits = {bet.name: table.odds_limit(bet) for bet in rows}
    limits = {name: limit for name, limit in limits.items() if limit > table.bets.get(name, 0)}
    return lay_out(table, or_refuse(limits, "No line or come bet has room for odds now."))


def keep_up(step: Step, line: bool, winners: bool) -> dict[str, int]:
    """Return the layout that puts back the line bet and the winning one-roll bets after a roll."""
    rows = step.before.house.bets
    return {
        event.bet: event.stake
        for event in step.settled
        if (line and rows[event.bet].kind in (BetKind.PASS, BetKind.DONT_PASS))
        or (winners and isinstance(event, Won) and rows[event.bet].kind in (BetKind.FIELD, BetKind.ONE_ROLL))
    }


def refusal_of_all(table: Table, moves: Sequence[Move], refusal: Refusal) -> Refusal:
    """Reword the refusal of one of several stakes for their total, since none of them is placed."""
    amounts = [move.amount for move in moves if isinstance(move, Stake)]
    if len(amounts) < 2 or not refusal.attempt:
        return refusal
    attempt = f"wager {dollars(sum(amounts))} on those {len(amounts)} bets"
    if sum(amounts) > table.rail:
        return Refusal("short", attempt, f"you have {dollars(table.rail)} on the rail")
    return refusal._replace(attempt=attempt)


def or_refuse(found: _Found, otherwise: str) -> _Found:
    """Return what was found, or refuse with that sentence if it is nothing."""
    if not found:
        raise Refused(otherwise, "nothing-to-do")
    return found
