"""The events of one move, in the order in which to show them."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.apply import RunStep, as_thrown
from game.modes.hustle.engine.effects import EffectKind, Gauge, TableRule, add_share
from game.modes.hustle.engine.modifiers import EffectSource
from game.modes.hustle.engine.moves import (
    Buy,
    LeaveShop,
    Nudge,
    OpenDoor,
    Paint,
    Reorder,
    Reroll,
    Ride,
    Sell,
    SwapDie,
    Take,
    UseTrick,
)
from game.modes.hustle.engine.pieces import DIE_NAMES, Face, Feat
from game.modes.hustle.engine.run import PlayedThrow, Run
from game.modes.hustle.engine.throw import ScoreLine, ScoreReason
from game.modes.hustle.engine.wager import purse_of, ride
from game.modes.hustle.figures import counted, short, times
from game.rules.dice import Dice
from game.rules.moves import Roll


class ScoreEventKind(Enum):
    """What kind of thing happened."""

    LANDED = "landed"
    NUDGED = "nudged"
    HOUSE_NUDGED = "house-nudged"
    TRICK_USED = "trick-used"
    DODGED = "dodged"
    POT = "pot"
    POINT_SET = "point-set"
    POINT_MADE = "point-made"
    FIRED = "fired"
    PRODUCT = "product"
    PAID = "paid"
    SEVEN_OUT = "seven-out"
    NUDGE_BACK = "nudge-back"
    REACHED = "reached"
    RODE = "rode"
    TOOK = "took"
    CLEARED = "cleared"
    BUSTED = "busted"
    LOST = "lost"
    EARNED = "earned"
    WON = "won"
    OVER = "over"
    BOUGHT = "bought"
    SOLD = "sold"
    MOVED = "moved"
    REROLLED = "rerolled"
    DOOR = "door"
    OPENED = "opened"
    UNLOCKED = "unlocked"


class ScoreEvent(NamedTuple):
    """One thing that happened, with the figures that the table shows afterward."""

    kind: ScoreEventKind
    text: str
    """A whole sentence."""
    label: str
    """A word or a figure, to pop up."""
    amount: int
    pot: int
    heat: int
    pay: int
    """The pay so far, from PRODUCT to PAID."""
    score: int
    source: EffectSource | None = None
    """The piece whose effect fired."""
    gauge: Gauge = ""
    """Which figure it changed."""
    faces: tuple[Face, Face] | None = None
    """What the dice show, for LANDED, NUDGED and HOUSE_NUDGED."""


PRIZE_CAUSES = {
    "cleared": "for the table",
    "nudges": "for spare nudges",
    "throws": "for spare throws",
    "lost": "to try again",
    "purse": "from the purse",
    "busted": "for your trouble",
}


def label_of(kind: EffectKind, amount: int) -> str:
    """Write an effect's amount in a word or two, such as "+4 Heat"."""
    if kind.multiplies:
        return kind.label.format(times(amount))
    plural = "s" if abs(amount) != 1 and kind.label.endswith(("throw", "nudge")) else ""
    return ("-" if amount < 0 else "+") + kind.label.format(short(abs(amount))) + plural


def events(step: RunStep) -> list[ScoreEvent]:
    """List everything that a move brought about."""
    found = list(_move(step))
    if step.throw:
        found += throw_events(step.before, step.throw)
    if step.ends_table:
        found += _ending(step)
    elif step.throw and step.after.phase in ("ride", "round"):
        found.append(_reached(step.after))
    if step.after.over:
        found.append(_at(step.after, ScoreEventKind.OVER, "The run is over.", "Run over"))
    return found


def unlock_event(run: Run, feat: Feat) -> ScoreEvent:
    """Return the event of a feat that is done for the first time."""
    piece = run.edition.opened_by(feat)
    text = f"Feat done: {feat.name}. {piece.name} is unlocked for later runs."
    return _at(run, ScoreEventKind.UNLOCKED, text, piece.name)


