"""One throw at one table: how the dice land, how they may be nudged, and what they score.

The bots call this millions of times, so it is written for speed.
"""

from enum import Enum
from typing import Final, NamedTuple

from game.modes.hustle.engine.marks import (
    DODGED,
    DOUBLE,
    DRY,
    FALLING,
    FIRST_TRY,
    KEPT,
    LATE,
    MADE,
    MISSED,
    NATURAL,
    NEAR,
    NUDGED,
    OF_PIPS,
    PAYS,
    REPEAT,
    RISING,
    SAFE,
    SETS,
    SEVEN_OUT,
    UP,
)
from game.modes.hustle.engine.modifiers import EffectSource, Modifiers
from game.modes.hustle.engine.parts import WHOLE, EffectKind
from game.rules.dice import FACES

_POT: Final = EffectKind.POT
_HEAT: Final = EffectKind.HEAT
_LATE_THROWS: Final = 3
_new: Final = tuple.__new__
"""Makes a named tuple in a third of the time."""


class TableState(NamedTuple):
    """A table between two throws."""

    score: int
    target: int
    pot: int
    heat: int
    point: int
    """0 when no point is on."""
    nudges: int
    throws: int
    age: int
    """The throws that have gone into the pot."""
    pays: int
    last: int
    """The last total, or 0."""
    marks: int
    """Those of the last throw."""
    cash: int
    points: int
    hard_points: int
    dodges: int
    """Like the three above it, this is the whole run's. Charms grow with them in mid-table."""


LandedDice = tuple[int, int, int]
"""How the dice lie: the left pips, the right pips, and the marks of their finishes and of any nudge."""


class ScoreReason(Enum):
    """The lines of an account that are the table's own doing."""

    WORTH = "worth"
    POINT_MADE = "point-made"
    PRODUCT = "product"
    PAID = "paid"
    SEVEN_OUT = "seven-out"
    NUDGE_BACK = "nudge-back"


class ScoreLine(NamedTuple):
    """One line of a throw's account, with the running figures after it."""

    what: ScoreReason | EffectKind
    amount: int
    pot: int
    heat: int
    pay: int = 0
    source: EffectSource | None = None


def land(kit: Modifiers, point: int, left_side: int, right_side: int) -> LandedDice:
    """Read what is painted on the sides, from 1, that came up. A wild face takes its best number."""
    left, right = kit.pips[0][left_side - 1], kit.pips[1][right_side - 1]
    if not (left and right):
        left, right = _tame(kit, point, left, right)
    return left, right, KEPT | kit.finishes[0][left_side - 1] | kit.finishes[1][right_side - 1]


def _tame(kit: Modifiers, point: int, left: int, right: int) -> tuple[int, int]:
    best, pips = -2, (left, right)
    for a in (left,) if left else FACES:
        for b in (right,) if right else FACES:
            if point and (a + b == point or (a == b and kit.doubles_make)):
                if a + b == point and a == b:
                    return a, b
                merit = max(kit.adds) + 1 + kit.adds[a + b]
            else:
                merit = -1 if point and kit.deadly[a + b] else kit.adds[a + b]
            if merit > best:
                best, pips = merit, (a, b)
    return pips


def nudged(kit: Modifiers, table: TableState, lie: LandedDice, die: int, step: int) -> LandedDice | None:
    """The dice after one of `kit.turns`; None if the die turns no further or no nudge is left."""
    left, right, marks = lie
    pips = (left if die == 1 else right) + step
    if not 1 <= pips <= 6:
        if not kit.wraps:
            return None
        pips = 1 if pips > 6 else 6
    marks ^= KEPT | NUDGED | (UP if step > 0 else 0)
    if table.point and kit.deadly[left + right] and not kit.deadly[pips + (right if die == 1 else left)]:
        marks |= DODGED
    if not table.nudges and not (kit.free_dodge and marks & DODGED):
        return None
    return (pips, right, marks) if die == 1 else (left, pips, marks)


