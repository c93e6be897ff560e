"""The seats that a system bets for: those of computer players, and those that people have handed over."""

from dataclasses import replace
from typing import Any

from game.modes.controller import BettingSystem, PlayerPreferences, SystemTurn
from game.modes.night.cast import CAST
from game.modes.night.dealer import NightPlaythrough, play_for
from game.modes.night.game import NightStep, Seat
from game.modes.night.guests import Guest, Roster
from game.modes.night.moves import SeatMove
from game.modes.outcome import Note, Outcome, Tone
from game.rules.moves import BuyIn
from game.rules.refusal import Refused

_ROLLS_REMEMBERED = 3
"""A system's memory is kept for this many rolls, so that an entered roll can be taken back."""


class SystemSeats:
    """Makes each system's bets. What a system remembers is saved with the game."""

    def __init__(self, playthrough: NightPlaythrough, preferences: PlayerPreferences) -> None:
        self._playthrough, self._game, self._preferences = playthrough, playthrough.game, preferences
        self._roster = Roster(playthrough.facts)
        self._loaded: dict[str, BettingSystem] = {}

    def load(self, guest: Guest) -> BettingSystem:
        """Return the system that bets for a guest, or raise Refused if it cannot be read."""
        key = guest.system or CAST[guest.face].system_at(self._game.house)
        if key not in self._loaded:
            self._loaded[key] = self._preferences.system(key, self._game.house)
        return self._loaded[key]

    def title(self, seat: Seat) -> str:
        """Return the name of the system that bets for a seat, or nothing."""
        return str(self._saved().get(str(seat.index), {}).get("title", ""))

    def hand_over(self, seat: Seat, key: str) -> Outcome[NightStep]:
        """Give a seat to a system, which starts from its beginning and bets at once."""
        guest = replace(self._roster[seat], system=key)
        self._loaded.pop(key, None)
        self.load(guest)
        self._roster[seat] = guest
        self.restart(seat)
        return self.bet(seat)

    def take_back(self, seat: Seat) -> None:
        """Give a seat back to its person, or to the computer player's own system."""
        self._roster[seat] = replace(self._roster[seat], system="")
        self.restart(seat)

    def restart(self, seat: Seat) -> None:
        """Make a seat's system forget all that has happened."""
        self._saved().pop(str(seat.index), None)

    def bet(self, seat: Seat) -> Outcome[NightStep]:
        """Make a system's bets for the next roll.

        One that has stopped gives a person their seat back. A computer player starts over, or buys in again.
        """
        guest = self._roster[seat]
        try:
            system = self.load(guest)
        except Refused as refused:
            self.take_back(seat)
            return Outcome(note=Note(f"{seat.name}'s system has stopped. {refused}", Tone.WARNING))
        steps, turn = self._take_turn(seat, system)
        if turn.stopped and not guest.computer:
            self.take_back(seat)
            return Outcome(
                automatic=steps, note=Note(f"{system.title} has stopped. It is {seat.name}'s seat again.")
            )
        if turn.stopped:
            self.restart(seat)
            again, turn = self._take_turn(seat, system)
            steps += again
        broke = not seat.table.bets and seat.table.balance < self._game.house.minimum
        if guest.computer and (broke or turn.broke):
            self.restart(seat)
            steps.append(self._playthrough.play(SeatMove(seat.number, BuyIn(seat.first_buy_in))))
            steps += self._take_turn(seat, system)[0]
        return Outcome(automatic=steps)

    def _take_turn(self, seat: Seat, system: BettingSystem) -> tuple[list[NightStep], SystemTurn]:
        rolls, memories = self._game.tally.rolls, self._saved().get(str(seat.index), {}).get("memories", {})
        turn = system.take_turn(
            seat.table, seat.rolls[-1] if seat.rolls else None, memories.get(str(rolls - 1))
        )
        kept = {at: memory for at, memory in memories.items() if 0 < rolls - int(at) < _ROLLS_REMEMBERED}
        saved = {"title": system.title, "memories": {**kept, str(rolls): turn.memory}}
        self._playthrough.facts.setdefault("systems", {})[str(seat.index)] = saved
        return play_for(self._playthrough, seat, turn.moves), turn

    def _saved(self) -> dict[str, Any]:
        saved: dict[str, Any] = self._playthrough.facts.get("systems", {})
        return saved
