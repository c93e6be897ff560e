"""The effects of a build, a shooter, a stake and a boss, sorted out for one table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.edition import RunSetup
from game.modes.hustle.engine.effects import LIVE_STATS, WHOLE, Effect, EffectKind, Moment, Rule, Stat
from game.modes.hustle.engine.pieces import Piece
from game.modes.hustle.engine.wares import Build, Charm
from game.rules.dice import TOTALS


class EffectSource(NamedTuple):
    """The piece that an effect comes from."""

    piece: Piece
    place: int = 0
    """A charm's slot or a face's die, from 1."""

    @property
    def kind(self) -> str:
        """The kind of piece, such as "charm" or "boss"."""
        return self.piece.kind


class Trigger:
    """An effect that is ready to fire. Its amount is `base`, plus `step` for each one that `count` reads."""

    def __init__(
        self, kind: EffectKind, effect: Effect, source: EffectSource, stats: Mapping[Stat, int]
    ) -> None:
        self.kind, self.change, self.source, self.when = kind, kind.change, source, effect.when
        self.no_change = WHOLE if kind.multiplies else 0
        self.count = LIVE_STATS.get(effect.per) if effect.per else None
        self.step, self.base = effect.amount, effect.base if self.count else effect.size(stats)


def effects_of(charms: Sequence[Charm], slot: int) -> tuple[Effect, ...]:
    """Return what the charm in a slot, from 1, does there. A mirror does what the charm on its left does."""
    for charm in reversed(charms[:slot]):
        if all(effect.kind is not Rule.COPIES_LEFT for effect in charm.effects):
            return charm.effects
    return ()


class Modifiers:
    """Everything that stays the same through one table, in the form that is quickest for scoring a throw."""

    def __init__(self, setup: RunSetup, boss: Piece | None, build: Build, stats: Mapping[Stat, int]) -> None:
        self.charms = build.charms
        self.triggers: dict[Moment, list[Trigger]] = {moment: [] for moment in Moment}
        self.rules: dict[Rule, EffectSource] = {}
        """The rules that hold, and the piece that brings each."""
        self.losing = [total == 7 for total in range(13)]
        """By total, whether it is a seven-out."""
        for effect, source in _effects(setup, boss, build):
            if isinstance(effect.kind, EffectKind):
                self.triggers[effect.kind.moment].append(Trigger(effect.kind, effect, source, stats))
            else:
                self.rules[effect.kind] = source
                if effect.kind is Rule.LOSING_TOTAL:
                    self.losing[effect.amount] = True
        self.on_throw, self.on_payout = self.triggers[Moment.THROW], self.triggers[Moment.PAYOUT]
        self.on_emptied = self.triggers[Moment.POT_EMPTIED]
        for trigger in self.on_throw:
            trigger.when |= on.SAFE

        rules, edition = self.rules, setup.edition
        self.wraps = Rule.NUDGES_WRAP in rules
        self.free_dodge = Rule.FREE_DODGE in rules
        self.nudge_costs_throw = Rule.NUDGE_COSTS_THROW in rules
        self.keeps_heat = Rule.KEEPS_HEAT in rules
        self.seven_out_pays = Rule.SEVEN_OUT_PAYS in rules
        self.doubles_make_point = Rule.DOUBLES_MAKE_POINT in rules
        self.point_is_4_or_10 = Rule.POINT_IS_4_OR_10 in rules
        self.turns = [
            (die, step)
            for die in ((1,) if Rule.NO_NUDGE_RIGHT in rules else (1, 2))
            for step, ban in ((1, Rule.NO_NUDGE_UP), (-1, Rule.NO_NUDGE_DOWN))
            if ban not in rules
        ]
        """The nudges that the table allows: a die, and 1 or -1."""
        self.worth = [0, 0] + [
            edition.worth[total] + build.chips.get(total, 0) * edition.chip_worth.get(total, 0)
            for total in TOTALS
        ]
        """By total, its worth with its chips."""
        no_odds = Rule.ODD_WORTHLESS in rules
        self.adds = [0 if no_odds and total % 2 else worth for total, worth in enumerate(self.worth)]
        """By total, what it puts in the pot at this table."""
        self.pips = [[0 if face.finish == "wild" else face.pips for face in die] for die in build.dice]
        """By die and side; 0 is wild."""
        self.finishes = [
            [of_die.get(face.finish, 0) for face in die]
            for die, of_die in zip(build.dice, on.FINISHES, strict=True)
        ]
        """By die and side, the condition that its finish meets."""


def _effects(setup: RunSetup, boss: Piece | None, build: Build) -> Iterator[tuple[Effect, EffectSource]]:
    """Yield every effect in firing order: stake, shooter, boss, faces, and then the charms from the left."""
    for piece in (setup.stake_level, setup.shooter, boss):
        if piece:
            yield from ((effect, EffectSource(piece)) for effect in piece.effects)
    for place, die in enumerate(build.dice, 1):
        painted = {face.finish for face in die}
        for finish, piece in setup.edition.finishes.items():
            for effect in piece.effects if finish in painted else ():
                yield effect._replace(when=on.FINISHES[place - 1][finish]), EffectSource(piece, place)
    for slot, charm in enumerate(build.charms, 1):
        yield from ((effect, EffectSource(charm, slot)) for effect in effects_of(build.charms, slot))
