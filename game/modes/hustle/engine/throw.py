"""One throw at one table: how the dice land, how they may be nudged, and what they score."""

from enum import Enum, auto
from typing import Final, NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.effects import WHOLE, EffectKind
from game.modes.hustle.engine.meanings import MAKES_POINT
from game.modes.hustle.engine.modifiers import EffectSource, Modifiers, Trigger
from game.modes.hustle.engine.table_state import TableState
from game.rules.dice import FACES

_LATE_THROWS: Final = 3
_SHORT_POT: Final = 3
_LONG_POT: Final = 5
_POT_WORTH_TAKING: Final = 2
"""The throws that a pot must hold before the House spends a nudge on a seven-out."""

LandedDice = tuple[int, int, int]
"""The left pips, the right pips, and the conditions that their finishes and any nudge meet."""


class ScoreReason(Enum):
    """What the table itself does while a throw is scored."""

    WORTH = auto()
    POINT_MADE = auto()
    SECOND_POINT = auto()
    PRODUCT = auto()
    PAID = auto()
    SEVEN_OUT = auto()
    NUDGE_BACK = auto()


class ScoreLine(NamedTuple):
    """One step in the scoring of a throw, with the figures after it."""

    what: ScoreReason | EffectKind
    amount: int
    """For PRODUCT, the percentage of the pot that is scored."""
    pot: int
    heat: int
    pay: int
    source: EffectSource | None = None


def meaning(modifiers: Modifiers, table: TableState, left: int, right: int) -> int:
    """Return the conditions that these pips meet, with the point as it stands."""
    met = modifiers.meanings[table.point][7 * left + right]
    if left + right == table.second_point:
        return met & ~(on.MISSED | on.NEAR) | MAKES_POINT
    return met


def land(modifiers: Modifiers, table: TableState, left_side: int, right_side: int) -> LandedDice:
    """Read what is painted on the sides, from 1, that came up. A wild face takes its best number."""
    met = on.KEPT | modifiers.finishes[0][left_side - 1] | modifiers.finishes[1][right_side - 1]
    return settle(
        modifiers, table, (modifiers.pips[0][left_side - 1], modifiers.pips[1][right_side - 1], met)
    )


def settle(modifiers: Modifiers, table: TableState, dice: LandedDice) -> LandedDice:
    """Return the dice with a number in place of each 0, which stands for a wild face."""
    left, right, met = dice
    if left and right:
        return dice
    options = [(a, b, met) for a in ([left] if left else FACES) for b in ([right] if right else FACES)]
    merits = [
        _score_merit(modifiers, table, option)
        if modifiers.best_wild
        else _point_merit(modifiers, table, option)
        for option in options
    ]
    return options[merits.index(max(merits))]


def _score_merit(modifiers: Modifiers, table: TableState, dice: LandedDice) -> list[int]:
    after = score(modifiers, table, dice)
    return [after.score, 1 if after.conditions & on.SAFE else 0, after.pot * after.heat]


def _point_merit(modifiers: Modifiers, table: TableState, dice: LandedDice) -> list[int]:
    """Prefer the point thrown as a double, then any way to make it, then what adds most to the pot."""
    left, right, _ = dice
    met = meaning(modifiers, table, left, right)
    hard = left == right and left + right == table.point
    return [
        3 if hard else 2 if met & on.MADE else 1 if met & on.SAFE else 0,
        modifiers.pot_value_by_total[left + right],
    ]


def house_nudge(modifiers: Modifiers, table: TableState, dice: LandedDice) -> LandedDice:
    """Return the dice after the House has turned one off the point, or to a seven-out that takes a pot."""
    left, right, met = dice
    if not table.house_nudges:
        return dice
    landed = meaning(modifiers, table, left, right)
    if not landed & on.MADE and (landed & on.SEVEN_OUT or table.pot_age < _POT_WORTH_TAKING):
        return dice
    for a, b in [(left - 1, right), (left + 1, right), (left, right - 1), (left, right + 1)]:
        if 1 <= a <= 6 and 1 <= b <= 6:
            turned = meaning(modifiers, table, a, b)
            if turned & on.SEVEN_OUT:
                return a, b, met | on.HOUSE_NUDGED
            if landed & on.MADE and not turned & on.MADE:
                dice = a, b, met | on.HOUSE_NUDGED
    return dice


def nudged(
    modifiers: Modifiers, table: TableState, dice: LandedDice, die: int, step: int
) -> LandedDice | None:
    """Return the dice after one of `modifiers.allowed_nudges`; None if it cannot be made."""
    left, right, met = dice
    old = left if die == 1 else right
    pips = old + step * modifiers.nudge_size if step else table.spare
    if step and modifiers.wraps:
        pips = (pips - 1) % 6 + 1
    if pips == old or not 1 <= pips <= 6:
        return None
    doomed = meaning(modifiers, table, left, right) & on.SEVEN_OUT
    if doomed and modifiers.no_dodge:
        return None
    left, right = (pips, right) if die == 1 else (left, pips)
    met ^= on.KEPT | on.NUDGED | (on.UP if step > 0 else 0)
    if doomed and not meaning(modifiers, table, left, right) & on.SEVEN_OUT:
        met |= on.DODGED
    if not table.nudges and not (modifiers.free_dodge and met & on.DODGED):
        return None
    return left, right, met


def score(
    modifiers: Modifiers, before: TableState, dice: LandedDice, lines: list[ScoreLine] | None = None
) -> TableState:
    """Return the table after these dice. Given a list, also add each step of the scoring to it."""
    table = before.copy()
    score_in_place(modifiers, table, dice, lines)
    return table


