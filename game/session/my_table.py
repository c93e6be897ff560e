"""My table: the casino table, bankroll and house options that a player sets once and then gets everywhere."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.rules.house import HOUSES, OPTIONS, House, house_for, option_values, options_of
from game.rules.money import dollars, parse_amount
from game.rules.refusal import Refused
from game.rules.table import Table, sit_down

TABLES = {"casino": "Standard", "crapless": "Crapless"}
"""The tables that can be My table, each with its name on screen."""
_BANKROLL = HOUSES["casino"].bankroll or 0


class HouseRuleText(NamedTuple):
    """The words for one house option, wherever a player chooses it."""

    label: str
    note: str
    values: Mapping[str, str]
    """Each value as a record writes it, with its name on screen."""
    unusual: str = ""
    """How a table's sign puts it when the option does not have its usual value."""


# fmt: off
HOUSE_RULES = {
    "odds": HouseRuleText(
        "Odds", "The most you may put behind a line bet",
        {"3-4-5": "3-4-5×", **{str(times): f"{times}×" for times in (1, 2, 3, 4, 5, 10, 20, 50, 100)}}),
    "payouts": HouseRuleText(
        "Payouts", "A real table has no coins, and rounds down",
        {"dollars": "Whole dollars", "cents": "To the cent"}, "Pays to the cent"),
    "field-12": HouseRuleText(
        "12 in the field", "What the field pays on a 12",
        {"2": "Pays double", "3": "Pays triple"}, "Triple 12 in the field"),
    "field-2": HouseRuleText(
        "2 in the field", "What the field pays on a 2",
        {"2": "Pays double", "3": "Pays triple"}, "Triple 2 in the field"),
    "bonus": HouseRuleText(
        "Small, tall and all", "What these bonus bets pay to 1",
        {"30": "30 and 150", "34": "34 and 175"}, "Small and tall pay 34"),
    "commission": HouseRuleText(
        "Commission", "When the 5% on buy and lay bets is paid",
        {"on-win": "On a win", "up-front": "Up front"}, "Commission up front"),
    "auto-buy": HouseRuleText(
        "Placing the 4 and 10", "Bought for you whenever that pays more",
        {"no": "Pays 9:5", "yes": "Automatic buy"}, "4 and 10 bought for you"),
    "hard-ways": HouseRuleText(
        "Hard ways", "Whether they play on a come-out roll",
        {"on": "Always on", "off": "Off on come-out"}, "Hard ways off on the come-out"),
    "bar": HouseRuleText(
        "Don't pass and don't come", "The craps roll that is a tie for them",
        {"12": "Bar the 12", "2": "Bar the 2"}, "Don't bets bar the 2"),
}
"""Every house option but the two limits, by its name in a record."""
# fmt: on


def unusual_rules(house: House) -> list[str]:
    """Describe each rule of a house, apart from its limits and odds, that is not the usual one."""
    values, usual = option_values(house), option_values(USUAL.house)
    return [
        rule.unusual for name, rule in HOUSE_RULES.items() if rule.unusual and values[name] != usual[name]
    ]


@dataclass(frozen=True)
class TableSetup:
    """A casino table, a bankroll in cents and house options. Raises Refused if they cannot go together."""

    table: str = "casino"
    bankroll: int = _BANKROLL
    options: Mapping[str, str] = field(default_factory=dict)
    """Only the options that differ from a record's defaults, each as a record writes it."""

    def __post_init__(self) -> None:
        if self.table not in TABLES:
            raise Refused("My table is the casino or the crapless table.")
        house = house_for(self.table, self.options)
        sit_down(house, self.bankroll)
        object.__setattr__(self, "options", options_of(house))

    @classmethod
    def of(cls, table: Table) -> "TableSetup":
        """Return the set-up of a table that is being played, with its balance as the bankroll."""
        return cls(table.house.name, table.balance, options_of(table.house))

    @cached_property
    def house(self) -> House:
        """The table's rules."""
        return house_for(self.table, self.options)

    def describe(self) -> str:
        """Sum up the limits and the bankroll in a line.

        >>> TableSetup("casino", 60000, {"minimum": "15"}).describe()
        '$15.00 to $5,000.00, 3-4-5× odds, $600.00 to play with'
        """
        house = self.house
        limits = f"{dollars(house.minimum)} to {dollars(house.maximum)}, {house.odds or '3-4-5'}× odds"
        return f"{'Crapless, ' if house.crapless else ''}{limits}, {dollars(self.bankroll)} to play with"


USUAL = TableSetup(options={"payouts": "dollars"})
"""My table until the player sets it. It pays whole dollars, as a real table does."""


def read_setup(stored: Mapping[str, str]) -> TableSetup:
    """Read the setting `house`. A value that cannot be used gives way to its default."""
    if not stored:
        return USUAL
    setup = TableSetup(stored["table"] if stored.get("table") in TABLES else "casino")
    limits = {name: stored[name] for name in ("minimum", "maximum") if name in stored}
    for options in (limits, *({name: stored[name]} for name in OPTIONS if name in stored)):
        with suppress(Refused):
            setup = replace(setup, options={**setup.options, **options})
    with suppress(Refused, KeyError):
        setup = replace(setup, bankroll=parse_amount(stored["bankroll"]))
    return setup


def write_setup(setup: TableSetup) -> dict[str, str]:
    """Write a set-up as the setting `house`."""
    return {"table": setup.table, "bankroll": dollars(setup.bankroll), **setup.options}
