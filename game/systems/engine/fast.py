"""The fast path: each state and throw is worked out once by the real engine, and then looked up.

A kept step holds for the sums of money at which its comparisons and its bets' affordability come out the
same. Outside them another is worked out, and kept beside it.
"""

from collections.abc import Hashable, Sequence
from itertools import islice, pairwise
from operator import length_hint

from game.rules.apply import apply
from game.rules.moves import Roll
from game.rules.table import Table
from game.systems.engine.dice import Shooters, throws
from game.systems.engine.expected_loss import ExpectedLoss
from game.systems.engine.program import Program
from game.systems.engine.state_key import StateKey
from game.systems.engine.turn import BOUNDLESS, LastRoll, Memory, MoneyView, Turn, last_roll
from game.systems.model import System
from game.systems.visit import Visit, VisitResult

MOST_STEPS = 100_000
_MOST_VARIANTS = 24
_SPARE_THROWS = 96
_SMALL = 2**30 - 1
"""Python compares numbers up to this much faster than larger ones."""


class _State:
    """The table and the system's memory, with the bets made and the dice about to roll."""

    __slots__ = ("kept", "memory", "steps", "table")

    def __init__(self, table: Table, memory: Memory, steps: list["_Step"], kept: bool) -> None:
        self.table, self.memory, self.kept = table, memory, kept
        self.steps = steps
        """For each kind of throw, a chain of steps; then the same again for a visit's last roll."""


class _Step:
    """A roll and the reading after it. The ranges are those of the money after the roll."""

    __slots__ = (
        *("after", "broke", "ceiling", "drawdown", "ends", "fired", "floor", "hand_profit", "high", "low"),
        *("need", "net", "other", "plain", "seven_out", "short_of", "toll"),
    )
    after: _State
    other: "_Step | None"
    """Another step for the same state and throw, at other sums of money."""

    def __init__(self, net: int, seven_out: bool, purse: MoneyView, watchful: bool) -> None:
        self.net, self.seven_out = net, seven_out
        self.low, self.high = purse.profit.low, purse.profit.high
        self.need, self.short_of = max(0, purse.balance.low), purse.balance.high
        self.hand_profit = range(purse.hand_profit.low, purse.hand_profit.high + 1) if watchful else _ANY
        self.drawdown = range(purse.drawdown.low, purse.drawdown.high + 1) if watchful else _ANY
        self.toll = self.fired = 0
        self.ends = self.broke = False
        self.plain = False
        """Whether the game goes on and every bet was afforded, which is all that the inner loop handles."""
        self.floor, self.ceiling = _SMALL, -_SMALL
        """The profits that the inner loop may take on trust: none unless the step is plain."""
        self.other = None


_ANY = range(-BOUNDLESS, BOUNDLESS)
_UNSEEN = _Step(0, False, MoneyView(0, 0, 0, 0), False)


