"""Making a move."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.modes.hustle.engine import tally
from game.modes.hustle.engine.dealing import FacePaint, NumberChip, offers_at
from game.modes.hustle.engine.legality import NUDGES, check, lie_after, painted, reroll_price
from game.modes.hustle.engine.moves import Buy, Keep, LeaveShop, Nudge, Paint, Reorder, Reroll, Sell
from game.modes.hustle.engine.parts import Charm, Stat
from game.modes.hustle.engine.reach import can_clear
from game.modes.hustle.engine.run import Outcome, PlayedThrow, Run, upcoming
from game.modes.hustle.engine.throw import LandedDice, ScoreLine, land, score
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused


class Prize(NamedTuple):
    """Dollars that a table pays as it ends."""

    cause: Literal["cleared", "nudges", "throws", "lost"]
    amount: int


class RunStep(NamedTuple):
    """A move, and all that came of it."""

    before: Run
    move: Move
    after: Run
    throw: PlayedThrow | None = None
    """The throw that it played out, if any."""
    prizes: tuple[Prize, ...] = ()


def apply(run: Run, move: Move) -> RunStep:
    """Make a move, or raise Refused."""
    if refusal := check(run, move):
        raise Refused(refusal)
    if isinstance(move, Roll):
        lie = land(run.kit, run.table.point, *move.dice)
        landed = replace(run, phase="choose", sides=move.dice, lie=lie)
        if any(lie_after(landed, nudge) for nudge in NUDGES):
            return RunStep(run, move, landed)
        return apply(landed, Keep())._replace(before=run, move=move)
    if isinstance(move, (Keep, Nudge)):
        return _play_out(run, move)
    return RunStep(run, move, _shop(run, move) if run.phase == "shop" else replace(run, phase="over"))


def throw_of(run: Run, lie: LandedDice | None) -> PlayedThrow:
    """What the dice that have landed would do, lying so."""
    assert run.sides and lie
    account: list[ScoreLine] = []
    after = score(run.kit, run.table, lie, account)
    return PlayedThrow(run.stage, run.sides, lie, run.table, after, tuple(account))


def sale_price(charm: Charm) -> int:
    """What the shop gives for a charm."""
    return charm.price // 2


def _play_out(run: Run, move: Keep | Nudge) -> RunStep:
    throw = throw_of(run, lie_after(run, move))
    after = replace(
        run,
        phase="throw",
        lie=throw.lie,
        table=throw.after,
        cash=throw.after.cash,
        outcome=_outcome(run, throw),
        tally=tally.after_throw(run.tally, throw),
        total=run.total + throw.pay,
        pays=(*run.pays, throw) if throw.pay else run.pays,
        best=throw if throw.pay > (run.best.pay if run.best else 0) else run.best,
    )
    if after.outcome is None:
        return RunStep(run, move, after, throw)
    lives = after.lives if after.outcome == "cleared" else after.lives - 1
    prizes = _prizes(after) if lives else ()
    cash = after.cash + sum(prize.amount for prize in prizes)
    after = replace(after, lives=lives, cash=cash, tally=tally.after_table(after, cash))
    return RunStep(run, move, _stocked(after) if lives else replace(after, phase="over"), throw, prizes)


def _outcome(run: Run, throw: PlayedThrow) -> Outcome | None:
    table = throw.after
    if table.score >= table.target:
        return "cleared"
    if not table.throws:
        return "short"
    return None if can_clear(run.kit, table) else "out-of-reach"


def _prizes(run: Run) -> tuple[Prize, ...]:
    prices, table = run.edition.prices, run.table
    if run.outcome != "cleared":
        return (Prize("lost", prices.lost),)
    for_nudges = min(table.nudges, prices.most_for_spares)
    for_throws = min(table.throws // prices.throws_a_dollar, prices.most_for_spares - for_nudges)
    prizes = Prize("cleared", prices.cleared), Prize("nudges", for_nudges), Prize("throws", for_throws)
    return tuple(prize for prize in prizes if prize.amount)


def _stocked(run: Run) -> Run:
    """In the shop, with offers laid out. After a cleared table they do not depend on how the run has gone."""
    retry = 0 if run.outcome == "cleared" else run.tally[Stat.LIVES_LOST]
    held = [charm.id for charm in run.build.charms]
    return replace(run, phase="shop", offers=offers_at(run.terms, f"{run.stage}:{retry}:{run.rerolls}", held))


def _shop(run: Run, move: Move) -> Run:
    if isinstance(move, (Buy, Paint)):
        return _purchase(run, move)
    if isinstance(move, (Sell, Reorder)):
        charms = list(run.build.charms)
        charm = charms.pop(move.slot - 1)
        if isinstance(move, Reorder):
            charms.insert(move.to - 1, charm)
        else:
            run = replace(run, cash=run.cash + sale_price(charm), tally=tally.plus(run.tally, Stat.SOLD))
        return replace(run, build=replace(run.build, charms=tuple(charms)))
    if isinstance(move, Reroll):
        cash, counted = run.cash - reroll_price(run), tally.plus(run.tally, Stat.REROLLS)
        return _stocked(replace(run, cash=cash, rerolls=run.rerolls + 1, tally=counted))
    return upcoming(run) if isinstance(move, LeaveShop) else replace(run, phase="over")


def _purchase(run: Run, move: Buy | Paint) -> Run:
    offer, build = run.offers[move.offer - 1], run.build
    assert offer
    ware = offer.ware
    if isinstance(ware, Charm):
        build = replace(build, charms=(*build.charms, ware))
    elif isinstance(ware, NumberChip):
        build = replace(build, chips={**build.chips, ware.total: build.chips.get(ware.total, 0) + 1})
    elif isinstance(ware, FacePaint) and isinstance(move, Paint):
        dice = [list(die) for die in build.dice]
        dice[move.die - 1][move.side - 1] = painted(dice[move.die - 1][move.side - 1], ware)
        build = replace(build, dice=(tuple(dice[0]), tuple(dice[1])))
    offers = tuple(None if number == move.offer else other for number, other in enumerate(run.offers, 1))
    return replace(run, build=build, cash=run.cash - offer.price, offers=offers)