def throw_events(run: Run, throw: PlayedThrow) -> list[ScoreEvent]:
    """List how a throw was scored. `run` is any state of the table at which it was thrown."""
    return list(_rules_at_work(run, throw)) + score_events(throw)


def score_events(throw: PlayedThrow) -> list[ScoreEvent]:
    """List the changes that a throw made to the pot, Heat and score."""
    found, banked = [], throw.before.score
    for line in throw.lines:
        if line.what is ScoreReason.PAID:
            banked = throw.after.score
        kind, text, label = _words(throw, line)
        gauge = line.what.gauge if isinstance(line.what, EffectKind) else ""
        amount = line.pay if line.what is ScoreReason.PRODUCT else line.amount
        found.append(
            ScoreEvent(kind, text, label, amount, line.pot, line.heat, line.pay, banked, line.source, gauge)
        )
        if line.what is ScoreReason.WORTH and throw.after.conditions & on.SETS_POINT:
            point = throw.after.point
            found.append(
                found[-1]._replace(
                    kind=ScoreEventKind.POINT_SET,
                    text=f"The point is {point}.",
                    label=f"Point {point}",
                    amount=point,
                )
            )
    return found


def result_text(run: Run) -> str:
    """Say how the table ended. The text is empty while the table goes on."""
    table = run.table
    if run.outcome is None:
        return ""
    if run.outcome == "busted":
        return f"The ride fell {short(table.target - table.score)} short. The table is still cleared."
    if run.outcome == "cleared":
        return f"Table {run.stage} is cleared, with {short(table.score)} of {short(table.target)}."
    gap = short(table.target - table.score)
    if run.outcome == "short":
        return f"Out of throws, {gap} short of the target."
    return f"You need {gap} more, and no dice could bring that in {counted(table.throws, 'throw')}."


def _at(run: Run, kind: ScoreEventKind, text: str, label: str = "", amount: int = 0) -> ScoreEvent:
    return ScoreEvent(kind, text, label, amount, run.table.pot, run.table.heat, 0, run.table.score)


def _move(step: RunStep) -> Iterator[ScoreEvent]:
    before, move, after = step.before, step.move, step.after
    spent = abs(before.cash - after.cash)
    if before.at_table:
        yield from _table_move(step)
    elif isinstance(move, (Buy, Paint)) and (offer := before.offers[move.offer - 1]):
        name = offer.ware.describe(before.build)[0]
        where = f" on side {move.side} of the {DIE_NAMES[move.die]} die" if isinstance(move, Paint) else ""
        yield _at(after, ScoreEventKind.BOUGHT, f"Bought for ${spent}: {name}{where}.", name, spent)
    elif isinstance(move, (Sell, Reorder)):
        charm = before.build.charms[move.slot - 1]
        if isinstance(move, Sell):
            yield _at(after, ScoreEventKind.SOLD, f"Sold for ${spent}: {charm.name}.", charm.name, spent)
        else:
            yield _at(
                after, ScoreEventKind.MOVED, f"{charm.name} moves to slot {move.to}.", charm.name, move.to
            )
    elif isinstance(move, Reroll):
        yield _at(after, ScoreEventKind.REROLLED, f"Fresh offers, for ${spent}.", "", spent)
    elif after.phase == "door":
        yield _at(after, ScoreEventKind.DOOR, "Two doors lead to the next table.")
    elif isinstance(move, (LeaveShop, OpenDoor)):
        yield _at(after, ScoreEventKind.OPENED, opening_text(after), after.room.name, after.stage)


