"""The state of a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from game.modes.hustle.engine.dealing import Offer, RunSetup, boss_at, room_at, target_at
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.parts import Charm, Die, Edition, EffectHolder, Face, Room, Stat
from game.modes.hustle.engine.throw import LandedDice, ScoreLine, TableState
from game.rules.dice import Dice

Phase = Literal["throw", "choose", "shop", "over"]
Outcome = Literal["cleared", "short", "out-of-reach"]
"""How a table ended: at its target, out of throws, or with throws left that could not have been enough."""


class PlayedThrow(NamedTuple):
    """A throw as it was played."""

    stage: int
    sides: Dice
    lie: LandedDice
    before: TableState
    after: TableState
    account: tuple[ScoreLine, ...]

    @property
    def pay(self) -> int:
        """What it scored."""
        return self.after.score - self.before.score


@dataclass(frozen=True)
class Build:
    """What the player has bought."""

    charms: tuple[Charm, ...]
    dice: tuple[Die, Die]
    chips: Mapping[int, int]
    """How many stand on each number."""


@dataclass(frozen=True)
class Run:
    """A run at one moment. In the shop, `stage`, `boss` and `table` are those of the table just played."""

    terms: RunSetup
    build: Build
    lives: int
    cash: int
    stage: int
    boss: EffectHolder | None
    kit: Modifiers = field(compare=False)
    table: TableState
    phase: Phase = "throw"
    sides: Dice | None = None
    """The sides that last came up at this table."""
    lie: LandedDice | None = None
    """What they show, after any nudge."""
    outcome: Outcome | None = None
    offers: tuple[Offer | None, ...] = ()
    """None where one has been bought."""
    rerolls: int = 0
    """In this visit to the shop."""
    tally: Mapping[Stat, int] = field(default_factory=dict)
    total: int = 0
    """All that the run has scored."""
    pays: tuple[PlayedThrow, ...] = ()
    """The throws that have scored at this table."""
    best: PlayedThrow | None = None

    @property
    def edition(self) -> Edition:
        """The edition that it is played by."""
        return self.terms.edition

    @property
    def room(self) -> Room:
        """The room that the table stands in."""
        return room_at(self.edition, self.stage)

    @property
    def cleared(self) -> int:
        """How many tables have been cleared."""
        return self.tally.get(Stat.CLEARED, 0)

    @property
    def won(self) -> bool:
        """Whether the last room's boss has been beaten."""
        return self.cleared >= len(self.edition.targets)

    @property
    def over(self) -> bool:
        """Whether the run has ended."""
        return self.phase == "over"

    @property
    def showing(self) -> tuple[Face, Face] | None:
        """The two faces on top, with the pips that they count for; None before a table's first throw."""
        if not (self.sides and self.lie):
            return None
        left, right = (die[side - 1] for die, side in zip(self.build.dice, self.sides, strict=True))
        return left._replace(pips=self.lie[0]), right._replace(pips=self.lie[1])

    @property
    def stats(self) -> dict[Stat, int]:
        """The tally, with what is owned and what stands on the table."""
        table = self.table
        return _owned(self.build, self.cash, self.tally) | {
            Stat.AGE: table.age,
            Stat.HEAT: table.heat,
            Stat.NUDGES_LEFT: table.nudges,
            Stat.THROWS_LEFT: table.throws,
            Stat.TABLE_PAYS: table.pays,
        }


def start(terms: RunSetup) -> Run:
    """A run at its first table."""
    shooter = terms.shooter
    build = Build((), shooter.dice, {})
    kit, table = lay_table(terms, 1, None, build, shooter.cash, {})
    return Run(terms, build, shooter.lives + terms.level.lives, shooter.cash, 1, None, kit, table)


def upcoming(run: Run) -> Run:
    """From the shop, the run as it will stand at the next table. In any other phase, the run itself."""
    if run.phase != "shop":
        return run
    stage = run.cleared + 1
    boss = boss_at(run.terms, stage)
    kit, table = lay_table(run.terms, stage, boss, run.build, run.cash, run.tally)
    fresh = Run(run.terms, run.build, run.lives, run.cash, stage, boss, kit, table)
    return replace(fresh, tally=run.tally, total=run.total, best=run.best)


def lay_table(
    terms: RunSetup, stage: int, boss: EffectHolder | None, build: Build, cash: int, tally: Mapping[Stat, int]
) -> tuple[Modifiers, TableState]:
    """A table before its first throw, and its kit."""
    stats = _owned(build, cash, tally)
    kit = Modifiers(
        terms.edition, terms.shooter, boss, build.charms, build.dice, build.chips, stats, terms.level.throws
    )
    table = TableState(
        score=0,
        target=target_at(terms, stage),
        pot=0,
        heat=kit.heat,
        point=0,
        nudges=kit.nudges,
        throws=kit.throws,
        age=0,
        pays=0,
        last=0,
        marks=0,
        cash=cash,
        points=tally.get(Stat.POINTS, 0),
        hard_points=tally.get(Stat.HARD_POINTS, 0),
        dodges=tally.get(Stat.DODGES, 0),
    )
    return kit, table


def _owned(build: Build, cash: int, tally: Mapping[Stat, int]) -> dict[Stat, int]:
    painted = sum(face != (side, "plain") for die in build.dice for side, face in enumerate(die, 1))
    return {
        **tally,
        Stat.CASH: cash,
        Stat.CHIPS: sum(build.chips.values()),
        Stat.PAINTED: painted,
    }
