"""Runs one round of a tournament: seats the rivals, bets for them, and sees to the compulsory line bet."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.modes.commands import Command, Proceed
from game.modes.controller import PlayerPreferences
from game.modes.night.cast import CAST, Manner, rivals_of
from game.modes.night.commands import ChangeLook, HandOver, Ready
from game.modes.night.controller import NightController
from game.modes.night.dealer import NightPlaythrough, play_for
from game.modes.night.game import NightStep, Seat
from game.modes.night.guests import Guest, as_guest
from game.modes.night.moves import EndTurn, Join, SeatMove, SecretTurn, same_name
from game.modes.night.rivals import choose_bets, position_of
from game.modes.night.tournament import CHIPS, HOUSE, LINE_BETS, TournamentGame, owes_line_bet
from game.modes.night.view import NightView
from game.modes.night.view_builder import build_view
from game.modes.outcome import Answer, Note, Outcome, Question
from game.rules.money import dollars
from game.rules.moves import CashOut, Stake
from game.rules.refusal import Refused

_TEACHING = "teaching"


class TournamentController(NightController):
    """In the opening, rivals bet straight after each roll. On a turn of theirs they wait for `Proceed`."""

    game: TournamentGame

    def __init__(
        self, playthrough: NightPlaythrough, preferences: PlayerPreferences, first_time: bool
    ) -> None:
        """A round that is begun for the `first_time` explains itself as it goes."""
        super().__init__(playthrough, preferences)
        self._first_time = first_time

    def view(self) -> NightView:
        return build_view(self.game, self.roster, self.ready, teaching=_TEACHING in self.facts)

    def do(self, command: Command) -> Outcome[NightStep]:
        if isinstance(command, Proceed) and not self.game.over:
            return self._take_rivals_turn()
        if isinstance(command, Join):
            self._check_alone(1)
        return super().do(command)

    def do_for(self, seat: Seat, command: Command) -> Outcome[NightStep]:
        if isinstance(command, HandOver):
            raise Refused("In a tournament, everybody makes their own bets.", "not-offered")
        if self.roster[seat].computer and not isinstance(command, Ready | ChangeLook):
            raise Refused(f"{seat.name} is a rival, and plays for themselves.", "not-yours")
        if isinstance(command, EndTurn) and self.game.turn == seat.number:
            lines = self._make_line_bets([seat])
            return replace(lines, steps=super().do_for(seat, command).steps)
        return super().do_for(seat, command)

    def check_betting(self, seat: Seat) -> None:
        if reason := self.game.why_not_turn(seat):
            raise Refused(f"{seat.name} cannot bet now: {reason}.", "out-of-turn")

    def buy_in_of(self, guest: Guest) -> int:
        return CHIPS

    def seat_guests(self, guests: Sequence[Guest]) -> Outcome[NightStep]:
        """Seat these guests, and rivals in all the other seats."""
        self._check_alone(len(guests))
        people = [replace(guest, system="") for guest in guests]
        return super().seat_guests(people and [*people, *self._rivals([*self.guests, *people])])

    def _check_alone(self, joining: int) -> None:
        if self.game.on_ladder and len(self.game.seats) + joining > 1:
            raise Refused("The ladder is climbed alone. With friends, play a single round.", "full")

    def _rivals(self, seated: Sequence[Guest]) -> list[Guest]:
        """Return the round's rivals for the seats that are left, in an order that the game's key decides."""
        rivals = [as_guest(member) for member in rivals_of(self.game.round)]
        random.Random(self.game.key).shuffle(rivals)
        for index, rival in enumerate(rivals):
            if any(same_name(rival.name, guest.name) for guest in seated):
                rivals[index] = replace(rival, name=f"{rival.name} II")
        taken = {guest.face for guest in seated if guest.computer}
        return [rival for rival in rivals if rival.face not in taken][
            : max(0, self.game.most_seats - len(seated))
        ]

    def welcome(self, seats: Sequence[Seat]) -> Outcome[NightStep]:
        if self._first_time:
            self.facts[_TEACHING] = True
        return Outcome(
            automatic=[step for seat in seats if self.roster[seat].computer for step in self._bet(seat)]
        )

    def roll(self) -> Outcome[NightStep]:
        game = self.game
        if game.seats and not game.tally.rolls and (rivals := self._rivals(self.guests)):
            return self.seat(rivals, self.free_seats)
        lines = self._make_line_bets([] if game.turn else game.contenders)
        step = self.playthrough.roll()
        self.ready = set()
        bets: list[NightStep] = []
        if not (game.over or game.in_turns):
            for seat in game.contenders:
                bets += self._bet(seat) if self.roster[seat].computer else self.dealer(seat).keep_bets_up()
        return Outcome([*lines.automatic, step], automatic=bets, note=lines.note)

    def leave(self) -> Outcome[NightStep]:
        counts = self.game.on_ladder and self.game.tally.rolls
        text = "It counts as a loss, and the ladder starts again." if counts else "Nobody wins it."
        choices = Answer("Give it up", CashOut()), Answer("Keep playing")
        return Outcome(question=Question("Give up this round?", text, choices))

    def manners(self) -> dict[int, Manner]:
        """Return each rival's manner, by seat."""
        guests = zip(self.game.seats, self.guests, strict=True)
        return {number: CAST[guest.face].manner for number, guest in guests if guest.computer}

    def _bet(self, rival: Seat) -> list[NightStep]:
        manners = self.manners()
        moves = choose_bets(manners[rival.number], position_of(self.game, rival, manners))
        return play_for(self.playthrough, rival, moves)

    def _take_rivals_turn(self) -> Outcome[NightStep]:
        game = self.game
        if not game.turn or not self.roster[game.seats[game.turn]].computer:
            raise Refused("It is no rival's turn to bet.", "nothing-to-do")
        seat, steps = game.seats[game.turn], []
        if self.manners()[seat.number].secret_at == game.rolls_left and seat.number not in game.secrets_used:
            steps.append(self.playthrough.play(SeatMove(seat.number, SecretTurn())))
        bets = self._bet(seat)
        # Even the number of a secret turn's moves would say something about them.
        steps += [] if game.is_secret(seat.number) else bets
        return Outcome([*steps, self.playthrough.play(SeatMove(seat.number, EndTurn()))])

    def _make_line_bets(self, seats: Sequence[Seat]) -> Outcome[NightStep]:
        """Bet the minimum for each of these seats that owes a line bet, on the side that it last took."""
        owing = [seat for seat in seats if owes_line_bet(seat.table)]
        if short := next((seat for seat in owing if seat.table.rail < HOUSE.minimum), None):
            needs = f"{short.name} needs {dollars(HOUSE.minimum)} on the pass line or the don't pass"
            raise Refused(f"{needs}: take another bet down first.", "no-line-bet")
        steps: list[NightStep] = []
        for seat in owing:
            sides = (name for roll in reversed(seat.rolls) for name in LINE_BETS if name in roll.before.bets)
            steps += play_for(self.playthrough, seat, [Stake(next(sides, "pass"), HOUSE.minimum)])
        names = " and ".join(seat.name for seat in owing if not self.game.is_secret(seat.number))
        note = Note(f"A line bet is compulsory, so {dollars(HOUSE.minimum)} went up for {names}.")
        return Outcome(automatic=steps, note=note if names else None)
