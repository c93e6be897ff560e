"""The fast path: the rules engine computes each transition (a state and a throw) once, and it is cached.

Money is not part of a state. A cached transition records the range of money over which the system's
comparisons, and which bets it can afford, come out the same. Outside that range another one is computed.
"""

from collections.abc import Hashable, Sequence
from itertools import islice, pairwise
from operator import length_hint

from game.rules.payout import settle
from game.rules.table import Table
from game.systems.engine.dice import HandFinder, throws
from game.systems.engine.expected_loss import ExpectedLoss
from game.systems.engine.interpreter import Interpreter
from game.systems.engine.mirror import image, is_symmetric, swap_to_cache
from game.systems.engine.state_key import StateKeyBuilder
from game.systems.engine.turn import UNLIMITED, LastRoll, Memory, TrackedAmount, TrackedMoney, Turn, last_roll
from game.systems.model import System
from game.systems.visit import Visit, VisitResult

CACHE_LIMIT = 200_000
"""The most entries in a cache. A state or a transition is one entry, or several if it is large."""
_NUMBERS_IN_AN_ENTRY = 7
MANY_STATES = 2_000
"""From this many states it pays to leave out the point's number, and to share mirror images."""
_MOST_VARIANTS = 24
_SPARE_THROWS = 96
_SMALL_INT = 2**30 - 1
"""Python compares numbers up to this much faster than larger ones."""
_ANY_HISTORY = (TrackedAmount(0).low, TrackedAmount(0).high) * 2


class _State:
    """The table and the system's memory, with the bets made and the dice about to roll."""

    __slots__ = ("cached", "memory", "table", "transitions")

    def __init__(self, table: Table, memory: Memory, transitions: list["_Transition"], cached: bool) -> None:
        self.table, self.memory, self.cached = table, memory, cached
        self.transitions = transitions
        """The first cached transition for each kind of throw; then the same again for a visit's last roll."""


class _Transition:
    """A roll and the system's turn after it. The ranges apply to the money after the roll."""

    __slots__ = (
        *("after", "alternative", "answers", "broke", "ceiling", "ends", "expected_loss", "floor", "high"),
        *("history", "low", "most_balance", "need", "net", "ordinary", "rule_bits", "seven_out", "swap"),
    )
    after: _State
    alternative: "_Transition | None"
    """The next cached transition for the same state and throw, at other amounts of money."""

    def __init__(self, net: int, seven_out: bool, money: TrackedMoney) -> None:
        self.net, self.seven_out = net, seven_out
        self.low, self.high = money.profit.low, money.profit.high
        self.need, self.most_balance = max(0, money.balance.low), money.balance.high
        hand, drawdown = money.hand_profit, money.drawdown
        history = hand.low, hand.high, drawdown.low, drawdown.high
        self.history = history if money.answers or history != _ANY_HISTORY else None
        """The lowest and highest hand's profit, and drawdown; None if no rule asked about either."""
        self.answers = money.answers
        self.swap = 0
        """The pairs of numbers to swap in the throws to come, because `after` is a mirror image."""
        self.expected_loss = self.rule_bits = 0
        self.ends = self.broke = False
        self.ordinary = False
        """Whether the game goes on and every bet was afforded, which is all that the inner loop handles."""
        self.floor, self.ceiling = _SMALL_INT, -_SMALL_INT
        """The profits at which the inner loop can use this transition; none unless it is ordinary."""
        self.alternative = None

    def fits_history(self, profit: int, hand_start: int, peak: int) -> bool:
        """Whether the system's questions about the hand's profit and the peak come out as they did."""
        hand_low, hand_high, low, high = self.history or _ANY_HISTORY
        hand_profit = 0 if self.seven_out else profit - hand_start
        drawdown = peak - profit if peak > profit else 0
        for test, answer in self.answers:
            if test(profit, hand_profit, drawdown) is not answer:
                return False
        return hand_low <= hand_profit <= hand_high and low <= drawdown <= high


_NOT_CACHED = _Transition(0, False, TrackedMoney(0, 0, 0, 0))


