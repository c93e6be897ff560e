"""Running a system's rules at one table. Each rule is compiled to a function once, and run every turn."""

import operator
from collections.abc import Callable

from game.rules.bets import Bet, BetKind
from game.rules.dice import total
from game.rules.house import House
from game.rules.money import DOLLAR, LIMIT
from game.rules.moves import Call, Stake, TakeDown
from game.rules.table import Table
from game.systems import model
from game.systems.engine.turn import LastRoll, Memory, TrackedAmount, TrackedMoney, Turn
from game.systems.groups import PLAYED_OUT, multiple, offered, round_up
from game.systems.model import IT, ONE

TestFunction = Callable[[Turn], bool]
ActionFunction = Callable[[Turn], None]
AmountFunction = Callable[[Turn, Bet], int]

_TRACKED: dict[model.Value, Callable[[TrackedMoney], TrackedAmount]] = {
    word: operator.attrgetter(word.replace("-", "_")) for word in ("profit", "hand-profit", "drawdown")
}
_SIGNS: dict[str, Callable[[int, int], bool]] = {
    **{"<": operator.lt, "<=": operator.le, "=": operator.eq},
    **{">": operator.gt, ">=": operator.ge, "!=": operator.ne},
}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_TRACKED_SIGNS: dict[str, Callable[[TrackedAmount, int], bool]] = {
    "<": lambda amount, cents: not amount.at_least(cents),
    "<=": lambda amount, cents: not amount.at_least(cents + 1),
    ">": lambda amount, cents: amount.at_least(cents + 1),
    ">=": TrackedAmount.at_least,
    "=": lambda amount, cents: amount.at_least(cents) and not amount.at_least(cents + 1),
    "!=": lambda amount, cents: not amount.at_least(cents) or amount.at_least(cents + 1),
}
_TABLE_EVENTS: dict[str, TestFunction] = {
    "point on": lambda turn: turn.table.point is not None,
    "point off": lambda turn: turn.table.point is None,
    "point set": lambda turn: turn.last.point_set,
    "point made": lambda turn: turn.last.point_made,
    "seven-out": lambda turn: turn.last.seven_out,
    "new shooter": lambda turn: turn.table.hand == 0,
}


