"""Notes that point out likely mistakes in a system's rules at one table."""

from typing import NamedTuple

from game.rules.bets import Bet
from game.rules.money import dollars
from game.systems import model
from game.systems.engine.interpreter import Interpreter
from game.systems.groups import multiple, offered, round_up
from game.systems.simulation.sample import Sample
from game.systems.visit import Visit


class RuleNote(NamedTuple):
    """A remark on one line."""

    line: model.Rule
    remark: str

    def __str__(self) -> str:
        return f"line {self.line.number} ({self.line.text}): {self.remark}"


def notes_on(system: model.System, visit: Visit, sample: Sample | None = None) -> list[RuleNote]:
    """Return at most one note a rule: its bet cannot be made here, or it did nothing in the sample."""
    interpreter = Interpreter(visit.with_stops(system), visit.house(), visit.unit)
    notes = []
    for index, line in enumerate(interpreter.system.rules):
        remark = _missing_bets(interpreter, line) or _under_minimum(interpreter, line)
        if sample and not remark and not sample.acted >> index & 1:
            matched = sample.matched >> index & 1
            remark = "It never changed anything." if matched else "It never fired: its conditions never held."
        if remark and line.number:
            notes.append(RuleNote(line, remark))
    return notes


def _missing_bets(interpreter: Interpreter, line: model.Rule) -> str | None:
    names = dict.fromkeys(name for bets in line.bets() for name in bets.names if name != model.IT)
    lacking = [name for name in names if not offered(interpreter.house, [name])]
    return f"This table has no {' or '.join(lacking)}." if lacking else None


def _under_minimum(interpreter: Interpreter, line: model.Rule) -> str | None:
    def stake(bet: Bet, number: model.Number) -> int:
        return round_up(
            interpreter.values.number(number), multiple(interpreter.house, bet) if number.of else 1
        )

    for action in line.actions:
        if isinstance(action, model.BetAction) and action.verb != "press" and action.amount:
            sums = [rung for rung in action.amount.rungs if isinstance(rung, model.Number) and rung.of != "x"]
            for bet in interpreter.possible_bets(action.bets, line):
                least = interpreter.house.minimum_for(bet)
                if small := [cents for number in sums if 0 < (cents := stake(bet, number)) < least]:
                    return f"{dollars(small[0])} on {bet.name} is under the minimum, {dollars(least)}."
    return None