def _table_move(step: RunStep) -> Iterator[ScoreEvent]:
    before, move, after = step.before, step.move, step.after
    if isinstance(move, Roll):
        assert after.dice
        thrown = as_thrown(before, move.dice)[1]
        yield _dice_event(step, ScoreEventKind.LANDED, "You throw", thrown[:2])
        if after.dice[2] & on.HOUSE_NUDGED:
            event = _dice_event(step, ScoreEventKind.HOUSE_NUDGED, "The House nudges a die to make")
            yield event._replace(label="The House nudges!")
    elif isinstance(move, (Nudge, SwapDie)):
        verb = "nudge" if isinstance(move, Nudge) else "swap"
        yield _dice_event(step, ScoreEventKind.NUDGED, f"You {verb} the {DIE_NAMES[move.die]} die to make")
    elif isinstance(move, UseTrick):
        name = before.build.tricks[move.pocket - 1].name
        event = _at(before, ScoreEventKind.TRICK_USED, f"You use {name}.")
        if after.dice != before.dice:
            event = _dice_event(step, ScoreEventKind.TRICK_USED, f"You use {name} to make")
        yield event._replace(label=name)
    elif isinstance(move, Take):
        yield _at(before, ScoreEventKind.TOOK, "You take the purse.", "Taken", before.table.rung)
    elif isinstance(move, Ride):
        table = after.table
        text = f"You let it ride: reach {short(table.target)} in {counted(table.throws, 'throw')}."
        yield _at(after, ScoreEventKind.RODE, text, "Let it ride!", table.rung)
        lines: list[ScoreLine] = []
        ride(before.modifiers, before.table.copy(), lines)
        for line in lines:
            if isinstance(line.what, EffectKind) and line.source and line.source.kind == "charm":
                label = label_of(line.what, line.amount)
                event = _at(after, ScoreEventKind.FIRED, f"{line.source.piece.name}: {label}.", label)
                yield event._replace(source=line.source, gauge=line.what.gauge)


def _dice_event(step: RunStep, kind: ScoreEventKind, words: str, pips: Dice | None = None) -> ScoreEvent:
    assert step.after.showing
    left, right = step.after.showing
    if pips:
        left, right = left._replace(pips=pips[0]), right._replace(pips=pips[1])
    total = left.pips + right.pips
    event = _at(step.before, kind, f"{words} {left.name} and {right.name}: {total}.", amount=total)
    return event._replace(faces=(left, right))


def opening_text(run: Run) -> str:
    """Say where a table is, and what its target and its boss are."""
    words = f"Table {run.stage}, {run.room.name}: score {short(run.table.target)}."
    if not (piece := run.obstacle):
        return words
    return f"{words} {'Boss: ' if run.boss else ''}{piece.name}. {piece.sentence}"


def _rules_at_work(run: Run, throw: PlayedThrow) -> Iterator[ScoreEvent]:
    """Yield any dodge, and the pieces whose rules mattered to this throw."""
    before, met = throw.before, throw.after.conditions
    total = throw.dice[0] + throw.dice[1]
    event = ScoreEvent(
        ScoreEventKind.DODGED, "Seven-out dodged.", "Dodged!", 0, before.pot, before.heat, 0, before.score
    )
    if met & on.DODGED:
        yield event
    odd_way = met & on.MADE and total not in (before.point, before.second_point)
    at_work = {
        TableRule.FREE_DODGE: (met & on.DODGED, "Free nudge"),
        TableRule.NUDGE_COSTS_THROW: (met & on.NUDGED and before.throws > 1, "-1 throw"),
        TableRule.DOUBLES_MAKE_POINT: (odd_way and met & on.DOUBLE, "Point made"),
        TableRule.HORN_MAKES_POINT: (odd_way and met & on.HORN, "Point made"),
        TableRule.NEXT_MAKES_POINT: (odd_way and total == before.point + 1, "Point made"),
        TableRule.OPPOSITE_MAKES_POINT: (odd_way and total == 14 - before.point, "Point made"),
        TableRule.ODD_ADDS_NOTHING: (met & on.SAFE and met & on.ODD, "Adds nothing"),
        TableRule.KEEPS_HEAT: (met & on.SEVEN_OUT and before.heat > run.table.start_heat, "Heat kept"),
        TableRule.POINT_IS_4_OR_10: (
            met & on.SETS_POINT and total != throw.after.point,
            f"Point {throw.after.point}",
        ),
        TableRule.ODD_WORTHLESS: (met & on.SAFE and met & on.ODD, "Worthless"),
    }
    for rule, (applies, label) in at_work.items():
        if applies and (source := run.modifiers.rules.get(rule)):
            text = f"{source.piece.name}: {label[0].lower()}{label[1:]}.".replace("heat", "Heat")
            yield event._replace(
                kind=ScoreEventKind.FIRED, text=text, label=label, source=source, gauge="rule"
            )


