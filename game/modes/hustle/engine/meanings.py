"""What two dice mean at a table: whether they set the point, make it, miss it or seven out."""

from functools import cache

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.effects import TableRule

MAKES_POINT = on.SAFE | on.MADE | on.PAYS

MEANING_RULES = frozenset(
    (
        TableRule.SEVEN_OUT_PAYS,
        TableRule.DOUBLES_MAKE_POINT,
        TableRule.DONT_PASS,
        TableRule.CRAPLESS,
        TableRule.HORN_MAKES_POINT,
        TableRule.NEXT_MAKES_POINT,
        TableRule.OPPOSITE_MAKES_POINT,
        TableRule.SIX_ONE_IS_SAFE,
    )
)
"""The rules that `meanings` looks at."""


@cache
def meanings(rules: frozenset[TableRule], losing: frozenset[int]) -> list[list[int]]:
    """Return the conditions that dice meet, as `[point][7 * left + right]`. Point 0 is no point.

    `losing` has the totals that are a seven-out besides 7.
    """
    return [
        [
            on.OF_PIPS[left][right]
            | (_with_point(rules, losing, point, left, right) if point else _come_out(rules, left + right))
            for left in range(7)
            for right in range(7)
        ]
        for point in range(13)
    ]


def _come_out(rules: frozenset[TableRule], total: int) -> int:
    crapless = TableRule.CRAPLESS in rules
    if total == 7 or (total == 11 and not crapless):
        return on.SAFE | on.NATURAL | on.PAYS
    return on.SAFE | on.SETS_POINT if crapless or 4 <= total <= 10 else on.SAFE


def _with_point(
    rules: frozenset[TableRule], losing: frozenset[int], point: int, left: int, right: int
) -> int:
    total = left + right
    wins, loses = (7, point) if TableRule.DONT_PASS in rules else (point, 7)
    also_makes = {
        TableRule.DOUBLES_MAKE_POINT: left == right,
        TableRule.HORN_MAKES_POINT: total in (2, 3, 11, 12),
        TableRule.NEXT_MAKES_POINT: total == point + 1,
        TableRule.OPPOSITE_MAKES_POINT: total == 14 - point and 4 <= total <= 10,
    }
    if total == wins or any(also_makes.get(rule) for rule in rules):
        return MAKES_POINT
    spared = TableRule.SIX_ONE_IS_SAFE in rules and {left, right} == {1, 6}
    if (total == loses or total in losing) and not spared:
        return on.SEVEN_OUT | on.PAYS if TableRule.SEVEN_OUT_PAYS in rules else on.SEVEN_OUT
    return on.SAFE | on.MISSED | (on.NEAR if abs(total - point) <= 2 else 0)
