"""A payout drill, which saves the player's best streak and the bets that they get wrong."""

import random

from game.coach.drills import Drill, DrillQuestion
from game.modes.outcome import Note, Tone
from game.rules.money import dollars, parse_amount
from game.session.settings import Settings


class DrillSession:
    """Runs a drill. A right answer brings the next question; after a wrong one, `go_on` does."""

    def __init__(self, level: int, settings: Settings, rng: random.Random | None = None) -> None:
        self._level, self._settings = str(level), settings
        self._drill = Drill(level, rng or random.Random(), dict(settings.misses), settings.payouts)
        self.missed = False

    @property
    def question(self) -> DrillQuestion:
        """The current question."""
        return self._drill.question

    @property
    def streak(self) -> int:
        """The number of right answers in a row."""
        return self._drill.streak

    @property
    def best(self) -> int:
        """The best streak ever at this level."""
        return self._settings.streaks.get(self._level, 0)

    def answer(self, text: str) -> Note:
        """Check an answer and return the verdict, or raise Refused if it is not an amount."""
        cents, question, settings = parse_amount(text), self.question, self._settings
        self.missed = not self._drill.answer(cents)
        settings.streaks = {**settings.streaks, self._level: max(self.streak, self.best)}
        settings.misses = dict(self._drill.misses)
        if self.missed:
            return Note(f"Not {dollars(cents)}. {question.working}", Tone.WARNING)
        self._drill.next()
        return Note(f"Right: {dollars(question.stake)} on {question.title} pays {dollars(cents)}.")

    def go_on(self) -> None:
        """Move on to the next question after a wrong answer."""
        if self.missed:
            self.missed = False
            self._drill.next()
