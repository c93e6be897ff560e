"""Notes that point out likely mistakes in a system's rules at one table."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.rules.apply import apply
from game.rules.bets import BetKind
from game.rules.money import dollars, plain
from game.rules.moves import Call, Stake, TakeDown
from game.systems import model
from game.systems.engine.interpreter import Interpreter
from game.systems.groups import GROUPS, offered, split_total
from game.systems.read_back.amounts import stakes_of
from game.systems.read_back.positions import SystemPosition, trial
from game.systems.simulation.sample import Sample
from game.systems.simulation.sentences import exact
from game.systems.visit import Visit

_CAPPED = (
    "Its arithmetic divided by zero, which gives 0, or stopped at a limit:"
    f" {model.LARGEST_VALUE // model.ONE:,} for a value, and {model.MOST_IN_A_LIST} numbers for a list."
)
_IN_A_ROW = 3
"""Lines that undo each other on this many rolls in a row get a note."""


class RuleNote(NamedTuple):
    """A remark on one line."""

    line: model.Rule
    remark: str

    def __str__(self) -> str:
        return f"line {self.line.number} ({self.line.text}): {self.remark}"


def notes_on(system: model.System, visit: Visit, sample: Sample | None = None) -> list[RuleNote]:
    """Return at most one note a rule: on how it is written, or else on what it did in the sample."""
    notes = []
    for index, (line, remark) in enumerate(_notes_as_written(system, visit)):
        if sample and not remark and sample.capped >> index & 1:
            remark = _CAPPED
        elif sample and not remark and not sample.acted >> index & 1:
            matched = sample.matched >> index & 1
            remark = "It never changed anything." if matched else "It never fired: its conditions never held."
        if remark and line.number:
            notes.append(RuleNote(line, remark))
    return notes


@lru_cache(maxsize=8)
def _notes_as_written(system: model.System, visit: Visit) -> list[RuleNote]:
    interpreter = Interpreter(visit.with_stops(system), visit.house(), visit.unit)
    undoing, notes = _undoing(interpreter), []
    for index, line in enumerate(interpreter.system.rules):
        remarks = [_missing_bets(interpreter, line)]
        for action in line.actions:
            if isinstance(action, model.BetAction):
                remarks += (check(interpreter, line, action) for check in _AMOUNT_CHECKS)
        notes.append(RuleNote(line, next(filter(None, remarks), undoing.get(index, ""))))
    return notes


def _missing_bets(interpreter: Interpreter, line: model.Rule) -> str:
    names = dict.fromkeys(name for bets in line.bets() for name in bets.names if name != model.IT)
    lacking = [name for name in names if not offered(interpreter.house, [name])]
    return f"This table has no {' or '.join(lacking)}." if lacking else ""


def _under_minimum(interpreter: Interpreter, line: model.Rule, action: model.BetAction) -> str:
    for name, rungs in stakes_of(interpreter, line, action).items() if action.verb != "press" else ():
        least = interpreter.house.minimum_for(interpreter.house.bets[name])
        if small := [cents for cents in rungs if 0 < cents < least]:
            return f"{dollars(small[0])} on {name} is under the minimum, {dollars(least)}."
    return ""


def _total(interpreter: Interpreter, line: model.Rule, action: model.BetAction) -> str:
    """Note a sum on each bet that looks like their total, and a total that does not share evenly."""
    amount, stakes = action.amount, stakes_of(interpreter, line, action)
    if not amount or not stakes or amount.split == "each":
        return ""
    for index, rung in enumerate(amount.rungs):
        assert isinstance(rung, model.Number)
        cents, bet = interpreter.values.number(rung), sum(rungs[index] for rungs in stakes.values())
        if amount.split == "total" and bet != cents and not _shares_without_one(interpreter, action, cents):
            return f"{exact(cents)} does not share evenly over these bets, so it bets {exact(bet)}."
        if not amount.split and not rung.of and _looks_like_a_total(interpreter, action, cents):
            number = plain(cents)
            return (
                f"This is {exact(cents)} on each bet, {exact(bet)} in all."
                f' To share {exact(cents)} over them, write "{number} total"; or else "{number} each".'
            )
    return ""


def _improper(interpreter: Interpreter, line: model.Rule, action: model.BetAction) -> str:
    if not action.amount or action.amount.split:
        return ""
    for name, rungs in stakes_of(interpreter, line, action).items():
        step = interpreter.values.multiples[name]
        if odd := next((cents for cents in rungs if cents % step), None):
            return (
                f"{exact(odd)} on {name} is not a multiple of {exact(step)}, so a table that pays whole"
                " dollars pays it short. Units and chips are rounded up for you."
            )
    return ""


def _presses_the_minimum(interpreter: Interpreter, line: model.Rule, action: model.BetAction) -> str:
    """Note `press it 1u` where it adds more than a dealer would for "press a unit"."""
    house, is_a_unit = interpreter.house, action.amount == model.Amount((model.Number(model.ONE, "u"),))
    if action.verb == "press" and is_a_unit and interpreter.unit == house.minimum > house.unit():
        unit, chip = exact(house.minimum), exact(house.unit())
        return f'1u is the {unit} minimum. A dealer\'s "press a unit" adds {chip}: that is "1 chip".'
    return ""


_AMOUNT_CHECKS = _total, _under_minimum, _improper, _presses_the_minimum


def _looks_like_a_total(interpreter: Interpreter, action: model.BetAction, cents: int) -> bool:
    """Whether a sum shares evenly over place bets, and is an odd bet on each or a usual call for a group."""
    house, multiples = interpreter.house, interpreter.values.multiples
    bets = offered(house, action.bets.names)
    if len(bets) < 2 or not cents or any(bet.kind is not BetKind.PLACE for bet in bets):
        return False
    shares = split_total(house, bets, cents).values()
    if any(cents % multiples[bet.name] for bet in bets):
        return sum(shares) == cents or (len(bets) > 3 and _shares_without_one(interpreter, action, cents))
    return sum(shares) == cents and min(shares) >= house.minimum and action.bets.names[0] in GROUPS


def _shares_without_one(interpreter: Interpreter, action: model.BetAction, cents: int) -> bool:
    """Whether a sum shares evenly once the point's number is left out, for some point."""
    house = interpreter.house
    bets = offered(house, action.bets.names)
    can_be_left_out = "point" in action.bets.numbers_of or any(
        "pass" in each.names for line in interpreter.system.rules for each in line.bets()
    )
    return can_be_left_out and any(
        sum(split_total(house, bets, cents, point).values()) == cents for point in house.numbers
    )