class FastPlayer:
    """Plays many games of one system, with exactly the results of `Autoplay`."""

    def __init__(
        self, system: System, visit: Visit, cache_limit: int = CACHE_LIMIT, many_states: int = MANY_STATES
    ) -> None:
        table = visit.sit_down()
        self.cached = 0
        self.most_at_risk = 0
        """The most that the system has asked to have on the table at once, in any visit so far."""
        self._visit, self._bankroll, self._cache_limit = visit, table.balance, cache_limit
        self._empty = table._replace(balance=UNLIMITED)
        self._interpreter = Interpreter(visit.with_stops(system), table.house, visit.unit)
        self._state_key, self._expected_loss = StateKeyBuilder(self._interpreter), ExpectedLoss(table.house)
        self._hands = HandFinder(table.house)
        self._mirrors = False
        can_merge = is_symmetric(self._interpreter) or not self._state_key.reads_point_number
        self._merges_states_at = many_states if can_merge else UNLIMITED
        self._states: dict[Hashable, _State] = {}
        self._openings: dict[int, _Transition] = {}
        self._rule_count = len(self._interpreter.system.rules) + 1
        self._tracks_history = self._interpreter.asks_about_history

    def play(self, seed: str, game: int, chart_rolls: Sequence[int] = ()) -> tuple[VisitResult, int]:
        """Play one visit. Also return the smallest bankroll that would have afforded all its bets."""
        if len(self._states) >= self._merges_states_at:
            self.clear_cache()
            self._state_key = StateKeyBuilder(self._interpreter, not self._state_key.reads_point_number)
            self._mirrors, self._merges_states_at = is_symmetric(self._interpreter), UNLIMITED
        size = self._visit.usual_rolls * 33 // 32 + _SPARE_THROWS
        while True:
            stream = throws(seed, game, size)
            shooters = self._visit.shooters
            length = self._hands.rolls_of(stream, shooters) if shooters else self._visit.rolls
            if length < len(stream):
                kinds = self._state_key.kinds_of(stream)
                kinds[length - 1] += self._state_key.kinds
                result, need = self._walk(kinds.copy(), UNLIMITED, chart_rolls)
                if result and need > self._bankroll:
                    result, _ = self._walk(kinds, self._bankroll, chart_rolls)
                if result:
                    return result, need
            size *= 2

    def clear_cache(self) -> None:
        """Free the cache now. States and transitions form reference cycles, which this breaks."""
        for state in self._states.values():
            state.transitions.clear()
        self._states.clear()
        self._openings.clear()
        self.cached = 0

    def _walk(
        self, kinds: bytearray, bankroll: int, chart_rolls: Sequence[int]
    ) -> tuple[VisitResult | None, int]:
        """Follow the throws through the cache. The result is None if they ran out before the visit ended."""
        step = self._opening(bankroll)
        state, expected_loss, rule_bits = step.after, step.expected_loss, step.rule_bits
        need = max(step.need, self._empty.house.smallest_bet)
        profit = hand_start = peak = swap = 0
        tracks_history, path, remaining = self._tracks_history, [], iter(kinds)
        swapped_kinds, has_more_to_do = self._state_key.swapped_kinds, tracks_history or self._mirrors
        for start, stop in pairwise((0, *chart_rolls, len(kinds))):
            if not step.ends:
                for kind in islice(remaining, max(0, stop - start)) if chart_rolls else remaining:
                    step = state.transitions[kind]
                    now = profit + step.net
                    if (
                        now < step.floor
                        or now > step.ceiling
                        or (tracks_history and not step.fits_history(now, hand_start, peak))
                        or (step.need - now > need and (need := step.need - now) > bankroll)
                    ):
                        step = self._find(state, kind, bankroll, profit, hand_start, peak)
                        if swap and step.most_balance < UNLIMITED:
                            # A short rail goes to the lower numbers first, so the mirror is undone.
                            kinds[:], kind = kinds.translate(swapped_kinds(swap)), swapped_kinds(swap)[kind]
                            state, swap = self._state(*self._image(state.table, state.memory, swap)), 0
                            step = self._find(state, kind, bankroll, profit, hand_start, peak)
                        now = profit + step.net
                        need = min(max(need, step.need - now), bankroll)
                        if step.ends:
                            profit, expected_loss, rule_bits = (
                                now,
                                expected_loss + step.expected_loss,
                                rule_bits | step.rule_bits,
                            )
                            break
                    profit, state = now, step.after
                    expected_loss += step.expected_loss
                    rule_bits |= step.rule_bits
                    if has_more_to_do:
                        if step.swap:
                            kinds[:] = kinds.translate(swapped_kinds(step.swap))
                            swap ^= step.swap
                        if step.seven_out:
                            hand_start = now
                        if now > peak:
                            peak = now
            path.append(profit)
        if not step.ends:
            return None, need
        rule_bits, matched = divmod(rule_bits, 1 << self._rule_count)
        capped, acted = divmod(rule_bits, 1 << self._rule_count)
        rolls = len(kinds) - length_hint(remaining)
        return VisitResult(profit, rolls, step.broke, expected_loss, matched, acted, path[:-1], capped), need

    def _find(
        self, state: _State, kind: int, bankroll: int, before: int, hand_start: int, peak: int
    ) -> _Transition:
        """Return the transition for this money, computing and caching it if there is none."""
        first = state.transitions[kind]
        step: _Transition | None = None if first is _NOT_CACHED else first
        variants, profit = 0, before + first.net
        while step:
            if (
                step.need <= bankroll + profit <= step.most_balance
                and step.low <= profit <= step.high
                and (not step.history or step.fits_history(profit, hand_start, peak))
            ):
                return step
            step, variants = step.alternative, variants + 1
        step = self._compute(state, kind, bankroll, before, hand_start, peak)
        has_room = self.cached < self._cache_limit and variants < _MOST_VARIANTS
        if has_room and state.cached:
            self.cached += 1 + 2 * len(step.answers)
            if first is _NOT_CACHED:
                state.transitions[kind] = step
            elif first.ordinary or not step.ordinary:
                step.alternative, first.alternative = first.alternative, step
            else:
                step.alternative, state.transitions[kind] = first, step
        return step

    def _compute(
        self, state: _State, kind: int, bankroll: int, before: int, hand_start: int, peak: int
    ) -> _Transition:
        time_up, throw = divmod(kind, self._state_key.kinds)
        roll = settle(state.table, self._state_key.result(state.table.shared, throw))
        last, table = last_roll(roll), roll.after
        net = last.net
        profit = before + net
        hand_profit = 0 if last.seven_out else profit - hand_start
        money = TrackedMoney(bankroll + profit, profit, hand_profit, max(0, peak - profit))
        if table.bets or money.balance.at_least(table.house.smallest_bet):
            memory = self._interpreter.remember(state.memory, last)
            turn = self._interpreter.take_turn(table, memory, last, money, bool(time_up))
            step = self._transition(table, turn, net, self._mirrors)
        else:
            step = _Transition(net, last.seven_out, money)
            step.ends = step.broke = True
        step.expected_loss += self._expected_loss.of_roll(roll)
        return step

    def _opening(self, bankroll: int) -> _Transition:
        """Return the system's turn before the first roll, as a transition."""
        if bankroll not in self._openings:
            turn = self._interpreter.take_turn(
                self._empty, self._interpreter.start, LastRoll(), TrackedMoney(bankroll, 0, 0, 0)
            )
            self._openings[bankroll] = self._transition(self._empty, turn, 0)
        return self._openings[bankroll]

    def _transition(self, before: Table, turn: Turn, net: int, mirrors: bool = False) -> _Transition:
        step = _Transition(net, turn.last.seven_out, turn.money)
        step.expected_loss = self._expected_loss.of_betting(before, turn.table)
        step.rule_bits = (turn.capped << self._rule_count | turn.acted) << self._rule_count | turn.matched
        step.ends, step.broke = turn.ends, turn.broke
        step.ordinary = not (step.ends or turn.short)
        if step.ordinary:
            step.floor, step.ceiling = max(step.low, -_SMALL_INT), min(step.high, _SMALL_INT)
        table, memory = turn.table, turn.memory
        if mirrors and (swap := swap_to_cache(table, memory, not self._state_key.without_point)):
            step.swap = swap
            table, memory = self._image(table, memory, swap)
        step.after = self._state(table, memory)
        return step

    def _image(self, table: Table, memory: Memory, swap: int) -> tuple[Table, Memory]:
        return image(table, memory, swap, not self._state_key.without_point)

    def _state(self, table: Table, memory: Memory) -> _State:
        """Return the cached state that plays as this one does, or make one."""
        key = self._state_key.key(table, memory)
        state = self._states.get(key)
        if state is None:
            cached = self.cached < self._cache_limit
            state = _State(table, memory, [_NOT_CACHED] * (2 * self._state_key.kinds), cached)
            self.most_at_risk = max(self.most_at_risk, sum(table.bets.values()))
            if cached:
                self._states[key] = state
                self.cached += 1 + (len(table.bets) + sum(map(len, memory.lists))) // _NUMBERS_IN_AN_ENTRY
        return state
