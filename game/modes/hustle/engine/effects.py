"""What charms, bosses, shooters and die faces do, and the moments at which they do it."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Final, Literal, NamedTuple

from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine.table_state import TableState

WHOLE: Final = 100
"""Multipliers are in hundredths, so that every figure is a whole number."""

Gauge = Literal["", "pot", "heat", "times", "cash", "nudges", "target", "rule"]
"""The figure on the screen that an effect changes."""

Change = Callable[[TableState, int], int]
"""Changes a table by an amount, and returns the amount that it really applied."""


class Moment(Enum):
    """When an effect fires. At each moment, the charms fire from left to right."""

    TABLE_OPENS = auto()
    THROW = auto()
    """The total has gone into the pot, and has set or made the point if it does."""
    PAYOUT = auto()
    """The pot has been multiplied by Heat, and is about to be scored."""
    POT_EMPTIED = auto()
    RIDE = auto()
    PURSE = auto()
    """A purse is being counted."""
    BUST = auto()
    """The dollar for a ride that fell short is being counted."""


class EffectKind(NamedTuple):
    """One way to change a table's figures, at one moment."""

    moment: Moment
    change: Change
    gauge: Gauge
    label: str
    """How to write an amount, which goes in the {}."""
    multiplies: bool


def _at(
    moment: Moment, gauge: Gauge, label: str = "{}", times: bool = False
) -> Callable[[Change], EffectKind]:
    return lambda change: EffectKind(moment, change, gauge, label, times)


@_at(Moment.TABLE_OPENS, "rule", "{} throw")
def extra_throws(table: TableState, amount: int) -> int:
    """Add throws, or take them away."""
    amount = max(amount, -table.throws)
    table.throws += amount
    return amount


@_at(Moment.TABLE_OPENS, "rule", "{} nudge")
def extra_nudges(table: TableState, amount: int) -> int:
    """Add nudges, or take them away."""
    amount = max(amount, -table.nudges)
    table.nudges += amount
    return amount


@_at(Moment.TABLE_OPENS, "heat")
def extra_heat(table: TableState, amount: int) -> int:
    """Raise the Heat that the table starts with, and that a seven-out goes back to."""
    table.heat += amount
    return amount


@_at(Moment.TABLE_OPENS, "rule", "{} nudge")
def arm_house(table: TableState, amount: int) -> int:
    """Give the House nudges of its own."""
    table.house_nudges += amount
    return amount


@_at(Moment.THROW, "pot")
def add_pot(table: TableState, amount: int) -> int:
    """Add to the pot."""
    table.pot += amount
    return amount


@_at(Moment.THROW, "pot", "{} pot", times=True)
def multiply_pot(table: TableState, amount: int) -> int:
    """Multiply the pot."""
    table.pot = table.pot * amount // WHOLE
    return amount


@_at(Moment.THROW, "heat", "{} Heat")
def add_heat(table: TableState, amount: int) -> int:
    """Add Heat, or take it away down to 1."""
    amount = max(amount, 1 - table.heat)
    table.heat += amount
    return amount


