"""Who stands at the rail, and what they make of the play."""

from collections.abc import Callable
from typing import NamedTuple

from game.chatter.banter import Banter, Moment, Mood, ShopMoment
from game.hustle.engine import marks
from game.hustle.engine.play import Step
from game.hustle.engine.run import Run
from game.hustle.telling.moments import boss_moment, refused_moment, shop_moment
from game.hustle.telling.teaching import Hint, hint
from game.rules.refusal import Refusal

SHOPKEEPER, TEACHER = "shopkeeper", "stickman"


class Remark(NamedTuple):
    """The host's feeling and words, and the shooter's feeling."""

    mood: Mood = Mood.IDLE
    words: str = ""
    shooter_mood: Mood = Mood.IDLE


class Voices:
    """One run's speakers. Each keeps track of what they have said."""

    def __init__(self, teaches: Callable[[], bool] = bool) -> None:
        self._teaches = teaches
        self._banter: dict[str, Banter] = {}

    def host(self, run: Run) -> str:
        """Who runs a table: its boss, a teacher at a newcomer's first, or else the shooter alone."""
        if run.boss:
            return run.boss.id
        return TEACHER if run.stage == 1 and self._teaches() else run.terms.shooter.id

    def hint(self, run: Run) -> Hint | None:
        """What a newcomer is being taught now."""
        return hint(run) if self._teaches() else None

    def opening(self, run: Run) -> Remark:
        """What is said as the player comes to a table or into the shop."""
        if run.phase == "shop":
            taught = self.hint(run)
            return Remark(words=taught.text) if taught else self._line(SHOPKEEPER, ShopMoment.WELCOME)
        if run.boss and not run.sides:
            return self._line(run.boss.id, Moment.GREETING)
        if taught := self.hint(run):
            return Remark(words=taught.text)
        return Remark(words="" if run.sides else self._aside(run, Moment.GREETING))

    def after(self, step: Step) -> Remark:
        """What is said once a step has been shown. A lesson comes before a taunt."""
        run, mood = step.after, _shooter_mood(step)
        if step.before.phase == "shop":
            return self._line(SHOPKEEPER, shop_moment(step))
        if not run.outcome and (taught := self.hint(run)):
            return Remark(Mood.IDLE if run.boss else mood, taught.text, mood)
        if run.boss:
            return self._line(run.boss.id, boss_moment(step))._replace(shooter_mood=mood)
        return Remark(mood, self._aside(run, boss_moment(step)), mood)

    def refusing(self, refusal: Refusal) -> Remark:
        """What the shopkeeper says to something that cannot be done."""
        return self._line(SHOPKEEPER, refused_moment(refusal))

    def _aside(self, run: Run, moment: Moment | None) -> str:
        """What the shooter says, if they are alone at the rail."""
        shooter = run.terms.shooter.id
        return self._line(shooter, moment).words if self.host(run) == shooter else ""

    def _line(self, speaker: str, moment: Moment | ShopMoment | None) -> Remark:
        if moment is None:
            return Remark()
        if speaker not in self._banter:
            self._banter[speaker] = Banter(speaker)
        return Remark(moment.mood, self._banter[speaker].line(moment))


def _shooter_mood(step: Step) -> Mood:
    throw, outcome = step.throw, step.after.outcome
    if throw is None:
        return Mood.IDLE
    if outcome:
        return Mood.PLEASED if outcome == "cleared" else Mood.DISMAYED
    if throw.pay:
        return Mood.PLEASED
    if throw.after.marks & marks.SEVEN_OUT:
        return Mood.DISMAYED
    return Mood.SLY if throw.after.marks & marks.NUDGED else Mood.IDLE
