"""Whether any dice could still clear a table."""

from game.hustle.engine import marks
from game.hustle.engine.kit import Kit
from game.hustle.engine.throw import Lie, Table, land, nudged, score
from game.rules.dice import FACES

_EXACT_THROWS = 2


def can_clear(kit: Kit, table: Table) -> bool:
    """False only if the best dice and nudges fall short.

    It is exact for the last two throws. Before them it follows like states as one, with the best figures
    of each, so it may give a lost table a throw or two more, and never ends one that could be won.
    """
    lies = _Lies(kit)
    if any(_repeating_clears(kit, table, sides) for sides in _SIDES):
        return True
    exact = table.throws <= _EXACT_THROWS
    layer = [table] if table.throws else []
    while layer:
        merged: dict[tuple[int, ...], Table] = {}
        for before in layer:
            for lie in lies.at(before):
                after = score(kit, before, lie)
                if after.score >= after.target:
                    return True
                if after.throws:
                    key = after if exact else _likeness(kit, after)
                    merged[key] = _best_of(merged[key], after) if key in merged else after
        layer = list(merged.values())
    return False


_SIDES = sorted(((a, b) for a in FACES for b in FACES), key=lambda sides: sum(sides) not in (4, 10))


def _repeating_clears(kit: Kit, table: Table, sides: tuple[int, int]) -> bool:
    """A quick proof for most tables: make any point that is on, then throw the same sides to the end."""
    making = next((s for s in _SIDES if sum(land(kit, table.point, *s)[:2]) == table.point), sides)
    while table.throws and table.score < table.target:
        table = score(kit, table, land(kit, table.point, *making))
        making = sides
    return table.score >= table.target


def _likeness(kit: Kit, table: Table) -> tuple[int, ...]:
    """What must be equal for two states to be followed as one. Of all the rest, more is never worse."""
    last = table.last if kit.reads & marks.SEQUENCE else 0
    just_set = table.marks & marks.SETS if kit.reads & marks.FIRST_TRY else 0
    nudges = table.nudges if kit.reads & marks.DRY else 0
    return table.point, table.throws, table.age, nudges, last, just_set


def _best_of(one: Table, other: Table) -> Table:
    return Table._make(map(max, one, other))._replace(target=min(one.target, other.target), marks=one.marks)


class _Lies:
    """The ways that the dice can end up, leaving out those that this kit cannot tell from an easier one."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._reads = kit.reads | (marks.DOUBLE if kit.doubles_make else 0)
        if kit.reads & marks.DRY or kit.slow_nudge:
            self._reads |= marks.NUDGED | marks.DODGED
        if any(trigger.per is not None for trigger in (*kit.adding, *kit.times)):
            self._reads |= marks.DOUBLE | marks.DODGED
        self._known: dict[tuple[int, bool], list[Lie]] = {}

    def at(self, table: Table) -> list[Lie]:
        key = table.point, table.nudges > 0
        if key not in self._known:
            kit = self._kit
            kept = [land(kit, table.point, *sides) for sides in _SIDES]
            turned = [new for lie in kept for turn in kit.turns if (new := nudged(kit, table, lie, *turn))]
            turned.sort(key=lambda lie: not lie[2] & marks.DODGED)
            distinct: dict[tuple[int, int], Lie] = {}
            for left, right, lie_marks in kept + turned:
                seen = (lie_marks | marks.OF_PIPS[left][right]) & self._reads
                distinct.setdefault((left + right, seen), (left, right, lie_marks))
            self._known[key] = list(distinct.values())
        return self._known[key]