def _words(throw: PlayedThrow, line: ScoreLine) -> tuple[ScoreEventKind, str, str]:
    what, amount, met = line.what, short(abs(line.amount)), throw.after.conditions
    total, pot, heat, pay = throw.after.last_total, short(line.pot), short(line.heat), short(line.pay)
    if isinstance(what, EffectKind):
        assert line.source
        label = label_of(what, line.amount)
        now = {"pot": f", pot {pot}", "heat": f", Heat {heat}", "times": f" makes {pay}"}.get(what.gauge, "")
        now = "" if what is add_share else now
        return ScoreEventKind.FIRED, f"{line.source.piece.name}: {label}{now}.", label
    if what is ScoreReason.WORTH:
        return ScoreEventKind.POT, f"The {total} adds {amount}, pot {pot}.", f"+{amount}"
    if what is ScoreReason.POINT_MADE:
        return ScoreEventKind.POINT_MADE, f"Point made: Heat {heat}.", "+1 Heat"
    if what is ScoreReason.SECOND_POINT:
        return ScoreEventKind.POINT_SET, f"The second point is {total}.", f"Point {total}"
    if what is ScoreReason.PRODUCT:
        why = "Last throw. " if not met & (on.MADE | on.NATURAL | on.SEVEN_OUT) else ""
        if met & on.PARTIAL:
            return ScoreEventKind.PRODUCT, f"{line.amount}% of pot {pot} × Heat {heat} is {pay}.", pay
        return ScoreEventKind.PRODUCT, f"{why}Pot {pot} × Heat {heat} is {pay}.", pay
    if what is ScoreReason.PAID:
        return ScoreEventKind.PAID, f"Paid {pay}. Score {short(throw.after.score)}.", f"+{pay}"
    if what is ScoreReason.SEVEN_OUT:
        lost = f": the pot of {amount} is lost" if line.amount else ""
        return ScoreEventKind.SEVEN_OUT, f"Seven-out{lost}. Heat {heat}.", "Seven-out"
    return ScoreEventKind.NUDGE_BACK, "You win back a nudge.", "+1 nudge"


def _reached(run: Run) -> ScoreEvent:
    table = run.table
    purse = purse_of(run.modifiers, table, table.rung)
    if run.phase == "round":
        return _at(run, ScoreEventKind.REACHED, f"Round {table.rung + 1} is yours.", "Round won")
    text = f"You reach {short(table.target)}: the purse is ${purse}."
    return _at(run, ScoreEventKind.REACHED, text, f"${purse}", purse)


def _ending(step: RunStep) -> Iterator[ScoreEvent]:
    run = step.after
    if run.outcome == "cleared":
        label = "The House is beaten!" if run.modifiers.rounds else "Table cleared"
        yield _at(run, ScoreEventKind.CLEARED, result_text(run), label, run.stage)
    elif run.outcome == "busted":
        life = f" You lose a life, and have {run.lives or 'none'} left." * (run.lives < step.before.lives)
        yield _at(run, ScoreEventKind.BUSTED, result_text(run) + life, "Busted", run.stage)
    else:
        text = f"{result_text(run)} You lose a life, and have {run.lives or 'none'} left."
        yield _at(
            run,
            ScoreEventKind.LOST,
            text,
            "Out of throws" if run.outcome == "short" else "Out of reach",
            run.lives,
        )
    for cause, amount in step.prizes:
        yield _at(
            run, ScoreEventKind.EARNED, f"${amount} {PRIZE_CAUSES[cause]}.", f"+${amount}", amount
        )._replace(gauge="cash")
    if run.won and not step.before.won:
        yield _at(
            run, ScoreEventKind.WON, "You have won the Hustle! Play on for as long as you last.", "You win!"
        )