def score(
    kit: Modifiers, table: TableState, lie: LandedDice, account: list[ScoreLine] | None = None
) -> TableState:
    """Play the dice as they lie. Given a list, it also itemizes the throw there."""
    left, right, marks = lie
    total = left + right
    banked, target, pot, heat, point, nudges, throws, age, pays, last, before, cash, points, hard, dodges = (
        table
    )

    throws -= 1
    if marks & NUDGED:
        if marks & DODGED:
            dodges += 1
        if not (kit.free_dodge and marks & DODGED):
            nudges -= 1
        if kit.slow_nudge and throws:
            throws -= 1
    marks |= OF_PIPS[left][right] | _meaning(kit, point, total, left == right)
    if last:
        marks |= RISING if total > last else FALLING if total < last else REPEAT
    if before & SETS:
        marks |= FIRST_TRY
    if nudges <= 1:
        marks |= DRY
    if throws < _LATE_THROWS:
        marks |= LATE if throws or marks & SEVEN_OUT else LATE | PAYS

    if marks & SAFE:
        pot += kit.adds[total]
        age += 1
        if account is not None:
            account.append(ScoreLine(ScoreReason.WORTH, kit.adds[total], pot, heat))
    if marks & SETS:
        point = (4 if total < 7 else 10) if kit.foretells else total
    elif marks & MADE:
        point = 0
        heat += 1
        points += 1
        if marks & DOUBLE:
            hard += 1
        if account is not None:
            account.append(ScoreLine(ScoreReason.POINT_MADE, 1, pot, heat))

    for trigger in kit.adding:
        if marks & trigger.when != trigger.when:
            continue
        amount = trigger.base
        if trigger.per is not None:
            counts = kit.worth[total], age, heat, nudges, throws, pays, cash, points, hard, dodges
            amount += trigger.step * counts[trigger.per]
        does = trigger.does
        if does is _POT:
            pot += amount
        elif does is _HEAT:
            amount = max(amount, 1 - heat)
            heat += amount
        elif does is EffectKind.POT_TIMES:
            pot = pot * amount // WHOLE
        elif does is EffectKind.HEAT_TIMES:
            heat = heat * amount // WHOLE
        elif does is EffectKind.CASH:
            cash += amount
        elif does is EffectKind.NUDGE:
            amount = min(amount, kit.nudges - nudges)
            nudges += amount
        else:
            target = target * amount // WHOLE
        if account is not None and amount:
            account.append(ScoreLine(does, amount, pot, heat, 0, trigger.source))

    if marks & PAYS:
        pay = pot * heat
        if account is not None:
            account.append(ScoreLine(ScoreReason.PRODUCT, pay, pot, heat, pay))
        for trigger in kit.times:
            if marks & trigger.when == trigger.when:
                amount = trigger.base
                if trigger.per is not None:
                    counts = kit.worth[total], age, heat, nudges, throws, pays, cash, points, hard, dodges
                    amount += trigger.step * counts[trigger.per]
                pay = pay * amount // WHOLE
                if account is not None and amount != WHOLE:
                    account.append(ScoreLine(trigger.does, amount, pot, heat, pay, trigger.source))
        banked += pay
        pays += 1
        paid_pot, pot, age = pot, 0, 0
        if account is not None:
            account.append(ScoreLine(ScoreReason.PAID, pay, pot, heat, pay))
        for trigger in kit.carries:
            amount = paid_pot * trigger.base // WHOLE
            pot += amount
            if account is not None:
                account.append(ScoreLine(trigger.does, amount, pot, heat, pay, trigger.source))

    if marks & SEVEN_OUT:
        lost = 0 if marks & PAYS else pot
        pot, point, age = pot - lost, 0, 0
        if not kit.keeps_heat:
            heat = kit.heat
        if account is not None:
            account.append(ScoreLine(ScoreReason.SEVEN_OUT, lost, pot, heat))
        if nudges < kit.nudges:
            nudges += 1
            if account is not None:
                account.append(ScoreLine(ScoreReason.NUDGE_BACK, 1, pot, heat))

    figures = (
        banked,
        target,
        pot,
        heat,
        point,
        nudges,
        throws,
        age,
        pays,
        total,
        marks,
        cash,
        points,
        hard,
        dodges,
    )
    return _new(TableState, figures)


def _meaning(kit: Modifiers, point: int, total: int, double: bool) -> int:
    if not point:
        if total == 7 or total == 11:
            return SAFE | NATURAL | PAYS
        return SAFE | SETS if 4 <= total <= 10 else SAFE
    if total == point or (double and kit.doubles_make):
        return SAFE | MADE | PAYS
    if kit.deadly[total]:
        return SEVEN_OUT | PAYS if kit.seven_pays else SEVEN_OUT
    return SAFE | MISSED | NEAR if abs(total - point) <= 2 else SAFE | MISSED
