"""Which step deserves a word from the boss or the shopkeeper."""

from game.chatter.banter.moments import Moment, ShopMoment
from game.hustle.engine import marks
from game.hustle.engine.moves import Buy, Next, Paint, Reroll, Sell
from game.hustle.engine.play import Step
from game.rules.refusal import Refusal

_LAST_THROWS = 2
_SHOPPING = {
    Buy: ShopMoment.BOUGHT,
    Paint: ShopMoment.BOUGHT,
    Sell: ShopMoment.SOLD,
    Reroll: ShopMoment.REROLLED,
    Next: ShopMoment.FAREWELL,
}


def boss_moment(step: Step) -> Moment | None:
    """The most striking thing about a step at a table, if there is one."""
    if isinstance(step.move, Next):
        return Moment.GREETING
    if not step.throw:
        return None
    before, after, pay = step.throw.before, step.throw.after, step.throw.pay
    moments = {
        Moment.BEATEN: step.after.outcome == "cleared",
        Moment.VICTORIOUS: step.after.outcome,
        Moment.NEAR_TARGET: 4 * before.score < 3 * after.target <= 4 * after.score,
        Moment.BIG_PAY: 3 * pay >= after.target,
        Moment.SEVEN_OUT: after.marks & marks.SEVEN_OUT,
        Moment.NO_NUDGES: before.nudges and not after.nudges,
        Moment.DODGED: after.marks & marks.DODGED,
        Moment.LAST_THROWS: after.throws <= _LAST_THROWS < before.throws,
        Moment.POINT_MADE: after.marks & marks.MADE,
        Moment.NUDGED: after.marks & marks.NUDGED,
        Moment.POINT_SET: after.marks & marks.SETS,
    }
    return next((moment for moment, holds in moments.items() if holds), None)


def shop_moment(step: Step) -> ShopMoment | None:
    """What a step into, in or out of the shop is to the shopkeeper."""
    if step.throw and step.after.phase == "shop":
        return ShopMoment.WELCOME
    return next((moment for kind, moment in _SHOPPING.items() if isinstance(step.move, kind)), None)


def refused_moment(refusal: Refusal) -> ShopMoment | None:
    """What a refused purchase is to the shopkeeper."""
    return {"short": ShopMoment.TOO_DEAR, "slots-full": ShopMoment.FULL}.get(refusal.code)
