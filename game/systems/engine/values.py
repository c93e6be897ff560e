"""Compiling the lists of bets, the values and the amounts of a system's rules into functions of a turn."""

import operator
from collections.abc import Callable
from functools import cache

from game.modes.casino.dealer_calls import press_unit
from game.rules.bets import Bet
from game.rules.house import House
from game.rules.money import DOLLAR, LIMIT
from game.rules.table import Table
from game.systems import model
from game.systems.engine.turn import Turn
from game.systems.groups import ON_THE_POINT, multiple, offered, round_up, split_total
from game.systems.model import IT, LARGEST_VALUE, MONEY_WORDS, ONE, terms_of

BetsFunction = Callable[[Turn], tuple[Bet, ...]]
ValueFunction = Callable[[Turn], int]
AmountFunction = Callable[[Turn, Bet], int]
MoneyFunction = Callable[[int, int, int], int]
"""A value as a function of the profit, the hand's profit and the drawdown."""

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda left, right: left * right // ONE,
    "/": lambda left, right: left * ONE // right,
}
_WORDS: dict[str, ValueFunction] = {
    "profit": lambda turn: turn.money.profit.read(),
    "hand-profit": lambda turn: turn.money.hand_profit.read(),
    "drawdown": lambda turn: turn.money.drawdown.read(),
    "peak": lambda turn: turn.money.profit.read() + turn.money.drawdown.read(),
    "hand": lambda turn: turn.table.hand * ONE,
    "points-made": lambda turn: turn.history.points_made * ONE,
    "last-result": lambda turn: turn.history.last_result,
    "last-roll": lambda turn: turn.history.last_roll * ONE,
    "roll-before": lambda turn: turn.history.roll_before * ONE,
}
_MONEY_WORDS: dict[str, MoneyFunction] = {
    "profit": lambda profit, hand_profit, drawdown: profit,
    "hand-profit": lambda profit, hand_profit, drawdown: hand_profit,
    "drawdown": lambda profit, hand_profit, drawdown: drawdown,
    "peak": lambda profit, hand_profit, drawdown: profit + drawdown,
}
_LIST_WORDS: dict[str, Callable[[tuple[int, ...]], int]] = {
    "first": lambda numbers: sum(numbers[:1]),
    "last": lambda numbers: sum(numbers[-1:]),
    "ends": lambda numbers: sum(numbers[:1]) + sum(numbers[1:][-1:]),
    "length": lambda numbers: len(numbers) * ONE,
}


