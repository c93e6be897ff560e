"""Sharing one cached state among its mirror images, for systems that treat both sides of the 7 alike.

Placing the 6 is like placing the 8, and so are the 5 and 9, and the 4 and 10. Swapping a pair in a state
and in all the throws to come changes no result, so only the image with more on the lower number is cached.
A `swap` is a set of pairs, with a bit for the lower number of each.
"""

from functools import cache

from game.rules.bets import BetKind
from game.rules.dice import Dice, total
from game.rules.table import Table
from game.systems import model
from game.systems.engine.interpreter import Interpreter
from game.systems.engine.turn import Memory
from game.systems.groups import offered

_PAIR_SUM = 14


def is_symmetric(interpreter: Interpreter) -> bool:
    """Whether a system plays a mirror image as it plays the state, while its rail is not short.

    It must have only place bets, in whole pairs, and the pass line. It must name no total, and do nothing
    that depends on the order in which a line takes its bets.
    """

    def in_pairs(bets: model.Bets) -> bool:
        rows = offered(interpreter.house, bets.names)
        numbers = {bet.number for bet in rows if bet.kind is BetKind.PLACE}
        is_paired = len(numbers) == len(rows) and all(n and _PAIR_SUM - n in numbers for n in numbers)
        return bets.names in (("pass",), (model.IT,)) or (is_paired and model.IT not in bets.names)

    def in_any_order(action: model.Action) -> bool:
        if not isinstance(action, model.BetAction):
            return not isinstance(action, model.MoveAction | model.CallAction)
        values = (*action.amount.rungs, action.amount.by) if action.amount else ()
        terms = (term for value in values if value for term in model.terms_of(value))
        reads_stakes = any(isinstance(term, model.Measure) and term.word != "wins" for term in terms)
        return action.bets.names == (model.IT,) or not (action.verb == "make" or reads_stakes)

    return interpreter.words.isdisjoint({"last-roll", "roll-before"}) and all(
        all(map(in_pairs, line.bets()))
        and all(map(in_any_order, line.actions))
        and not any(isinstance(test, model.Rolled | model.PointIs) for test in line.tests())
        and not (line.uses_it() and not all(subject.won for subject in line.subjects()))
        for line in interpreter.system.rules
    )


def swap_to_cache(table: Table, memory: Memory, with_point: bool) -> int:
    """The swap that turns a state into the image of it that is cached."""
    swap, stake, wins = 0, table.bets.get, memory.wins.get
    point = table.shared.point if with_point else None
    for number, low, high in _pairs(table.house.numbers):
        more = stake(low, 0) - stake(high, 0) or wins(low, 0) - wins(high, 0)
        if more < 0 or (not more and point == _PAIR_SUM - number):
            swap |= 1 << number
    return swap


def image(table: Table, memory: Memory, swap: int, with_point: bool) -> tuple[Table, Memory]:
    """Return a state with these pairs swapped."""
    house, balance, bets, calls, shared, ending = table
    names = _names(swap)
    if with_point and shared.point and (point := swapped(shared.point, swap)) != shared.point:
        shared = shared._replace(point=point)
    if memory.wins:
        counters, lists, history, wins, leaving = memory
        memory = Memory(counters, lists, history, {names[name]: n for name, n in wins.items()}, leaving)
    return Table(house, balance, {names[name]: n for name, n in bets.items()}, calls, shared, ending), memory


def swapped(number: int, swap: int) -> int:
    """A total, or its partner if their pair is swapped."""
    return _PAIR_SUM - number if swap >> min(number, _PAIR_SUM - number) & 1 else number


def swapped_dice(dice: Dice, swap: int) -> Dice:
    """A throw, or the undersides of its dice if their total's pair is swapped."""
    return dice if swapped(total(dice), swap) == total(dice) else (7 - dice[0], 7 - dice[1])


@cache
def _pairs(numbers: tuple[int, ...]) -> list[tuple[int, str, str]]:
    return [(n, f"place-{n}", f"place-{_PAIR_SUM - n}") for n in numbers if n < 7]


@cache
def _names(swap: int) -> dict[str, str]:
    return {"pass": "pass", **{f"place-{n}": f"place-{swapped(n, swap)}" for n in range(2, 13)}}
