"""Rehearsing a system: the player bets at the casino table, and is checked before each roll."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from game.modes.betting import BettingController
from game.modes.casino.controller import CasinoController
from game.modes.casino.text_interface import CasinoTextInterface
from game.modes.commands import Command, Request
from game.modes.controller import Preferences
from game.modes.outcome import Note, Outcome, Tone
from game.modes.playthrough import Playthrough
from game.modes.text_interface import Lines
from game.rules.game import CrapsGame
from game.rules.money import signed
from game.rules.moves import CashOut
from game.rules.refusal import Refused
from game.rules.table import Step, Table
from game.session.dice import DiceChoice
from game.session.launch_options import LaunchOptions
from game.session.session import Session, TableSession
from game.session.settings import Settings
from game.systems.checker import Checker
from game.systems.model import System
from game.systems.simulation.sentences import times
from game.systems.visit import Visit


class CorrectBets(Request):
    """The command that has the system correct the player's bets."""


class RehearsalController(CasinoController):
    """Refuses to roll while a bet differs from the system's, unless asked twice with nothing changed."""

    def __init__(
        self, playthrough: Playthrough[CrapsGame, Step], preferences: Preferences, checker: Checker
    ) -> None:
        super().__init__(playthrough, preferences)
        self.checker = checker
        self._held_at: Table | None = None

    def do(self, command: Command) -> Outcome[Step]:
        return self._make_bets() if isinstance(command, CorrectBets) else super().do(command)

    def roll(self) -> Outcome[Step]:
        table, checker = self.game.table, self.checker
        misses = checker.check(table)
        if misses and table != self._held_at:
            self._held_at = table
            raise Refused(f"Not yet. {' '.join(miss.advice for miss in misses)}", "hint")
        if checker.finished and not misses:
            return self.leave()
        outcome = BettingController.roll(self)  # The dealer keeps nothing up: that is the player's part.
        checker.see(outcome.steps[0])
        self._held_at = None
        if checker.finished and not checker.misses(self.game.table):
            why = "says to leave" if checker.leaving else "cannot afford its next bet"
            return replace(outcome, note=Note(f"The system {why}, so the rehearsal is over.", Tone.ADVICE))
        return outcome

    def leave(self) -> Outcome[Step]:
        """Score the last turn and leave at once, since no money is at stake."""
        if self.checker.faulted or self.checker.finished:
            self.checker.score_turn(self.game.table)
        return Outcome([self.playthrough.play(CashOut())])

    def advise(self, steps: Sequence[Step]) -> str | None:
        """Give no advice, since the coach might contradict the system."""
        return None

    def _make_bets(self) -> Outcome[Step]:
        moves, possible = self.checker.corrections(self.game.table), []
        trial = CrapsGame(self.game.table, self.game.rng)
        for move in moves:
            with suppress(Refused):
                trial.play(move)
                possible.append(move)
        if not possible:
            why = (
                "What is amiss cannot be changed now."
                if self.checker.misses(trial.table)
                else "Your bets are right."
            )
            raise Refused(why, "hint")
        self.checker.note_help()
        return Outcome(self.playthrough.play_all(possible))


def begin_rehearsal(
    system: System, visit: Visit, settings: Settings, flags: LaunchOptions
) -> tuple[TableSession, RehearsalController]:
    """Start an unsaved session that a system checks. Raises Refused at a Classic table."""
    if visit.house().classic:
        raise Refused("A system is rehearsed at the casino or crapless table.")
    table = visit.table, visit.bankroll, dict(visit.options)
    session = Session.new(None, *table, flags.seed, flags.dice, flags.record, settings, DiceChoice(flags.log))
    session.controller = controller = RehearsalController(
        session.playthrough, settings, Checker(system, visit)
    )
    return session, controller


def verdict(checker: Checker) -> Lines:
    """Describe the player's accuracy, and the rule that was missed most. A tie goes to the earlier line."""
    if not checker.turns:
        return ["No turn was played, so there is no accuracy to give."]
    right = f"{checker.right:,} of {times(checker.turns, 'turn')} right at the first try"
    lines = [f"Accuracy {checker.accuracy}%: {right}."]
    if checker.helped:
        lines.append(f"The system made your bets in {times(checker.helped, 'turn')}.")
    by_line = sorted(
        checker.slips.items(), key=lambda slip: (-slip[1], not slip[0], slip[0] and slip[0].number)
    )
    for line, count in by_line[:1]:
        what = f'"{line.text}"' if line else "a change that no line asked for"
        lines.append(f"Missed most, {times(count, 'time')}: {what}.")
    return lines


class RehearsalTextInterface(CasinoTextInterface):
    """The casino's text interface, with commands to read the system's rules and to make its bets."""

    def __init__(self, controller: RehearsalController) -> None:
        super().__init__(controller.game, controller.playthrough.rolls)
        self._controller = controller

    def opening(self) -> Lines:
        system = self._controller.checker.system
        return [f"Rehearsing {system.name}. It is not saved.", *self._card(), *super().opening(), _HELP]

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        match words:
            case ["system"] | ["do", "it"]:
                return CorrectBets()
            case ["card"]:
                return self._card()
        return super().parse(words)

    def help(self) -> Lines:
        return [*super().help(), _HELP]

    def closing(self) -> Lines:
        game = self._controller.game
        result = f"{times(game.tally.rolls, 'roll')}, {signed(self._controller.checker.profit)}."
        return [*verdict(self._controller.checker), result]

    def vocabulary(self) -> Iterable[str]:
        return *super().vocabulary(), "system", "card"

    def _card(self) -> Lines:
        return self._controller.checker.system.lines


_HELP = '"system" makes the bets for you, and "card" reads its lines. Roll twice to overrule it.'
