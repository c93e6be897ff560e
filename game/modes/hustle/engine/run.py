"""The state of a run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from game.modes.hustle.engine.edition import Edition, HardDoor, Ideas, RunSetup, boss_at, room_at, target_at
from game.modes.hustle.engine.effects import LIVE_STATS, Moment, Stat
from game.modes.hustle.engine.modifiers import Modifiers
from game.modes.hustle.engine.pieces import Boss, Face, Piece, Room
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.throw import LandedDice, ScoreLine, fire
from game.modes.hustle.engine.wares import Build, Offer
from game.rules.dice import Dice

Phase = Literal["throw", "choose", "ride", "round", "shop", "door", "over"]
"""`round` is the pause between two of the House's rounds."""
TableResult = Literal["cleared", "busted", "short", "out-of-reach"]
"""How a table ended: at its target, short on a ride, out of throws, or with too few throws for any dice."""
TableChange = Callable[[Modifiers, TableState], None]
"""Something besides a throw that changes a table in place: a ride, or a trick."""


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


@dataclass(frozen=True, eq=False)
class PlayedTable:
    """A table that has ended, with all that is needed to score its throws again with another build."""

    setup: RunSetup
    stage: int
    obstacle: Piece | None
    build: Build
    counts: Mapping[Stat, int]
    """As the table opened."""
    log: tuple[PlayedThrow | TableChange, ...]
    outcome: TableResult
    rung: int


@dataclass(frozen=True)
class Run:
    """A run at one moment. Between tables, `stage`, `boss` and `table` are those of the table just played."""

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
    door: HardDoor | None = None
    """The hard door that led to this table."""
    held_die: int = 0
    """The die that stays where it lies while the other is thrown again, or 0."""
    rolls: int = 0
    """At this table, with those that a trick called off."""
    log: tuple[PlayedThrow | TableChange, ...] = field(default=(), compare=False)
    """What has happened at this table."""
    history: tuple[PlayedTable, ...] = field(default=(), compare=False)

    @property
    def edition(self) -> Edition:
        """The edition that is being played."""
        return self.setup.edition

    @property
    def room(self) -> Room:
        """The room that the table stands in."""
        return room_at(self.edition, self.stage)

    @property
    def obstacle(self) -> Piece | None:
        """The table's boss or hazard."""
        return self.door.hazard if self.door else self.boss

    @property
    def at_table(self) -> bool:
        """Whether a table is being played."""
        return self.phase not in ("shop", "door", "over")

    @property
    def passed(self) -> bool:
        """Whether the table has ended with its first target reached."""
        return self.outcome in ("cleared", "busted")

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
        return _starting_lives(self.setup)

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
    edition, cash = setup.edition, setup.shooter.cash
    build = Build((), setup.shooter.dice, {}, pockets=edition.pockets if setup.ideas >= Ideas.TRICKS else 0)
    if challenge := setup.challenge:
        charms, cash = tuple(edition.charms[id] for id in challenge.charms), cash + challenge.cash
        dice, slots = challenge.dice or build.dice, build.slots + challenge.slots
        build = replace(build, charms=charms, dice=dice, chips=dict.fromkeys(challenge.chips, 1), slots=slots)
    opened = open_table(setup, 1, None, build, cash, {})
    return Run(setup, build, _starting_lives(setup), cash, 1, None, *opened)


def _starting_lives(setup: RunSetup) -> int:
    return setup.shooter.lives + setup.stake_level.lives + (setup.challenge.lives if setup.challenge else 0)


def upcoming(run: Run, door: HardDoor | None = None) -> Run:
    """Between tables, return the run as it will stand at the next one. Otherwise return the run."""
    if run.phase not in ("shop", "door"):
        return run
    stage = run.cleared + 1
    boss = boss_at(run.setup, stage)
    opened = open_table(run.setup, stage, door.hazard if door else boss, run.build, run.cash, run.counts)
    fresh = Run(run.setup, run.build, run.lives, run.cash, stage, boss, *opened)
    return replace(fresh, counts=run.counts, total=run.total, best=run.best, door=door, history=run.history)


def hard_door(run: Run) -> HardDoor | None:
    """Between tables, return the second door to the next one, if it has two."""
    setup, stage = run.setup, run.cleared + 1
    if run.phase not in ("shop", "door") or setup.ideas < Ideas.DOORS or stage == 1 or boss_at(setup, stage):
        return None
    return setup.edition.hard_door(setup, stage, run.build) if setup.edition.hard_door else None


def open_table(
    setup: RunSetup, stage: int, obstacle: Piece | None, build: Build, cash: int, counts: Mapping[Stat, int]
) -> tuple[Modifiers, TableState]:
    """Return a table's modifiers, and its state before the first throw.

    The edition's target for the House is that of its last round.
    """
    modifiers = Modifiers(setup, obstacle, build, _with_build(counts, build))
    table = TableState(
        target=target_at(setup, stage) >> max(0, modifiers.rounds - 1),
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
    return {
        **counts,
        Stat.CHIPS: sum(build.chips.values()),
        Stat.PAINTED: painted,
        Stat.LEVELS: sum(charm.level > 1 for charm in build.charms),
        Stat.UPGRADES: len(build.upgrades),
    }
