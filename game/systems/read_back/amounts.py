"""The dollars that a rule's amounts come to at one table."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.rules.bets import Bet
from game.rules.hand import HandState
from game.rules.table import Table
from game.rules.wording import listed
from game.systems import model
from game.systems.engine.interpreter import Interpreter
from game.systems.engine.turn import UNLIMITED, LastRoll, TrackedMoney, Turn
from game.systems.engine.values import limit_of
from game.systems.groups import ON_THE_POINT
from game.systems.simulation.sentences import exact

_MOST_RUNGS = 8


def in_dollars(interpreter: Interpreter, line: model.Rule, usual: Mapping[str, int]) -> str:
    """Put a rule's amounts in dollars, or return "" if they are so already. `usual` gives the flat bets."""
    phrases, told = [], set[model.Value]()
    for action in line.actions:
        if isinstance(action, model.BetAction) and action.amount:
            if action.amount.by is None and (odds := _odds(interpreter, line, action, usual)):
                phrases.append(odds)
            elif stakes := stakes_of(interpreter, line, action):
                phrases.append(_describe(interpreter, action, stakes))
                told.update(action.amount.rungs)
    for value in line.values():
        if isinstance(value, model.Number) and value.of == "u" and value not in told:
            phrases.append(f"{value.hundredths / model.ONE:g}u is {exact(interpreter.values.number(value))}")
    return "; ".join(dict.fromkeys(filter(None, phrases)))


def stakes_of(interpreter: Interpreter, line: model.Rule, action: model.BetAction) -> dict[str, list[int]]:
    """For each bet of an action, the cents of each rung, if the rungs are sums, units or chips."""
    amount, bets = action.amount, interpreter.possible_bets(action.bets, line)
    if not amount or not all(isinstance(rung, model.Number) and rung.of != "x" for rung in amount.rungs):
        return {}
    if amount.split == "total" and not is_fixed(action.bets):
        return {}
    turn = _turn(interpreter, Table(interpreter.house, UNLIMITED))
    rungs = [
        interpreter.values.amount(replace(action, amount=model.Amount((rung,), None, amount.split)))
        for rung in amount.rungs
    ]
    return {bet.name: [rung(turn, bet) for rung in rungs] for bet in bets}


def is_fixed(bets: model.Bets) -> bool:
    """Whether a list always stands for the same bets."""
    return not bets.numbers_of and {model.IT, *ON_THE_POINT}.isdisjoint(bets.names)


def _describe(interpreter: Interpreter, action: model.BetAction, stakes: Mapping[str, list[int]]) -> str:
    assert action.amount
    rows, groups = interpreter.house.bets, dict[tuple[int, ...], list[Bet]]()
    for name, rungs in stakes.items():
        most = UNLIMITED if rows[name].flat else limit_of(Table(interpreter.house, 0), rows[name])
        groups.setdefault(tuple(min(cents, most) for cents in rungs), []).append(rows[name])
    usual, *others = sorted(groups, key=lambda rungs: -len(groups[rungs]))
    is_summed = len(stakes) > 1 and len(usual) == 1 and is_fixed(action.bets) and action.verb != "press"
    is_summed = is_summed and not any(rows[name].flat for name in stakes)
    if not is_summed and not others and action.amount.rungs == tuple(map(model.Number, usual)):
        return ""
    exceptions = [
        f"{_ladder(rungs)} on {listed([str(bet.number or bet.name) for bet in groups[rungs]])}"
        for rungs in others
    ]
    each = f" ({'; '.join(exceptions)})" if others else " each" if is_summed else ""
    in_all = (
        f": {exact(sum(rungs[0] * len(bets) for rungs, bets in groups.items()))} in all" if is_summed else ""
    )
    return f"{'adds ' if action.verb == 'press' else ''}{_ladder(usual)}{each}{in_all}"


def _ladder(rungs: tuple[int, ...]) -> str:
    shown = [exact(cents) for cents in rungs]
    return ", ".join(shown) if len(shown) <= _MOST_RUNGS else f"{', '.join(shown[:4])} … {shown[-1]}"


def _odds(
    interpreter: Interpreter, line: model.Rule, action: model.BetAction, usual: Mapping[str, int]
) -> str:
    """The odds on each number, behind the first of the usual flat bets."""
    assert action.amount
    rung = action.amount.rungs[0]
    usual = {**{f"{box}-6": usual[box] for box in ("come", "dont-come") if box in usual}, **usual}
    bet = next((bet for bet in interpreter.possible_bets(action.bets, line) if bet.flat in usual), None)
    if not (bet and bet.flat and (rung == "max" or (isinstance(rung, model.Number) and rung.of == "x"))):
        return ""
    numbers: dict[int, list[str]] = {}
    for number, cents in _odds_by_number(interpreter, action, bet, usual[bet.flat]):
        numbers.setdefault(cents, []).append(str(number))
    on = [
        f"{exact(cents)} on {'/'.join(each)}" if len(numbers) > 1 else exact(cents)
        for cents, each in numbers.items()
    ]
    return f"behind {exact(usual[bet.flat])}: {', '.join(on)}"


def _odds_by_number(
    interpreter: Interpreter, action: model.BetAction, bet: Bet, flat: int
) -> Iterator[tuple[int, int]]:
    house, amount = interpreter.house, interpreter.values.amount(action)
    for number in house.numbers:
        odds = house.bets[bet.name.replace(str(bet.number), str(number))]
        table = Table(house, UNLIMITED, {odds.flat or "": flat}, shared=HandState(number))
        yield number, min(amount(_turn(interpreter, table), odds), limit_of(table, odds))


def _turn(interpreter: Interpreter, table: Table) -> Turn:
    return Turn(table, interpreter.start, LastRoll(), TrackedMoney(UNLIMITED, 0, 0, 0))
