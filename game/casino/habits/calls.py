"""Calling bets off and on, and working them on the come-out."""

from game.rules.bets import Bet
from game.rules.moves import Call, Move
from game.rules.shortcuts import some
from game.rules.table import Table


def _numbers(table: Table) -> list[Bet]:
    """The number bets and hard ways that are up. "Bets off" never means the odds."""
    return [bet for name in table.bets if (bet := table.house.bets[name]).switchable and bet.flat is None]


def _resting(table: Table) -> list[Bet]:
    """The bets that are up and are off on a come-out by default."""
    return [bet for name in table.bets if (bet := table.house.bets[name]).sleeps]


def are_off(table: Table) -> bool:
    """Whether the next call for all the bets is "on": some are called off, and none works."""
    numbers = _numbers(table)
    return any(table.calls.get(bet.name) == "off" for bet in numbers) and not any(
        map(table.is_working, numbers)
    )


def are_working(table: Table) -> bool:
    """Whether every bet that would rest on a come-out is called on."""
    return bool(resting := _resting(table)) and all(table.calls.get(bet.name) == "on" for bet in resting)


def could_work(table: Table) -> bool:
    """Whether this is a come-out with bets up that rest unless they are called on."""
    return table.point is None and bool(_resting(table))


def bets_off(table: Table) -> list[Move]:
    """Call off the number bets and hard ways that work now. Those that rest anyway wake with the point."""
    numbers = some(_numbers(table), "You have no number bets or hard ways to call off.")
    why = "Your place and buy bets rest on the come-out already." if could_work(table) else "They are off."
    return some([_off(table, bet) for bet in numbers if table.is_working(bet)], why)


def bets_on(table: Table) -> list[Move]:
    """Put every bet that is called off back to its default."""
    calls: list[Move] = [Call(name, "auto") for name, call in table.calls.items() if call == "off"]
    return some(calls, 'No bet is called off. To have the numbers play on a come-out, call them "working".')


def work(table: Table, on: bool) -> list[Move]:
    """Have place bets, buy bets and come odds work on every come-out, or rest again."""
    resting = some(_resting(table), "You have no place bets, buy bets or come odds.")
    calls: list[Move] = [
        Call(bet.name, "on" if on else "auto") for bet in resting if (table.calls.get(bet.name) == "on") != on
    ]
    return some(calls, f"They {'work' if on else 'rest'} on the come-out already.")


def switch(table: Table, name: str) -> list[Move]:
    """Call one bet off if it works, and otherwise on."""
    bet = table.house.bets[name]
    if table.is_working(bet):
        return [_off(table, bet)]
    return [Call(name, "auto" if name in table.calls else "on")]


def _off(table: Table, bet: Bet) -> Move:
    return Call(bet.name, "auto" if bet.sleeps and table.point is None else "off")
