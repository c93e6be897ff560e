"""Runs the Casino Tour with the casino's dealer, and adds ready-made bets that suit the player's charms."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.modes.betting import BetPlan
from game.modes.casino.commands import FullOdds
from game.modes.casino.controller import CasinoController
from game.modes.commands import Command, Request, Undo
from game.modes.outcome import Answer, Note, Outcome, Question, Tone
from game.modes.tour.game import TourGame
from game.modes.tour.words import ready_bets
from game.rules.moves import CashOut
from game.rules.refusal import Refused
from game.rules.shortcuts import keep_up, lay_out
from game.rules.table import Step

_END = Question(
    "End the run?",
    "The run ends here with the score that you have. To come back to it later, choose Title instead.",
    (Answer("End it", CashOut()), Answer("Keep playing")),
)


class PutUpReadyBets(Request):
    """Put the ready bets up, and keep them up until the player makes a bet of their own."""


class TourController(CasinoController):
    """Runs one run. The saved fact "ready" tells whether the ready bets are being kept up."""

    game: TourGame

    def do(self, command: Command) -> Outcome[Step]:
        if isinstance(command, PutUpReadyBets):
            return self._ready()
        outcome = super().do(command)
        if isinstance(command, Undo):
            self.facts.pop("ready", None)
        return (
            replace(outcome, note=Note(outcome.advice, Tone.ADVICE), advice="") if outcome.advice else outcome
        )

    def _ready(self) -> Outcome[Step]:
        if refusal := self.game.check_roll():
            raise Refused(refusal._replace(attempt="bet"))
        layout = self.game.ready()
        outcome = self.bet(BetPlan(lay_out(self.game.table, layout))) if layout else Outcome()
        self.facts["ready"] = True
        note = Note(f"Playing {ready_bets(self.game.run)}, until you make a bet of your own.")
        return replace(outcome, note=note, advice="")

    def plan(self, command: Command) -> BetPlan:
        if isinstance(command, FullOdds) and not command.bets:
            return BetPlan(lay_out(self.game.table, self.game.full_odds()))
        return super().plan(command)

    def offered(self, bet: str) -> str:
        if bet not in self.game.table.house.bets:
            raise Refused("That bet opens in a later room.", "not-offered")
        return bet

    def bet(self, plan: BetPlan) -> Outcome[Step]:
        outcome = super().bet(plan)
        self.facts.pop("ready", None)
        return outcome

    def make_automatic_bets(self, outcome: Outcome[Step]) -> Outcome[Step]:
        """Make none when the roll has ended an attempt at a room, which brings a fresh table."""
        same_table = self.game.table is outcome.steps[0].after
        return super().make_automatic_bets(outcome) if same_table else outcome

    def kept_up(self, step: Step) -> Mapping[str, int]:
        if self.facts.get("ready"):
            return self.game.ready()
        return keep_up(step, self.preferences.keep_line, self.preferences.keep_winners)

    def advise(self, steps: Sequence[Step]) -> str | None:
        """Advise betting more if the bets are too small to reach the target. House edges do not matter."""
        run, table = self.game.run, self.game.table
        if not run.total and 0 < table.balance - table.rail < run.cap / 4:
            return f"Small bets will not reach {run.target:,}. Add to them, or press Ready."
        return None

    def leave(self) -> Outcome[Step]:
        return Outcome(question=_END)
