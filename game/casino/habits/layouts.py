"""Moving a stack, and putting down bets from another moment."""

from collections.abc import Mapping, Sequence

from game.casino.habits.odds import meant
from game.rules.bets import Bet, Kind, in_coins
from game.rules.legality import check, closed
from game.rules.money import DOLLAR
from game.rules.moves import Move, Stake, TakeDown
from game.rules.play import apply
from game.rules.refusal import Refused
from game.rules.shortcuts import lay_out, proper, repeatable, set_to, some, unit
from game.rules.table import Step, Table


def move_stack(table: Table, source: str, target: str) -> tuple[TakeDown, Stake]:
    """Carry a stack to another spot, in that spot's units: $18.00 from the 6 is $15.00 on the 10."""
    take = TakeDown(source)
    cleared, stake = apply(table, take).after, table.bets[source]
    was, bet = table.house.bets[source], table.house.bets[meant(cleared, target)]
    if was.kind is bet.kind is Kind.PLACE and stake % _place_unit(was) == 0:
        stake = stake // _place_unit(was) * _place_unit(bet)
    staked = cleared.bets.get(bet.name, 0)
    amount = proper(cleared, bet, staked + stake) - staked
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
    earlier = some(
        [step for step in reversed(rolls) if step.before.bets], "There are no earlier bets to repeat."
    )
    layout = repeatable(earlier[0].before)
    stage = (step.before for step in earlier if (step.before.point is None) == (table.point is None))
    alike = repeatable(next(stage, earlier[0].before))
    if all(name in alike for name in layout if name in rows and not closed(table, rows[name])):
        layout = {**alike, **layout}
    if any(rows[name].stays and name not in layout for name in table.bets):
        # The player has moved a bet since: what it was moved from stays down.
        moved = rolls[-1].after.bets.keys() - table.bets.keys()
        layout = {name: stake for name, stake in layout.items() if name not in moved}
    return lay_out(table, _without_a_put(table, layout))
