"""Grouping the states and throws that a system cannot tell apart, to keep the fast path's cache small."""

from collections.abc import Hashable

from game.rules.bets import BetKind, BonusRule
from game.rules.dice import Dice, total
from game.rules.table import Table
from game.systems import model
from game.systems.engine.dice import ALL_THROWS, next_point
from game.systems.engine.interpreter import Interpreter, rolled
from game.systems.engine.turn import UNLIMITED, Memory
from game.systems.groups import offered
from game.systems.model import ONE

_TRAVELS = {BetKind.COME: "comes", BetKind.DONT_COME: "dont-comes"}


class StateKey:
    """Builds the cache key of a state from only those facts that the system's rules depend on."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        lines = interpreter.system.rules
        named = [
            bet for line in lines for bets in line.bets() for bet in interpreter.possible_bets(bets, line)
        ]
        names = [*(bet.name for bet in named), *(_TRAVELS[bet.kind] for bet in named if bet.kind in _TRAVELS)]
        self._bets = offered(interpreter.house, names)
        self._names = [bet.name for bet in self._bets]
        self._marks = {bet.rule.marks for bet in self._bets if isinstance(bet.rule, BonusRule)}
        self._counted = sorted(interpreter.bets_with_counted_wins)

        ceilings = self._ceilings()
        self._hand = max(1, ceilings.get("hand", 0))
        self._wins = ceilings.get("wins", 0)
        self._counters = [ceilings.get(model.CounterRef(name), 0) for name in interpreter.system.counters]

        kinds: dict[Hashable, Dice] = {}
        alike = [kinds.setdefault(self._effect(dice), dice) for dice in ALL_THROWS]
        self.throws = list(kinds.values())
        """One throw of each kind."""
        self.kinds = bytes(self.throws.index(dice) for dice in alike).ljust(256, b"\0")
        """Translates an index of ALL_THROWS into an index of `throws`."""

    def key(self, table: Table, memory: Memory) -> Hashable:
        """Return a key that is equal for two states from which the system plays alike with the same money."""
        return (
            *map(table.bets.get, self._names),
            table.point,
            min(table.hand, self._hand),
            memory.leaving,
            *map(min, memory.counters, self._counters),
            *[min(memory.wins.get(name, 0), self._wins) for name in self._counted],
            frozenset(table.calls.items()) if table.calls else None,
            table.shared.totals if "totals" in self._marks else None,
            table.shared.points if "points" in self._marks else None,
        )

    def _ceilings(self) -> dict[model.Value, int]:
        """For each count that only rises until it is reset, the value above which rules see no change."""
        ceilings: dict[model.Value, int] = {}

        def reach(value: model.Value, height: int) -> None:
            key = value.word if isinstance(value, model.Measure) else value
            ceilings[key] = max(ceilings.get(key, 0), height)

        for line in self._interpreter.system.rules:
            for test in (condition.test for condition in line.conditions):
                if isinstance(test, model.Comparison):
                    for value, other in (test.left, test.right), (test.right, test.left):
                        if isinstance(other, model.Number):
                            reach(value, self._interpreter.number_value(other) // ONE + 1)
                        else:
                            reach(value, UNLIMITED)
            for action in line.actions:
                if isinstance(action, model.BetAction) and action.amount and action.amount.by:
                    reach(action.amount.by, len(action.amount.rungs) - 1)
                elif isinstance(action, model.CounterAction) and action.adds and action.number < 0:
                    reach(model.CounterRef(action.counter), UNLIMITED)
        return ceilings

    def _effect(self, dice: Dice) -> Hashable:
        """All that a throw can do to the puck, to the system's bets and to its conditions."""
        house = self._interpreter.house
        points = (None, *house.numbers)
        tests = [each.test for line in self._interpreter.system.rules for each in line.conditions]
        return (
            total(dice) if self._marks else total(dice) == 7,
            *(next_point(house, point, dice) for point in points),
            *(bet.rule(dice, point) for bet in self._bets if callable(bet.rule) for point in points),
            *(rolled(test, dice) for test in tests if isinstance(test, model.Rolled)),
        )
