"""Calling bets off and on, and working them on the come-out."""

from collections.abc import Mapping, Sequence
from enum import Enum

from game.rules.apply import apply
from game.rules.bets import Bet, BetKind, in_coins, scaled, true_odds
from game.rules.events import Settled, Traveled, Won
from game.rules.legality import check, why_closed
from game.rules.money import DOLLAR
from game.rules.moves import Call, Move, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.shortcuts import lay_out, or_refuse, proper_stake, repeatable, set_to, unit
from game.rules.table import Step, Table


def _numbers(table: Table) -> list[Bet]:
    """The number bets and hard ways that are up. "Bets off" never means the odds."""
    return [bet for name in table.bets if (bet := table.house.bets[name]).switchable and bet.flat is None]


def _resting(table: Table) -> list[Bet]:
    """The bets that are up and are off on a come-out by default."""
    return [bet for name in table.bets if (bet := table.house.bets[name]).off_on_come_out]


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
    numbers = or_refuse(_numbers(table), "You have no number bets or hard ways to call off.")
    why = "Your place and buy bets rest on the come-out already." if could_work(table) else "They are off."
    return or_refuse([_off(table, bet) for bet in numbers if table.is_working(bet)], why)


def bets_on(table: Table) -> list[Move]:
    """Put every bet that is called off back to its default."""
    calls: list[Move] = [Call(name, "auto") for name, call in table.calls.items() if call == "off"]
    return or_refuse(
        calls, 'No bet is called off. To have the numbers play on a come-out, call them "working".'
    )


def work(table: Table, on: bool) -> list[Move]:
    """Have place bets, buy bets and come odds work on every come-out, or rest again."""
    resting = or_refuse(_resting(table), "You have no place bets, buy bets or come odds.")
    calls: list[Move] = [
        Call(bet.name, "on" if on else "auto") for bet in resting if (table.calls.get(bet.name) == "on") != on
    ]
    return or_refuse(calls, f"They {'work' if on else 'rest'} on the come-out already.")


def switch(table: Table, name: str) -> list[Move]:
    """Call one bet off if it works, and otherwise on."""
    bet = table.house.bets[name]
    if table.is_working(bet):
        return [_off(table, bet)]
    return [Call(name, "auto" if name in table.calls else "on")]


def _off(table: Table, bet: Bet) -> Move:
    return Call(bet.name, "auto" if bet.off_on_come_out and table.point is None else "off")


def move_stack(table: Table, source: str, target: str) -> tuple[TakeDown, Stake]:
    """Carry a stack to another spot, in that spot's units: $18.00 from the 6 is $15.00 on the 10."""
    take = TakeDown(source)
    cleared, stake = apply(table, take).after, table.bets[source]
    was, bet = table.house.bets[source], table.house.bets[meant(cleared, target)]
    if was.kind is bet.kind is BetKind.PLACE and stake % _place_unit(was) == 0:
        stake = stake // _place_unit(was) * _place_unit(bet)
    staked = cleared.bets.get(bet.name, 0)
    amount = proper_stake(cleared, bet, staked + stake) - staked
    if check(cleared, Stake(bet.name, amount)) and amount > stake and amount > unit(cleared, bet):
        lower = Stake(bet.name, amount - unit(cleared, bet))
        return take, Stake(bet.name, amount) if check(cleared, lower) else lower
    return take, Stake(bet.name, amount)


def _place_unit(bet: Bet) -> int:
    return 6 * DOLLAR if bet.number in (6, 8) else 5 * DOLLAR


def put_down(table: Table, layout: Mapping[str, int]) -> list[Move]:
    """Make each bet of a saved layout that much, lower or higher. Other bets stay as they are."""
    rows, moves = table.house.bets, []
    layout = _without_a_put(table, layout)
    for name in sorted(layout.keys() & table.bets.keys(), key=lambda name: (rows[name].flat is None, name)):
        stake = in_coins(layout[name], table.house.coin)
        if stake < table.bets.get(name, 0) and name not in table.locked():
            moves += set_to(table, name, stake)
            table = apply(table, moves[-1]).after
    try:
        return moves + lay_out(table, layout)
    except Refused:
        if moves:
            return moves
        raise


def _without_a_put(table: Table, layout: Mapping[str, int]) -> dict[str, int]:
    """With the point on, a pass line bet would be locked at once."""
    return {name: stake for name, stake in layout.items() if name != "pass" or not table.point}


def repeat(table: Table, rolls: Sequence[Step]) -> list[Move]:
    """Put up bets that stood together: the last roll's, or more if they did at this stage of a round."""
    rows = table.house.bets
    earlier = or_refuse(
        [step for step in reversed(rolls) if step.before.bets], "There are no earlier bets to repeat."
    )
    layout = repeatable(earlier[0].before)
    stage = (step.before for step in earlier if (step.before.point is None) == (table.point is None))
    alike = repeatable(next(stage, earlier[0].before))
    if all(name in alike for name in layout if name in rows and not why_closed(table, rows[name])):
        layout = {**alike, **layout}
    if any(rows[name].stays and name not in layout for name in table.bets):
        # The player has moved a bet since: what it was moved from stays down.
        moved = rolls[-1].after.bets.keys() - table.bets.keys()
        layout = {name: stake for name, stake in layout.items() if name not in moved}
    return lay_out(table, _without_a_put(table, layout))


