"""Who hosts a table, and what the characters say about each move."""

from collections.abc import Callable
from typing import NamedTuple

from game.chatter.banter import Banter, Mood, ShopMoment, TableMoment
from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.edition import Ideas
from game.modes.hustle.engine.moves import Buy, LeaveShop, Paint, Reroll, Ride, Sell, Take, UseTrick
from game.modes.hustle.engine.run import Run
from game.modes.hustle.view.teaching import Hint, hint, idea_hint
from game.rules.moves import Roll
from game.rules.refusal import Refusal

SHOPKEEPER, TEACHER = "shopkeeper", "stickman"


class Remark(NamedTuple):
    """The host's feeling and words, and the shooter's feeling."""

    mood: Mood = Mood.IDLE
    words: str = ""
    shooter_mood: Mood = Mood.IDLE


class Voices:
    """The characters of one run. Each remembers what they have said, so as not to repeat it."""

    def __init__(
        self, teaches: Callable[[], bool] = bool, ideas_learned: Callable[[], int] = lambda: max(Ideas)
    ) -> None:
        self._teaches, self._ideas_learned = teaches, ideas_learned
        self._banter: dict[str, Banter] = {}

    def host(self, run: Run) -> str:
        """Return who hosts a table: its boss, a teacher at a newcomer's first, or else the shooter."""
        if run.boss:
            return run.boss.id
        return TEACHER if run.stage == 1 and self._teaches() else run.setup.shooter.id

    def hint(self, run: Run) -> Hint | None:
        """Return the hint to show now, if the player still wants hints."""
        return idea_hint(run, self._ideas_learned()) or (hint(run) if self._teaches() else None)

    def opening(self, run: Run) -> Remark:
        """Return what is said as the player comes to a table or into the shop."""
        if run.phase in ("shop", "door"):
            taught, moment = self.hint(run), ShopMoment.WELCOME if run.phase == "shop" else ShopMoment.DOORS
            return Remark(words=taught.text) if taught else self._line(SHOPKEEPER, moment)
        if run.boss and not run.sides:
            return self._line(run.boss.id, TableMoment.GREETING)
        if taught := self.hint(run):
            return Remark(words=taught.text)
        return Remark(words="" if run.sides else self._aside(run, TableMoment.GREETING))

    def after(self, step: RunStep) -> Remark:
        """Return what is said once a step has been shown. A lesson comes before a taunt."""
        run, mood = step.after, _shooter_mood(step)
        if not step.before.at_table:
            return self._line(SHOPKEEPER, _SHOPPING.get(type(step.move)))
        if not run.outcome and (taught := self.hint(run)):
            return Remark(Mood.IDLE if run.boss else mood, taught.text, mood)
        if run.boss:
            return self._line(run.boss.id, table_moment(step))._replace(shooter_mood=mood)
        if self.host(run) == TEACHER:
            return Remark(mood, self._line(TEACHER, table_moment(step)).words, mood)
        return Remark(mood, self._aside(run, table_moment(step)), mood)

    def refusing(self, refusal: Refusal) -> Remark:
        """Return what the shopkeeper says to something that cannot be done."""
        return self._line(SHOPKEEPER, _REFUSALS.get(refusal.code))

    def _aside(self, run: Run, moment: TableMoment | None) -> str:
        """Return what the shooter says, if they are alone at the rail."""
        shooter = run.setup.shooter.id
        return self._line(shooter, moment).words if self.host(run) == shooter else ""

    def _line(self, speaker: str, moment: TableMoment | ShopMoment | None) -> Remark:
        if moment is None:
            return Remark()
        if speaker not in self._banter:
            self._banter[speaker] = Banter(speaker)
        return Remark(moment.mood, self._banter[speaker].line(moment))


def _shooter_mood(step: RunStep) -> Mood:
    throw, outcome = step.throw, step.after.outcome
    if step.ends_table:
        return Mood.PLEASED if outcome == "cleared" else Mood.DISMAYED
    if throw is None:
        return Mood.SLY if isinstance(step.move, (Ride, UseTrick)) else Mood.IDLE
    if throw.pay:
        return Mood.PLEASED
    if throw.after.conditions & on.SEVEN_OUT:
        return Mood.DISMAYED
    return Mood.SLY if throw.after.conditions & on.NUDGED else Mood.IDLE


_LAST_THROWS = 2
_REFUSALS = {
    "short": ShopMoment.TOO_DEAR,
    "slots-full": ShopMoment.FULL,
    "pockets-full": ShopMoment.POCKETS_FULL,
}
_SHOPPING: dict[type, ShopMoment] = {
    Buy: ShopMoment.BOUGHT,
    Paint: ShopMoment.BOUGHT,
    Sell: ShopMoment.SOLD,
    Reroll: ShopMoment.REROLLED,
    LeaveShop: ShopMoment.FAREWELL,
}


def table_moment(step: RunStep) -> TableMoment | None:
    """Return the most striking thing about a move at a table, if there is one."""
    if moment := _wager_moment(step):
        return moment
    if not step.throw:
        house_nudged = (
            isinstance(step.move, Roll) and step.after.dice and step.after.dice[2] & on.HOUSE_NUDGED
        )
        used_trick = isinstance(step.move, UseTrick)
        return TableMoment.HOUSE_NUDGED if house_nudged else TableMoment.TRICK if used_trick else None
    before, after, pay = step.throw.before, step.throw.after, step.throw.pay
    moments = {
        TableMoment.BEATEN: step.after.outcome == "cleared",
        TableMoment.VICTORIOUS: step.after.outcome,
        TableMoment.NEAR_TARGET: 4 * before.score < 3 * after.target <= 4 * after.score,
        TableMoment.BIG_PAY: 3 * pay >= after.target,
        TableMoment.SEVEN_OUT: after.conditions & on.SEVEN_OUT,
        TableMoment.NO_NUDGES: before.nudges and not after.nudges,
        TableMoment.DODGED: after.conditions & on.DODGED,
        TableMoment.LAST_THROWS: after.throws <= _LAST_THROWS < before.throws,
        TableMoment.POINT_MADE: after.conditions & on.MADE,
        TableMoment.NUDGED: after.conditions & on.NUDGED,
        TableMoment.POINT_SET: after.conditions & on.SETS_POINT,
    }
    return next((moment for moment, holds in moments.items() if holds), None)


def _wager_moment(step: RunStep) -> TableMoment | None:
    run, rungs = step.after, len(step.after.modifiers.purses)
    rode, for_money = isinstance(step.move, Ride), any(run.modifiers.purses)
    moments = {
        TableMoment.GOING_FOR_BROKE: rode
        and for_money
        and (run.table.rung == rungs - 1 or run.table.throws < 5),
        TableMoment.RODE: rode,
        TableMoment.TOOK: isinstance(step.move, Take),
        TableMoment.BUSTED: step.ends_table and run.outcome == "busted",
        TableMoment.TOP_PURSE: step.ends_table and for_money and run.outcome == "cleared",
        TableMoment.WAGER: run.phase in ("ride", "round"),
    }
    return next((moment for moment, holds in moments.items() if holds), None)