class _Change(NamedTuple):
    """What one line did to one bet: its stake and its call, before and after."""

    line: int
    bet: str
    before: tuple[int, str]
    after: tuple[int, str]


def _undoing(interpreter: Interpreter) -> dict[int, str]:
    """Find, in a trial game, each line that takes back what another has just done. Keys are indexes."""
    rules, notes = interpreter.system.rules, {}
    made: Counter[int] = Counter()
    at_once: Counter[tuple[int, int]] = Counter()
    after_a_roll: Counter[tuple[int, int]] = Counter()
    runs: dict[tuple[int, int], int] = {}
    presses: list[_Change] = []
    for position in trial(interpreter):
        changes = _changes(position)
        made.update(change.line for change in changes)
        pairs = [
            pair for index, change in enumerate(changes) for pair in _undone(change, changes[index + 1 :])
        ]
        at_once.update(pairs)
        after_a_roll.update(pair for press in presses for pair in _undone(press, changes))
        presses = [change for change in changes if _is_press(rules, change)]
        runs = {pair: runs.get(pair, 0) + 1 for pair in pairs}
        for (first, second), run in runs.items():
            if run == _IN_A_ROW:
                notes[second] = f"It and {_name(rules, first, second)} undo each other on every roll."
    for (first, second), count in at_once.items():
        if count == made[first] and (second not in notes or rules[first].subjects()):
            notes[second] = f"It undoes {_name(rules, first, second)} every time, before the roll."
    for (first, second), count in after_a_roll.items():
        if count >= _IN_A_ROW and 2 * count > made[first]:
            notes.setdefault(second, f"It undoes {_name(rules, first, second)} after just one roll.")
    return notes


def _changes(position: SystemPosition) -> list[_Change]:
    table, changes = position.before, []
    for line, move in position.turn.moves:
        assert isinstance(move, Stake | TakeDown | Call)
        before, table = table, apply(table, move).after
        states = ((each.bets.get(move.bet, 0), each.calls.get(move.bet, "")) for each in (before, table))
        changes.append(_Change(line, move.bet, *states))
    return [] if position.turn.leaving else changes


def _undone(change: _Change, later: list[_Change]) -> list[tuple[int, int]]:
    """The line of a change with the line that takes it back, if one of the later changes does."""
    undoing = change.bet, change.after, change.before
    return [(change.line, each.line) for each in later if (each.bet, each.before, each.after) == undoing][:1]


def _is_press(rules: tuple[model.Rule, ...], change: _Change) -> bool:
    """Whether a change is a press, which is meant to last beyond the next roll."""
    verbs = {action.verb for action in rules[change.line].actions if isinstance(action, model.BetAction)}
    return 0 < change.before[0] < change.after[0] and "make" not in verbs


def _name(rules: tuple[model.Rule, ...], index: int, noted: int) -> str:
    text = rules[index].text
    return "its own first part" if index == noted else f'"{text[:50]}{"…" if text[50:] else ""}"'
