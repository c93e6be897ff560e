"""One player's game: the current table, the injected RNG, the undo history and the running counts."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.apply import apply
from game.rules.dice import Rng, roll_dice
from game.rules.house import house_for
from game.rules.legality import check
from game.rules.moves import BuyIn, Call, CashOut, Move, Roll, Stake, TakeDown, Working
from game.rules.refusal import Refusal, Refused
from game.rules.round import Verdict
from game.rules.table import Step, Table, sit_down

UNDOABLE = (Stake, TakeDown, Call)
_ANY_ROLL = Roll((1, 1))


class CrapsGame:
    """One game, from the first bankroll to cashing out or going broke. Amounts are cents.

    >>> import random
    >>> game = CrapsGame("fiver", random.Random(4))
    >>> _ = game.bet("pass", 2000)
    >>> game.roll().move.dice, game.table.point
    ((2, 3), 5)
    """

    def __init__(
        self,
        table: str | Table,
        rng: Rng,
        bankroll: int | None = None,
        options: Mapping[str, str] | None = None,
    ) -> None:
        """Sit down at the named table, or carry on from a state. Raises ValueError if that is impossible."""
        self.table = sit_down(house_for(table, options), bankroll) if isinstance(table, str) else table
        self.rng = rng
        self.tally = Tally(self.table.balance)
        self._undo_history: list[Table] = []

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.table.over

    def check(self, move: Move) -> Refusal | None:
        """Return why a move would be refused, or None."""
        return check(self.table, move)

    def check_roll(self) -> Refusal | None:
        """Return why the dice cannot be rolled now, or None."""
        return self.check(_ANY_ROLL)

    def play(self, move: Move, undoable: bool = True) -> Step:
        """Make a move, or raise Refused and change nothing."""
        before = self.table
        step = self._advance(move)
        if undoable and isinstance(move, UNDOABLE):
            self._undo_history.append(before)
        elif self._undo_history:
            self._undo_history.clear()
        if step.verdict is not None:
            self.tally.count(step)
        elif type(move) is BuyIn:
            self.tally.start += move.amount
        return step

    def play_all(self, moves: Iterable[Move]) -> list[Step]:
        """Make several betting moves as one: all of them or none, with a single undo."""
        before = self.table
        try:
            steps = [self._advance(move) for move in map(_checked_betting_move, moves)]
        except Refused:
            self.table = before
            raise
        if steps:
            self._undo_history.append(before)
        return steps

    @property
    def can_undo(self) -> bool:
        """Whether any betting move has been made since the last roll."""
        return bool(self._undo_history)

    def undo(self) -> None:
        """Take back the last betting move, never past a roll."""
        if not self.can_undo:
            raise Refused("There is nothing to undo since the last roll.", "nothing-to-do")
        self.table = self._undo_history.pop()

    def bet(self, name: str, amount: int) -> Step:
        """Add to a bet."""
        return self.play(Stake(name, amount))

    def take(self, name: str, amount: int | None = None) -> Step:
        """Take down part of a bet, or all of it."""
        return self.play(TakeDown(name, amount))

    def call(self, name: str, working: Working) -> Step:
        """Call a bet "on", "off" or "auto"."""
        return self.play(Call(name, working))

    def roll(self) -> Step:
        """Roll two dice from the RNG. A refused roll draws none."""
        if refusal := self.check_roll():
            raise Refused(refusal)
        return self.play(Roll(roll_dice(self.rng)))

    def cash_out(self) -> Step:
        """End the game."""
        return self.play(CashOut())

    def _advance(self, move: Move) -> Step:
        """Apply one move. A subclass with more state than the table overrides this and `check`."""
        step = apply(self.table, move)
        self.table = step.after
        return step


def _checked_betting_move(move: Move) -> Move:
    if not isinstance(move, UNDOABLE):
        raise Refused("Only bets, take-downs and calls can be made together.", "not-together")
    return move


class HandTally(NamedTuple):
    """The figures of one shooter's hand: its rolls, its points made and the player's profit in cents."""

    rolls: int
    points: int
    net: int
    out: bool
    """Whether it has ended."""


class Tally:
    """Running counts of the rolls since the player sat down with `start` cents."""

    def __init__(self, start: int) -> None:
        self.start = start
        """The first bankroll and every later buy-in."""
        self.rolls = self.longest_hand = 0
        self.won = self.lost = 0
        """The rounds that the pass line won and lost."""
        self.ahead = self.behind = 0
        """Rounds in which the player's own bets gained money, and lost it."""
        self.streak = 0
        """Gains in a row (above zero) or losses (below), skipping the rolls that were neither."""
        self._round_net = self._hand_net = self._hand_points = self._hand_rolls = 0
        self._out = False

    @property
    def shooter(self) -> HandTally:
        """The figures of the latest hand."""
        return HandTally(self._hand_rolls, self._hand_points, self._hand_net, self._out)

    def count(self, step: Step) -> None:
        """Add a roll to the counts."""
        net = step.net
        self.rolls += 1
        if self._out:
            self._hand_net, self._hand_points, self._out = 0, 0, False
        self._hand_rolls = step.before.hand + 1
        if self._hand_rolls > self.longest_hand:
            self.longest_hand = self._hand_rolls
        self._round_net += net
        self._hand_net += net
        if step.verdict is Verdict.WON or step.verdict is Verdict.LOST:
            self._end_round(step)
        if net > 0:
            self.streak = self.streak + 1 if self.streak > 0 else 1
        elif net < 0:
            self.streak = self.streak - 1 if self.streak < 0 else -1

    def _end_round(self, step: Step) -> None:
        if step.verdict is Verdict.WON:
            self.won += 1
            self._hand_points += step.before.point is not None
        else:
            self.lost += 1
            self._out = step.seven_out
        self.ahead += self._round_net > 0
        self.behind += self._round_net < 0
        self._round_net = 0
