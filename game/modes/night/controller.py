"""What the party table and a tournament do alike: seating guests, and passing each seat's commands on."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from game.modes.betting import describe_locked
from game.modes.commands import Command, Leave, Request, RollDice, Undo
from game.modes.controller import Controller, PlayerPreferences
from game.modes.night.cast import CAST
from game.modes.night.commands import BuyInAgain, ChangeLook, ForSeat, KeepLine, Ready, SeatGuests
from game.modes.night.dealer import NightPlaythrough, SeatDealer
from game.modes.night.game import NightGame, NightStep, Seat
from game.modes.night.guests import (
    Guest,
    Roster,
    check_look,
    known_guest,
    read_name,
    remember,
    with_free_look,
)
from game.modes.night.moves import Join, SeatMove, same_name
from game.modes.night.view import NightView
from game.modes.outcome import Answer, Outcome, Question
from game.rules.moves import BuyIn, CashOut, ModeMove, Roll
from game.rules.refusal import Refused


class NightController(Controller[NightGame, NightStep]):
    """Runs a table with seats. A subclass decides who bets when, and what the computer players bet."""

    def __init__(self, playthrough: NightPlaythrough, preferences: PlayerPreferences) -> None:
        super().__init__(playthrough)
        self.preferences, self.roster = preferences, Roster(self.facts)
        self.ready: set[int] = set()
        """The seats that have said they are ready for the next roll."""

    @abstractmethod
    def view(self) -> NightView:
        """Return the table as it may be shown now."""

    @abstractmethod
    def roll(self) -> Outcome[NightStep]:
        """Roll, and make the automatic bets for the roll after."""

    @abstractmethod
    def leave(self) -> Outcome[NightStep]:
        """Ask whether to end the game."""

    @abstractmethod
    def welcome(self, seats: Sequence[Seat]) -> Outcome[NightStep]:
        """Make the first bets of those who have just joined and do not bet by hand."""

    def do(self, command: Command) -> Outcome[NightStep]:
        if self.game.over:
            raise Refused("The game is over.", "over")
        match command:
            case ForSeat(number, own) | SeatMove(number, own):
                if refusal := self.game.check_taken(number):
                    raise Refused(refusal)
                return self.do_for(self.game.seats[number], own)
            case SeatGuests(guests):
                return self.seat_guests(guests)
            case Join(number, amount, name):
                if refusal := self.game.check(command):
                    raise Refused(refusal)
                guest = replace(known_guest(self.preferences, name, number), buy_in=amount)
                return self.seat([guest], [number])
            case RollDice():
                return self.roll()
            case Leave():
                return self.leave() if self.game.seats else self.do(CashOut())
            case Undo():
                self.playthrough.undo()
                return Outcome()
            case Request():
                raise Refused("That needs a seat, or cannot be done at this table.", "no-seat")
        return Outcome([self.playthrough.play(command)])

    def do_for(self, seat: Seat, command: Command) -> Outcome[NightStep]:
        """Carry out one seat's command."""
        match command:
            case Ready(on):
                self.ready = self.ready | {seat.number} if on else self.ready - {seat.number}
            case KeepLine(on):
                self._change_guest(seat, replace(self.roster[seat], keep_line=on))
            case ChangeLook(face, color):
                self._change_look(seat, face, color)
            case BuyInAgain():
                return self.do_for(seat, BuyIn(seat.first_buy_in))
            case Leave():
                return self._leave_seat(seat)
            case CashOut() | ModeMove() | Roll():
                step = self.playthrough.play(SeatMove(seat.number, command))
                self.ready &= self.game.seats.keys()
                return Outcome([step])
            case Undo():
                self.check_betting(seat)
                self.dealer(seat).undo()
            case _:
                self.check_betting(seat)
                return self.dealer(seat).do(command)
        return Outcome()

    def check_betting(self, seat: Seat) -> None:
        """Raise Refused unless a person may bet for this seat now."""
        guest = self.roster[seat]
        if guest.computer:
            raise Refused(f"{seat.name} is a computer player, and makes their own bets.", "not-yours")
        if guest.system:
            raise Refused(f"A system is betting for {seat.name}: take the seat back first.", "not-yours")

    def dealer(self, seat: Seat) -> SeatDealer:
        """Return the dealer for a seat."""
        return SeatDealer(self.playthrough, seat, self.preferences)

    @property
    def guests(self) -> list[Guest]:
        """Everybody at the table, in the order of their seats."""
        return [self.roster[seat] for seat in self.game.seats.values()]

    @property
    def free_seats(self) -> list[int]:
        """The numbers of the empty seats."""
        return [number for number in range(1, self.game.most_seats + 1) if number not in self.game.seats]

    def seat_guests(self, guests: Sequence[Guest]) -> Outcome[NightStep]:
        """Give these guests the lowest free seats."""
        free = self.free_seats
        if not guests:
            raise Refused("Nobody is waiting for a seat.", "nothing-to-do")
        if len(guests) > len(free):
            seats = f"The table has {self.game.most_seats} seats"
            raise Refused(
                f"{seats}, and that would make {len(self.game.seats) + len(guests)} players.", "full"
            )
        return self.seat(guests, free)

    def seat(self, guests: Sequence[Guest], numbers: Sequence[int]) -> Outcome[NightStep]:
        """Seat guests in these seats, all of them or none. A person gives up a look that is taken."""
        table, joins = self.guests, []
        for guest, number in zip(guests, numbers, strict=False):
            name = read_name(guest.name)
            check_look(guest.face, guest.color)
            if guest.computer and guest.face not in CAST:
                raise Refused(f"{name} is not one of the computer players.", "not-offered")
            if any(same_name(name, other.name) for other in table):
                raise Refused(f"{name} is at the table already: choose another name.", "name")
            joins.append(Join(number, self.buy_in_of(guest), name))
            if refusal := self.game.check(joins[-1]):
                raise Refused(refusal)
            table.append(replace(guest, name=name))
        seated, coming = table[: -len(joins)], table[-len(joins) :]
        steps = [self.playthrough.play(join) for join in joins]
        seats = [self.game.seats[join.seat] for join in joins]
        left = (seats[-1] for seats in self.game.players if seats[-1].over)
        gone = [self.roster[seat] for seat in left if not any(same_name(seat.name, g.name) for g in coming)]
        owners = [*(guest for guest in coming if guest.computer), *gone[-self.game.most_seats :]]
        reserved = [replace(guest, color=-1) for guest in owners]  # Their faces, but not their chips.
        for seat, guest in zip(seats, coming, strict=True):
            seated.append(with_free_look(guest, [*seated, *reserved]))
            self.roster[seat] = seated[-1]
        remember(self.preferences, coming)
        return replace(self.welcome(seats), steps=steps)

    def buy_in_of(self, guest: Guest) -> int:
        """Return the sum with which a guest sits down."""
        return self.game.usual_buy_in if guest.buy_in is None else guest.buy_in

    def _change_guest(self, seat: Seat, guest: Guest) -> None:
        self.roster[seat] = guest
        remember(self.preferences, [guest])

    def _change_look(self, seat: Seat, face: str, color: int) -> None:
        check_look(face, color)
        guest = self.roster[seat]
        if guest.computer and face != guest.face:
            raise Refused("A computer player keeps their face.", "not-offered")
        for other in self.guests:
            if other != guest and (other.color == color != guest.color or other.face == face != guest.face):
                raise Refused(
                    f"{other.name} has {'that color' if other.color == color else 'that face'}.", "taken"
                )
        self._change_guest(seat, replace(guest, face=face, color=color))

    def _leave_seat(self, seat: Seat) -> Outcome[NightStep]:
        if refusal := self.game.check(SeatMove(seat.number, CashOut())):
            raise Refused(refusal)
        if not seat.table.locked():
            return self.do_for(seat, CashOut())
        locked = describe_locked(seat.table)
        text = f"{seat.name}'s {locked} is locked until the dice decide it. Leaving now gives it up."
        choices = Answer("Give it up and leave", ForSeat(seat.number, CashOut())), Answer("Stay")
        return Outcome(question=Question("Leave the table?", text, choices))
