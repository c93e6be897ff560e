"""Runs a casino table as its dealer: takes calls, keeps bets up, and passes on the coach's advice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.coach.advice import Adviser
from game.modes.betting import BettingController, Plan
from game.modes.casino import commands as ask
from game.modes.casino import dealer_calls as calls
from game.modes.casino.dealer_calls import PressBy
from game.modes.commands import Command, PlaceChip
from game.modes.controller import Preferences
from game.modes.outcome import Note, Outcome, Tone
from game.modes.playthrough import Playthrough
from game.rules import shortcuts
from game.rules.game import CrapsGame
from game.rules.money import dollars
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.rules.table import Step

_OFF_AND_ON = "Off and on: your come bet is paid, and all stays up."


class CasinoController(BettingController):
    """Turns each call to the dealer into ordinary moves. Only those moves are recorded."""

    def __init__(self, playthrough: Playthrough[CrapsGame, Step], preferences: Preferences) -> None:
        super().__init__(playthrough)
        self.preferences = preferences
        self._adviser = Adviser()

    def do(self, command: Command) -> Outcome[Step]:
        preferences = self.preferences
        match command:
            case ask.SaveLayout(slot):
                bets = shortcuts.or_refuse(
                    shortcuts.repeatable(self.game.table), "There are no bets to save."
                )
                preferences.save_layout(slot, bets)
                return Outcome()
            case ask.SetFavoritePress(by):
                preferences.press_by = by.value
                return Outcome(note=Note(f"Your press is {by.value}."))
            case ask.SetFavoriteOdds(multiple):
                preferences.odds_multiple = multiple
                return Outcome(note=Note(f"Your odds are {multiple}×."))
        return super().do(command)

    def plan(self, command: Command) -> Plan:
        table = self.game.table
        if (
            isinstance(command, PlaceChip)
            and (bet := calls.meant(table, self.offered(command.bet))) != command.bet
        ):
            plan = super().plan(PlaceChip(bet, command.value))
            return plan._replace(note=f"On the odds, which have no house edge. {plan.note}".strip())
        if isinstance(command, ask.MoveStack):
            moves = calls.move_stack(table, command.source, self.offered(command.target))
            was, arrived = table.bets[command.source], moves[1].amount
            return Plan(moves, "" if arrived == was else f"Made it {dollars(arrived)}, a proper bet there.")
        found = self._moves_for(command)
        return super().plan(command) if found is None else Plan(found)

    def _moves_for(self, command: Command) -> Sequence[Move] | None:
        """Work out the moves of a call to the dealer; None if the command is not one."""
        table, rolls, preferences = self.game.table, self.playthrough.rolls, self.preferences
        match command:
            case ask.ToggleBet(bet):
                return calls.switch(table, self.offered(bet))
            case ask.ToggleAllBets(on):
                return calls.bets_on(table) if on else calls.bets_off(table)
            case ask.WorkComeOut(on):
                return calls.work(table, on)
            case ask.PressBets(by):
                return calls.press(
                    table, rolls[-1] if rolls else None, by or PressBy.named(preferences.press_by)
                )
            case ask.Regress():
                return calls.regress(table)
            case ask.TakeOdds(multiple):
                return calls.take_odds(table, multiple or preferences.odds_multiple or 1)
            case ask.RepeatBets():
                return calls.repeat(table, rolls)
            case ask.PutDownLayout(slot):
                empty = f"Layout {slot} is empty. Save your bets to it first."
                return calls.put_down(table, shortcuts.or_refuse(preferences.layout(slot), empty))
            case ask.TakeChip(bet, value):
                return [shortcuts.take_chip(table, calls.on_top_of(table, self.offered(bet)), value)]
            case ask.SetTo(bet, stake):
                return shortcuts.set_to(table, bet, stake)
            case ask.TakeAllDown():
                return shortcuts.clear(table)
            case ask.DoubleBets():
                return shortcuts.double(table)
            case ask.FullOdds():
                return shortcuts.full_odds(table)
            case ask.PlaceEach(numbers, value):
                return shortcuts.spread(table, numbers, value)
            case ask.PlaceTotal(numbers, amount):
                return shortcuts.spread_sum(table, numbers, amount)
        return None

    def bet(self, plan: Plan) -> Outcome[Step]:
        outcome = super().bet(plan)
        if advice := self._advice(outcome.steps):
            return replace(outcome, note=Note(f"{plan.note} {advice}".strip(), Tone.ADVICE))
        return outcome

    def roll(self) -> Outcome[Step]:
        leaving, outcome = self.playing_out, super().roll()
        if not self.game.over and not leaving:
            outcome = self.make_automatic_bets(outcome)
        advice = None if outcome.note else self._advice(outcome.steps)
        return replace(outcome, note=Note(advice, Tone.ADVICE)) if advice else outcome

    def make_automatic_bets(self, outcome: Outcome[Step]) -> Outcome[Step]:
        """Put back the bets that stay up after a roll, and add them to its outcome."""
        step = outcome.steps[0]
        try:
            if stayed := self.playthrough.play_all(calls.off_and_on(step)):
                outcome = replace(outcome, automatic=stayed, note=Note(_OFF_AND_ON))
            return replace(outcome, automatic=[*stayed, *self._put_back(self.kept_up(step))])
        except Refused as refusal:
            return replace(outcome, note=Note(f"Not kept up. {refusal}", Tone.WARNING))

    def kept_up(self, step: Step) -> Mapping[str, int]:
        """Return the bets that the player's settings put back up after a roll."""
        preferences = self.preferences
        return shortcuts.keep_up(step, preferences.keep_line, preferences.keep_winners)

    def _put_back(self, layout: Mapping[str, int]) -> list[Step]:
        try:
            moves = shortcuts.lay_out(self.game.table, layout)
        except Refused:
            return []
        return self.playthrough.play_all(moves)

    def _advice(self, steps: Sequence[Step]) -> str | None:
        return self.advise(steps) if self.preferences.coach and steps else None

    def advise(self, steps: Sequence[Step]) -> str | None:
        """Return the coach's advice about these steps, if it has any."""
        remark = next(filter(None, map(self._adviser.remark, steps)), None)
        return remark and f"Coach: {remark}"
