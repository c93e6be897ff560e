"""One throw at one table: how the dice land, how they may be nudged, and what they score."""

from enum import Enum, auto
from typing import Final, NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.effects import EffectKind
from game.modes.hustle.engine.modifiers import EffectSource, Modifiers, Trigger
from game.modes.hustle.engine.table_state import TableState
from game.rules.dice import FACES

_LATE_THROWS: Final = 3

LandedDice = tuple[int, int, int]
"""The left pips, the right pips, and the conditions that their finishes and any nudge meet."""


class ScoreReason(Enum):
    """What the table itself does while a throw is scored."""

    WORTH = auto()
    POINT_MADE = auto()
    PRODUCT = auto()
    PAID = auto()
    SEVEN_OUT = auto()
    NUDGE_BACK = auto()


class ScoreLine(NamedTuple):
    """One step in the scoring of a throw, with the figures after it."""

    what: ScoreReason | EffectKind
    amount: int
    pot: int
    heat: int
    pay: int
    source: EffectSource | None = None


def land(modifiers: Modifiers, table: TableState, left_side: int, right_side: int) -> LandedDice:
    """Read what is painted on the sides, from 1, that came up. A wild face takes its best number."""
    left, right = modifiers.pips[0][left_side - 1], modifiers.pips[1][right_side - 1]
    if not (left and right):
        left, right = _wild_for_point(modifiers, table.point, left, right)
    return left, right, on.KEPT | modifiers.finishes[0][left_side - 1] | modifiers.finishes[1][right_side - 1]


def _wild_for_point(modifiers: Modifiers, point: int, left: int, right: int) -> tuple[int, int]:
    """Choose pips that make the point if any do, and otherwise those that add most to the pot."""
    best, pips, adds = -2, (left, right), modifiers.adds
    for a in (left,) if left else FACES:
        for b in (right,) if right else FACES:
            if point and (a + b == point or (a == b and modifiers.doubles_make_point)):
                if a + b == point and a == b:
                    return a, b
                merit = max(adds) + 1 + adds[a + b]
            else:
                merit = -1 if point and modifiers.losing[a + b] else adds[a + b]
            if merit > best:
                best, pips = merit, (a, b)
    return pips


def nudged(
    modifiers: Modifiers, table: TableState, dice: LandedDice, die: int, step: int
) -> LandedDice | None:
    """Return the dice after one of `modifiers.turns`; None if it cannot be made."""
    left, right, met = dice
    pips = (left if die == 1 else right) + step
    if not 1 <= pips <= 6:
        if not modifiers.wraps:
            return None
        pips = 1 if pips > 6 else 6
    met ^= on.KEPT | on.NUDGED | (on.UP if step > 0 else 0)
    total = pips + (right if die == 1 else left)
    if table.point and modifiers.losing[left + right] and not modifiers.losing[total]:
        met |= on.DODGED
    if not table.nudges and not (modifiers.free_dodge and met & on.DODGED):
        return None
    return (pips, right, met) if die == 1 else (left, pips, met)


def score(
    modifiers: Modifiers, before: TableState, dice: LandedDice, lines: list[ScoreLine] | None = None
) -> TableState:
    """Return the table after these dice. Given a list, also add each step of the scoring to it."""
    table, total = before.copy(), dice[0] + dice[1]
    _spend(modifiers, table, dice[2])
    met = table.conditions = _conditions(modifiers, table, dice)
    table.last_total, table.worth = total, modifiers.worth[total]
    if met & on.SAFE:
        table.pot += modifiers.adds[total]
        table.pot_age += 1
        _note(lines, ScoreReason.WORTH, modifiers.adds[total], table)
    if met & on.SETS_POINT:
        table.point = (4 if total < 7 else 10) if modifiers.point_is_4_or_10 else total
    elif met & on.MADE:
        table.point = 0
        table.heat += 1
        table.points += 1
        table.hard_points += 1 if met & on.DOUBLE else 0
        _note(lines, ScoreReason.POINT_MADE, 1, table)
    fire(modifiers.on_throw, table, lines)
    if met & on.PAYS:
        _pay_out(modifiers, table, lines)
    if met & on.SEVEN_OUT:
        _seven_out(modifiers, table, lines)
    return table


