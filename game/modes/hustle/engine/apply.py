"""Making a move."""

from dataclasses import replace
from typing import NamedTuple

from game.modes.hustle.engine import moves, stats
from game.modes.hustle.engine.edition import Prize, ShopVisit
from game.modes.hustle.engine.effects import Stat, TableRule
from game.modes.hustle.engine.legality import can_change_dice, check, dice_after
from game.modes.hustle.engine.moves import Buy, Choice, Keep, Paint, Reorder, Sell
from game.modes.hustle.engine.reach import can_clear
from game.modes.hustle.engine.run import PlayedTable, PlayedThrow, Run, TableResult, hard_door, upcoming
from game.modes.hustle.engine.throw import LandedDice, ScoreLine, house_nudge, land, score, settle
from game.modes.hustle.engine.tricks import use_trick
from game.modes.hustle.engine.wager import bust_purse, climb, is_top_rung, purse_of, ride
from game.modes.hustle.engine.wares import Offer
from game.rules.dice import Dice
from game.rules.moves import CashOut, Move, Roll
from game.rules.refusal import Refused


class RunStep(NamedTuple):
    """A move, with the run before it and after it."""

    before: Run
    move: Move
    after: Run
    throw: PlayedThrow | None = None
    """The throw that the move scored, if any."""
    prizes: tuple[Prize, ...] = ()

    @property
    def ends_table(self) -> bool:
        """Whether the table ended with this move."""
        return self.after.outcome is not None and self.before.outcome is None


def apply(run: Run, move: Move) -> RunStep:
    """Make a move, or raise Refused."""
    if refusal := check(run, move):
        raise Refused(refusal)
    step = RunStep(run, move, run)
    match move:
        case Roll():
            sides, dice = as_thrown(run, move.dice)
            dice = house_nudge(run.modifiers, run.table, dice)
            landed = replace(run, phase="choose", sides=sides, dice=dice, held_die=0, rolls=run.rolls + 1)
            return _offer_choice(step._replace(after=landed))
        case moves.UseTrick():
            tricked = replace(use_trick(run, move), counts=stats.plus(run.counts, Stat.TRICKS))
            return _offer_choice(step._replace(after=tricked))
        case Keep() | moves.Nudge() | moves.SwapDie():
            return _score_throw(step, move)
        case moves.Take():
            return _end_table(step, "cleared")
        case moves.Ride():
            table = run.table.copy()
            ride(run.modifiers, table)
            table.max_throws = max(table.max_throws, table.throws)
            return step._replace(after=replace(run, phase="throw", table=table, log=(*run.log, ride)))
        case CashOut():
            safe = run.at_table and not run.modifiers.rounds and (run.phase == "ride" or run.table.rung > 0)
            counts = stats.plus(run.counts, Stat.CLEARED) if safe else run.counts
            return step._replace(after=replace(run, phase="over", counts=counts))
    return step._replace(after=_between_tables(run, move))


def as_thrown(run: Run, sides: Dice) -> tuple[Dice, LandedDice]:
    """Return the sides that are up after a roll, and what they show. A held die ignores the roll."""
    modifiers = run.modifiers
    if not run.held_die:
        return sides, land(modifiers, run.table, *sides)
    assert run.sides and run.dice
    if run.held_die == 1:
        sides, pips = (run.sides[0], sides[1]), (run.dice[0], modifiers.pips[1][sides[1] - 1])
    else:
        sides, pips = (sides[0], run.sides[1]), (modifiers.pips[0][sides[0] - 1], run.dice[1])
    return sides, settle(modifiers, run.table, (*pips, land(modifiers, run.table, *sides)[2]))


def throw_of(run: Run, dice: LandedDice | None) -> PlayedThrow:
    """Work out what the throw that has landed would score, if it ended up as these dice."""
    assert run.sides and dice
    lines: list[ScoreLine] = []
    after = score(run.modifiers, run.table, dice, lines)
    return PlayedThrow(run.stage, run.sides, dice, run.table, after, tuple(lines))


def _offer_choice(step: RunStep) -> RunStep:
    """Wait for the player's choice, or keep the dice if there is none to make."""
    waits = step.after.phase != "choose" or can_change_dice(step.after)
    return step if waits else _score_throw(step, Keep())


