"""Running a system's rules at one table. Each rule is compiled to a function once, and run every turn."""

import operator
from collections.abc import Callable

from game.rules.bets import Bet, BetKind
from game.rules.dice import total
from game.rules.house import House
from game.rules.moves import Call, Stake, TakeDown
from game.rules.table import Table
from game.systems import model
from game.systems.engine.turn import LastRoll, Memory, TrackedAmount, TrackedMoney, Turn
from game.systems.engine.values import Values, calculate, is_linear, limit_of, reads_money
from game.systems.groups import PLAYED_OUT, offered, round_up
from game.systems.model import HISTORY_WORDS, MOST_IN_A_LIST

TestFunction = Callable[[Turn], bool]
ActionFunction = Callable[[Turn], None]

_TRACKED: dict[model.Value, Callable[[TrackedMoney], TrackedAmount]] = {
    word: operator.attrgetter(word.replace("-", "_")) for word in ("profit", "hand-profit", "drawdown")
}
_CROSSED_OFF = {"first": slice(1, None), "last": slice(-1), "ends": slice(1, -1)}
"""What is left of a list."""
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
    "point on": lambda turn: turn.table.shared.point is not None,
    "point off": lambda turn: turn.table.shared.point is None,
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
        self.start = Memory((0,) * len(system.counters), tuple(numbers for _, numbers in system.lists))
        self.values = Values(system, house, self.unit)
        self.words = {value for line in system.rules for value in line.values() if isinstance(value, str)}
        """The values such as `profit` and `last-roll` that some rule reads."""
        self.asks_about_history = not self.words.isdisjoint({"hand-profit", "drawdown", "peak"})
        """Whether a rule reads money in a way that a range of the profit alone cannot stand for."""
        self._lines = [self._line(line) for line in system.rules]
        self._keeps_history = not (self.words - {"hand"}).isdisjoint(HISTORY_WORDS)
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
        return offered(self.house, line.names_in(bets))

    def remember(self, memory: Memory, last: LastRoll) -> Memory:
        """Return the memory after a roll. A seven-out resets the counts of wins."""
        counters, lists, history, wins, leaving = memory
        if self._keeps_history:
            history = history.after(last)
        if last.seven_out:
            wins = {}
        else:
            for name in last.won:
                if name in self.bets_with_counted_wins:
                    wins = {**wins, name: wins.get(name, 0) + 1}
        if wins is memory.wins and history is memory.history:
            return memory
        return Memory(counters, lists, history, wins, leaving)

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

        if not line.uses_it():
            return once
        subjects = [(self.values.bets(each.bets, decided=True), each.won) for each in line.subjects()]

        def for_each(turn: Turn) -> None:
            seen = []
            for candidates, won in subjects:
                if decided := turn.last.won if won else turn.last.lost:
                    for bet in candidates(turn):
                        if bet.name in decided and bet.name not in seen and not turn.leaving:
                            seen.append(bet.name)
                            turn.it = (bet,)
                            once(turn)

        return for_each

    def _test(self, test: model.Test) -> TestFunction:
        match test:
            case model.TableEvent(words):
                return _TABLE_EVENTS[words]
            case model.PointIs(numbers):
                return lambda turn: turn.table.point in numbers
            case model.Rolled():
                return lambda turn: turn.last.dice is not None and rolled(test, turn.last.dice)
            case model.Decided(bets, won):
                chosen = self.values.bets(bets, decided=True)

                def decided(turn: Turn) -> bool:
                    if names := turn.last.won if won else turn.last.lost:
                        for bet in chosen(turn):
                            if bet.name in names:
                                return True
                    return False

                return decided
            case model.Comparison(left, sign, right):
                return self._comparison(left, sign, right)
            case model.ConditionGroup(conditions, either):
                tests = [(self._test(condition.test), condition.wanted) for condition in conditions]
                join = any if either else all
                return lambda turn: join(test(turn) is wanted for test, wanted in tests)

    def _comparison(self, left: model.Value, sign: str, right: model.Value) -> TestFunction:
        """Money is compared through `TrackedMoney`, so that the answer can be cached for other balances."""
        if right in _TRACKED and not reads_money(left):
            left, sign, right = right, _MIRRORED.get(sign, sign), left
        first, second, compare = self.values.value(left), self.values.value(right), _SIGNS[sign]
        if left in _TRACKED and not reads_money(right):
            amount, asks = _TRACKED[left], _TRACKED_SIGNS[sign]
            return lambda turn: asks(amount(turn.money), second(turn))
        if (reads_money(left) or reads_money(right)) and is_linear(left) and is_linear(right):
            self.asks_about_history = True
            sides = self.values.of_money(left), self.values.of_money(right)

            def ask(turn: Turn) -> bool:
                one, other = sides[0](turn), sides[1](turn)
                return turn.money.ask(
                    lambda profit, hand, drawdown: compare(
                        one(profit, hand, drawdown), other(profit, hand, drawdown)
                    )
                )

            return ask
        return lambda turn: compare(first(turn), second(turn))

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
            case model.ListAction():
                return self._list_action(action)
            case model.LeaveAction():
                return leave

    def _bet_action(self, action: model.BetAction) -> ActionFunction:
        chosen, amount = self.values.bets(action.bets), self.values.amount(action)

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

        return {"keep": keep, "make": make, "press": press, "power-press": press}[action.verb]

    def _take_or_call(self, action: model.TakeAction | model.CallAction) -> ActionFunction:
        chosen = self.values.bets(action.bets)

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
        sources, targets = self.values.bets(action.source), self.values.bets(action.target)

        def move(turn: Turn) -> None:
            table = turn.table
            for source, target in zip(sources(turn), targets(turn), strict=False):
                if source.name in table.bets and source is not target and _is_open(table, target):
                    there = table.bets.get(target.name, 0)
                    stake = there + round_up(table.bets[source.name], self.values.multiples[target.name])
                    more = min(stake, limit_of(table, target)) - there
                    turn.attempt(TakeDown(source.name), Stake(target.name, more))

        return move

    def _counter_action(self, action: model.CounterAction) -> ActionFunction:
        index, value = self.system.counters.index(action.counter), self.values.value(action.value)

        def count(turn: Turn) -> None:
            counters = list(turn.counters)
            counters[index] = calculate(turn, counters[index] if action.adds else 0, "+", value(turn))
            turn.counters = tuple(counters)
            turn.acted |= 1 << turn.line

        return count

    def _list_action(self, action: model.ListAction) -> ActionFunction:
        index = self.values.list_index(action.name)
        value = self.values.value(action.value) if action.value else None

        def change(turn: Turn) -> None:
            lists = list(turn.lists)
            if action.word == "reset":
                lists[index] = self.start.lists[index]
            elif value is None:
                lists[index] = lists[index][_CROSSED_OFF[action.word]]
            elif len(lists[index]) < MOST_IN_A_LIST:
                lists[index] += (value(turn),)
            else:
                turn.capped |= 1 << turn.line
            turn.lists = tuple(lists)
            turn.acted |= 1 << turn.line

        return change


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


def _is_open(table: Table, bet: Bet) -> bool:
    """Whether a system may add to a bet. It never makes a put bet, which skips the come-out roll."""
    if bet.flat:
        return bet.flat in table.bets and table.is_now(bet.opens)
    if (bet.kind is BetKind.PASS and table.point) or (bet.kind is BetKind.COME and bet.number):
        return False
    return table.is_now(bet.opens)


def _set_stake(turn: Turn, bet: Bet, wanted: int) -> None:
    table = turn.table
    change = min(wanted, limit_of(table, bet)) - table.bets.get(bet.name, 0)
    if change < 0:
        turn.attempt(TakeDown(bet.name, -change if wanted else None))
    elif change and _is_open(table, bet):
        turn.attempt(Stake(bet.name, change))