def fire(triggers: list[Trigger], table: TableState, lines: list[ScoreLine] | None = None) -> None:
    """Change a table by each of one moment's effects whose conditions the last throw met."""
    for trigger in triggers:
        if table.conditions & trigger.when == trigger.when:
            count = trigger.count
            amount = trigger.change(table, trigger.base + (trigger.step * count(table) if count else 0))
            if lines is not None and amount != trigger.no_change:
                lines.append(
                    ScoreLine(trigger.kind, amount, table.pot, table.heat, table.pay, trigger.source)
                )


def _note(lines: list[ScoreLine] | None, reason: ScoreReason, amount: int, table: TableState) -> None:
    if lines is not None:
        lines.append(ScoreLine(reason, amount, table.pot, table.heat, table.pay))


def _spend(modifiers: Modifiers, table: TableState, met: int) -> None:
    """Use up the throw, and the nudge if there was one."""
    table.throws -= 1
    if met & on.NUDGED:
        table.dodges += 1 if met & on.DODGED else 0
        if not (modifiers.free_dodge and met & on.DODGED):
            table.nudges -= 1
        if modifiers.nudge_costs_throw and table.throws:
            table.throws -= 1


def _conditions(modifiers: Modifiers, table: TableState, dice: LandedDice) -> int:
    left, right, met = dice
    total, last = left + right, table.last_total
    met |= on.OF_PIPS[left][right] | meaning(modifiers, table.point, total, left == right)
    if last:
        met |= on.RISING if total > last else on.FALLING if total < last else on.REPEAT
    if table.conditions & on.SETS_POINT:
        met |= on.FIRST_TRY
    if table.nudges <= 1:
        met |= on.FEW_NUDGES
    if table.throws < _LATE_THROWS:
        met |= on.LATE if table.throws or met & on.SEVEN_OUT else on.LATE | on.PAYS
    return met


def meaning(modifiers: Modifiers, point: int, total: int, double: bool) -> int:
    """Return the conditions that say what a total does with this point on, or with none."""
    if not point:
        if total == 7 or total == 11:
            return on.SAFE | on.NATURAL | on.PAYS
        return on.SAFE | on.SETS_POINT if 4 <= total <= 10 else on.SAFE
    if total == point or (double and modifiers.doubles_make_point):
        return on.SAFE | on.MADE | on.PAYS
    if modifiers.losing[total]:
        return on.SEVEN_OUT | on.PAYS if modifiers.seven_out_pays else on.SEVEN_OUT
    return on.SAFE | on.MISSED | (on.NEAR if abs(total - point) <= 2 else 0)


def _pay_out(modifiers: Modifiers, table: TableState, lines: list[ScoreLine] | None) -> None:
    table.pay = table.pot * table.heat
    _note(lines, ScoreReason.PRODUCT, table.pay, table)
    fire(modifiers.on_payout, table, lines)
    table.score += table.pay
    table.payouts += 1
    table.paid_pot, table.pot, table.pot_age = table.pot, 0, 0
    _note(lines, ScoreReason.PAID, table.pay, table)
    fire(modifiers.on_emptied, table, lines)
    table.pay = table.paid_pot = 0


def _seven_out(modifiers: Modifiers, table: TableState, lines: list[ScoreLine] | None) -> None:
    lost = 0 if table.conditions & on.PAYS else table.pot
    table.pot, table.point, table.pot_age = table.pot - lost, 0, 0
    if not modifiers.keeps_heat:
        table.heat = table.start_heat
    _note(lines, ScoreReason.SEVEN_OUT, lost, table)
    if table.nudges < table.max_nudges:
        table.nudges += 1
        _note(lines, ScoreReason.NUDGE_BACK, 1, table)
