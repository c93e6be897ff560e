"""The effects of a build, a shooter, a stake and a boss or hazard, sorted out for one table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.edition import Edition, RunSetup
from game.modes.hustle.engine.effects import LIVE_STATS, WHOLE, Effect, EffectKind, Moment, Stat, TableRule
from game.modes.hustle.engine.meanings import MEANING_RULES, meanings
from game.modes.hustle.engine.pieces import Boss, Piece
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


def acting_charm(edition: Edition, charms: Sequence[Charm], slot: int, first_off: bool) -> Charm | None:
    """Return the charm whose effects a slot has, from 1: its own, the one that it copies, or none."""
    for copies in range(len(charms)):
        if not (2 if first_off else 1) <= slot <= len(charms):
            return None
        charm = charms[slot - 1]
        if _has(charm, TableRule.COPIES_LEFT):
            slot -= 1
        elif _has(charm, TableRule.COPIES_RIGHT):
            slot += 1
        else:
            return edition.charms[charm.id] if copies and charm.level > 1 and charm.effects else charm
    return None


class Modifiers:
    """All the effects that are active at one table, in the form that is quickest for scoring a throw."""

    def __init__(
        self, setup: RunSetup, obstacle: Piece | None, build: Build, stats: Mapping[Stat, int]
    ) -> None:
        edition = setup.edition
        self.charms, self.stats = build.charms, stats
        self.rounds = obstacle.rounds if isinstance(obstacle, Boss) else 0
        if not self.rounds and any(_has(charm, TableRule.IGNORES_OBSTACLE) for charm in build.charms):
            obstacle = None
        self.first_charm_off = obstacle is not None and _has(obstacle, TableRule.FIRST_CHARM_OFF)
        self.triggers: dict[Moment, list[Trigger]] = {moment: [] for moment in Moment}
        self.rules: dict[TableRule, EffectSource] = {}
        """The rules that hold, and the piece that brings each."""
        losing = set()
        for effect, source in _effects(setup, obstacle, build, self.first_charm_off):
            kind = effect.kind
            if isinstance(kind, EffectKind):
                self.triggers[effect.at or kind.moment].append(Trigger(kind, effect, source, stats))
            else:
                self.rules[kind] = source
                if kind is TableRule.LOSING_TOTAL:
                    losing.add(effect.amount)
        self.on_throw, self.on_payout = self.triggers[Moment.THROW], self.triggers[Moment.PAYOUT]
        self.on_emptied, self.on_ride = self.triggers[Moment.POT_EMPTIED], self.triggers[Moment.RIDE]

        rules = self.rules
        self.meanings = meanings(MEANING_RULES.intersection(rules), frozenset(losing))
        self.wraps = TableRule.NUDGES_WRAP in rules
        self.nudge_size = 2 if TableRule.NUDGES_BY_TWO in rules else 1
        self.free_dodge, self.no_dodge = TableRule.FREE_DODGE in rules, TableRule.NO_DODGE in rules
        self.nudge_costs_throw = TableRule.NUDGE_COSTS_THROW in rules
        self.nudge_back = TableRule.NO_NUDGE_BACK not in rules
        self.keeps_heat, self.keeps_pot = TableRule.KEEPS_HEAT in rules, TableRule.KEEPS_POT in rules
        self.seven_out_pays = TableRule.SEVEN_OUT_PAYS in rules
        self.seven_out_adds = edition.effects_fire_on_seven_out and (self.seven_out_pays or self.keeps_pot)
        self.doubles_make_point = TableRule.DOUBLES_MAKE_POINT in rules
        self.point_is_4_or_10 = TableRule.POINT_IS_4_OR_10 in rules
        self.point_stays_on = TableRule.POINT_STAYS_ON in rules
        self.has_second_point, self.has_third_die = (
            TableRule.SECOND_POINT in rules,
            TableRule.THIRD_DIE in rules,
        )
        self.best_wild = edition.wild_takes_best_score
        self._limit_throw_triggers(edition.effects_fire_on_seven_out)

        steps = [
            step
            for step, ban in ((1, TableRule.NO_NUDGE_UP), (-1, TableRule.NO_NUDGE_DOWN))
            if ban not in rules
        ]
        self.allowed_nudges = [
            (die, step)
            for die in ([1] if TableRule.NO_NUDGE_RIGHT in rules else [1, 2])
            for step in ([*steps, 0] if self.has_third_die else steps)
        ]
        """The nudges that the table allows: a die, and 1 for up, -1 for down or 0 for the third die."""
        self.worth = [0, 0] + [
            edition.worth[total] + build.chips.get(total, 0) * edition.chip_worth.get(total, 0)
            for total in TOTALS
        ]
        """By total, its worth with its chips."""
        no_odds = TableRule.ODD_WORTHLESS in rules or TableRule.ODD_ADDS_NOTHING in rules
        self.pot_value_by_total = [
            0 if no_odds and total % 2 else worth for total, worth in enumerate(self.worth)
        ]
        """By total, what it puts in the pot at this table."""
        self.shares = [0] * 13
        """By total, the percentage of the pot that its chips score."""
        for total, chips in build.chips.items():
            for covered in [total, 14 - total] if TableRule.CHIPS_COVER_OPPOSITE in rules else [total]:
                self.shares[covered] += chips * edition.chip_share.get(total, 0)
        self.pips = [[0 if face.finish == "wild" else face.pips for face in die] for die in build.dice]
        """By die and side; 0 is wild."""
        self.finishes = [
            [of_die.get(face.finish, 0) for face in die]
            for die, of_die in zip(build.dice, on.FINISHES, strict=True)
        ]
        """By die and side, the condition that its finish meets."""
        wager = edition.wager
        self.purses = [0] * self.rounds if self.rounds else list(wager.purses) if wager else []
        """By rung, the purse before any effect. It is empty if there is no wager."""
        self.ride_throws, self.bust_purse = (wager.throws, wager.bust) if wager else (0, 0)

    def _limit_throw_triggers(self, fire_on_seven_out: bool) -> None:
        """Keep effects from firing where a rule forbids it, or where a seven-out would undo them at once."""
        for trigger in self.on_throw:
            gauge = trigger.kind.gauge
            if not fire_on_seven_out or gauge == "pot" or (gauge == "heat" and not self.keeps_heat):
                trigger.when |= on.SAFE
            if gauge == "pot" and TableRule.ODD_ADDS_NOTHING in self.rules:
                trigger.when |= on.EVEN


def _has(piece: Piece, rule: TableRule) -> bool:
    return any(effect.kind is rule for effect in piece.effects)


def _effects(
    setup: RunSetup, obstacle: Piece | None, build: Build, first_off: bool
) -> Iterator[tuple[Effect, EffectSource]]:
    """Yield every effect in firing order. The charms come last, from the left."""
    pieces: list[Piece | None] = [
        setup.stake_level,
        setup.shooter,
        setup.challenge,
        *build.upgrades,
        obstacle,
    ]
    for piece in pieces:
        if piece:
            for effect in piece.effects:
                yield effect, EffectSource(piece)
    for place, die in enumerate(build.dice, 1):
        painted = {face.finish for face in die}
        for finish, paint in setup.edition.finishes.items():
            if finish in painted:
                for effect in paint.effects:
                    yield effect._replace(when=on.FINISHES[place - 1][finish]), EffectSource(paint, place)
    for slot, charm in enumerate(build.charms, 1):
        if acting := acting_charm(setup.edition, build.charms, slot, first_off):
            for effect in acting.effects:
                yield effect, EffectSource(charm, slot)
