"""Runs a Classic game: a wager, rolls until it is decided, and then "Keep playing?"."""

from dataclasses import dataclass

from game.modes.betting import BetPlan, BettingController
from game.modes.commands import Command, Leave, Proceed, Request
from game.modes.outcome import Outcome
from game.modes.playthrough import Playthrough
from game.rules import shortcuts
from game.rules.game import CrapsGame
from game.rules.legality import why_closed
from game.rules.money import parse_amount
from game.rules.moves import CashOut
from game.rules.refusal import Refused
from game.rules.table import Step

KEEP_PLAYING = "Keep playing?"
_ANSWERS: dict[str, Command] = {"y": Proceed(), "yes": Proceed(), "n": Leave(), "no": Leave()}


@dataclass(frozen=True)
class TypedWager(Request):
    """Wager a typed amount. It replaces the wager before the come-out roll, and adds to it afterward."""

    text: str


@dataclass(frozen=True)
class Reply(Request):
    """Answer "Keep playing?" with typed text."""

    text: str


class ClassicController(BettingController):
    """Runs a Classic table. After each round it accepts only an answer to "Keep playing?"."""

    def __init__(self, playthrough: Playthrough[CrapsGame, Step]) -> None:
        super().__init__(playthrough)
        come_outs = (step.before for step in reversed(playthrough.rolls) if step.before.point is None)
        self.last_wager: int = next((table.bets["pass"] for table in come_outs), 0)

    @property
    def asking(self) -> bool:
        """Whether "Keep playing?" is waiting for its answer."""
        return bool(self.facts.get("asking")) and not self.game.table.bets and not self.game.over

    @property
    def fixed(self) -> str | None:
        """The reason why the wager cannot be changed now, or None if it can."""
        table = self.game.table
        return why_closed(table, table.house.bets["pass"])

    def do(self, command: Command) -> Outcome[Step]:
        if isinstance(command, Reply) and self.asking:
            command = _ANSWERS.get(command.text.lower(), command)
        if isinstance(command, Proceed):
            self.facts.pop("asking", None)
            return Outcome()
        if self.asking and not isinstance(command, Leave | CashOut):
            raise Refused("Answer Y or N", "answer-first")
        return super().do(command)

    def plan(self, command: Command) -> BetPlan:
        if isinstance(command, TypedWager):
            return BetPlan(shortcuts.wager(self.game.table, parse_amount(command.text)))
        return super().plan(command)

    def roll(self) -> Outcome[Step]:
        before, outcome = self.game.table, super().roll()
        if before.point is None:
            self.last_wager = before.bets["pass"]
        self.facts["asking"] = not self.game.table.bets
        return outcome
