"""A build, a shooter and a boss, boiled down to what a throw needs to know."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from game.modes.hustle.engine import marks
from game.modes.hustle.engine.parts import Charm, Die, Edition, Effect, EffectHolder, EffectKind, Stat
from game.rules.dice import TOTALS

LIVE = (
    *(Stat.WORTH, Stat.AGE, Stat.HEAT, Stat.NUDGES_LEFT, Stat.THROWS_LEFT, Stat.TABLE_PAYS),
    *(Stat.CASH, Stat.POINTS, Stat.HARD_POINTS, Stat.DODGES),
)
"""What effects read afresh on each throw, in the order that `throw.score` lists them.

The other stats are read as the table opens.
"""

ADDING = frozenset(
    {
        EffectKind.POT,
        EffectKind.POT_TIMES,
        EffectKind.HEAT,
        EffectKind.HEAT_TIMES,
        EffectKind.CASH,
        EffectKind.NUDGE,
        EffectKind.TARGET_TIMES,
    }
)


class EffectSource(NamedTuple):
    """Where an effect comes from."""

    kind: Literal["charm", "face", "boss", "shooter"]
    piece: EffectHolder
    place: int = 0
    """A charm's slot or a face's die, from 1."""


class Trigger:
    """An effect at work. Its size is `base`, plus `step` for each of `LIVE[per]`."""

    __slots__ = ("base", "does", "per", "source", "step", "when")

    def __init__(self, effect: Effect, source: EffectSource, stats: Mapping[Stat, int]) -> None:
        self.does, self.source, self.when = effect.does, source, effect.when
        if effect.does in ADDING and not effect.when & marks.SEVEN_OUT:
            self.when |= marks.SAFE
        self.per = LIVE.index(effect.per) if effect.per in LIVE else None
        self.step = effect.amount
        self.base = size(effect, stats) if self.per is None else effect.base


def size(effect: Effect, stats: Mapping[Stat, int]) -> int:
    """How big an effect is, with these counts."""
    return effect.base + effect.amount * (stats.get(effect.per, 0) // effect.every if effect.per else 1)


def effects_of(charms: Sequence[Charm], slot: int) -> tuple[Effect, ...]:
    """What the charm in a slot, from 1, does there: a mirror does what the one on its left does."""
    for charm in reversed(charms[:slot]):
        if all(effect.does is not EffectKind.COPIES for effect in charm.effects):
            return charm.effects
    return ()


class Modifiers:
    """All that stays the same through one table. Nothing changes it once it is made."""

    def __init__(
        self,
        edition: Edition,
        shooter: EffectHolder,
        boss: EffectHolder | None,
        charms: Sequence[Charm],
        dice: tuple[Die, Die],
        chips: Mapping[int, int],
        stats: Mapping[Stat, int],
        extra_throws: int,
    ) -> None:
        triggers = [Trigger(*pair, stats) for pair in _effects(edition, shooter, boss, charms, dice)]
        self.charms = charms
        self.adding = [trigger for trigger in triggers if trigger.does in ADDING]
        self.times = [trigger for trigger in triggers if trigger.does is EffectKind.TIMES]
        self.carries = [trigger for trigger in triggers if trigger.does is EffectKind.CARRY]
        self.sources = {trigger.does: trigger.source for trigger in triggers}
        """Who brings each rule."""
        self.reads = 0
        """Every mark that some effect asks for."""
        for trigger in triggers:
            self.reads |= trigger.when

        def sizes(does: EffectKind) -> list[int]:
            return [trigger.base for trigger in triggers if trigger.does is does]

        self.throws = edition.throws + extra_throws + sum(sizes(EffectKind.THROWS))
        self.nudges = edition.nudges + sum(sizes(EffectKind.NUDGES))
        self.heat = 1 + sum(sizes(EffectKind.START_HEAT))
        self.wraps = EffectKind.WRAPS in self.sources
        self.free_dodge = EffectKind.FREE_DODGE in self.sources
        self.slow_nudge = EffectKind.SLOW_NUDGE in self.sources
        self.keeps_heat = EffectKind.KEEPS_HEAT in self.sources
        self.seven_pays = EffectKind.SEVEN_PAYS in self.sources
        self.doubles_make = EffectKind.DOUBLES_MAKE in self.sources
        self.foretells = EffectKind.FORETELLS in self.sources
        self.turns = [
            (die, step)
            for die in ((1,) if EffectKind.NO_RIGHT in self.sources else (1, 2))
            for step, ban in ((1, EffectKind.NO_UP), (-1, EffectKind.NO_DOWN))
            if ban not in self.sources
        ]
        """The nudges that the table allows: a die, and 1 or -1."""

        deadly = {7, *sizes(EffectKind.DEADLY)}
        self.deadly = [total in deadly for total in range(13)]
        self.worth = [0, 0] + [
            edition.worth[total] + chips.get(total, 0) * edition.chip_worth.get(total, 0) for total in TOTALS
        ]
        """By total, with its chips."""
        no_odds = EffectKind.ODD_WORTHLESS in self.sources
        self.adds = [0 if no_odds and total % 2 else worth for total, worth in enumerate(self.worth)]
        """By total, what it puts in the pot at this table."""
        self.pips = [[0 if face.finish == "wild" else face.pips for face in die] for die in dice]
        """By die and side; 0 is wild."""
        self.finishes = [
            [of_die.get(face.finish, 0) for face in die]
            for die, of_die in zip(dice, marks.FINISHES, strict=True)
        ]


def _effects(
    edition: Edition,
    shooter: EffectHolder,
    boss: EffectHolder | None,
    charms: Sequence[Charm],
    dice: tuple[Die, Die],
) -> Iterator[tuple[Effect, EffectSource]]:
    """In the order of firing: the shooter, the boss, the faces, then the charms from the left."""
    yield from ((effect, EffectSource("shooter", shooter)) for effect in shooter.effects)
    if boss:
        yield from ((effect, EffectSource("boss", boss)) for effect in boss.effects)
    for place, die in enumerate(dice, 1):
        painted = {face.finish for face in die}
        for finish, piece in edition.finishes.items():
            if finish in painted:
                for effect in piece.effects:
                    landed = effect._replace(when=marks.FINISHES[place - 1][finish])
                    yield landed, EffectSource("face", piece, place)
    for slot, charm in enumerate(charms, 1):
        yield from ((effect, EffectSource("charm", charm, slot)) for effect in effects_of(charms, slot))