def _score_throw(step: RunStep, choice: Choice) -> RunStep:
    run, modifiers = step.after, step.after.modifiers
    throw = throw_of(run, dice_after(run, choice))
    table = throw.after
    if reached := table.score >= table.target:
        table = table.copy()
        climb(modifiers, table)
    after = replace(
        run,
        phase="throw",
        dice=throw.dice,
        table=table,
        cash=table.cash,
        counts=stats.after_throw(run.counts, throw),
        total=run.total + throw.pay,
        payouts=(*run.payouts, throw) if throw.pay else run.payouts,
        best=throw if throw.pay > (run.best.pay if run.best else 0) else run.best,
        log=(*run.log, throw),
    )
    step = step._replace(after=after, throw=throw)
    if reached and is_top_rung(modifiers, table):
        return _end_table(step, "cleared")
    if reached:
        return step._replace(after=replace(after, phase="round" if modifiers.rounds else "ride"))
    if not table.throws:
        return _end_table(step, "busted" if table.rung and not modifiers.rounds else "short")
    if run.edition.ends_hopeless_tables and not can_clear(modifiers, table):
        return _end_table(step, "out-of-reach")
    return step


def _end_table(step: RunStep, outcome: TableResult) -> RunStep:
    run = replace(step.after, outcome=outcome)
    bust_hurts = outcome == "busted" and TableRule.BUST_COSTS_LIFE in run.modifiers.rules
    lives = run.lives - (bust_hurts or not run.passed)
    prizes = _prizes(run) if lives else ()
    cash = run.cash + sum(prize.amount for prize in prizes)
    played = PlayedTable(
        run.setup, run.stage, run.obstacle, run.build, run.modifiers.stats, run.log, outcome, run.table.rung
    )
    run = replace(run, lives=lives, cash=cash, history=(*run.history, played))
    run = replace(run, counts=stats.after_table(run, cash))
    if not lives:
        return step._replace(after=replace(run, phase="over"))
    won = Offer(run.door.prize, 0) if run.door and run.passed else None
    return step._replace(after=_stock_shop(run, won), prizes=prizes)


def _prizes(run: Run) -> tuple[Prize, ...]:
    modifiers, table = run.modifiers, run.table
    prizes = run.edition.prizes(table, run.passed)
    if run.outcome == "busted":
        return Prize("busted", bust_purse(modifiers, table)), *prizes
    if run.outcome == "cleared" and any(modifiers.purses):
        return Prize("purse", purse_of(modifiers, table, table.rung)), *prizes
    return prizes


def _stock_shop(run: Run, prize: Offer | None) -> Run:
    """Lay out fresh offers, with a door's prize first. After a passed table, lost lives change none."""
    retry = 0 if run.passed else run.counts[Stat.LIVES_LOST]
    replaced = tuple(offer.ware for offer in (*run.offers, prize) if offer)
    label, lost_life = f"{run.stage}:{retry}:{run.rerolls}", run.lives < run.max_lives
    offers = run.edition.offers(ShopVisit(run.setup, label, run.build, run.stage, lost_life, replaced))
    return replace(run, phase="shop", offers=(prize, *offers[1:]) if prize else offers)


def _between_tables(run: Run, move: Move) -> Run:
    match move:
        case Buy() | Paint() if offer := run.offers[move.offer - 1]:
            offers = tuple(
                None if number == move.offer else other for number, other in enumerate(run.offers, 1)
            )
            build, lives = offer.ware.add_to(run.build, move), run.lives + offer.ware.lives
            return replace(run, build=build, lives=lives, cash=run.cash - offer.price, offers=offers)
        case Sell() | Reorder():
            charms = list(run.build.charms)
            charm = charms.pop(move.slot - 1)
            if isinstance(move, Reorder):
                charms.insert(move.to - 1, charm)
            else:
                run = replace(run, cash=run.cash + charm.sale_price, counts=stats.plus(run.counts, Stat.SOLD))
            return replace(run, build=replace(run.build, charms=tuple(charms)))
        case moves.Reroll():
            cash, counts = run.cash - run.reroll_price, stats.plus(run.counts, Stat.REROLLS)
            prize = next((offer for offer in run.offers if offer and not offer.price), None)
            return _stock_shop(replace(run, cash=cash, rerolls=run.rerolls + 1, counts=counts), prize)
        case moves.OpenDoor(door):
            return upcoming(run, hard_door(run) if door == 2 else None)
    return replace(run, phase="door") if hard_door(run) else upcoming(run)
