"""The groups of bets that a system can name, and the multiples in which bets are sold."""

from collections.abc import Iterable

from game.rules.bets import Bet, BetKind
from game.rules.catalog import CRAPLESS_NUMBERS
from game.rules.house import House
from game.rules.shortcuts import unit
from game.rules.table import Table


def _on(family: str, numbers: Iterable[int] = CRAPLESS_NUMBERS) -> tuple[str, ...]:
    return tuple(f"{family}-{number}" for number in numbers)


GROUPS = {
    "odds": ("pass-odds", "dont-pass-odds", *_on("come-odds"), *_on("dont-come-odds")),
    "inside": _on("place", (5, 6, 8, 9)),
    "outside": _on("place", (4, 5, 9, 10)),
    "across": _on("place"),
    "comes": ("come", *_on("come")),
    "dont-comes": ("dont-come", *_on("dont-come")),
    "hard-ways": _on("hard"),
    "buys": _on("buy"),
    "lays": _on("lay"),
}
PLAYED_OUT = frozenset(
    {BetKind.PASS, BetKind.DONT_PASS, BetKind.COME, BetKind.DONT_COME, BetKind.ODDS, BetKind.LAY_ODDS}
)
"""The kinds of bet that a player who is leaving keeps up until they are decided."""


def offered(house: House, names: Iterable[str]) -> tuple[Bet, ...]:
    """Expand names of bets and groups into the bets that this table offers, without repeats."""
    spelled_out = dict.fromkeys(bet for name in names for bet in GROUPS.get(name, (name,)))
    return tuple(house.bets[name] for name in spelled_out if name in house.bets)


def multiple(house: House, bet: Bet) -> int:
    """The proper multiple of a place bet, in cents; a cent for any other."""
    return unit(Table(house, 0), bet) if bet.kind is BetKind.PLACE else 1


def round_up(cents: int, step: int) -> int:
    """Raise an amount to a multiple of the step."""
    return -(-cents // step) * step
