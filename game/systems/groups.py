"""The groups of bets that a system can name, and the proper amounts for each bet."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.rules.bets import Bet, BetKind
from game.rules.catalog import CRAPLESS_NUMBERS
from game.rules.house import House
from game.rules.money import DOLLAR
from game.rules.shortcuts import stake_multiple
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
ON_THE_POINT = {f"{family}-point": family for family in ("place", "buy", "lay", "hard")}
"""The names that stand for a family's bet on the point's number."""
_MEMBERS = GROUPS | {name: _on(family) for name, family in ON_THE_POINT.items()}
_DEALERS_UNIT = 5 * DOLLAR
PLAYED_OUT = frozenset(
    {BetKind.PASS, BetKind.DONT_PASS, BetKind.COME, BetKind.DONT_COME, BetKind.ODDS, BetKind.LAY_ODDS}
)
"""The kinds of bet that a player who is leaving keeps up until they are decided."""


def offered(house: House, names: Iterable[str]) -> tuple[Bet, ...]:
    """Expand names of bets and groups into the bets that this table offers, without repeats."""
    spelled_out = dict.fromkeys(bet for name in names for bet in _MEMBERS.get(name, (name,)))
    return tuple(house.bets[name] for name in spelled_out if name in house.bets)


def multiple(house: House, bet: Bet) -> int:
    """The proper multiple of a place bet, in cents; a cent for any other."""
    return _place_multiple(house, bet.name) if bet.kind is BetKind.PLACE else 1


@lru_cache(maxsize=256)
def _place_multiple(house: House, name: str) -> int:
    return stake_multiple(Table(house, 0), house.bets[name])


def equal_units(house: House, bets: Sequence[Bet], count: int) -> dict[str, int]:
    """The stakes of so many dealer's units on each bet: $5 ($6 on the 6 and 8), or $1 if none is placed."""
    sizes = {bet.name: multiple(house, bet) for bet in bets}
    each = _DEALERS_UNIT if any(bet.kind is BetKind.PLACE for bet in bets) else DOLLAR
    return {name: round_up(count * max(size, each), size) for name, size in sizes.items()}


def split_total(house: House, bets: Sequence[Bet], total: int, covered: int | None = None) -> dict[str, int]:
    """Share a sum among bets in equal units. What does not share evenly is left over.

    `covered` is a point with a pass bet on it. A dealer leaves it out if the sum is exact without it.

    >>> from game.rules.house import HOUSES
    >>> list(split_total(HOUSES["casino"], offered(HOUSES["casino"], ["inside"]), 7000).values())
    [1500, 1800, 1800, 1500]
    """
    others = [bet for bet in bets if bet.number != covered or bet.kind is not BetKind.PLACE]
    if 0 < len(others) < len(bets) and sum((shares := split_total(house, others, total)).values()) == total:
        return shares
    counts = range(1, total // DOLLAR + 1)
    count = bisect_right(counts, total, key=lambda count: sum(equal_units(house, bets, count).values()))
    return equal_units(house, bets, count)


def round_up(cents: int, step: int) -> int:
    """Raise an amount to a multiple of the step."""
    return -(-cents // step) * step
