"""Grouping the states and throws that a system cannot tell apart, to keep the fast path's cache small."""

from collections.abc import Hashable

from game.coach.edges import follows_point
from game.rules.bets import BetKind, BonusRule
from game.rules.dice import Dice, total
from game.rules.hand import NEW_HAND, HandState
from game.rules.moves import Roll
from game.rules.payout import RollResult, resolve
from game.rules.round import Verdict, judge
from game.rules.table import Table
from game.systems import model
from game.systems.engine.dice import ALL_THROWS, next_point
from game.systems.engine.interpreter import Interpreter, rolled
from game.systems.engine.mirror import swapped, swapped_dice
from game.systems.engine.turn import UNLIMITED, Memory
from game.systems.groups import ON_THE_POINT, offered
from game.systems.model import ONE, terms_of

_TRAVELS = {BetKind.COME: "comes", BetKind.DONT_COME: "dont-comes"}
_MOST_RESULTS = 50_000
_PuckRow = list[tuple[int, "_PuckRow"]]
"""For one position of the puck: the kind of each throw, and the row for the puck after it."""


class StateKeyBuilder:
    """Builds the cache key of a state from only those facts that the system's rules depend on.

    With `without_point`, a state knows only whether the point is on. The dice alone decide the puck, so
    each throw is labeled beforehand with how it moves the puck. That divides the states by up to six.
    """

    def __init__(self, interpreter: Interpreter, without_point: bool = False) -> None:
        self._interpreter, self.without_point = interpreter, without_point
        lines = interpreter.system.rules
        named = [
            bet for line in lines for bets in line.bets() for bet in interpreter.possible_bets(bets, line)
        ]
        names = [*(bet.name for bet in named), *(_TRAVELS[bet.kind] for bet in named if bet.kind in _TRAVELS)]
        self._bets = offered(interpreter.house, names)
        self._names = [bet.name for bet in self._bets]
        self._marks = {bet.rule.marks for bet in self._bets if isinstance(bet.rule, BonusRule)}
        self._counted = sorted(interpreter.bets_with_counted_wins)
        self._rolled = [test for line in lines for test in line.tests() if isinstance(test, model.Rolled)]
        self._calls_on = any(
            isinstance(action, model.CallAction) and action.working == "on"
            for line in lines
            for action in line.actions
        )
        self._totals_matter = bool(self._marks or interpreter.words & {"last-roll", "roll-before"})
        self._reads_history = bool(interpreter.words & {"points-made", "last-result", "roll-before"})

        ceilings = self._ceilings()
        self._hand = max(1, -(-ceilings.get("hand", 0) // ONE))
        self._wins = -(-ceilings.get("wins", 0) // ONE)
        self._points_made = -(-ceilings.get("points-made", 0) // ONE)
        self._counters = [ceilings.get(model.CounterRef(name), 0) for name in interpreter.system.counters]

        self._examples: list[tuple[Roll, int | None]] = []
        """A roll of each kind, and a point at which it is of that kind."""
        self._results: dict[tuple[HandState, int], RollResult] = {}
        self._swapped_kinds: dict[int, bytes] = {}
        self._rows = self._sort_throws()
        self._translation = bytes(kind for kind, _ in self._rows[None]).ljust(256, b"\0")
        self.kinds = len(self._examples)
        """How many kinds of throw there are."""

    @property
    def reads_point_number(self) -> bool:
        """Whether any rule or bet depends on which number is the point."""
        lines = self._interpreter.system.rules
        lists = [bets for line in lines for bets in line.bets()]
        amounts = [
            each.amount for line in lines for each in line.actions if isinstance(each, model.BetAction)
        ]
        return (
            "points" in self._marks
            or any(follows_point(bet) and bet.kind is not BetKind.PASS for bet in self._bets)
            or any(isinstance(test, model.PointIs) for line in lines for test in line.tests())
            or any("point" in bets.numbers_of or ON_THE_POINT.keys() & bets.names for bets in lists)
            or ("pass" in self._names and any(amount and amount.split == "total" for amount in amounts))
        )

    def kinds_of(self, stream: bytes) -> bytearray:
        """Translate a game's throws, which are indexes of ALL_THROWS, into their kinds."""
        if not self.without_point:
            return bytearray(stream.translate(self._translation))
        kinds, row = [], self._rows[None]
        for throw in stream:
            kind, row = row[throw]
            kinds.append(kind)
        return bytearray(kinds)

    def swapped_kinds(self, swap: int) -> bytes:
        """A table for `bytes.translate` that mirrors throws. A visit's last throw has `kinds` added to it."""
        if swap not in self._swapped_kinds:
            kinds = [
                self._rows[point and swapped(point, swap)][ALL_THROWS.index(swapped_dice(roll.dice, swap))][0]
                for roll, point in self._examples
            ]
            self._swapped_kinds[swap] = bytes([*kinds, *(kind + self.kinds for kind in kinds)]).ljust(256)
        return self._swapped_kinds[swap]

    def result(self, shared: HandState, kind: int) -> RollResult:
        """What a throw of this kind does, with the hand after it reduced to the facts that matter."""
        if (result := self._results.get((shared, kind))) is None:
            roll, point = self._examples[kind]
            house = self._interpreter.house
            result = resolve(house, shared._replace(point=point) if self.without_point else shared, roll)
            point, rolls, totals, points = result.shared
            after = HandState(
                house.numbers[0] if point and self.without_point else point,
                min(rolls, self._hand),
                totals if "totals" in self._marks else NEW_HAND.totals_since_seven,
                points if "points" in self._marks else NEW_HAND.points_made,
            )
            if len(self._results) > _MOST_RESULTS:
                self._results.clear()
            result = self._results[shared, kind] = result._replace(shared=after)
        return result

    def key(self, table: Table, memory: Memory) -> Hashable:
        """Return a key that is equal for two states from which the system plays alike with the same money."""
        key: list[Hashable] = [*map(table.bets.get, self._names), table.shared, memory.leaving, *memory.lists]
        if table.calls:
            key.append(frozenset(table.calls.items()))
        if self._counters:
            key += map(min, memory.counters, self._counters)
        for name in self._counted:
            wins = memory.wins.get(name, 0)
            key.append(wins if wins < self._wins else self._wins)
        if self._reads_history:
            history, words = memory.history, self._interpreter.words
            key.append(min(history.points_made, self._points_made))
            key += (
                "last-result" in words and history.last_result,
                "roll-before" in words and history.last_roll,
            )
        return tuple(key)

    def _ceilings(self) -> dict[model.Value, int]:
        """For each count that only rises until it is reset, the value above which rules see no change."""
        ceilings: dict[model.Value, int] = {}

        def reach(value: model.Value, height: int = UNLIMITED) -> None:
            for term in terms_of(value):
                key = term.word if isinstance(term, model.Measure) else term
                ceilings[key] = max(ceilings.get(key, 0), height if term is value else UNLIMITED)

        number = self._interpreter.values.number
        for line in self._interpreter.system.rules:
            for test in line.tests():
                if isinstance(test, model.Comparison):
                    for value, other in (test.left, test.right), (test.right, test.left):
                        reach(value, number(other) + ONE if isinstance(other, model.Number) else UNLIMITED)
            for action in line.actions:
                if isinstance(action, model.BetAction) and action.amount:
                    for rung in action.amount.rungs:
                        reach(rung)
                    if action.amount.by:
                        reach(action.amount.by, (len(action.amount.rungs) - 1) * ONE)
                elif isinstance(action, model.CounterAction | model.ListAction) and action.value:
                    reach(action.value)
                    if isinstance(action, model.CounterAction) and not _is_small_step(action):
                        reach(model.CounterRef(action.counter))
        return ceilings

    def _sort_throws(self) -> dict[int | None, _PuckRow]:
        """Number the kinds of throw, and return a row for each position of the puck."""
        house = self._interpreter.house
        points = (None, *house.numbers)
        effects = {(point, dice): self._effect(point, dice) for point in points for dice in ALL_THROWS}
        everywhere = {
            dice: tuple((effects[point, dice], next_point(house, point, dice)) for point in points)
            for dice in ALL_THROWS
        }
        rows: dict[int | None, _PuckRow] = {point: [] for point in points}
        kinds: dict[Hashable, int] = {}
        for (point, dice), effect in effects.items():
            kind = kinds.setdefault(
                (not point, effect) if self.without_point else everywhere[dice], len(kinds)
            )
            if kind == len(self._examples):
                self._examples.append((Roll(dice), point))
            rows[point].append((kind, rows[next_point(house, point, dice)]))
        return rows

    def _effect(self, point: int | None, dice: Dice) -> Hashable:
        """All that a throw does to the round, to the system's bets and to its conditions."""
        verdict = judge(total(dice), point, self._interpreter.house.crapless)
        can_work = (
            bet for bet in self._bets if point or self._calls_on or bet.flat or not bet.off_on_come_out
        )
        return (
            self._totals_matter and total(dice),
            verdict if point else verdict is Verdict.POINT,
            *(bet.rule(dice, point) for bet in can_work if callable(bet.rule)),
            *(rolled(test, dice) for test in self._rolled),
        )


def _is_small_step(action: model.CounterAction) -> bool:
    """Whether an action sets its counter to a plain number or adds one, too small ever to reach the cap."""
    value = action.value
    lowest = 0 if action.adds else -UNLIMITED
    return isinstance(value, model.Number) and not value.of and lowest <= value.hundredths <= 1000 * ONE
