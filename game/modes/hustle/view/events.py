"""What happened in a step, in the order to show it."""

from collections.abc import Iterator
from enum import Enum
from typing import Literal, NamedTuple

from game.modes.hustle.engine import marks
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.modifiers import EffectSource
from game.modes.hustle.engine.moves import Buy, LeaveShop, Nudge, Paint, Reorder, Reroll, Sell
from game.modes.hustle.engine.parts import Charm, EffectKind, Face, Feat
from game.modes.hustle.engine.run import PlayedThrow, Run
from game.modes.hustle.engine.throw import ScoreLine, ScoreReason
from game.modes.hustle.figures import counted, short, times
from game.modes.hustle.view.names import DIE_NAMES, face_name, ware_name
from game.rules.moves import Roll

Gauge = Literal["", "pot", "heat", "times", "cash", "nudges", "target", "rule"]


class ScoreEventKind(Enum):
    """What kind of thing happened."""

    LANDED = "landed"
    NUDGED = "nudged"
    DODGED = "dodged"
    POT = "pot"
    POINT_SET = "point-set"
    POINT_MADE = "point-made"
    FIRED = "fired"
    PRODUCT = "product"
    PAID = "paid"
    SEVEN_OUT = "seven-out"
    NUDGE_BACK = "nudge-back"
    CLEARED = "cleared"
    LOST = "lost"
    EARNED = "earned"
    WON = "won"
    OVER = "over"
    BOUGHT = "bought"
    SOLD = "sold"
    MOVED = "moved"
    REROLLED = "rerolled"
    OPENED = "opened"
    UNLOCKED = "unlocked"


class ScoreEvent(NamedTuple):
    """One beat of the show, with the figures to stand on the table once it has played."""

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
    """What fired."""
    gauge: Gauge = ""
    """Which figure it changed."""
    faces: tuple[Face, Face] | None = None
    """What the dice show, for LANDED and NUDGED."""
    feat: Feat | None = None


_GAUGES: dict[EffectKind, Gauge] = {
    EffectKind.POT: "pot",
    EffectKind.POT_TIMES: "pot",
    EffectKind.CARRY: "pot",
    EffectKind.HEAT: "heat",
    EffectKind.HEAT_TIMES: "heat",
    EffectKind.START_HEAT: "heat",
    EffectKind.TIMES: "times",
    EffectKind.CASH: "cash",
    EffectKind.NUDGE: "nudges",
    EffectKind.TARGET_TIMES: "target",
}
PRIZE_CAUSES = {
    "cleared": "for the table",
    "nudges": "for spare nudges",
    "throws": "for spare throws",
    "lost": "to try again",
}


def gauge_of(does: EffectKind) -> Gauge:
    """Which figure an effect changes."""
    return _GAUGES.get(does, "rule")


def label_of(does: EffectKind, amount: int) -> str:
    """An effect of this size, in a word or two."""
    if does in (EffectKind.TIMES, EffectKind.POT_TIMES, EffectKind.HEAT_TIMES, EffectKind.TARGET_TIMES):
        what = {
            EffectKind.POT_TIMES: " pot",
            EffectKind.HEAT_TIMES: " Heat",
            EffectKind.TARGET_TIMES: " target",
        }.get(does, "")
        return times(amount) + what
    if does is EffectKind.CASH:
        return f"+${amount}"
    if does is EffectKind.NUDGE:
        return "+" + counted(amount, "nudge")
    return f"{'-' if amount < 0 else '+'}{short(abs(amount))}{' Heat' if gauge_of(does) == 'heat' else ''}"


def events(step: RunStep) -> list[ScoreEvent]:
    """All that a step brought about."""
    told = list(_move(step))
    if step.throw:
        told += account(step.before, step.throw)
        told += _ending(step)
    if step.after.over:
        told.append(_at(step.after, ScoreEventKind.OVER, "The run is over.", "Run over"))
    return told


def unlocked(run: Run, feat: Feat) -> ScoreEvent:
    """A feat done for the first time."""
    piece = run.edition.opened_by(feat)
    text = f"Feat done: {feat.name}. {piece.name} is unlocked for later runs."
    return _at(run, ScoreEventKind.UNLOCKED, text, piece.name)._replace(feat=feat)


def account(run: Run, throw: PlayedThrow) -> list[ScoreEvent]:
    """How a throw was scored. `run` is any state of the table that it was thrown at."""
    return list(_rules_at_work(run, throw)) + itemized(throw)


def itemized(throw: PlayedThrow) -> list[ScoreEvent]:
    """A throw's figures, line by line."""
    told, banked = [], throw.before.score
    for line in throw.account:
        if line.what is ScoreReason.PAID:
            banked = throw.after.score
        kind, text, label = _words(throw, line)
        gauge = gauge_of(line.what) if isinstance(line.what, EffectKind) else ""
        told.append(
            ScoreEvent(
                kind, text, label, line.amount, line.pot, line.heat, line.pay, banked, line.source, gauge
            )
        )
        if line.what is ScoreReason.WORTH and throw.after.marks & marks.SETS:
            point = throw.after.point
            told.append(
                told[-1]._replace(
                    kind=ScoreEventKind.POINT_SET,
                    text=f"The point is {point}.",
                    label=f"Point {point}",
                    amount=point,
                )
            )
    return told