class FastPlayer:
    """Plays many games of one system, with exactly the results of `Autoplay`."""

    def __init__(self, system: System, visit: Visit, most_steps: int = MOST_STEPS) -> None:
        table = visit.sit_down()
        self.kept = 0
        self._visit, self._bankroll, self._most_steps = visit, table.balance, most_steps
        self._empty = table._replace(balance=BOUNDLESS)
        self._program = Program(visit.bound(system), table.house, visit.unit)
        self._likeness, self._toll = StateKey(self._program), ExpectedLoss(table.house)
        self._shooters = Shooters(table.house)
        self._rolls = [Roll(dice) for dice in self._likeness.throws]
        self._states: dict[Hashable, _State] = {}
        self._openings: dict[int, _Step] = {}
        self._line_bits = len(self._program.system.lines) + 1
        values = {value for line in self._program.system.lines for value in line.values()}
        self._watchful = not values.isdisjoint({"hand-profit", "drawdown"})

    def play(self, seed: str, game: int, marks: Sequence[int] = ()) -> tuple[VisitResult, int]:
        """Play a game. Also return the least bankroll with which no bet of it would have been missed."""
        size = self._visit.usual_rolls * 33 // 32 + _SPARE_THROWS
        while True:
            stream = throws(seed, game, size)
            shooters = self._visit.shooters
            length = self._shooters.rolls_of(stream, shooters) if shooters else self._visit.rolls
            if length < len(stream):
                kinds = bytearray(stream.translate(self._likeness.kinds))
                kinds[length - 1] += len(self._rolls)
                night, need = self._walk(kinds, BOUNDLESS, marks)
                if night and need > self._bankroll:
                    night, _ = self._walk(kinds, self._bankroll, marks)
                if night:
                    return night, need
            size *= 2

    def forget(self) -> None:
        """Free the kept steps at once: they refer to one another in circles."""
        for state in self._states.values():
            state.steps.clear()
        self._states.clear()
        self._openings.clear()
        self.kept = 0

    def _walk(self, kinds: bytearray, bankroll: int, marks: Sequence[int]) -> tuple[VisitResult | None, int]:
        """Follow the throws through the kept steps. The night is None if the throws ran out."""
        step = self._opening(bankroll)
        state, toll, fired = step.after, step.toll, step.fired
        need = max(step.need, self._empty.house.smallest_bet)
        profit = hand_start = peak = 0
        watchful, path, unthrown = self._watchful, [], iter(kinds)
        for start, stop in pairwise((0, *marks, len(kinds))):
            if not step.ends:
                for kind in islice(unthrown, max(0, stop - start)) if marks else unthrown:
                    step = state.steps[kind]
                    now = profit + step.net
                    if (
                        now < step.floor
                        or now > step.ceiling
                        or step.need - now > need
                        or (
                            watchful
                            and not (
                                (0 if step.seven_out else now - hand_start) in step.hand_profit
                                and (peak - now if peak > now else 0) in step.drawdown
                            )
                        )
                    ):
                        step = self._find(state, kind, bankroll, profit, hand_start, peak)
                        now = profit + step.net
                        need = max(need, step.need - now)
                        if step.ends:
                            profit, toll, fired = now, toll + step.toll, fired | step.fired
                            break
                    profit, state = now, step.after
                    toll += step.toll
                    fired |= step.fired
                    if watchful:
                        if step.seven_out:
                            hand_start = now
                        if now > peak:
                            peak = now
            path.append(profit)
        if not step.ends:
            return None, need
        acted, held = divmod(fired, 1 << self._line_bits)
        rolls = len(kinds) - length_hint(unthrown)
        return VisitResult(profit, rolls, step.broke, toll, held, acted, path[:-1]), need

    def _find(
        self, state: _State, kind: int, bankroll: int, before: int, hand_start: int, peak: int
    ) -> _Step:
        """The step for this money: a kept one, or else one worked out."""
        first = state.steps[kind]
        step: _Step | None = None if first is _UNSEEN else first
        variants, profit = 0, before + first.net
        while step:
            if (
                step.need <= bankroll + profit <= step.short_of
                and step.low <= profit <= step.high
                and (0 if step.seven_out else profit - hand_start) in step.hand_profit
                and max(0, peak - profit) in step.drawdown
            ):
                return step
            step, variants = step.other, variants + 1
        step = self._work_out(state, kind, bankroll, before, hand_start, peak)
        has_room = self.kept < self._most_steps and variants < _MOST_VARIANTS
        if has_room and state.kept:
            self.kept += 1
            if first is _UNSEEN:
                state.steps[kind] = step
            elif first.plain or not step.plain:
                step.other, first.other = first.other, step
            else:
                step.other, state.steps[kind] = first, step
        return step

    def _work_out(
        self, state: _State, kind: int, bankroll: int, before: int, hand_start: int, peak: int
    ) -> _Step:
        time_up, throw = divmod(kind, len(self._rolls))
        roll = apply(state.table, self._rolls[throw])
        last, table, net = last_roll(roll), roll.after, roll.net
        profit = before + net
        hand_profit = 0 if last.seven_out else profit - hand_start
        purse = MoneyView(bankroll + profit, profit, hand_profit, max(0, peak - profit))
        if table.bets or purse.balance.reaches(table.house.smallest_bet):
            memory = self._program.remember(state.memory, last)
            turn = self._program.read(table, memory, last, purse, bool(time_up))
            step = self._step(table, turn, net)
        else:
            step = _Step(net, last.seven_out, purse, self._watchful)
            step.ends = step.broke = True
        step.toll += self._toll.of_roll(roll)
        return step

    def _opening(self, bankroll: int) -> _Step:
        """The reading before the first roll."""
        if bankroll not in self._openings:
            turn = self._program.read(
                self._empty, self._program.start, LastRoll(), MoneyView(bankroll, 0, 0, 0)
            )
            self._openings[bankroll] = self._step(self._empty, turn, 0)
        return self._openings[bankroll]

    def _step(self, before: Table, turn: Turn, net: int) -> _Step:
        step = _Step(net, turn.last.seven_out, turn.purse, self._watchful)
        step.toll = self._toll.of_betting(before, turn.table)
        step.fired = turn.acted << self._line_bits | turn.held
        step.ends, step.broke = turn.ends, turn.broke
        step.plain = not (step.ends or turn.short)
        if step.plain:
            step.floor, step.ceiling = max(step.low, -_SMALL), min(step.high, _SMALL)
        memory = turn.memory
        key = self._likeness.key(turn.table, memory)
        state = self._states.get(key)
        if state is None:
            kept = self.kept < self._most_steps
            state = _State(turn.table, memory, [_UNSEEN] * (2 * len(self._rolls)), kept)
            if kept:
                self._states[key] = state
                self.kept += 1
        step.after = state
        return step
