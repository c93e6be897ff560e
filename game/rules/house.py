"""The named tables and their house options."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.rules.bets import Bet, BetResult, BonusRule
from game.rules.catalog import ALL_PRICES, CRAPLESS_NUMBERS, NUMBERS, BetOptions, catalog
from game.rules.dice import Dice, total, ways
from game.rules.money import DOLLAR, dollars, parse_amount, plain, quoted
from game.rules.refusal import Refused
from game.rules.round import Verdict, judge

CHOICES: Mapping[str, tuple[str, Mapping[str, Any]]] = {
    "field-12": ("field_12", {"2": 2, "3": 3}),
    "commission": ("up_front", {"on-win": False, "up-front": True}),
    "payouts": ("coin", {"cents": 1, "dollars": DOLLAR}),
    "bonus": ("bonus", {str(price): price for price in ALL_PRICES}),
    "field-2": ("field_2", {"2": 2, "3": 3}),
    "bar": ("barred", {"12": 12, "2": 2}),
    "hard-ways": ("hard_ways_off", {"on": False, "off": True}),
    "auto-buy": ("auto_buy", {"no": False, "yes": True}),
}
"""For each option with a few values: its field of `House`, and what each value sets. The default is first."""
OPTIONS = ("minimum", "maximum", "odds", *CHOICES)

BetResults = tuple[Verdict, Mapping[str, BetResult]]
"""What a throw means for the round, and for each bet that it decides."""


@dataclass(frozen=True)
class House:
    """The rules and limits of a table, which stay the same for a whole game."""

    name: str
    title: str
    bankroll: int | None = 1000 * DOLLAR
    """The usual starting sum; None where the player must bring one."""
    minimum: int = 5 * DOLLAR
    maximum: int = 5000 * DOLLAR
    odds: int | None = None
    """The odds multiple; None is 3-4-5."""
    field_12: int = 2
    up_front: bool = False
    crapless: bool = False
    classic: bool = False
    """Whether it is a Classic table, with one bet, no maximum, and no roll without a wager."""
    can_add_to_pass: bool = True
    """Whether the pass line may be added to while the point is on."""
    own_money: bool = True
    """Whether the balance is the player's own money, as opposed to chips handed out for a contest."""
    offered: frozenset[str] | None = None
    """The bets on offer, where that is not all of them."""
    coin: int = 1
    """The smallest sum that is bet or paid: a cent or a dollar."""
    bonus: int = 30
    """What small and tall pay to 1."""
    field_2: int = 2
    barred: int = 12
    """The come-out total on which a don't bet is returned, and does not win."""
    hard_ways_off: bool = False
    """Whether the hard ways are off on a come-out roll, unless they are called on."""
    auto_buy: bool = False
    """Whether a place bet on the 4 or 10 is paid as a buy bet, at any stake where that is worth more."""

    @cached_property
    def all_bets(self) -> Mapping[str, Bet]:
        """Every bet under this house's rules, by name, even those that the table does not offer."""
        return catalog(BetOptions(*(getattr(self, name) for name in BetOptions._fields)))

    @cached_property
    def bets(self) -> Mapping[str, Bet]:
        """The bets on offer, by name."""
        return {
            name: bet for name, bet in self.all_bets.items() if self.offered is None or name in self.offered
        }

    @property
    def numbers(self) -> tuple[int, ...]:
        """The totals that can be a point."""
        return CRAPLESS_NUMBERS if self.crapless else NUMBERS

    @property
    def smallest_bet(self) -> int:
        """The smallest bet of any kind. A player with less than this is out of the game."""
        return self.minimum if self.classic else DOLLAR

    def unit(self, number: int | None = None) -> int:
        """Return what players call a unit, on a number or on any other bet.

        It is one chip: $5, or $25 from a $25 minimum up. On the 6 and 8 it is $6 or $30.
        """
        chip = 25 * DOLLAR if self.minimum >= 25 * DOLLAR else 5 * DOLLAR
        return chip * 6 // 5 if number in (6, 8) else chip

    @property
    def first_chip(self) -> int:
        """The chip that is chosen when a player sits down: the unit, or $1 at a $1 table."""
        return DOLLAR if self.minimum <= DOLLAR else self.unit()

    def minimum_for(self, bet: Bet) -> int:
        """Return the smallest total that a bet may have."""
        return self.minimum + -self.minimum % self.coin if bet.table_minimum else DOLLAR

    def odds_multiple(self, number: int) -> int:
        """Return how many times the flat bet may be taken in odds on a number."""
        return self.odds or ways(number)

    def held_commission(self, bet: Bet, stake: int) -> int:
        """Return the commission that is held beside a stake when it is paid up front."""
        return bet.commission(stake) if self.up_front else 0

    @cached_property
    def _outcome_cache(self) -> dict[tuple[Dice, int | None], BetResults]:
        return {}

    def outcomes(self, dice: Dice, point: int | None) -> BetResults:
        """Return what a throw means for the round and for each bet. The answer is cached."""
        found = self._outcome_cache.get((dice, point))
        if found is None:
            outcomes = {
                name: outcome
                for name, bet in self.bets.items()
                if not isinstance(bet.rule, BonusRule) and (outcome := bet.rule(dice, point)) is not None
            }
            found = self._outcome_cache[dice, point] = judge(total(dice), point, self.crapless), outcomes
        return found


