"""The casino's dealer, serving one seat with that player's own layouts and habits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from game.modes.betting import BetPlan
from game.modes.casino import commands as ask
from game.modes.casino.controller import CasinoController
from game.modes.casino.dealer_calls import off_and_on
from game.modes.commands import Command
from game.modes.controller import PlayerPreferences, Preferences
from game.modes.night.game import NightGame, NightStep, Seat
from game.modes.night.guests import Guest, Roster, remember
from game.modes.night.moves import SeatMove
from game.modes.outcome import Note, Outcome
from game.modes.playthrough import Playthrough
from game.rules import shortcuts
from game.rules.game import CrapsGame
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.rules.table import Step

NightPlaythrough = Playthrough[NightGame, NightStep]

_CHANGE_NO_BET = (ask.SaveLayout, ask.SetFavoritePress, ask.SetFavoriteOdds)
_BETTING_WORDS = ("bet", "take", "on", "off", "auto")


class SeatPreferences:
    """One guest's habits, in the form that the casino's dealer reads. Layouts are saved under their name."""

    coach, line_stays = False, True

    def __init__(self, guest: Guest, shared: Preferences) -> None:
        self.press_by, self.odds_multiple = guest.press_by, guest.odds_multiple
        self.keep_line, self.keep_winners = guest.keep_line, shared.keep_winners
        self._shared, self._owner = shared, guest.name.casefold()

    def layout(self, slot: str) -> dict[str, int]:
        """Return the bets that this guest saved in a slot."""
        return self._shared.layout(f"{slot} of {self._owner}")

    def save_layout(self, slot: str, bets: dict[str, int]) -> None:
        """Save bets in one of this guest's slots."""
        self._shared.save_layout(f"{slot} of {self._owner}", bets)


class SeatDealer:
    """Works out one seat's bets as the casino would, and makes them as moves of the shared table."""

    def __init__(self, playthrough: NightPlaythrough, seat: Seat, preferences: PlayerPreferences) -> None:
        self._playthrough, self._seat, self._preferences = playthrough, seat, preferences
        self._roster = Roster(playthrough.facts)
        self._habits = SeatPreferences(self._roster[seat], preferences)
        alone = Playthrough[CrapsGame, Step](seat, seat.figures)
        alone.rolls = seat.rolls
        self._casino = CasinoController(alone, self._habits)

    def do(self, command: Command) -> Outcome[NightStep]:
        """Carry out a call to the dealer."""
        if not isinstance(command, _CHANGE_NO_BET):
            return self._bet(self._casino.plan(command))
        note, habits = self._casino.do(command).note, self._habits
        guest = replace(
            self._roster[self._seat], press_by=habits.press_by, odds_multiple=habits.odds_multiple
        )
        self._roster[self._seat] = guest
        remember(self._preferences, [guest])
        return Outcome(note=note)

    def _bet(self, plan: BetPlan) -> Outcome[NightStep]:
        try:
            steps = play_for(self._playthrough, self._seat, plan.moves)
        except Refused as refused:
            raise Refused(shortcuts.refusal_of_all(self._seat.table, plan.moves, refused.refusal)) from None
        return Outcome(steps, note=Note(plan.note) if plan.note else None)

    def undo(self) -> None:
        """Take back the seat's last action. Whatever the other seats have done since stays in the record."""
        self._seat.undo()
        actions = self._playthrough.actions
        starts = tuple(f"@{self._seat.number} {word} " for word in _BETTING_WORDS)
        self._playthrough.remove(
            next(i for i in reversed(range(len(actions))) if actions[i].startswith(starts))
        )

    def keep_bets_up(self) -> list[NightStep]:
        """Put back the bets that stay up after the last roll, unless the rail is too short for them."""
        roll, steps = self._seat.rolls[-1], []
        with suppress(Refused):
            steps += play_for(self._playthrough, self._seat, off_and_on(roll))
        with suppress(Refused):
            moves = shortcuts.lay_out(self._seat.table, self._casino.kept_up(roll))
            steps += play_for(self._playthrough, self._seat, moves)
        return steps


def play_for(playthrough: NightPlaythrough, seat: Seat, moves: Sequence[Move]) -> list[NightStep]:
    """Make a seat's betting moves as one action."""
    return playthrough.play_all([SeatMove(seat.number, move) for move in moves])
