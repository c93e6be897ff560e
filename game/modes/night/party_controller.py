"""Runs the party table, where everybody bets at once and systems bet for some of the seats."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from game.modes.betting import describe_locked
from game.modes.commands import Command, PlayOut, Proceed
from game.modes.controller import PlayerPreferences
from game.modes.night.commands import HandOver, TakeBack
from game.modes.night.controller import NightController
from game.modes.night.dealer import NightPlaythrough
from game.modes.night.game import NightStep, Seat
from game.modes.night.guests import Guest
from game.modes.night.moves import SeatMove
from game.modes.night.system_seats import SystemSeats
from game.modes.night.view import NightView
from game.modes.night.view_builder import build_view
from game.modes.outcome import Answer, Note, Outcome, Question
from game.rules.events import Lost
from game.rules.moves import BuyIn, CashOut, Stake
from game.rules.refusal import Refused

_PLAYING_OUT, _LINE_EXPLAINED = "playing-out", "line-explained"
_PLAYED_OUT = Question(
    "Played out",
    "Nothing is locked on the table now.",
    (Answer("End the night", CashOut()), Answer("Keep playing", Proceed())),
)


class PartyController(NightController):
    """Keeps people's bets up between rolls, and has the systems bet straight after each roll."""

    def __init__(self, playthrough: NightPlaythrough, preferences: PlayerPreferences) -> None:
        super().__init__(playthrough, preferences)
        self._systems = SystemSeats(playthrough, preferences)

    def view(self) -> NightView:
        return build_view(self.game, self.roster, self.ready, self._systems.title)

    def do(self, command: Command) -> Outcome[NightStep]:
        if isinstance(command, PlayOut) and not self.game.over:
            self.facts[_PLAYING_OUT] = True
            return Outcome(note=Note("No bet goes up again. You will be asked when nothing is locked."))
        if isinstance(command, Proceed) and not self.game.over and self.facts.pop(_PLAYING_OUT, False):
            return self.welcome(list(self.game.seats.values()))
        return super().do(command)

    def do_for(self, seat: Seat, command: Command) -> Outcome[NightStep]:
        if isinstance(command, HandOver):
            if not command.system:
                raise Refused("Say which system is to bet.", "not-offered")
            return self._systems.hand_over(seat, command.system)
        if isinstance(command, TakeBack):
            if not self.roster[seat].system:
                raise Refused(f"{seat.name}'s seat has not been handed to a system.", "nothing-to-do")
            self._systems.take_back(seat)
            return Outcome()
        outcome = super().do_for(seat, command)
        if isinstance(command, BuyIn) and self._has_system(seat):
            self._systems.restart(seat)  # Or else it would count the new money as profit.
            return replace(self._systems.bet(seat), steps=outcome.steps)
        return outcome

    def seat(self, guests: Sequence[Guest], numbers: Sequence[int]) -> Outcome[NightStep]:
        for guest in guests:
            if guest.system:
                self._systems.load(guest)
        outcome = super().seat(guests, numbers)
        self.preferences.last_party = [
            asdict(guest if guest.computer else replace(guest, system="")) for guest in self.guests
        ]
        return outcome

    def welcome(self, seats: Sequence[Seat]) -> Outcome[NightStep]:
        return _joined([self._systems.bet(seat) for seat in seats if self._has_system(seat)])

    def roll(self) -> Outcome[NightStep]:
        step = self.playthrough.roll()
        self.ready = set()
        if self.facts.get(_PLAYING_OUT):
            return Outcome([step], question=None if self._has_locked_bet() else _PLAYED_OUT)
        bets = [
            self._systems.bet(seat)
            if self._has_system(seat)
            else Outcome(automatic=self.dealer(seat).keep_bets_up())
            for seat in self.game.seats.values()
        ]
        outcome = replace(_joined(bets), steps=[step])
        return replace(outcome, note=outcome.note or self._explain_line(outcome.automatic))

    def _explain_line(self, automatic: Sequence[NightStep]) -> Note | None:
        """Say why, the first time in a night that a person's lost line bet goes up again."""
        for step in () if self.facts.get(_LINE_EXPLAINED) else automatic:
            match step.move:
                case SeatMove(number, Stake("pass" | "dont-pass" as bet)):
                    seat = self.game.seats[number]
                    lost = any(isinstance(each, Lost) and each.bet == bet for each in seat.rolls[-1].events)
                    if lost and not self._has_system(seat):
                        self.facts[_LINE_EXPLAINED] = True
                        return Note(
                            f"{seat.name}'s line bet lost, and is up again. Each seat can turn that off."
                        )
        return None

    def leave(self) -> Outcome[NightStep]:
        if self._has_locked_bet():
            locked = describe_locked(*(seat.table for seat in self.game.seats.values()))
            text = f"{locked} is locked until the dice decide it. Ending the night now gives it up."
            choices = (
                Answer("End it now", CashOut()),
                Answer("Play it out", PlayOut()),
                Answer("Keep playing"),
            )
            return Outcome(question=Question("End the night?", text, choices))
        answers = Answer("End the night", CashOut()), Answer("Keep playing")
        return Outcome(question=Question("End the night?", "Everybody cashes out.", answers))

    def _has_system(self, seat: Seat) -> bool:
        guest = self.roster[seat]
        return guest.computer or bool(guest.system)

    def _has_locked_bet(self) -> bool:
        return any(seat.table.locked() for seat in self.game.seats.values())


def _joined(outcomes: Sequence[Outcome[NightStep]]) -> Outcome[NightStep]:
    """Return the automatic bets of several seats as one outcome, with the first note."""
    note = next((outcome.note for outcome in outcomes if outcome.note), None)
    return Outcome(automatic=[step for outcome in outcomes for step in outcome.automatic], note=note)
