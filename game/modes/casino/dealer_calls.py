"""Works out the moves for the calls that players make to a dealer, such as "bets off" and "press it".

Each function reads a table and returns moves without making them, or raises Refused with the reason.
"""

from collections.abc import Mapping, Sequence
from enum import Enum

from game.rules.apply import apply
from game.rules.bets import Bet, BetKind, in_coins, scaled, true_odds
from game.rules.events import Settled, Traveled, Won
from game.rules.legality import check, why_closed
from game.rules.money import DOLLAR
from game.rules.moves import Call, Move, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.shortcuts import lay_out, or_refuse, proper_stake, repeatable, set_to, stake_multiple
from game.rules.table import Step, Table


def _number_bets(table: Table) -> list[Bet]:
    """Return the number bets and hard ways that are up. "Bets off" never includes the odds."""
    return [bet for name in table.bets if (bet := table.house.bets[name]).switchable and bet.flat is None]


def _off_on_come_out(table: Table) -> list[Bet]:
    """Return the bets that are up and are off on a come-out roll by default."""
    return [bet for name in table.bets if (bet := table.house.bets[name]).off_on_come_out]


def are_off(table: Table) -> bool:
    """Whether the player has called bets off, and no number bet or hard way is working."""
    numbers = _number_bets(table)
    return any(table.calls.get(bet.name) == "off" for bet in numbers) and not any(
        map(table.is_working, numbers)
    )


def are_working(table: Table) -> bool:
    """Whether every bet that is normally off on a come-out roll has been called on."""
    return bool(resting := _off_on_come_out(table)) and all(
        table.calls.get(bet.name) == "on" for bet in resting
    )


def could_work(table: Table) -> bool:
    """Whether the next roll is a come-out, and some bet that is up is normally off for it."""
    return table.point is None and bool(_off_on_come_out(table))


def bets_off(table: Table) -> list[Move]:
    """Call off the number bets and hard ways that are working. Those that are off anyway need no call."""
    numbers = or_refuse(_number_bets(table), "You have no number bets or hard ways to call off.")
    why = "Your place and buy bets rest on the come-out already." if could_work(table) else "They are off."
    return or_refuse([_call_off(table, bet) for bet in numbers if table.is_working(bet)], why)


def bets_on(table: Table) -> list[Move]:
    """Put every bet that is called off back to its default."""
    calls: list[Move] = [Call(name, "auto") for name, call in table.calls.items() if call == "off"]
    return or_refuse(
        calls, 'No bet is called off. To have the numbers play on a come-out, call them "working".'
    )


def work(table: Table, on: bool) -> list[Move]:
    """Turn place bets, buy bets and come odds on for every come-out roll, or back to their default."""
    resting = or_refuse(_off_on_come_out(table), "You have no bet that is off on the come-out.")
    calls: list[Move] = [
        Call(bet.name, "on" if on else "auto") for bet in resting if (table.calls.get(bet.name) == "on") != on
    ]
    return or_refuse(calls, f"They {'work' if on else 'rest'} on the come-out already.")


def switch(table: Table, name: str) -> list[Move]:
    """Call one bet off if it is working, and on if it is not."""
    bet = table.house.bets[name]
    if table.is_working(bet):
        return [_call_off(table, bet)]
    return [Call(name, "auto" if name in table.calls else "on")]


def _call_off(table: Table, bet: Bet) -> Move:
    return Call(bet.name, "auto" if bet.off_on_come_out and table.point is None else "off")