@_at(Moment.THROW, "heat", "{} Heat", times=True)
def multiply_heat(table: TableState, amount: int) -> int:
    """Multiply Heat."""
    table.heat = max(1, table.heat * amount // WHOLE)
    return amount


@_at(Moment.THROW, "times", "{}% of the pot")
def add_share(table: TableState, percent: int) -> int:
    """Score a share of the pot and leave the pot in place, unless the throw scores or loses all of it."""
    if table.conditions & (on.PAYS | on.SEVEN_OUT):
        return 0
    table.share += percent
    return percent


@_at(Moment.THROW, "cash", "${}")
def add_cash(table: TableState, amount: int) -> int:
    """Earn dollars, or pay as many as there are."""
    amount = max(amount, -table.cash)
    table.cash += amount
    return amount


@_at(Moment.THROW, "nudges", "{} nudge")
def return_nudge(table: TableState, amount: int) -> int:
    """Give back nudges that have been spent."""
    amount = min(amount, table.max_nudges - table.nudges)
    table.nudges += amount
    return amount


@_at(Moment.THROW, "target", "{} target", times=True)
def multiply_target(table: TableState, amount: int) -> int:
    """Multiply the target."""
    table.target = table.target * amount // WHOLE
    return amount


@_at(Moment.PAYOUT, "times", times=True)
def multiply_payout(table: TableState, amount: int) -> int:
    """Multiply the payout."""
    table.pay = table.pay * amount // WHOLE
    return amount


@_at(Moment.POT_EMPTIED, "pot")
def refill_pot(table: TableState, percent: int) -> int:
    """Put back a share of the pot that has just been paid out."""
    amount = table.paid_pot * percent // WHOLE
    table.pot += amount
    return amount


@_at(Moment.PURSE, "cash", "${}")
def add_purse(table: TableState, amount: int) -> int:
    """Add dollars to a purse, or take them away."""
    amount = max(amount, -table.purse)
    table.purse += amount
    return amount


class TableRule(Enum):
    """A change to the rules that holds for a whole table. The engine asks for each where it applies."""

    NUDGES_WRAP = auto()
    NO_NUDGE_UP = auto()
    NO_NUDGE_DOWN = auto()
    NO_NUDGE_RIGHT = auto()
    FREE_DODGE = auto()
    NUDGE_COSTS_THROW = auto()
    KEEPS_HEAT = auto()
    SEVEN_OUT_PAYS = auto()
    DOUBLES_MAKE_POINT = auto()
    LOSING_TOTAL = auto()
    """The effect's amount is a total that counts as a seven-out."""
    ODD_WORTHLESS = auto()
    POINT_IS_4_OR_10 = auto()
    COPIES_LEFT = auto()
    COPIES_RIGHT = auto()
    NUDGES_BY_TWO = auto()
    NO_DODGE = auto()
    NO_NUDGE_BACK = auto()
    THIRD_DIE = auto()
    KEEPS_POT = auto()
    DONT_PASS = auto()
    SECOND_POINT = auto()
    POINT_STAYS_ON = auto()
    CRAPLESS = auto()
    HORN_MAKES_POINT = auto()
    NEXT_MAKES_POINT = auto()
    OPPOSITE_MAKES_POINT = auto()
    SIX_ONE_IS_SAFE = auto()
    ODD_ADDS_NOTHING = auto()
    """Unlike ODD_WORTHLESS, it also stops what charms and faces would add."""
    CHIPS_COVER_OPPOSITE = auto()
    FIRST_CHARM_OFF = auto()
    IGNORES_OBSTACLE = auto()
    BUST_COSTS_LIFE = auto()


class Stat(Enum):
    """Something that is counted. An effect can grow with a stat, and a feat asks for one."""

    # At the table.
    WORTH = auto()
    POT_AGE = auto()
    HEAT = auto()
    NUDGES_LEFT = auto()
    THROWS_LEFT = auto()
    TABLE_PAYOUTS = auto()
    TABLE_SEVEN_OUTS = auto()
    DIFFERENT_POINTS = auto()
    # What the player owns.
    CASH = auto()
    CHIPS = auto()
    PAINTED = auto()
    SAVINGS = auto()
    """One for each $4 held, up to 5."""
    LEVELS = auto()
    UPGRADES = auto()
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
    RIDES_WON = auto()
    """The purses taken after a ride."""
    TOP_PURSES = auto()
    BUSTS = auto()
    TRICKS = auto()
    HARD_DOORS = auto()
    PARTIAL_PAYS = auto()
    LAST_HEAT = auto()
    """The Heat with which the last table ended."""
    WON_STAKE = auto()
    """The run's stake, once it is won."""
    FLAWLESS_WINS = auto()
    # The most in the run.
    TOP_PAY = auto()
    TOP_POT = auto()
    TOP_HEAT = auto()
    TOP_AGE = auto()
    TOP_CASH = auto()
    TOP_PAYS = auto()
    TOP_SPARE_THROWS = auto()
    TOP_OVERKILL = auto()
    TOP_DIFFERENT_POINTS = auto()


LIVE_STATS: Final[Mapping[Stat, Callable[[TableState], int]]] = {
    Stat.WORTH: lambda table: table.worth,
    Stat.POT_AGE: lambda table: table.pot_age,
    Stat.HEAT: lambda table: table.heat,
    Stat.NUDGES_LEFT: lambda table: table.nudges,
    Stat.THROWS_LEFT: lambda table: table.throws,
    Stat.TABLE_PAYOUTS: lambda table: table.payouts,
    Stat.TABLE_SEVEN_OUTS: lambda table: table.seven_outs,
    Stat.DIFFERENT_POINTS: lambda table: table.points_made.bit_count(),
    Stat.CASH: lambda table: table.cash,
    Stat.SAVINGS: lambda table: min(5, table.cash // 4),
    Stat.POINTS: lambda table: table.points,
    Stat.HARD_POINTS: lambda table: table.hard_points,
    Stat.DODGES: lambda table: table.dodges,
}
"""The stats that an effect reads each time it fires. It reads the others once, as the table opens."""


class Effect(NamedTuple):
    """One thing that a piece does, on a throw that meets all the conditions in `when`."""

    kind: EffectKind | TableRule
    amount: int = 0
    when: int = 0
    per: Stat | None = None
    base: int = 0
    every: int = 1
    at: Moment | None = None
    """When it fires, if not at its kind's usual moment."""

    @property
    def multiplies(self) -> bool:
        """Whether its amount is a multiplier, in hundredths."""
        return isinstance(self.kind, EffectKind) and self.kind.multiplies

    def size(self, stats: Mapping[Stat, int]) -> int:
        """Return `base` plus `amount`, which counts once for each `every` of `per` if that is set."""
        return self.base + self.amount * (stats.get(self.per, 0) // self.every if self.per else 1)
