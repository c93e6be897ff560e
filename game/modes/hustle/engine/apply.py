"""Making a move."""

from dataclasses import replace
from typing import NamedTuple

from game.modes.hustle.engine import stats
from game.modes.hustle.engine.edition import Prize, ShopVisit
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.legality import NUDGES, check, dice_after
from game.modes.hustle.engine.moves import Buy, Keep, LeaveShop, Nudge, Paint, Reorder, Reroll, Sell
from game.modes.hustle.engine.reach import can_clear
from game.modes.hustle.engine.run import PlayedThrow, Run, TableResult, upcoming
from game.modes.hustle.engine.throw import LandedDice, ScoreLine, land, score
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused


class RunStep(NamedTuple):
    """A move, with the run before it and after it."""

    before: Run
    move: Move
    after: Run
    throw: PlayedThrow | None = None
    """The throw that the move scored, if any."""
    prizes: tuple[Prize, ...] = ()


def apply(run: Run, move: Move) -> RunStep:
    """Make a move, or raise Refused."""
    if refusal := check(run, move):
        raise Refused(refusal)
    if isinstance(move, Roll):
        landed = replace(
            run, phase="choose", sides=move.dice, dice=land(run.modifiers, run.table, *move.dice)
        )
        if any(dice_after(landed, nudge) for nudge in NUDGES):
            return RunStep(run, move, landed)
        return apply(landed, Keep())._replace(before=run, move=move)
    if isinstance(move, (Keep, Nudge)):
        return _score_throw(run, move)
    return RunStep(run, move, _between_tables(run, move))


def throw_of(run: Run, dice: LandedDice | None) -> PlayedThrow:
    """Work out what the throw that has landed would score, if it ended up as these dice."""
    assert run.sides and dice
    lines: list[ScoreLine] = []
    after = score(run.modifiers, run.table, dice, lines)
    return PlayedThrow(run.stage, run.sides, dice, run.table, after, tuple(lines))


def _score_throw(run: Run, move: Keep | Nudge) -> RunStep:
    throw = throw_of(run, dice_after(run, move))
    after = replace(
        run,
        phase="throw",
        dice=throw.dice,
        table=throw.after,
        cash=throw.after.cash,
        outcome=_result(run, throw),
        counts=stats.after_throw(run.counts, throw),
        total=run.total + throw.pay,
        payouts=(*run.payouts, throw) if throw.pay else run.payouts,
        best=throw if throw.pay > (run.best.pay if run.best else 0) else run.best,
    )
    if after.outcome is None:
        return RunStep(run, move, after, throw)
    lives = after.lives if after.outcome == "cleared" else after.lives - 1
    prizes = run.edition.prizes(after.table, after.outcome == "cleared") if lives else ()
    cash = after.cash + sum(prize.amount for prize in prizes)
    after = replace(after, lives=lives, cash=cash, counts=stats.after_table(after, cash))
    return RunStep(run, move, stock_shop(after) if lives else replace(after, phase="over"), throw, prizes)


def _result(run: Run, throw: PlayedThrow) -> TableResult | None:
    table = throw.after
    if table.score >= table.target:
        return "cleared"
    if not table.throws:
        return "short"
    return None if can_clear(run.modifiers, table) else "out-of-reach"


def stock_shop(run: Run) -> Run:
    """Return the run in the shop, with fresh offers. After a cleared table, lost lives do not change them."""
    retry = 0 if run.outcome == "cleared" else run.counts[Stat.LIVES_LOST]
    visit = ShopVisit(run.setup, f"{run.stage}:{retry}:{run.rerolls}", run.build)
    return replace(run, phase="shop", offers=run.edition.offers(visit))


def _between_tables(run: Run, move: Move) -> Run:
    match move:
        case Buy() | Paint() if offer := run.offers[move.offer - 1]:
            offers = tuple(
                None if number == move.offer else other for number, other in enumerate(run.offers, 1)
            )
            build = offer.ware.add_to(run.build, move)
            return replace(run, build=build, cash=run.cash - offer.price, offers=offers)
        case Sell() | Reorder():
            charms = list(run.build.charms)
            charm = charms.pop(move.slot - 1)
            if isinstance(move, Reorder):
                charms.insert(move.to - 1, charm)
            else:
                run = replace(run, cash=run.cash + charm.sale_price, counts=stats.plus(run.counts, Stat.SOLD))
            return replace(run, build=replace(run.build, charms=tuple(charms)))
        case Reroll():
            cash, counts = run.cash - run.reroll_price, stats.plus(run.counts, Stat.REROLLS)
            return stock_shop(replace(run, cash=cash, rerolls=run.rerolls + 1, counts=counts))
        case LeaveShop():
            return upcoming(run)
    return replace(run, phase="over")