def move_stack(table: Table, source: str, target: str) -> tuple[TakeDown, Stake]:
    """Move a stack to another spot, in that spot's units: $18.00 from the 6 is $15.00 on the 10.

    A stack within a dollar of a proper bet there becomes that bet: $24.00 from the 8 is $25.00 on the 9.
    """
    take = TakeDown(source)
    cleared, stake = apply(table, take).after, table.bets[source]
    was, bet = table.house.bets[source], table.house.bets[meant(cleared, target)]
    if was.kind is bet.kind is BetKind.PLACE and stake % _place_unit(was) == 0:
        size = _place_unit(bet)
        nearest = (stake + size // 2) // size * size
        stake = nearest if abs(nearest - stake) <= DOLLAR else stake // _place_unit(was) * size
    staked = cleared.bets.get(bet.name, 0)
    amount = proper_stake(cleared, bet, staked + stake) - staked
    if check(cleared, Stake(bet.name, amount)) and amount > stake and amount > stake_multiple(cleared, bet):
        lower = Stake(bet.name, amount - stake_multiple(cleared, bet))
        return take, Stake(bet.name, amount) if check(cleared, lower) else lower
    return take, Stake(bet.name, amount)


def _place_unit(bet: Bet) -> int:
    return 6 * DOLLAR if bet.number in (6, 8) else 5 * DOLLAR


def put_down(table: Table, layout: Mapping[str, int]) -> list[Move]:
    """Raise or lower each bet of a saved layout to its saved stake. Other bets stay as they are."""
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
    """Leave the pass line out of a layout while the point is on, when it would be locked at once."""
    return {name: stake for name, stake in layout.items() if name != "pass" or not table.point}


def repeat(table: Table, rolls: Sequence[Step]) -> list[Move]:
    """Repeat the last roll's bets, plus any that were up with them at this stage of an earlier round."""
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
    """Return the odds bet of a flat bet that is up and has its number, or None."""
    return next(
        (bet for bet in table.house.bets.values() if bet.flat == name and not why_closed(table, bet)), None
    )


def meant(table: Table, name: str) -> str:
    """Return the bet that a chip on a spot goes to. On a flat bet with its number, that is the odds."""
    bet = table.house.bets[name]
    if odds := odds_behind(table, name):
        return odds.name
    if bet.kind is BetKind.COME and bet.number and not why_closed(table, bet):
        how = "Bet on the Come, or set an exact amount here to make a put"
        raise Refused(f"You have no come bet on the {bet.number}. {how}.", "put")
    return name


def on_top_of(table: Table, name: str) -> str:
    """Return the bet that a chip is taken from: a flat bet's odds while it has any, or else the bet."""
    odds = odds_behind(table, name)
    return odds.name if odds and odds.name in table.bets else name


def take_odds(table: Table, multiple: int, only: Sequence[str] = ()) -> list[Move]:
    """Set the odds to a multiple of each flat bet, or lay enough to win that much, up to the limit."""
    moves: list[Move] = []
    rows = [odds for name in table.bets if (odds := odds_behind(table, name))]
    rows = [odds for odds in rows if not only or odds.name in only]
    for odds in or_refuse(rows, "No line or come bet has a number yet."):
        stake = table.bets[odds.flat or ""] * multiple
        if odds.kind is BetKind.LAY_ODDS:
            stake = scaled(stake, true_odds(odds.number or table.point or 0))
        moves += set_to(table, odds.name, min(proper_stake(table, odds, stake), table.odds_limit(odds)))
    moves.sort(key=lambda move: isinstance(move, Stake))
    return or_refuse(moves, f"Your odds are at {multiple}× already, or at the table's limit.")


def line_bets_not_lost(step: Step) -> dict[str, int]:
    """Return the pass and don't pass bets that a roll has paid or tied. A dealer leaves them up."""
    on_the_line = (event for event in step.settled if event.bet in ("pass", "dont-pass"))
    return {event.bet: event.stake for event in on_the_line if event.net >= 0}


def off_and_on(step: Step) -> list[Move]:
    """Put a winning come bet and its odds back up if an equal come bet has just reached its number."""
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
"""The number of equal parts in a split bet. A horn high has as many as the world."""
NUMBER_BETS = (BetKind.PLACE, BetKind.BUY, BetKind.BIG)


class PressBy(Enum):
    """How far a press raises a bet. The values are saved in the settings."""

    UNIT = "unit"
    HALF = "half"
    FULL = "full"
    PARLAY = "parlay"

    @classmethod
    def named(cls, value: str) -> "PressBy":
        """Return the press with this value, or a full press if there is none."""
        return next((by for by in cls if by.value == value), cls.FULL)


def press(table: Table, last: Step | None, by: PressBy, named: Sequence[str] = ()) -> list[Move]:
    """Raise the named bets, or else those that won on the last roll, up to the table's maximum."""
    totals = {
        won.bet: _pressed(table, won, by) for won in bets_to_press(table, last, named, by is PressBy.PARLAY)
    }
    raised = {name: total for name, total in totals.items() if total > table.bets.get(name, 0)}
    why = f"{'That' if named else 'What just won'} is pressed that far already, or is at the maximum."
    return lay_out(table, or_refuse(raised, why))


def bets_to_press(
    table: Table, last: Step | None, named: Sequence[str], must_have_won: bool
) -> list[Settled]:
    """Return each bet to raise, with the stake to raise it from and what it has just won, if anything."""
    if not named:
        return list(or_refuse(_winners(table, last), "Nothing that can be pressed won on the last roll."))
    wins = {event.bet: event for event in (last.events if last else ()) if isinstance(event, Won)}
    found: list[Settled] = []
    for name in named:
        title = table.house.bets[name].title
        if name not in wins and must_have_won:
            raise Refused(
                f"{title} did not win on the last roll, so it has no winnings to add.", "nothing-to-do"
            )
        if name not in wins and name not in table.bets:
            raise Refused(f"There is nothing on {title} to press.", "not-up")
        found.append(
            wins[name] if must_have_won or name not in table.bets else Settled(name, table.bets[name], 0)
        )
    return found


def winners_still_up(table: Table, last: Step | None) -> list[str]:
    """Return the number bets and hard ways that won on the last roll and are still on the table."""
    wins = (event for event in (last.events if last else ()) if isinstance(event, Won))
    return [won.bet for won in wins if won.stays and won.bet in table.bets]


def just_arrived(last: Step | None) -> int | None:
    """Return the number to which the last roll moved a come or don't come bet, if it moved one."""
    if last is None:
        return None
    return next((last.after.house.bets[e.to].number for e in last.events if isinstance(e, Traveled)), None)


def _winners(table: Table, last: Step | None) -> list[Won]:
    """Return the winning bets that stayed up; or else the one-roll winners; or else the line bets."""
    rows = table.house.bets
    wins = [event for event in (last.events if last else ()) if isinstance(event, Won) and event.bet in rows]
    wins = [won for won in wins if not why_closed(table, rows[won.bet])]
    return (
        [won for won in wins if won.stays and won.bet in table.bets]
        or [won for won in wins if rows[won.bet].kind in (BetKind.FIELD, BetKind.ONE_ROLL)]
        or [won for won in wins if not won.stays and rows[won.bet].number is None and not rows[won.bet].flat]
    )


def _pressed(table: Table, won: Settled, by: PressBy) -> int:
    bet = table.house.bets[won.bet]
    size = step_size(table, bet)
    if by is PressBy.PARLAY:
        total = max((won.stake + won.net) // size * size, won.stake)
    elif by is PressBy.UNIT:
        total = _round_up(table.bets.get(won.bet, won.stake) + press_unit(table, bet), size)
    else:
        total = _round_up(won.stake + (won.stake if by is PressBy.FULL else won.stake // 2), size)
    return min(total, table.house.maximum // size * size)


def press_unit(table: Table, bet: Bet) -> int:
    """Return what "a unit" adds to a bet: the table's unit, or the least step of a bet that starts at $1."""
    size = step_size(table, bet)
    unit = table.house.unit(bet.number if bet.kind is BetKind.PLACE else None)
    return _round_up(unit, size) if bet.table_minimum or bet.flat else size


def step_size(table: Table, bet: Bet) -> int:
    """Return the smallest step by which a dealer raises a bet."""
    parts = _PARTS.get("world" if bet.name.startswith("horn-high") else bet.name, 1)
    return max(stake_multiple(table, bet), parts * DOLLAR)


def _round_up(cents: int, size: int) -> int:
    return cents + -cents % size


def regress(table: Table) -> list[Move]:
    """Lower every place, buy and big bet to the smallest stake that pays in full."""
    rows = table.house.bets
    least = {
        name: proper_stake(table, rows[name], 0) for name in table.bets if rows[name].kind in NUMBER_BETS
    }
    moves = [
        move
        for name, stake in least.items()
        if stake < table.bets[name]
        for move in set_to(table, name, stake)
    ]
    return or_refuse(moves, "No place or buy bet is above the minimum.")
