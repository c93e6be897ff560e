"""A lesson, played at the casino table with scripted dice. Only the fact that it was finished is saved."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.coach.lessons import LESSONS, Lesson, LessonProgress
from game.modes.casino.controller import CasinoController
from game.modes.casino.text_interface import CasinoTextInterface
from game.modes.commands import Command, PlaceChip, Proceed, RollDice
from game.modes.controller import Controller
from game.modes.outcome import Outcome
from game.modes.playthrough import Playthrough
from game.modes.text_interface import Lines, TextInterface
from game.rules.game import CrapsGame
from game.rules.money import dollars, plain
from game.rules.moves import Call, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.table import Step
from game.session.session import Session, TableSession
from game.session.settings import Settings

_MOVES = {"bet": Stake, "take": TakeDown, "call": Call}


class LessonController(Controller[CrapsGame, Step]):
    """Waits for the one action that the lesson asks for, and refuses any other with a hint."""

    def __init__(
        self, playthrough: Playthrough[CrapsGame, Step], progress: LessonProgress, settings: Settings
    ) -> None:
        super().__init__(playthrough)
        self.progress, self._settings = progress, settings
        self._dealer = CasinoController(playthrough, settings)

    def do(self, command: Command) -> Outcome[Step]:
        progress = self.progress
        if progress.done or not self._fits(command):
            raise Refused(progress.step.hint, "hint")
        chip = progress.step.chip
        if isinstance(command, PlaceChip) and chip and command.value != chip:
            raise Refused(
                f"That is the {dollars(command.value)} chip. Choose the {dollars(chip)} one first.", "hint"
            )
        if progress.wants == "roll":
            step = self.playthrough.roll()
            outcome = Outcome([step], self._dealer.stickman.speak(step, self.game.tally))
        else:
            outcome = Outcome(self.playthrough.play_all(progress.moves(self.game.table)))
        progress.advance()
        if progress.done:
            self._settings.lessons_done = sorted({*self._settings.lessons_done, progress.lesson.id})
        return outcome

    def _fits(self, command: Command) -> bool:
        """Whether a command is the right action on the right bet."""
        lesson_step = self.progress.step
        if lesson_step.wants == "roll":
            return isinstance(command, RollDice)
        if lesson_step.wants == "next":
            return isinstance(command, Proceed) or (
                isinstance(command, PlaceChip) and command.bet == lesson_step.spot
            )
        with suppress(Refused):
            moves = self._dealer.plan(command).moves
            return any(
                type(move) is _MOVES[lesson_step.wants] and getattr(move, "bet", "") == lesson_step.spot
                for move in moves
            )
        return False


def begin_lesson(lesson: Lesson, settings: Settings) -> tuple[TableSession, LessonController]:
    """Start an unsaved session that a lesson controls."""
    progress = LessonProgress(lesson)
    session = Session.new(None, "casino", dice=progress.dice, settings=settings)
    session.controller = controller = LessonController(session.playthrough, progress, settings)
    return session, controller


def next_lesson(settings: Settings) -> Lesson | None:
    """Return the first lesson that the player has not finished."""
    return next((lesson for lesson in LESSONS if lesson.id not in settings.lessons_done), None)


class LessonTextInterface(TextInterface[Step]):
    """A lesson in the terminal. It prints each step of the lesson, and what to type."""

    def __init__(self, controller: LessonController) -> None:
        self._progress = controller.progress
        self._table = CasinoTextInterface(controller.game)

    def opening(self) -> Lines:
        return [f"{self._progress.lesson.title}.", self._progress.step.say]

    def prompt(self) -> str:
        lesson_step = self._progress.step
        if lesson_step.wants in ("roll", "next"):
            return f"Press Enter to {'roll' if lesson_step.wants == 'roll' else 'go on'}:"
        lines = {
            "bet": f"{lesson_step.spot} {plain(lesson_step.stake)}",
            "take": f"take {lesson_step.spot}",
            "call": f"{'off' if lesson_step.working == 'off' else 'on'} {lesson_step.spot}",
        }
        return f'Type "{lines[lesson_step.wants]}":'

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        if self._progress.wants == "next" and list(words) in ([], ["next"]):
            return Proceed()
        return self._table.parse(words)

    def describe(self, outcome: Outcome[Step]) -> Lines:
        lines = self._table.describe(outcome) if outcome.steps else []
        return lines if self._progress.done else [*lines, self._progress.step.say]

    def closing(self) -> Lines:
        return ["That lesson is done."]

    def vocabulary(self) -> Iterable[str]:
        return self._table.vocabulary()
