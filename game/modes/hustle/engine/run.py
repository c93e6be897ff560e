"""The state of a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from game.modes.hustle.engine.edition import Edition, RunSetup, boss_at, room_at, target_at
from game.modes.hustle.engine.effects import LIVE_STATS, Moment, Stat
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.pieces import Boss, Face, Piece, Room
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import LandedDice, ScoreLine, fire
from game.modes.hustle.engine.wares import Build, Offer
from game.rules.dice import Dice

Phase = Literal["throw", "choose", "shop", "over"]
TableResult = Literal["cleared", "short", "out-of-reach"]
"""How a table ended: at its target, out of throws, or with throws left that could not have been enough."""


class PlayedThrow(NamedTuple):
    """A throw as it was played and scored."""

    stage: int
    sides: Dice
    dice: LandedDice
    before: TableState
    after: TableState
    lines: tuple[ScoreLine, ...]

    @property
    def pay(self) -> int:
        """What it added to the score."""
        return self.after.score - self.before.score


@dataclass(frozen=True)
class Run:
    """A run at one moment. In the shop, `stage`, `boss` and `table` are those of the table just played."""

    setup: RunSetup
    build: Build
    lives: int
    cash: int
    stage: int
    """The table's number, from 1."""
    boss: Boss | None
    modifiers: Modifiers = field(compare=False)
    table: TableState
    phase: Phase = "throw"
    sides: Dice | None = None
    """The sides that last came up at this table."""
    dice: LandedDice | None = None
    """What they show, after any nudge."""
    outcome: TableResult | None = None
    offers: tuple[Offer | None, ...] = ()
    """None where one has been bought."""
    rerolls: int = 0
    """In this visit to the shop."""
    counts: Mapping[Stat, int] = field(default_factory=dict)
    total: int = 0
    """The score of all the run's tables together."""
    payouts: tuple[PlayedThrow, ...] = ()
    """The throws that have scored at this table."""
    best: PlayedThrow | None = None

    @property
    def edition(self) -> Edition:
        """The edition that is being played."""
        return self.setup.edition

    @property
    def room(self) -> Room:
        """The room that the table stands in."""
        return room_at(self.edition, self.stage)

    @property
    def cleared(self) -> int:
        """The number of tables cleared."""
        return self.counts.get(Stat.CLEARED, 0)

    @property
    def won(self) -> bool:
        """Whether the last room's boss has been beaten."""
        return self.cleared >= len(self.edition.targets)

    @property
    def over(self) -> bool:
        """Whether the run has ended."""
        return self.phase == "over"

    @property
    def max_lives(self) -> int:
        """The lives that the run started with."""
        return self.setup.shooter.lives + self.setup.stake_level.lives

    @property
    def reroll_price(self) -> int:
        """What the next reroll costs."""
        return self.edition.reroll_price + self.rerolls

    @property
    def showing(self) -> tuple[Face, Face] | None:
        """The two faces on top, with the pips that they count for; None before a table's first throw."""
        if not (self.sides and self.dice):
            return None
        left, right = (die[side - 1] for die, side in zip(self.build.dice, self.sides, strict=True))
        return left._replace(pips=self.dice[0]), right._replace(pips=self.dice[1])

    @property
    def stats(self) -> dict[Stat, int]:
        """The present value of every stat."""
        live = {stat: read(self.table) for stat, read in LIVE_STATS.items()}
        return live | _with_build(self.counts, self.build) | {Stat.CASH: self.cash}


def start(setup: RunSetup) -> Run:
    """Return a run at its first table."""
    shooter = setup.shooter
    build, lives = Build((), shooter.dice, {}), shooter.lives + setup.stake_level.lives
    return Run(
        setup, build, lives, shooter.cash, 1, None, *open_table(setup, 1, None, build, shooter.cash, {})
    )


def upcoming(run: Run) -> Run:
    """From the shop, return the run as it will stand at the next table. At a table, return the run."""
    if run.phase != "shop":
        return run
    stage = run.cleared + 1
    boss = boss_at(run.setup, stage)
    opened = open_table(run.setup, stage, boss, run.build, run.cash, run.counts)
    fresh = Run(run.setup, run.build, run.lives, run.cash, stage, boss, *opened)
    return replace(fresh, counts=run.counts, total=run.total, best=run.best)


def open_table(
    setup: RunSetup, stage: int, boss: Piece | None, build: Build, cash: int, counts: Mapping[Stat, int]
) -> tuple[Modifiers, TableState]:
    """Return a table's modifiers, and its state before the first throw."""
    modifiers = Modifiers(setup, boss, build, _with_build(counts, build))
    table = TableState(
        target=target_at(setup, stage),
        nudges=setup.edition.nudges,
        throws=setup.edition.throws,
        cash=cash,
        points=counts.get(Stat.POINTS, 0),
        hard_points=counts.get(Stat.HARD_POINTS, 0),
        dodges=counts.get(Stat.DODGES, 0),
    )
    fire(modifiers.triggers[Moment.TABLE_OPENS], table)
    table.max_throws, table.max_nudges, table.start_heat = table.throws, table.nudges, table.heat
    return modifiers, table


def _with_build(counts: Mapping[Stat, int], build: Build) -> dict[Stat, int]:
    painted = sum(face != (side, "plain") for die in build.dice for side, face in enumerate(die, 1))
    return {**counts, Stat.CHIPS: sum(build.chips.values()), Stat.PAINTED: painted}
