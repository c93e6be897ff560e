"""The tip that is shown when the player points at a bet."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.coach.edges import edge, expected_loss, follows_point, percent, prices
from game.rules.bets import Bet, BetKind, BonusRule, ratio
from game.rules.dice import THROWS, total
from game.rules.legality import why_closed
from game.rules.money import dollars
from game.rules.shortcuts import proper_stake
from game.rules.table import Table


class Tip(NamedTuple):
    """A bet's title, and sentences on when it wins, what it pays and what it costs."""

    title: str
    wins: str
    pays: str
    price: str


def describe(table: Table, name: str, stake: int) -> Tip:
    """Describe a bet at this stake. A stake of 0 stands for the smallest proper one."""
    bet = table.house.bets[name]
    stake = stake if stake > 0 else proper_stake(table, bet, 0)
    in_play = name in table.bets or bet.flat is not None or not why_closed(table, bet)
    point = table.point if follows_point(bet) and in_play else None
    return Tip(
        bet.title, _wins(table, bet, point), _pays(table, bet, stake, point), _price(table, bet, stake, point)
    )


def explain(table: Table, name: str, stake: int) -> Tip:
    """Describe a bet for a newcomer, spelling out what its price and its house edge mean."""
    tip, bet = describe(table, name, stake), table.house.bets[name]
    point = table.point if follows_point(bet) and (name in table.bets or bet.flat) else None
    found, pays = [bet.paid_at(stake, price) for price in prices(table.house, name, point)], tip.pays
    if len(found) == 1 and found[0] == 1:
        pays = f"{dollars(stake)} wins {dollars(bet.winnings(stake, found[0]))}, as much as you bet."
    elif len(found) == 1:
        rate = f"{found[0].numerator} for every {found[0].denominator} bet, written {ratio(found[0])}"
        pays = f"{dollars(stake)} wins {dollars(bet.winnings(stake, found[0]))}: {rate}."
    point = point if bet.flat else None  # A line bet is judged as it was made, on the come-out.
    share, loss = edge(table.house, name, point, stake), expected_loss(table.house, name, stake, point)
    if not edge(table.house, name, point):
        fair = "apart from rounding down" if share and point else "on average"
        return tip._replace(pays=pays, price=f"It is paid fairly: {fair}, the casino keeps none of it.")
    price = f"On average the casino keeps {_about(loss)} of it, or {percent(share)}: the house edge."
    return tip._replace(pays=pays, price=price)


def _wins(table: Table, bet: Bet, point: int | None) -> str:
    if point is None:
        wins = f"Wins {bet.wins}."
    elif bet.kind in (BetKind.PASS, BetKind.ODDS):
        wins = f"Wins on {point} before a 7."
    else:
        wins = f"Wins on a 7 before {point}."
    if table.is_working(bet):
        return wins
    return f"{wins} {'Called off for now' if bet.name in table.calls else 'Off until a point is set'}."


def _pays(table: Table, bet: Bet, stake: int, point: int | None) -> str:
    found = [bet.paid_at(stake, price) for price in prices(table.house, bet.name, point)]
    wins = [dollars(bet.winnings(stake, price)) for price in found]
    if len(found) == 1:
        cut = bet.commission(stake)
        how = f": {ratio(found[0])} less {dollars(cut)} commission" if cut else f" at {ratio(found[0])}"
        rounded = bet.coin > 1 and stake * found[0] % bet.coin
        paid = wins[0] + how + (", rounded down" if rounded else "")
    elif isinstance(bet.rule, BonusRule):
        paid = _either(wins)
    elif follows_point(bet):
        paid = f"{wins[0]} to {wins[-1]}, depending on the point"
    else:
        totals = [
            sorted({total(dice) for dice in THROWS if bet.rule(dice, point) == price}) for price in found
        ]
        paid = ("; " if len(found) > 2 else ", or ").join(
            win if len(on) > 3 else f"{win} on {_either(on)}" for win, on in zip(wins, totals, strict=True)
        )
    return f"{dollars(stake)} pays {paid}."


def _price(table: Table, bet: Bet, stake: int, point: int | None) -> str:
    share = edge(table.house, bet.name, point, stake)
    if not share:
        return "No house edge: it is paid at true odds."
    amount = _about(abs(expected_loss(table.house, bet.name, stake, point)))
    if not edge(table.house, bet.name, point):
        return f"True odds, but rounding keeps {percent(share)}: it costs {amount} on average."
    if share < 0:
        return f"Your edge from here is {percent(-share)}: it earns {amount} on average."
    return f"House edge {percent(share)}{' from here' if point else ''}: it costs {amount} on average."


def _about(cents: Fraction) -> str:
    return dollars(round(cents)) if cents >= 1 else f"under {dollars(1)}"


def _either(items: Sequence[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} or {last}" if others else last
