"""Whether any dice could still clear a table."""

from collections import defaultdict

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import LandedDice, land, nudged, score
from game.rules.dice import FACES, Dice

_EXACT_THROWS = 2
_MOST_TRIES = 6000
"""Keeps the search within a frame or two. Records depend on it, as on everything else here."""
_SIDES = sorted(((a, b) for a in FACES for b in FACES), key=lambda sides: sum(sides) not in (4, 10))


def can_clear(modifiers: Modifiers, table: TableState) -> bool:
    """Return False only if the best dice and nudges would fall short.

    The search is exact for the last two throws. Before them it merges similar states and keeps the best
    figures of each, so it may give a lost table a throw or two more, but never ends one that could be won.
    """
    making = next((s for s in _SIDES if sum(land(modifiers, table, *s)[:2]) == table.point), None)
    if any(_repeating_clears(modifiers, table, making or sides, sides) for sides in _SIDES):
        return True
    search, exact, tries = _Search(modifiers), table.throws <= _EXACT_THROWS, 0
    if search.richest_throws_clear(table):
        return True
    layer = [table] if table.throws else []
    while layer:
        similar: defaultdict[tuple[int, ...], list[TableState]] = defaultdict(list)
        for before in layer:
            for dice in search.possible_dice(before):
                after, tries = score(modifiers, before, dice), tries + 1
                if after.score >= after.target or (tries > _MOST_TRIES and not exact):
                    return True
                if after.throws:
                    similar[after.values() if exact else search.merge_key(after)].append(after)
        layer = [_best_of(tables) for tables in similar.values()]
    return False


class _Search:
    """Cuts the search down to the differences that this table's effects can tell apart."""

    def __init__(self, modifiers: Modifiers) -> None:
        self._modifiers, self._asked = modifiers, 0
        triggers = *modifiers.on_throw, *modifiers.on_payout
        for trigger in triggers:
            self._asked |= trigger.when
        self._matter = self._asked | (on.DOUBLE if modifiers.doubles_make_point else 0)
        if self._asked & on.FEW_NUDGES or modifiers.nudge_costs_throw:
            self._matter |= on.NUDGED | on.DODGED
        if any(trigger.count for trigger in triggers):
            self._matter |= on.DOUBLE | on.DODGED
        self._known: dict[tuple[int, bool], list[LandedDice]] = {}

    def possible_dice(self, table: TableState) -> list[LandedDice]:
        """List the ways that the dice can end up, leaving out any that scores like an easier one."""
        key, modifiers = (table.point, table.nudges > 0), self._modifiers
        if key not in self._known:
            kept = [land(modifiers, table, *sides) for sides in _SIDES]
            turned = [
                new
                for old in kept
                for turn in modifiers.allowed_nudges
                if (new := nudged(modifiers, table, old, *turn))
            ]
            turned.sort(key=lambda dice: not dice[2] & on.DODGED)
            distinct: dict[tuple[int, int], LandedDice] = {}
            for left, right, met in kept + turned:
                seen = (met | on.OF_PIPS[left][right]) & self._matter
                distinct.setdefault((left + right, seen), (left, right, met))
            self._known[key] = list(distinct.values())
        return self._known[key]

    def richest_throws_clear(self, table: TableState) -> bool:
        """Try taking the richest throw each time, which suits builds that want nudges or changing totals."""
        while table.throws and table.score < table.target:
            afters = [score(self._modifiers, table, dice) for dice in self.possible_dice(table)]
            table = max(afters, key=lambda after: after.score + after.pot * after.heat)
        return table.score >= table.target

    def merge_key(self, table: TableState) -> tuple[int, ...]:
        """Return what must be equal for two states to be merged. Of the rest, more is never worse."""
        last = table.last_total if self._asked & on.SEQUENCE else 0
        just_set = table.conditions & on.SETS_POINT if self._asked & on.FIRST_TRY else 0
        nudges = table.nudges if self._asked & on.FEW_NUDGES else 0
        return table.point, table.throws, table.pot_age, nudges, last, just_set


def _repeating_clears(modifiers: Modifiers, table: TableState, first: Dice, then: Dice) -> bool:
    """Try making any point that is on, then throwing the same sides to the end. It settles most tables."""
    while table.throws and table.score < table.target:
        table, first = score(modifiers, table, land(modifiers, table, *first)), then
    return table.score >= table.target


def _best_of(tables: list[TableState]) -> TableState:
    best = TableState(*map(max, zip(*(table.values() for table in tables), strict=True)))
    best.target, best.conditions = min(table.target for table in tables), tables[0].conditions
    return best
