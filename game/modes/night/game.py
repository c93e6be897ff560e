"""The rules of the party table: seats on the same dice, each with its own money and bets."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.modes.night.moves import Join, PassDice, SeatMove, name_problem, same_name
from game.modes.playthrough import RECENT_ROLLS
from game.modes.seeds import NO_DICE
from game.modes.summary import TableSummarizer
from game.rules.dice import total
from game.rules.game import UNDOABLE, CrapsGame
from game.rules.hand import NEW_HAND
from game.rules.house import House
from game.rules.legality import check, refusal_of
from game.rules.moves import CashOut, Move, Roll
from game.rules.payout import RollResult, resolve, settle
from game.rules.refusal import Refusal, Refused
from game.rules.table import Step, Table, sit_down

_ANY_ROLL = Roll((1, 1))


class NightStep(NamedTuple):
    """One accepted move at a table of several players."""

    move: Move
    """The move. A secret bet appears as its seat's `SecretTurn`."""
    steps: Mapping[int, Step]
    """What the move did to each seat that it touched, by the seat's number. A roll touches them all."""
    names: Mapping[int, str]
    """Who sat where when the move was made."""
    shooter: int | None
    """The seat that held the dice before the move."""


class Seat(CrapsGame):
    """One player's own game at a shared table. Going broke does not end it."""

    def __init__(self, index: int, number: int, name: str, table: Table) -> None:
        super().__init__(table, NO_DICE)
        self.number, self.name = number, name
        self.index = index
        """How many joined before this player. Unlike the seat's number, it is never used again."""
        self.first_buy_in = table.balance
        self.figures = TableSummarizer(self)
        self.rolls: deque[Step] = deque(maxlen=RECENT_ROLLS)
        self.best_hand = 0
        """The most rolls that this player has thrown in one hand."""

    @property
    def profit(self) -> int:
        """The balance less all that the player has bought in for."""
        return self.table.balance - self.tally.start

    def play(self, move: Move, undoable: bool = True) -> Step:
        step = super().play(move, undoable)
        self.figures.count([step])
        return step

    def play_all(self, moves: Iterable[Move]) -> list[Step]:
        if steps := super().play_all(moves):
            self.figures.count(steps)
        return steps

    def undo(self) -> None:
        super().undo()
        self.figures.undo()

    def settle(self, result: RollResult) -> Step:
        """Settle this player's bets against the table's roll."""
        step = settle(self.table, result)
        if step.after.over:
            step = step._replace(after=step.after._replace(ending=None))
        self.table = step.after
        self.forget_undo()
        self.tally.count(step)
        self.figures.count([step])
        self.rolls.append(step)
        return step

    def forget_undo(self) -> None:
        """Make the bets so far final."""
        self._undo_history.clear()


@dataclass
class NightTally:
    """The table's own counts."""

    rolls: int = 0
    totals: Counter[int] = field(default_factory=Counter)
    """How often each total was rolled."""