def _classic(
    name: str, title: str, bankroll: int | None, minimum: int, can_add_to_pass: bool = False
) -> House:
    return House(
        name,
        title,
        bankroll,
        minimum,
        classic=True,
        can_add_to_pass=can_add_to_pass,
        offered=frozenset({"pass"}),
    )


HOUSES = {
    house.name: house
    for house in (
        _classic("alley", "Back Alley", None, 1, can_add_to_pass=True),
        _classic("grand", "Thousand-Dollar Table", 1000 * DOLLAR, 1),
        _classic("fiver", "Five-Dollar Table", 100 * DOLLAR, 5 * DOLLAR),
        House("casino", "Casino", 1000 * DOLLAR),
        House("crapless", "Crapless", 1000 * DOLLAR, crapless=True),
    )
}


def with_option(house: House, option: str, value: str) -> House:
    """Set one house option from its text, or raise Refused with the reason."""
    if house.classic:
        raise Refused(f"The {house.title} has no house options.")
    value = value.strip().lower()
    if option in ("minimum", "maximum"):
        cents = parse_amount(value)
        if cents < DOLLAR:
            raise Refused(f"The {option} cannot be {dollars(cents)}: it must be $1.00 or more.")
        return replace(house, minimum=cents) if option == "minimum" else replace(house, maximum=cents)
    if option == "odds":
        multiples = {"3-4-5": None, **{str(multiple): multiple for multiple in range(1, 101)}}
        if (wanted := value.rstrip("x×")) in multiples:
            return replace(house, odds=multiples[wanted])
        raise Refused(f"The odds cannot be {quoted(value)}: use 3-4-5 or a whole multiple, 1 to 100.")
    if option in CHOICES:
        field, values = CHOICES[option]
        if value in values:
            return replace(house, **{field: values[value]})
        subject = option if option in ("commission", "payouts") else f"{option} option"
        raise Refused(f"The {subject} cannot be {quoted(value)}: use {' or '.join(values)}.")
    raise Refused(f"{quoted(option)} is not an option: use {', '.join(OPTIONS)}.")


def option_values(house: House) -> dict[str, str]:
    """Return the value of every option at a casino table, as a record writes it."""
    limits = {"minimum": plain(house.minimum), "maximum": plain(house.maximum)}
    return {**limits, "odds": str(house.odds or "3-4-5")} | {
        option: next(text for text, value in values.items() if value == getattr(house, field))
        for option, (field, values) in CHOICES.items()
    }


def options_of(house: House) -> dict[str, str]:
    """Return the options from which `house_for` makes this house, without those that have their default."""
    usual = option_values(HOUSES[house.name])
    return {option: value for option, value in option_values(house).items() if value != usual[option]}


def house_for(name: str, options: Mapping[str, str] | None = None) -> House:
    """Return the named table with these options, or raise Refused with the reason."""
    if name not in HOUSES:
        raise Refused(f"{quoted(name)} is not a table: use {', '.join(HOUSES)}.")
    house = HOUSES[name]
    for option, value in (options or {}).items():
        house = with_option(house, option, value)
    if house.maximum < house.minimum:
        raise Refused(
            f"The maximum, {dollars(house.maximum)}, is under the minimum, {dollars(house.minimum)}."
        )
    if house.maximum // house.coin * house.coin < house.minimum:
        limits = f"{dollars(house.minimum)} and {dollars(house.maximum)}"
        raise Refused(f"A table that pays whole dollars needs one between its limits, {limits}.")
    return house