class Interpreter:
    """A system compiled for one table and one unit."""

    def __init__(self, system: model.System, house: House, unit: int | None = None) -> None:
        self.system, self.house = system, house
        self.unit = unit or system.unit or house.minimum
        self.start = Memory((0,) * len(system.counters))
        self._multiples = {name: multiple(house, bet) for name, bet in house.bets.items()}
        self._lines = [self._line(line) for line in system.rules]
        self.bets_with_counted_wins = frozenset(
            bet.name
            for line in system.rules
            for value in line.values()
            if isinstance(value, model.Measure) and value.word == "wins"
            for bet in self.possible_bets(value.bets, line)
        )
        """The bets that some rule counts the `wins` of."""

    def possible_bets(self, bets: model.Bets, line: model.Rule) -> tuple[Bet, ...]:
        """Every bet that a list in this line can stand for."""
        subject = line.subject()
        return offered(
            self.house, (*bets.names, *(subject.bets.names if subject and IT in bets.names else ()))
        )

    def count_wins(self, memory: Memory, last: LastRoll) -> Memory:
        """Return the memory with the last roll's wins counted, or reset by a seven-out."""
        if last.seven_out:
            return Memory(memory.counters, {}, memory.leaving) if memory.wins else memory
        if self.bets_with_counted_wins.isdisjoint(last.won):
            return memory
        wins = {
            name: memory.wins.get(name, 0) + 1 for name in last.won if name in self.bets_with_counted_wins
        }
        return Memory(memory.counters, {**memory.wins, **wins}, memory.leaving)

    def take_turn(
        self, table: Table, memory: Memory, last: LastRoll, money: TrackedMoney, time_up: bool = False
    ) -> Turn:
        """Run the rules once from the top, or leave if time is up. The table's balance is UNLIMITED."""
        turn = Turn(table, memory, last, money)
        if time_up and not turn.leaving:
            turn.line = len(self._lines)
            leave(turn)
        for index, line in enumerate(self._lines):
            if turn.leaving:
                break
            turn.line = index
            line(turn)
        return turn

    def number_value(self, number: model.Number) -> int:
        """The value of a number or of so many units, in hundredths."""
        return number.hundredths * self.unit // ONE if number.of == "u" else number.hundredths

    def _line(self, line: model.Rule) -> ActionFunction:
        tests = [(self._test(condition.test), condition.wanted) for condition in line.conditions]
        actions = [self._action(action) for action in line.actions]

        def once(turn: Turn) -> None:
            for test, wanted in tests:
                if test(turn) is not wanted:
                    return
            turn.matched |= 1 << turn.line
            for action in actions:
                action(turn)

        subject = line.subject()
        if subject is None or not line.uses_it():
            return once
        candidates = self._bets(subject.bets)

        def for_each(turn: Turn) -> None:
            if decided := turn.last.won if subject.won else turn.last.lost:
                for bet in candidates(turn):
                    if bet.name in decided and not turn.leaving:
                        turn.it = (bet,)
                        once(turn)

        return for_each

    def _bets(self, bets: model.Bets) -> Callable[[Turn], tuple[Bet, ...]]:
        def without_point(rows: tuple[Bet, ...], point: int | None) -> tuple[Bet, ...]:
            return tuple(bet for bet in rows if bet.number != point) if bets.except_point and point else rows

        def with_it(turn: Turn) -> tuple[Bet, ...]:
            names = (turn.it[0].name if name == IT else name for name in bets.names)
            return without_point(offered(self.house, names), turn.table.point)

        if IT in bets.names:
            return (lambda turn: turn.it) if bets == model.Bets((IT,)) else with_it
        rows = offered(self.house, bets.names)
        by_point = {point: without_point(rows, point) for point in (None, *self.house.numbers)}
        return lambda turn: by_point[turn.table.point]

    def _test(self, test: model.Test) -> TestFunction:
        match test:
            case model.TableEvent(words):
                return _TABLE_EVENTS[words]
            case model.PointIs(numbers):
                return lambda turn: turn.table.point in numbers
            case model.Rolled():
                return lambda turn: turn.last.dice is not None and rolled(test, turn.last.dice)
            case model.Decided(bets, won):
                chosen = self._bets(bets)

                def decided(turn: Turn) -> bool:
                    names = turn.last.won if won else turn.last.lost
                    return bool(names) and any(bet.name in names for bet in chosen(turn))

                return decided
            case model.Comparison(left, sign, right):
                return self._comparison(left, sign, right)

    def _comparison(self, left: model.Value, sign: str, right: model.Value) -> TestFunction:
        """Money is compared through `at_least`, so that the answer can be cached for a range of balances."""
        if right in _TRACKED and left not in _TRACKED:
            left, sign, right = right, _MIRRORED.get(sign, sign), left
        second = self._value(right)
        if left in _TRACKED:
            amount, asks = _TRACKED[left], _TRACKED_SIGNS[sign]
            return lambda turn: asks(amount(turn.money), second(turn))
        first, compare = self._value(left), _SIGNS[sign]
        return lambda turn: compare(first(turn), second(turn))

    def _value(self, value: model.Value) -> Callable[[Turn], int]:
        match value:
            case model.Number():
                constant = self.number_value(value)
                return lambda turn: constant
            case model.CounterRef(name):
                index = self.system.counters.index(name)
                return lambda turn: turn.counters[index] * ONE
            case model.Measure(word, bets):
                chosen = self._bets(bets)
                if word == "count":
                    return lambda turn: ONE * sum(bet.name in turn.table.bets for bet in chosen(turn))
                if word == "stake":
                    return lambda turn: sum(turn.table.bets.get(bet.name, 0) for bet in chosen(turn))
                return lambda turn: ONE * sum(turn.wins.get(bet.name, 0) for bet in chosen(turn))
            case "hand":
                return lambda turn: turn.table.hand * ONE
            case _:
                amount = _TRACKED[value]
                return lambda turn: amount(turn.money).read()

    def _amount(self, amount: model.Amount | None) -> AmountFunction:
        if amount is None:
            return lambda turn, bet: turn.table.bets[bet.name]
        rungs = [self._rung(rung) for rung in amount.rungs]
        if amount.by is None:
            return rungs[0]
        index = self._value(amount.by)
        return lambda turn, bet: rungs[max(0, min(index(turn) // ONE, len(rungs) - 1))](turn, bet)

    def _rung(self, rung: model.Rung) -> AmountFunction:
        multiples = self._multiples
        match rung:
            case model.Number(times, "x"):
                return lambda turn, bet: turn.table.bets.get(bet.flat or "", 0) * times // ONE
            case model.Number(_, of):
                cents = self.number_value(rung)
                return lambda turn, bet: round_up(cents, multiples[bet.name]) if of else cents
            case "max":
                return lambda turn, bet: _limit(turn.table, bet)
            case "win":
                return lambda turn, bet: turn.last.won.get(bet.name, 0)
            case _:
                return lambda turn, bet: (
                    round_up(turn.last.won.get(bet.name, 0), 2 * max(multiples[bet.name], DOLLAR)) // 2
                )

    def _action(self, action: model.Action) -> ActionFunction:
        match action:
            case model.BetAction():
                return self._bet_action(action)
            case model.TakeAction() | model.CallAction():
                return self._take_or_call(action)
            case model.MoveAction():
                return self._move(action)
            case model.CounterAction():
                return self._counter_action(action)
            case model.LeaveAction():
                return leave

    def _bet_action(self, action: model.BetAction) -> ActionFunction:
        chosen, amount = self._bets(action.bets), self._amount(action.amount)

        def keep(turn: Turn) -> None:
            for bet in chosen(turn):
                if bet.name not in turn.table.bets and _is_open(turn.table, bet):
                    _set_stake(turn, bet, amount(turn, bet))

        def make(turn: Turn) -> None:
            for bet in chosen(turn):
                _set_stake(turn, bet, amount(turn, bet))

        def press(turn: Turn) -> None:
            for bet in chosen(turn):
                if stake := turn.table.bets.get(bet.name):
                    _set_stake(turn, bet, stake + amount(turn, bet))

        return {"keep": keep, "make": make, "press": press}[action.verb]

    def _take_or_call(self, action: model.TakeAction | model.CallAction) -> ActionFunction:
        chosen = self._bets(action.bets)

        def take_or_call(turn: Turn) -> None:
            for bet in chosen(turn):
                if bet.name not in turn.table.bets:
                    continue
                if isinstance(action, model.TakeAction):
                    turn.attempt(TakeDown(bet.name))
                elif turn.table.calls.get(bet.name, "auto") != action.working:
                    turn.attempt(Call(bet.name, action.working))

        return take_or_call

    def _move(self, action: model.MoveAction) -> ActionFunction:
        sources, targets = self._bets(action.source), self._bets(action.target)

        def move(turn: Turn) -> None:
            table = turn.table
            for source, target in zip(sources(turn), targets(turn), strict=False):
                if source.name in table.bets and source is not target and _is_open(table, target):
                    there = table.bets.get(target.name, 0)
                    stake = there + round_up(table.bets[source.name], self._multiples[target.name])
                    more = min(stake, _limit(table, target)) - there
                    turn.attempt(TakeDown(source.name), Stake(target.name, more))

        return move

    def _counter_action(self, action: model.CounterAction) -> ActionFunction:
        index = self.system.counters.index(action.counter)

        def count(turn: Turn) -> None:
            counters = list(turn.counters)
            counters[index] = action.number + (counters[index] if action.adds else 0)
            turn.counters = tuple(counters)
            turn.acted |= 1 << turn.line

        return count


def rolled(test: model.Rolled, dice: tuple[int, int]) -> bool:
    """Whether a throw is what a `rolled` asks for."""
    return total(dice) in test.totals and (dice[0] == dice[1] or not test.hard)


def leave(turn: Turn) -> None:
    """Start leaving: take down every bet that can come down and is not played out."""
    turn.leaving = True
    turn.acted |= 1 << turn.line
    for name in turn.table.bets:
        if turn.table.house.bets[name].kind not in PLAYED_OUT:
            turn.attempt(TakeDown(name))


def _limit(table: Table, bet: Bet) -> int:
    if bet.flat:
        return table.odds_limit(bet)
    return LIMIT if table.house.classic else table.house.maximum


def _is_open(table: Table, bet: Bet) -> bool:
    """Whether a system may add to a bet. It never makes a put bet, which skips the come-out roll."""
    if bet.flat:
        return bet.flat in table.bets and table.is_now(bet.opens)
    if (bet.kind is BetKind.PASS and table.point) or (bet.kind is BetKind.COME and bet.number):
        return False
    return table.is_now(bet.opens)


def _set_stake(turn: Turn, bet: Bet, wanted: int) -> None:
    table = turn.table
    change = min(wanted, _limit(table, bet)) - table.bets.get(bet.name, 0)
    if change < 0:
        turn.attempt(TakeDown(bet.name, -change if wanted else None))
    elif change and _is_open(table, bet):
        turn.attempt(Stake(bet.name, change))
