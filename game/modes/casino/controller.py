"""Runs a casino table as its dealer: takes calls, keeps bets up, and passes on the coach's advice."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace

from game.coach.advice import Adviser
from game.modes.betting import BetPlan, BettingController
from game.modes.casino import commands as ask
from game.modes.casino import dealer_calls as calls
from game.modes.casino.dealer_calls import PressBy
from game.modes.commands import Command, PlaceChip
from game.modes.controller import Preferences
from game.modes.outcome import Note, Outcome, Tone
from game.modes.playthrough import Playthrough
from game.rules import shortcuts
from game.rules.apply import apply
from game.rules.game import CrapsGame
from game.rules.money import dollars
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.rules.table import Step, Table

_OFF_AND_ON = "Off and on: your come bet is paid, and all stays up."
NO_LINE_BET = "Coming out, and you have no bet on the line."


class CasinoController(BettingController):
    """Turns each call to the dealer into ordinary moves. Only those moves are recorded."""

    def __init__(
        self, playthrough: Playthrough[CrapsGame, Step], preferences: Preferences, reminds: bool = False
    ) -> None:
        """With `reminds`, the dealer mentions a come-out roll that has other bets up and none on the line."""
        super().__init__(playthrough)
        self.preferences = preferences
        self._adviser = Adviser()
        self._reminds = reminds
        self._reminded = False
        """Whether the player has been reminded since the last roll."""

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

    def plan(self, command: Command) -> BetPlan:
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
            return BetPlan(
                moves, "" if arrived == was else f"Made it {dollars(arrived)}, a proper bet there."
            )
        if isinstance(command, ask.SeveralCalls):
            plan = self._plan_in_turn(command.calls)
            return plan._replace(note=f"{plan.note} {command.note}".strip())
        found = self._moves_for(command)
        return super().plan(command) if found is None else BetPlan(found)

    def _plan_in_turn(self, commands: Sequence[Command]) -> BetPlan:
        """BetPlan each command on a copy of the game, as it would be after the commands before it."""
        trial, plans = copy(self), []
        trial.game = copy(self.game)
        for command in commands:
            plans.append(trial.plan(command))
            for move in plans[-1].moves:
                trial.game.table = apply(trial.game.table, move).after
        return BetPlan(
            [move for plan in plans for move in plan.moves], next((p.note for p in plans if p.note), "")
        )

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
            case ask.PressBets(by, bets):
                by = by or PressBy.named(preferences.press_by)
                return calls.press(table, rolls[-1] if rolls else None, by, [*map(self.offered, bets)])
            case ask.Regress():
                return calls.regress(table)
            case ask.TakeOdds(multiple, bets):
                return calls.take_odds(table, multiple or preferences.odds_multiple or 1, bets)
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
            case ask.FullOdds(bets):
                return shortcuts.full_odds(table, bets)
            case ask.PlaceEach(numbers, value):
                return shortcuts.spread(table, numbers, value)
            case ask.PlaceTotal(numbers, amount):
                return shortcuts.spread_sum(table, numbers, amount)
        return None

    def bet(self, plan: BetPlan) -> Outcome[Step]:
        return self._with_remarks(super().bet(plan))

    def roll(self) -> Outcome[Step]:
        leaving, outcome = self.playing_out, super().roll()
        if self._reminded and _lacks_line_bet(outcome.steps[0].before):
            self._reminds = False  # The player has heard it and rolled anyway, so they mean to play this way.
        self._reminded = False
        if not self.game.over and not leaving:
            outcome = self.make_automatic_bets(outcome)
        return self._with_remarks(outcome)

    def _with_remarks(self, outcome: Outcome[Step]) -> Outcome[Step]:
        """Add the coach's advice, and the reminder about the line if there is no other note."""
        if not outcome.steps:
            return outcome
        may_remind = self._reminds and not (
            self._reminded or self.playing_out or outcome.note or outcome.question
        )
        if may_remind and _lacks_line_bet(self.game.table):
            self._reminded, outcome = True, replace(outcome, note=Note(NO_LINE_BET))
        return (
            replace(outcome, advice=self.advise(outcome.steps) or "") if self.preferences.coach else outcome
        )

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
        layout = shortcuts.keep_up(step, preferences.keep_line, preferences.keep_winners)
        return {**calls.line_bets_not_lost(step), **layout} if preferences.line_stays else layout

    def _put_back(self, layout: Mapping[str, int]) -> list[Step]:
        try:
            moves = shortcuts.lay_out(self.game.table, layout)
        except Refused:
            return []
        return self.playthrough.play_all(moves)

    def advise(self, steps: Sequence[Step]) -> str | None:
        """Return the coach's advice about these steps, if it has any."""
        return next(filter(None, map(self._adviser.remark, steps)), None)


def _lacks_line_bet(table: Table) -> bool:
    """Whether the next roll is a come-out with bets up, but none on the pass line or the don't pass."""
    return table.point is None and bool(table.bets) and table.bets.keys().isdisjoint(("pass", "dont-pass"))
