"""The kinds of thing that an edition is made of. Charms, bosses, shooters and finishes are all effects."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, Literal, NamedTuple

Finish = Literal["plain", "gold", "fire", "jade", "wild"]
Rarity = Literal["common", "uncommon", "rare"]

WHOLE: Final = 100
"""Multipliers are in hundredths, so that every figure is a whole number."""


class EffectKind(Enum):
    """What an effect does."""

    # On a throw, in order of slot.
    POT = auto()
    POT_TIMES = auto()
    HEAT = auto()
    HEAT_TIMES = auto()
    CASH = auto()
    NUDGE = auto()
    TARGET_TIMES = auto()
    # On a pay, once pot and Heat are known.
    TIMES = auto()
    CARRY = auto()
    # For the whole table.
    THROWS = auto()
    NUDGES = auto()
    START_HEAT = auto()
    WRAPS = auto()
    NO_UP = auto()
    NO_DOWN = auto()
    NO_RIGHT = auto()
    FREE_DODGE = auto()
    SLOW_NUDGE = auto()
    KEEPS_HEAT = auto()
    SEVEN_PAYS = auto()
    DOUBLES_MAKE = auto()
    DEADLY = auto()
    ODD_WORTHLESS = auto()
    FORETELLS = auto()
    COPIES = auto()


class Stat(Enum):
    """Something counted. Effects grow with these, and feats ask for them."""

    # At the table.
    WORTH = auto()
    AGE = auto()
    HEAT = auto()
    NUDGES_LEFT = auto()
    THROWS_LEFT = auto()
    TABLE_PAYS = auto()
    # What the player owns.
    CASH = auto()
    CHIPS = auto()
    PAINTED = auto()
    # So far in the run.
    THROWS = auto()
    POINTS_SET = auto()
    POINTS = auto()
    HARD_POINTS = auto()
    FIRST_TRIES = auto()
    OUTSIDE_POINTS = auto()
    NATURALS = auto()
    DODGES = auto()
    SEVEN_OUTS = auto()
    NUDGES = auto()
    NUDGES_UP = auto()
    DOUBLES = auto()
    ADJACENTS = auto()
    REPEATS = auto()
    LOWS = auto()
    ODD_PAYS = auto()
    CLEARED = auto()
    BOSSES = auto()
    CLEAN_CLEARS = auto()
    DRY_CLEARS = auto()
    LAST_GASPS = auto()
    COMEBACKS = auto()
    LIVES_LOST = auto()
    SOLD = auto()
    REROLLS = auto()
    # The most in the run.
    TOP_PAY = auto()
    TOP_POT = auto()
    TOP_HEAT = auto()
    TOP_AGE = auto()
    TOP_CASH = auto()
    TOP_PAYS = auto()
    TOP_SPARE_THROWS = auto()
    TOP_OVERKILL = auto()


class Effect(NamedTuple):
    """Does something, by `base` plus `amount` for each `every` of `per`, on throws with all of `when`."""

    does: EffectKind
    amount: int = 0
    when: int = 0
    per: Stat | None = None
    base: int = 0
    every: int = 1


class Face(NamedTuple):
    """What is painted on one side of a die."""

    pips: int
    finish: Finish = "plain"


Die = tuple[Face, ...]
"""Six faces, by side."""


@dataclass(frozen=True)
class EffectHolder:
    """Something with a name, one sentence and effects: a boss, or a finish."""

    id: str
    name: str
    sentence: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Charm(EffectHolder):
    """A piece that takes a slot."""

    rarity: Rarity
    price: int


@dataclass(frozen=True)
class Shooter(EffectHolder):
    """Who throws: their dice, and what they start with."""

    dice: tuple[Die, Die]
    cash: int
    lives: int


class Room(NamedTuple):
    """Where two tables stand."""

    id: str
    name: str


class StakeLevel(NamedTuple):
    """A level of difficulty. Its figures include those of the stakes below it."""

    name: str
    sentence: str
    targets: int
    """In hundredths of the edition's."""
    markup: int
    throws: int
    lives: int


class Feat(NamedTuple):
    """Reaching `goal` of `stat` in one run opens the charm or the shooter with the id `opens`."""

    opens: str
    name: str
    sentence: str
    stat: Stat
    goal: int


class Prices(NamedTuple):
    """What the shop asks and the tables pay, in dollars."""

    chip: int
    faces: Mapping[Finish, int]
    reroll: int
    reroll_step: int
    cleared: int
    lost: int
    most_for_spares: int
    throws_a_dollar: int


class Stock(NamedTuple):
    """How many of each ware a shop lays out, and how often each kind comes up."""

    charms: int
    chips: int
    faces: int
    rarities: Mapping[Rarity, int]
    finishes: Mapping[Finish, int]


@dataclass(frozen=True, eq=False)
class Edition:
    """Every number and piece of the game. A released edition never changes."""

    number: int
    throws: int
    nudges: int
    slots: int
    worth: Mapping[int, int]
    chip_worth: Mapping[int, int]
    targets: tuple[int, ...]
    endless: tuple[int, int]
    """In hundredths: the growth of the first endless target, and what each later one adds to that."""
    rooms: tuple[Room, ...]
    prices: Prices
    stock: Stock
    charms: Mapping[str, Charm]
    finishes: Mapping[Finish, EffectHolder]
    bosses: Mapping[str, EffectHolder]
    shooters: Mapping[str, Shooter]
    stakes: tuple[StakeLevel, ...]
    feats: tuple[Feat, ...]

    @property
    def locked(self) -> tuple[str, ...]:
        """The ids of the charms that feats open, in the order that a code holds them."""
        return tuple(feat.opens for feat in self.feats if feat.opens in self.charms)

    def opened_by(self, feat: Feat) -> Charm | Shooter:
        """What a feat opens."""
        return self.charms.get(feat.opens) or self.shooters[feat.opens]
