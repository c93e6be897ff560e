"""The controller that every table with chips shares: betting, rolling, undoing and leaving."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.chatter import receipts
from game.chatter.stickman import Stickman
from game.modes.commands import BetTogether, Command, Leave, PlaceChip, PlayOut, Request, RollDice, Undo
from game.modes.controller import Controller
from game.modes.outcome import SILENCE, Answer, Note, Outcome, Question
from game.modes.playthrough import Playthrough
from game.rules import shortcuts
from game.rules.game import CrapsGame
from game.rules.money import dollars
from game.rules.moves import CashOut, ModeMove, Move
from game.rules.refusal import Refused
from game.rules.table import Step, Table
from game.rules.wording import listed


class BetPlan(NamedTuple):
    """The betting moves that a command asks for, with a note if an amount had to be changed."""

    moves: Sequence[Move]
    note: str = ""


class BettingController(Controller[CrapsGame, Step]):
    """Runs a table with chips. A subclass handles its own betting commands by extending `plan`."""

    def __init__(self, playthrough: Playthrough[CrapsGame, Step]) -> None:
        super().__init__(playthrough)
        self.stickman = Stickman(random.Random().getrandbits(32))

    @property
    def playing_out(self) -> bool:
        """Whether the player wants to leave, and is only waiting for locked bets to be decided."""
        return bool(self.facts.get("playing-out"))

    def do(self, command: Command) -> Outcome[Step]:
        match command:
            case RollDice():
                return self.roll()
            case Undo():
                self.playthrough.undo()
                return Outcome()
            case Leave():
                return self.leave()
            case PlayOut():
                self.facts["playing-out"] = True
                return Outcome(note=Note("Keep rolling. You will be asked again when nothing is locked."))
            case CashOut() | ModeMove():
                return Outcome([self.playthrough.play(command)])
        return self.bet(self.plan(command))

    def plan(self, command: Command) -> BetPlan:
        """Work out the betting moves that a command asks for, without making them."""
        match command:
            case PlaceChip(bet, value):
                stake, note = shortcuts.chip(self.game, self.offered(bet), value)
                return BetPlan([stake], note)
            case BetTogether(moves):
                return BetPlan(moves)
            case Request():
                raise Refused("That cannot be done at this table.", "not-offered")
        return BetPlan([command])

    def offered(self, bet: str) -> str:
        """Return a bet's name, or raise Refused if this table does not offer the bet."""
        if bet not in self.game.table.house.bets:
            raise Refused(f"This table does not offer {bet}.", "not-offered")
        return bet

    def bet(self, plan: BetPlan) -> Outcome[Step]:
        """Make a plan's moves as one action, and let the stickman comment on them."""
        try:
            steps = self.playthrough.play_all(plan.moves)
        except Refused as refused:
            raise Refused(shortcuts.refusal_of_all(self.game.table, plan.moves, refused.refusal)) from None
        speeches = (self.stickman.speak(step, self.game.tally) for step in reversed(steps))
        speech = next((each for each in speeches if each.remark), SILENCE)
        return Outcome(steps, speech, note=Note(plan.note) if plan.note else None)

    def roll(self) -> Outcome[Step]:
        """Roll, and ask again about leaving if the last locked bet has been decided."""
        step = self.playthrough.roll()
        outcome = Outcome([step], self.stickman.speak(step, self.game.tally))
        if self.playing_out and not step.after.over and not step.after.locked():
            del self.facts["playing-out"]
            return replace(outcome, question=_played_out(step))
        return outcome

    def leave(self) -> Outcome[Step]:
        """Cash out, or first offer to play on if that would give up a locked bet."""
        if not self.game.table.locked():
            return self.do(CashOut())
        choices = Answer("Give it up and leave", CashOut()), Answer("Play it out", PlayOut())
        return Outcome(question=Question("Play it out first?", _cost_of_leaving(self.game.table), choices))


def describe_locked(*tables: Table) -> str:
    """Give the sum and the names of the locked bets, as in "$15.00 on Pass line and Come 6"."""
    stake = sum(sum(table.locked().values()) for table in tables)
    titles = dict.fromkeys(table.house.bets[name].title for table in tables for name in table.locked())
    return f"{dollars(stake)} on {listed(list(titles))}"


def _cost_of_leaving(table: Table) -> str:
    """Name the locked bets, and say what becomes of them and of the others."""
    text = f"Your {describe_locked(table)} is locked until the dice decide it. Leave now, and you give it up."
    if rest := sum(table.bets.values()) - sum(table.locked().values()):
        text += f" Your other bets, {dollars(rest)}, come back to you if you leave."
        text += " If you play it out they stay up, and can win or lose."
    return text


def _played_out(roll: Step) -> Question:
    """Say what the deciding roll did, and ask again about leaving."""
    result = (
        f"You {'won' if roll.net > 0 else 'lost'} {dollars(abs(roll.net))}" if roll.net else "You broke even"
    )
    balance = dollars(roll.after.balance)
    text = f"{receipts.outcome(roll)} {result} on that roll, and can now leave with {balance}."
    return Question("Played out", text, (Answer("Keep playing"), Answer("Cash out", CashOut())))
