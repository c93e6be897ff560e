"""Whether any dice could still clear a table."""

from collections import defaultdict

from game.modes.hustle.engine import marks
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.throw import LandedDice, TableState, land, nudged, score
from game.rules.dice import FACES, Dice

_EXACT_THROWS = 2
_MOST_TRIES = 6000
"""Keeps the search within a frame or two. Records depend on it, as on all else here."""
_SIDES = sorted(((a, b) for a in FACES for b in FACES), key=lambda sides: sum(sides) not in (4, 10))


def can_clear(kit: Modifiers, table: TableState) -> bool:
    """False only if the best dice and nudges fall short.

    It is exact for the last two throws. Before them it follows like states as one, with the best figures
    of each, so it may give a lost table a throw or two more, and never ends one that could be won.
    """
    making = next((s for s in _SIDES if sum(land(kit, table.point, *s)[:2]) == table.point), None)
    if any(_repeating_clears(kit, table, making or sides, sides) for sides in _SIDES):
        return True
    lies, exact, tries = _Lies(kit), table.throws <= _EXACT_THROWS, 0
    if _greed_clears(kit, table, lies):
        return True
    layer = [table] if table.throws else []
    while layer:
        alike: defaultdict[tuple[int, ...], list[TableState]] = defaultdict(list)
        for before in layer:
            for lie in lies.at(before):
                after, tries = score(kit, before, lie), tries + 1
                if after.score >= after.target or (tries > _MOST_TRIES and not exact):
                    return True
                if after.throws:
                    alike[after if exact else _likeness(kit, after)].append(after)
        layer = [_best_of(tables) for tables in alike.values()]
    return False


class _Lies:
    """The ways that the dice can end up, leaving out those that this kit cannot tell from an easier one."""

    def __init__(self, kit: Modifiers) -> None:
        self._kit = kit
        self._reads = kit.reads | (marks.DOUBLE if kit.doubles_make else 0)
        if kit.reads & marks.DRY or kit.slow_nudge:
            self._reads |= marks.NUDGED | marks.DODGED
        if any(trigger.per is not None for trigger in (*kit.adding, *kit.times)):
            self._reads |= marks.DOUBLE | marks.DODGED
        self._known: dict[tuple[int, bool], list[LandedDice]] = {}

    def at(self, table: TableState) -> list[LandedDice]:
        key = table.point, table.nudges > 0
        if key not in self._known:
            kit = self._kit
            kept = [land(kit, table.point, *sides) for sides in _SIDES]
            turned = [new for lie in kept for turn in kit.turns if (new := nudged(kit, table, lie, *turn))]
            turned.sort(key=lambda lie: not lie[2] & marks.DODGED)
            distinct: dict[tuple[int, int], LandedDice] = {}
            for left, right, lie_marks in kept + turned:
                seen = (lie_marks | marks.OF_PIPS[left][right]) & self._reads
                distinct.setdefault((left + right, seen), (left, right, lie_marks))
            self._known[key] = list(distinct.values())
        return self._known[key]


def _repeating_clears(kit: Modifiers, table: TableState, first: Dice, then: Dice) -> bool:
    """A quick proof for most tables: make any point that is on, then throw the same sides to the end."""
    while table.throws and table.score < table.target:
        table, first = score(kit, table, land(kit, table.point, *first)), then
    return table.score >= table.target


def _greed_clears(kit: Modifiers, table: TableState, lies: _Lies) -> bool:
    """A slower one, for builds that want nudges or changing totals: take the richest throw each time."""
    while table.throws and table.score < table.target:
        afters = [score(kit, table, lie) for lie in lies.at(table)]
        table = max(afters, key=lambda after: after.score + after.pot * after.heat)
    return table.score >= table.target


def _likeness(kit: Modifiers, table: TableState) -> tuple[int, ...]:
    """What must be equal for two states to be followed as one. Of all the rest, more is never worse."""
    last = table.last if kit.reads & marks.SEQUENCE else 0
    just_set = table.marks & marks.SETS if kit.reads & marks.FIRST_TRY else 0
    nudges = table.nudges if kit.reads & marks.DRY else 0
    return table.point, table.throws, table.age, nudges, last, just_set


def _best_of(tables: list[TableState]) -> TableState:
    best = TableState._make(map(max, zip(*tables, strict=True)))
    return best._replace(target=min(table.target for table in tables), marks=tables[0].marks)