def odds_behind(table: Table, name: str) -> Bet | None:
    """The odds of a flat bet that is up and has its number."""
    return next(
        (bet for bet in table.house.bets.values() if bet.flat == name and not why_closed(table, bet)), None
    )


def meant(table: Table, name: str) -> str:
    """The bet that a chip on a spot is for. On a flat bet with its number, that is the odds: never a put."""
    bet = table.house.bets[name]
    if odds := odds_behind(table, name):
        return odds.name
    if bet.kind is BetKind.COME and bet.number and not why_closed(table, bet):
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
    for odds in or_refuse(rows, "No line or come bet has a number yet."):
        stake = table.bets[odds.flat or ""] * multiple
        if odds.kind is BetKind.LAY_ODDS:
            stake = scaled(stake, true_odds(odds.number or table.point or 0))
        moves += set_to(table, odds.name, min(proper_stake(table, odds, stake), table.odds_limit(odds)))
    moves.sort(key=lambda move: isinstance(move, Stake))
    return or_refuse(moves, f"Your odds are at {multiple}× already, or at the table's limit.")


def off_and_on(step: Step) -> list[Move]:
    """When a come bet wins just as an equal one arrives, it is paid and all stays up; else no moves."""
    settled = {event.bet: event for event in step.events if isinstance(event, Settled)}
    moves: list[Move] = []
    for arrival in step.events:
        if not isinstance(arrival, Traveled):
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


_PARTS = {"c-and-e": 2, "hi-lo": 2, "horn": 4, "world": 5}
"""The equal parts of a split bet. A horn high has as many as the world."""
_NUMBERS = (BetKind.PLACE, BetKind.BUY, BetKind.BIG)


class PressBy(Enum):
    """How far a press goes. Settings keep the values."""

    UNIT = "unit"
    HALF = "half"
    FULL = "full"
    PARLAY = "parlay"

    @classmethod
    def named(cls, value: str) -> "PressBy":
        """The press that a setting names; in full if it names none."""
        return next((by for by in cls if by.value == value), cls.FULL)


def press(table: Table, last: Step | None, by: PressBy) -> list[Move]:
    """Raise what the last roll paid, up to the table's maximum."""
    winners = or_refuse(_winners(table, last), "Nothing that can be pressed won on the last roll.")
    totals = {won.bet: _pressed(table, won, by) for won in winners}
    raised = {name: total for name, total in totals.items() if total > table.bets.get(name, 0)}
    return lay_out(
        table, or_refuse(raised, "What just won is pressed that far already, or is at the maximum.")
    )


def _winners(table: Table, last: Step | None) -> list[Won]:
    """The standing bets that won; failing those the one-roll bets, and failing those the line."""
    rows = table.house.bets
    wins = [event for event in (last.events if last else ()) if isinstance(event, Won) and event.bet in rows]
    wins = [won for won in wins if not why_closed(table, rows[won.bet])]
    return (
        [won for won in wins if won.stays and won.bet in table.bets]
        or [won for won in wins if rows[won.bet].kind in (BetKind.FIELD, BetKind.ONE_ROLL)]
        or [won for won in wins if not won.stays and rows[won.bet].number is None and not rows[won.bet].flat]
    )


def _pressed(table: Table, won: Won, by: PressBy) -> int:
    bet = table.house.bets[won.bet]
    size = _size(table, bet)
    if by is PressBy.PARLAY:
        total = max((won.stake + won.net) // size * size, won.stake)
    elif by is PressBy.UNIT:
        total = _up_to(table.bets.get(won.bet, won.stake) + max(size, proper_stake(table, bet, 0)), size)
    else:
        total = _up_to(won.stake + (won.stake if by is PressBy.FULL else won.stake // 2), size)
    return min(total, table.house.maximum // size * size)


def _size(table: Table, bet: Bet) -> int:
    """The step in which a dealer books a bet."""
    parts = _PARTS.get("world" if bet.name.startswith("horn-high") else bet.name, 1)
    return max(unit(table, bet), parts * DOLLAR)


def _up_to(cents: int, size: int) -> int:
    return cents + -cents % size


def regress(table: Table) -> list[Move]:
    """Bring every place, buy and big bet down to the least proper one."""
    rows = table.house.bets
    least = {name: proper_stake(table, rows[name], 0) for name in table.bets if rows[name].kind in _NUMBERS}
    moves = [
        move
        for name, stake in least.items()
        if stake < table.bets[name]
        for move in set_to(table, name, stake)
    ]
    return or_refuse(moves, "No place or buy bet is above the minimum.")