class NightGame:
    """A party table. Players join, buy in again and leave between rolls, until the night is ended."""

    name, title, most_seats = "party", "Craps Night", 8

    def __init__(self, house: House, buy_in: int | None = None) -> None:
        self.house, self.shared = house, NEW_HAND
        self.usual_buy_in = sit_down(house, buy_in).balance
        self.seats: dict[int, Seat] = {}
        """The seats that are taken, in order."""
        self.everyone: list[Seat] = []
        """Everybody who has joined, in the order of joining, including those who have left."""
        self.players: list[list[Seat]] = []
        """The same seats, by player. Somebody who left and came back under the same name has several."""
        self.shooter: int | None = None
        self.tally = NightTally()
        self.over = False
        self.recent: deque[Step] = deque(maxlen=RECENT_ROLLS)
        """The last rolls, each as its shooter had it."""
        self._names: dict[int, str] = {}
        self._thrown = 0
        """The rolls that the shooter has thrown since getting the dice."""

    @property
    def can_pass_dice(self) -> bool:
        """Whether the shooter may decline: only before their first roll, and with somebody to pass to."""
        return not self._thrown and len(self.seats) > 1 and not self.over

    def visible_table(self, seat: Seat) -> Table:
        """Return a seat's table as the other players see it."""
        return seat.table

    def check_roll(self) -> Refusal | None:
        """Return why the dice cannot be rolled now, or None."""
        return self.check(_ANY_ROLL)

    def check(self, move: Move) -> Refusal | None:
        """Return why a move would be refused, or None."""
        if self.over:
            return refusal_of(move, "over", "the game is over")
        match move:
            case Join():
                return self._check_join(move)
            case SeatMove(number, own) if number in self.seats:
                return self._check_seat_move(self.seats[number], own)
            case SeatMove(number):
                return self.check_taken(number)
            case Roll() if not self.seats:
                return refusal_of(move, "no-players", "nobody has joined")
            case Roll():
                return check(next(iter(self.seats.values())).table, move)
            case CashOut():
                return None
        return refusal_of(move, "no-seat", 'it needs a seat, as in "@1 bet pass 10"')

    def check_taken(self, number: int) -> Refusal | None:
        """Return why nobody can play for a seat, or None if somebody is in it."""
        reason = self._no_such_seat(number) or "nobody is in it"
        return None if number in self.seats else Refusal("no-such-seat", f"play for seat {number}", reason)

    def _no_such_seat(self, number: int) -> str | None:
        return None if 1 <= number <= self.most_seats else f"the seats are 1 to {self.most_seats}"

    def _check_join(self, move: Join) -> Refusal | None:
        if reason := self._no_such_seat(move.seat):
            return refusal_of(move, "no-such-seat", reason)
        if move.seat in self.seats:
            return refusal_of(move, "seat-taken", f"{self.seats[move.seat].name} is in it")
        if reason := name_problem(move.name):
            return refusal_of(move, "name", reason)
        try:
            sit_down(self.house, move.amount)
        except Refused as refused:
            return refused.refusal
        return None

    def _check_seat_move(self, seat: Seat, move: Move) -> Refusal | None:
        if isinstance(move, Roll | Join | SeatMove):
            return refusal_of(move, "not-offered", "that move is the table's, and not one seat's")
        if not isinstance(move, PassDice):
            return seat.check(move)
        if seat.number != self.shooter:
            return refusal_of(move, "not-shooter", f"{seat.name} is not the shooter")
        if self._thrown:
            return refusal_of(move, "in-hand", "a shooter keeps the dice until a seven-out")
        return None if self.can_pass_dice else refusal_of(move, "no-players", "nobody else is here")

    def play(self, move: Move, undoable: bool = True) -> NightStep:
        """Make a move, or raise Refused and change nothing."""
        if refusal := self.check(move):
            raise Refused(refusal)
        names, shooter = self._names, self.shooter
        steps: dict[int, Step] = {}
        match move:
            case Roll():
                steps = self._roll(move)
            case Join():
                self._join(move)
            case SeatMove(number, own):
                steps = self._play_seat(self.seats[number], own, undoable)
            case _:
                steps = self._end()
        return self._as_seen(NightStep(move, steps, names, shooter))

    def play_all(self, moves: Sequence[Move]) -> list[NightStep]:
        """Make several betting moves of one seat: all of them or none, with a single undo."""
        own = [each for each in moves if isinstance(each, SeatMove) and isinstance(each.move, UNDOABLE)]
        if len(own) < len(moves) or len({each.seat for each in own}) != 1:
            raise Refused("Only one seat's bets, take-downs and calls can be made together.", "not-together")
        if refusal := self.check(own[0]):
            raise Refused(refusal)
        steps = self.seats[own[0].seat].play_all(each.move for each in own)
        return [
            self._as_seen(NightStep(move, {move.seat: step}, self._names, self.shooter))
            for move, step in zip(own, steps, strict=True)
        ]

    def undo(self) -> None:
        """Refuse, because only a seat can undo, and only its own bets."""
        raise Refused("Say whose bet to take back: each seat has its own undo.", "nothing-to-do")

    def _as_seen(self, step: NightStep) -> NightStep:
        """Return a step without anything that is secret."""
        return step

    def _join(self, move: Join) -> None:
        table = sit_down(self.house, move.amount)._replace(shared=self.shared)
        seat = Seat(len(self.everyone), move.seat, move.name, table)
        self.everyone.append(seat)
        gone = (seats for seats in self.players if seats[-1].over)
        if earlier := next((seats for seats in gone if same_name(seats[-1].name, seat.name)), None):
            earlier.append(seat)
        else:
            self.players.append([seat])
        self._set_seats([*self.seats.values(), seat])
        if self.shooter is None:
            self.shooter = seat.number

    def _set_seats(self, seats: Iterable[Seat]) -> None:
        self.seats = {seat.number: seat for seat in sorted(seats, key=lambda seat: seat.number)}
        self._names = {number: seat.name for number, seat in self.seats.items()}

    def _play_seat(self, seat: Seat, move: Move, undoable: bool) -> dict[int, Step]:
        if isinstance(move, PassDice):
            self._pass_dice()
            return {}
        step = seat.play(move, undoable)
        if seat.over:
            self._set_seats(other for other in self.seats.values() if other is not seat)
            if self.shooter == seat.number:
                self._pass_dice()
        return {seat.number: step}

    def _roll(self, roll: Roll) -> dict[int, Step]:
        result = resolve(self.house, self.shared, roll)
        steps = {number: seat.settle(result) for number, seat in self.seats.items()}
        self.shared = result.shared
        self.tally.rolls += 1
        self.tally.totals[total(roll.dice)] += 1
        self._thrown += 1
        shooter = self.seats[self.shooter or 0]
        shooter.best_hand = max(shooter.best_hand, self._thrown)
        self.recent.append(steps[shooter.number])
        if steps[shooter.number].seven_out:
            self._pass_dice()
        return steps

    def _pass_dice(self) -> None:
        later = [number for number in self.seats if number > (self.shooter or 0)]
        self.shooter, self._thrown = next(iter(later or self.seats), None), 0

    def _end(self) -> dict[int, Step]:
        self.over = True
        return {number: seat.cash_out() for number, seat in self.seats.items()}