def score_in_place(
    modifiers: Modifiers, table: TableState, dice: LandedDice, lines: list[ScoreLine] | None = None
) -> None:
    """Do what `score` does, to a table that may be changed."""
    total = dice[0] + dice[1]
    _spend(modifiers, table, dice[2])
    met = table.conditions = _conditions(modifiers, table, dice)
    table.last_total, table.worth = total, modifiers.worth[total]
    if modifiers.has_third_die:
        table.spare = dice[0]
    if met & on.SAFE:
        table.pot += modifiers.pot_value_by_total[total]
        table.pot_age += 1
        _note(lines, ScoreReason.WORTH, modifiers.pot_value_by_total[total], table)
    _move_point(modifiers, table, lines)
    if met & on.MISSED and not met & on.PAYS and modifiers.shares[total]:
        table.share = modifiers.shares[total]
    fire(modifiers.on_throw, table, lines)
    if not table.throws and not met & on.SEVEN_OUT:  # An effect may have used up the last throw.
        table.conditions |= on.PAYS
    if table.conditions & on.PAYS:
        _pay_out(modifiers, table, WHOLE, lines)
        _empty_pot(modifiers, table, lines)
    elif table.share:
        table.conditions |= on.PAYS | on.PARTIAL
        _pay_out(modifiers, table, table.share, lines)
        _note(lines, ScoreReason.PAID, table.pay, table)
    table.pay = table.share = 0
    if met & on.SEVEN_OUT:
        _seven_out(modifiers, table, lines)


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
    """Use up the throw, and any nudge."""
    table.throws -= 1
    table.thrown += 1
    if met & on.HOUSE_NUDGED:
        table.house_nudges -= 1
    if met & on.NUDGED:
        table.dodges += 1 if met & on.DODGED else 0
        if not (modifiers.free_dodge and met & on.DODGED):
            table.nudges -= 1
        if modifiers.nudge_costs_throw and table.throws:
            table.throws -= 1


def _conditions(modifiers: Modifiers, table: TableState, dice: LandedDice) -> int:
    left, right, met = dice
    total, last = left + right, table.last_total
    met |= meaning(modifiers, table, left, right)
    if modifiers.seven_out_adds:
        met |= on.SAFE
    if last:
        met |= on.RISING if total > last else on.FALLING if total < last else on.REPEAT
        if (total - 7) * (last - 7) < 0:
            met |= on.SWING
        if total == last + 1 or total == last - 1:
            met |= on.STEP
    if table.conditions & on.SETS_POINT:
        met |= on.FIRST_TRY
    if table.nudges <= 1:
        met |= on.FEW_NUDGES
    met |= (
        on.SHORT_POT if table.pot_age < _SHORT_POT else on.LONG_POT if table.pot_age + 1 >= _LONG_POT else 0
    )
    if table.thrown % 3 == 0:
        met |= on.THIRD
    if table.rung:
        met |= on.RIDING
    if table.throws < _LATE_THROWS:
        met |= on.LATE if table.throws or met & on.SEVEN_OUT else on.LATE | on.PAYS
    return met


def _move_point(modifiers: Modifiers, table: TableState, lines: list[ScoreLine] | None) -> None:
    met, total = table.conditions, table.last_total
    if met & on.SETS_POINT:
        table.point = (4 if total < 7 else 10) if modifiers.point_is_4_or_10 else total
    elif met & on.MADE:
        table.points_made |= 1 << (total if total == table.second_point else table.point)
        if total == table.second_point:
            table.second_point = 0
        elif not modifiers.point_stays_on:
            table.point, table.second_point = table.second_point, 0
        table.heat += 1
        table.points += 1
        table.hard_points += 1 if met & on.DOUBLE else 0
        _note(lines, ScoreReason.POINT_MADE, 1, table)
    elif (
        modifiers.has_second_point
        and not table.second_point
        and met & (on.MISSED | on.HORN) == on.MISSED
        and total != 7
    ):
        table.second_point = total
        _note(lines, ScoreReason.SECOND_POINT, total, table)


def _pay_out(modifiers: Modifiers, table: TableState, percent: int, lines: list[ScoreLine] | None) -> None:
    table.pay = table.pot * table.heat * percent // WHOLE
    _note(lines, ScoreReason.PRODUCT, percent, table)
    fire(modifiers.on_payout, table, lines)
    table.score += table.pay
    table.payouts += 1


def _empty_pot(modifiers: Modifiers, table: TableState, lines: list[ScoreLine] | None) -> None:
    table.paid_pot, table.pot, table.pot_age = table.pot, 0, 0
    _note(lines, ScoreReason.PAID, table.pay, table)
    fire(modifiers.on_emptied, table, lines)
    table.paid_pot = 0


def _seven_out(modifiers: Modifiers, table: TableState, lines: list[ScoreLine] | None) -> None:
    lost = 0 if table.conditions & on.PAYS or modifiers.keeps_pot else table.pot
    table.pot, table.point, table.second_point = table.pot - lost, 0, 0
    table.seven_outs += 1
    if not modifiers.keeps_pot:
        table.pot_age = 0
    if not modifiers.keeps_heat:
        table.heat = table.start_heat
    _note(lines, ScoreReason.SEVEN_OUT, lost, table)
    if modifiers.nudge_back and table.nudges < table.max_nudges:
        table.nudges += 1
        _note(lines, ScoreReason.NUDGE_BACK, 1, table)