def ending_words(run: Run) -> str:
    """How the table ended, and why if it ended early; empty while it goes on."""
    table = run.table
    if run.outcome is None:
        return ""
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
    if isinstance(move, (Roll, Nudge)) and after.showing:
        left, right = after.showing
        dice = f"{face_name(left)} and {face_name(right)}: {left.pips + right.pips}"
        if isinstance(move, Roll):
            event = _at(before, ScoreEventKind.LANDED, f"You throw {dice}.")
        else:
            event = _at(
                before, ScoreEventKind.NUDGED, f"You nudge the {DIE_NAMES[move.die]} die to make {dice}."
            )
        yield event._replace(amount=left.pips + right.pips, faces=after.showing)
    elif isinstance(move, (Buy, Paint)) and (offer := before.offers[move.offer - 1]):
        name = ware_name(before.edition, offer.ware)
        where = f" on side {move.side} of the {DIE_NAMES[move.die]} die" if isinstance(move, Paint) else ""
        yield _at(after, ScoreEventKind.BOUGHT, f"Bought for ${spent}: {name}{where}.", name, spent)
    elif isinstance(move, (Sell, Reorder)):
        charm: Charm = before.build.charms[move.slot - 1]
        if isinstance(move, Sell):
            yield _at(after, ScoreEventKind.SOLD, f"Sold for ${spent}: {charm.name}.", charm.name, spent)
        else:
            yield _at(
                after, ScoreEventKind.MOVED, f"{charm.name} moves to slot {move.to}.", charm.name, move.to
            )
    elif isinstance(move, Reroll):
        yield _at(after, ScoreEventKind.REROLLED, f"Fresh offers, for ${spent}.", "", spent)
    elif isinstance(move, LeaveShop):
        yield _at(after, ScoreEventKind.OPENED, opening_words(after), after.room.name, after.stage)


def opening_words(run: Run) -> str:
    """A table as it opens: where it is, its target, and its boss."""
    words = f"Table {run.stage}, {run.room.name}: score {short(run.table.target)}."
    return f"{words} Boss: {run.boss.name}. {run.boss.sentence}" if run.boss else words


def _rules_at_work(run: Run, throw: PlayedThrow) -> Iterator[ScoreEvent]:
    """A dodge, and the pieces that changed a rule on this throw without changing a figure."""
    before, did = throw.before, throw.after.marks
    total = throw.lie[0] + throw.lie[1]
    event = ScoreEvent(
        ScoreEventKind.DODGED, "Seven-out dodged.", "Dodged!", 0, before.pot, before.heat, 0, before.score
    )
    if did & marks.DODGED:
        yield event
    at_work = {
        EffectKind.FREE_DODGE: (did & marks.DODGED, "Free nudge"),
        EffectKind.SLOW_NUDGE: (did & marks.NUDGED and before.throws > 1, "-1 throw"),
        EffectKind.DOUBLES_MAKE: (did & marks.MADE and total != before.point, "Point made"),
        EffectKind.KEEPS_HEAT: (did & marks.SEVEN_OUT and before.heat > run.kit.heat, "Heat kept"),
        EffectKind.FORETELLS: (did & marks.SETS and total != throw.after.point, f"Point {throw.after.point}"),
        EffectKind.ODD_WORTHLESS: (did & marks.SAFE and did & marks.ODD, "Worthless"),
    }
    for does, (applies, label) in at_work.items():
        if applies and (source := run.kit.sources.get(does)):
            text = f"{source.piece.name}: {label[0].lower()}{label[1:]}.".replace("heat", "Heat")
            yield event._replace(
                kind=ScoreEventKind.FIRED, text=text, label=label, source=source, gauge="rule"
            )


def _words(throw: PlayedThrow, line: ScoreLine) -> tuple[ScoreEventKind, str, str]:
    what, amount, did = line.what, short(abs(line.amount)), throw.after.marks
    total, pot, heat, pay = throw.after.last, short(line.pot), short(line.heat), short(line.pay)
    if isinstance(what, EffectKind):
        assert line.source
        label = label_of(what, line.amount)
        now = {"pot": f", pot {pot}", "heat": f", Heat {heat}", "times": f" makes {pay}"}.get(
            gauge_of(what), ""
        )
        return ScoreEventKind.FIRED, f"{line.source.piece.name}: {label}{now}.", label
    if what is ScoreReason.WORTH:
        return ScoreEventKind.POT, f"The {total} adds {amount}, pot {pot}.", f"+{amount}"
    if what is ScoreReason.POINT_MADE:
        return ScoreEventKind.POINT_MADE, f"Point made: Heat {heat}.", "+1 Heat"
    if what is ScoreReason.PRODUCT:
        why = "Last throw. " if not did & (marks.MADE | marks.NATURAL | marks.SEVEN_OUT) else ""
        return ScoreEventKind.PRODUCT, f"{why}Pot {pot} × Heat {heat} is {pay}.", pay
    if what is ScoreReason.PAID:
        return ScoreEventKind.PAID, f"Paid {pay}. Score {short(throw.after.score)}.", f"+{pay}"
    if what is ScoreReason.SEVEN_OUT:
        lost = f": the pot of {amount} is lost" if line.amount else ""
        return ScoreEventKind.SEVEN_OUT, f"Seven-out{lost}. Heat {heat}.", "Seven-out"
    return ScoreEventKind.NUDGE_BACK, "You win back a nudge.", "+1 nudge"


def _ending(step: RunStep) -> Iterator[ScoreEvent]:
    run = step.after
    if run.outcome == "cleared":
        yield _at(run, ScoreEventKind.CLEARED, ending_words(run), "Table cleared", run.stage)
    elif run.outcome:
        text = f"{ending_words(run)} You lose a life, and have {run.lives or 'none'} left."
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