class Values:
    """Compiles the parts of a system's rules that yield bets or numbers, for one table and one unit."""

    def __init__(self, system: model.System, house: House, unit: int) -> None:
        self._system, self._house, self._unit = system, house, unit
        self.multiples = {name: multiple(house, bet) for name, bet in house.bets.items()}
        """The proper multiple of each bet, by name."""

    def number(self, number: model.Number) -> int:
        """The value of a number or of so many units, in hundredths."""
        return number.hundredths * self._unit // ONE if number.of == "u" else number.hundredths

    def list_index(self, name: str) -> int:
        """The position of a list among the system's lists."""
        return [each for each, _ in self._system.lists].index(name)

    def bets(self, bets: model.Bets, decided: bool = False) -> BetsFunction:
        """Compile a list of bets. If they are `decided`, `lay-point` is on the point before the last roll."""
        if bets == model.Bets((IT,)):
            return lambda turn: turn.it

        @cache
        def named(it: str, point: int | None) -> tuple[Bet, ...]:
            names = (f"{ON_THE_POINT[name]}-{point}" if name in ON_THE_POINT else name for name in bets.names)
            return offered(self._house, (it if name == IT else name for name in names))

        def listed(turn: Turn) -> tuple[Bet, ...]:
            point = turn.last.point if decided else turn.table.point
            return named(turn.it[0].name if turn.it else "", point)

        def narrowed(turn: Turn) -> tuple[Bet, ...]:
            numbers = _numbers(turn.table, bets.numbers_of)
            return tuple([bet for bet in listed(turn) if (bet.number in numbers) is bets.only])

        fixed, is_fixed = named("", None), {IT, *ON_THE_POINT}.isdisjoint(bets.names)
        if bets.numbers_of == ("point",) and is_fixed:
            by_point = {
                point: tuple(bet for bet in fixed if (point is not None and bet.number == point) is bets.only)
                for point in (None, *self._house.numbers)
            }
            return lambda turn: by_point[turn.table.shared.point]
        if bets.numbers_of:
            return narrowed
        return (lambda turn: fixed) if is_fixed else listed

    def value(self, value: model.Value) -> ValueFunction:
        """Compile a value. It is in hundredths."""
        match value:
            case model.Number():
                constant = self.number(value)
                return lambda turn: constant
            case model.CounterRef(name):
                index = self._system.counters.index(name)
                return lambda turn: turn.counters[index]
            case model.ListValue(word, name):
                index, read = self.list_index(name), _LIST_WORDS[word]
                return lambda turn: read(turn.lists[index])
            case model.Measure(word, bets):
                chosen = self.bets(bets)
                if word == "count":
                    return lambda turn: ONE * sum([bet.name in turn.table.bets for bet in chosen(turn)])
                if word == "stake":
                    return lambda turn: sum([turn.table.bets.get(bet.name, 0) for bet in chosen(turn)])
                return lambda turn: ONE * sum([turn.wins.get(bet.name, 0) for bet in chosen(turn)])
            case model.Arithmetic(left, sign, right):
                first, second = self.value(left), self.value(right)
                return lambda turn: calculate(turn, first(turn), sign, second(turn))
            case _:
                return _WORDS[value]

    def of_money(self, value: model.Value) -> Callable[[Turn], MoneyFunction]:
        """Compile a value so that a turn fills in all of it but the money. It must be `is_linear`."""
        if not reads_money(value):
            read = self.value(value)
            return lambda turn: _constant(read(turn))
        if isinstance(value, str):
            return lambda turn: _MONEY_WORDS[value]
        assert isinstance(value, model.Arithmetic)
        left, right, operation = (
            self.of_money(value.left),
            self.of_money(value.right),
            _OPERATIONS[value.sign],
        )

        def fill_in(turn: Turn) -> MoneyFunction:
            first, second = left(turn), right(turn)
            return lambda *money: _capped(operation(first(*money), second(*money)))

        return fill_in

    def amount(self, action: model.BetAction) -> AmountFunction:
        """Compile what an action puts on a bet, or adds to it, in cents."""
        amount = action.amount
        if amount is None:
            return self._power_press if action.verb == "power-press" else _stake
        compile_rung = self._share if amount.split == "total" else self._each
        rungs = [compile_rung(rung, action.bets) for rung in amount.rungs]
        if amount.by is None:
            return rungs[0]
        index, top = self.value(amount.by), len(rungs) - 1
        return lambda turn, bet: rungs[max(0, min(index(turn) // ONE, top))](turn, bet)

    def _power_press(self, turn: Turn, bet: Bet) -> int:
        stake, win = turn.table.bets[bet.name], turn.last.won.get(bet.name)
        return round_up(stake + win, max(self.multiples[bet.name], DOLLAR)) - stake if win else 0

    def _each(self, rung: model.Value, _: model.Bets) -> AmountFunction:
        """Units, and whatever is calculated, are raised to a bet that the table takes."""
        cents, multiples, coin = self._term(rung), self.multiples, self._house.coin
        if isinstance(rung, model.Number) and rung.of == "u":
            stakes = {name: round_up(self.number(rung), size) for name, size in multiples.items()}
            return lambda turn, bet: stakes[bet.name]
        if rung in model.PER_BET_WORDS or (isinstance(rung, model.Number) and rung.of != "chip"):
            return cents
        return lambda turn, bet: round_up(max(0, cents(turn, bet)), max(multiples[bet.name], coin))

    def _share(self, rung: model.Value, bets: model.Bets) -> AmountFunction:
        total, chosen = self.value(rung), self.bets(bets)
        shares: dict[tuple[object, ...], dict[str, int]] = {}

        def share(turn: Turn, bet: Bet) -> int:
            among, cents, table = chosen(turn), max(0, total(turn)), turn.table
            covered = table.point if "pass" in table.bets else None
            key = cents, covered, *(each.name for each in among)
            if key not in shares:
                shares.clear()
                shares[key] = split_total(self._house, among, cents, covered)
            return shares[key].get(bet.name, 0)

        return share

    def _term(self, value: model.Value) -> AmountFunction:
        match value:
            case model.Arithmetic(left, sign, right):
                first, second = self._term(left), self._term(right)
                return lambda turn, bet: calculate(turn, first(turn, bet), sign, second(turn, bet))
            case model.Number(times, "x"):
                return lambda turn, bet: turn.table.bets.get(bet.flat or "", 0) * times // ONE
            case model.Number(times, "chip"):
                chips: dict[tuple[str, int | None], int] = {}

                def chip(turn: Turn, bet: Bet) -> int:
                    key = bet.name, turn.table.point
                    if key not in chips:
                        chips[key] = press_unit(turn.table, bet) * times // ONE
                    return chips[key]

                return chip
            case "max":
                return lambda turn, bet: limit_of(turn.table, bet)
            case "win":
                return lambda turn, bet: turn.last.won.get(bet.name, 0)
            case "half-win":
                return lambda turn, bet: (
                    round_up(turn.last.won.get(bet.name, 0), 2 * max(self.multiples[bet.name], DOLLAR)) // 2
                )
            case _:
                read = self.value(value)
                return lambda turn, bet: read(turn)


def calculate(turn: Turn, left: int, sign: str, right: int) -> int:
    """Apply a sign. Dividing by zero gives 0 and a result stops at LARGEST_VALUE; either marks the line."""
    if sign == "/" and not right:
        turn.capped |= 1 << turn.line
        return 0
    result = _OPERATIONS[sign](left, right)
    if abs(result) > LARGEST_VALUE:
        turn.capped |= 1 << turn.line
    return _capped(result)


def reads_money(value: model.Value) -> bool:
    """Whether a value depends on the player's balance."""
    return any(term in MONEY_WORDS for term in terms_of(value))


def is_linear(value: model.Value) -> bool:
    """Whether money is only added, subtracted, and multiplied or divided by plain numbers."""
    if not isinstance(value, model.Arithmetic) or not reads_money(value):
        return True
    factors = (value.right,) if value.sign == "/" else (value.left, value.right)
    scales = value.sign in "+-" or any(isinstance(each, model.Number) and each.hundredths for each in factors)
    return scales and is_linear(value.left) and is_linear(value.right)


def limit_of(table: Table, bet: Bet) -> int:
    """The most that a bet may be."""
    if bet.flat:
        return table.odds_limit(bet)
    return LIMIT if table.house.classic else table.house.maximum


def _capped(value: int) -> int:
    return value if abs(value) <= LARGEST_VALUE else LARGEST_VALUE if value > 0 else -LARGEST_VALUE


def _constant(value: int) -> MoneyFunction:
    return lambda profit, hand_profit, drawdown: value


def _stake(turn: Turn, bet: Bet) -> int:
    return turn.table.bets[bet.name]


def _numbers(table: Table, words: tuple[str, ...]) -> set[int]:
    """The numbers that `point`, `comes` and `dont-comes` stand for after `except` or `with`."""
    numbers = {table.point} if table.point and "point" in words else set()
    for word in words:
        if word != "point":
            numbers.update(number for number in table.house.numbers if f"{word[:-1]}-{number}" in table.bets)
    return numbers
