"""Choosing a tournament bet: for a computer rival, and for the coach afterwards.

A decision is made from a `Position` alone. That holds what a player can see, so it has no dice to come
and no secret bet.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import ceil, hypot
from typing import NamedTuple

from game.modes.night.cast import EVERY_BET, Manner
from game.modes.night.game import Seat
from game.modes.night.tournament import HOUSE, LINE_BETS, TournamentGame, owes_line_bet
from game.rules.apply import apply
from game.rules.bets import NoWin
from game.rules.dice import THROWS, Dice, total, ways
from game.rules.legality import why_closed
from game.rules.money import DOLLAR
from game.rules.moves import Call, Move, Roll, Stake
from game.rules.payout import resolve, settle
from game.rules.refusal import Refused
from game.rules.shortcuts import set_to
from game.rules.table import Table

Throws = tuple[tuple[Dice, int], ...]
"""Throws, each with its ways in 36."""

_EVERY_THROW: Throws = tuple(THROWS.items())
_ONE_FOR_EACH_TOTAL: Throws = tuple(
    (dice, ways(rolled)) for rolled, dice in {total(dice): dice for dice in reversed(THROWS)}.items()
)
_SWING = 250 * DOLLAR
"""How far one unseen turn of a player who counts chips is expected to move their balance."""
_LEAST_GAIN = 0.001
"""A bet must improve the chance by this many throws in 36, or it is not made."""
_SHARES = (1, 0.5, 0.2)
"""The stakes that are tried, as shares of the most that a bet can take."""
_SPREADS = (
    {"field": 35, "place-5": 50, "place-6": 60, "place-8": 60},
    {"field": 35, "place-6": 60, "place-8": 60},
    {"field": 35, "place-6": 60},
    {"buy-4": 18, "place-5": 25, "place-6": 30, "place-8": 30, "place-9": 25, "buy-10": 18},
    {"place-5": 25, "place-6": 30, "place-8": 30, "place-9": 25},
    {"place-6": 30, "place-8": 30},
)
"""Bets that are tried together, in the proportions that win about the same on each total that they cover."""
_SPREAD_SHARES = (1, 0.7, 0.4, 0.2)
_ROUND_STAKE = 6000 * DOLLAR


class Opponent(NamedTuple):
    """Another contender's table as it can be seen."""

    table: Table
    swing: float = 0
    """How far the bets that cannot be seen yet are expected to move their balance by the end."""


class Position(NamedTuple):
    """All that one player knows when it is time to bet."""

    table: Table
    opponents: tuple[Opponent, ...]
    places: int
    rolls_left: int


def position_of(game: TournamentGame, seat: Seat, manners: Mapping[int, Manner]) -> Position:
    """Return what a seat can see. `manners` has the computer players' by seat, which everybody is told."""
    opponents = []
    for other in game.contenders:
        if other is not seat:
            table = game.visible_table(other)
            unseen = game.rolls_left - (other.number not in game.waiting and not game.is_secret(other.number))
            swing = hypot(*(_swing(manners.get(other.number), left) for left in range(1, unseen + 1)))
            opponents.append(Opponent(table, min(swing, table.balance / 2)))
    return Position(seat.table, tuple(opponents), game.open_places, game.rolls_left)


def _swing(manner: Manner | None, rolls_left: int) -> float:
    """Estimate how far one turn moves a player's balance. A person is taken to count chips."""
    if manner is None or rolls_left <= manner.counts_for or (manner.plunge and rolls_left == 1):
        return _SWING
    return sum(manner.usual.values()) * DOLLAR / 2


def choose_bets(manner: Manner, position: Position) -> list[Move]:
    """Return the moves that a rival with this manner makes before the next roll."""
    table = position.table
    if position.rolls_left <= manner.counts_for:
        line = next(name for name in LINE_BETS if name in manner.usual)
        return moves_between(table, _search(position, line, manner.favorites, _ONE_FOR_EACH_TOTAL))
    wanted = dict(manner.usual)
    ahead = sum(other.table.balance >= table.balance for other in position.opponents)
    if manner.plunge and position.rolls_left == 1 and ahead >= position.places:
        wanted |= manner.plunge
    return moves_between(table, _with_bets(table, wanted))


def best_last_bets(position: Position) -> Table:
    """Return the table, of those that are tried, that finishes in the places on the most throws."""
    tables = [_search(position, line, EVERY_BET, _EVERY_THROW) for line in LINE_BETS]
    return max(tables, key=lambda table: winning_ways(position._replace(table=table)))


def winning_ways(position: Position) -> int:
    """Count the throws, of 36, after which the player is in the places without a tie."""
    tables = [position.table, *(other.table for other in position.opponents)]
    return sum(
        count
        for (mine, *others), (_, count) in zip(
            balances_after(tables, _EVERY_THROW), _EVERY_THROW, strict=True
        )
        if sum(other >= mine for other in others) < position.places
    )


def balances_after(tables: Sequence[Table], throws: Throws = _EVERY_THROW) -> list[list[int]]:
    """Return, for each throw, the balance that each table would have after it."""
    results = (resolve(tables[0].house, tables[0].shared, Roll(dice)) for dice, _ in throws)
    return [[settle(table, result).after.balance for table in tables] for result in results]


def moves_between(table: Table, target: Table) -> list[Move]:
    """Return the moves that turn one table's bets and calls into another's."""
    bets = table.house.bets
    lower = [name for name, stake in table.bets.items() if target.bets.get(name, 0) < stake]
    higher = [name for name, stake in target.bets.items() if table.bets.get(name, 0) < stake]
    names = sorted(lower, key=lambda name: not bets[name].flat) + higher
    moves = [move for name in names for move in set_to(table, name, target.bets.get(name, 0))]
    changed = [name for name in target.bets if target.calls.get(name) != table.calls.get(name)]
    return moves + [Call(name, target.calls.get(name, "auto")) for name in changed]


def _bare(table: Table, line: str) -> Table:
    """Return a table with only its locked bets, and the smallest line bet if it needs one."""
    table = table._replace(bets=table.locked(), calls={})
    return apply(table, Stake(line, HOUSE.minimum)).after if owes_line_bet(table) else table


def _with_bets(table: Table, wanted: Mapping[str, int]) -> Table:
    """Return a table with as much of these bets, in dollars, as is open and can be afforded."""
    if owes_line_bet(table) and table.rail < HOUSE.minimum:
        table = table._replace(bets=table.locked(), calls={})
    for name, stake in wanted.items():
        amount = min(stake * DOLLAR - table.bets.get(name, 0), table.rail)
        if amount > 0 and not (name == "pass" and table.point):
            with suppress(Refused):
                table = apply(table, Stake(name, amount)).after
    return table


@cache
def _returns(name: str, point: int | None, throws: Throws) -> tuple[float, ...]:
    """Return what each cent of a working bet gains or loses on each throw."""
    outcomes = (HOUSE.outcomes(dice, point)[1].get(name) for dice, _ in throws)
    return tuple(
        HOUSE.bets[name].winnings(_ROUND_STAKE, outcome) / _ROUND_STAKE
        if isinstance(outcome, Fraction)
        else -1.0 * (outcome is NoWin.LOSE)
        for outcome in outcomes
    )


class _Chance(dict[int, float]):
    """The estimated chance of finishing in the places after one throw, by the player's own balance."""

    def __init__(self, others: Iterable[tuple[int, float]], places: int) -> None:
        """`others` are the opponents' balances after the throw, each with how far it may yet move."""
        self._others, self._two_places = list(others), places > 1
        balances = sorted((balance for balance, _ in self._others), reverse=True)
        self.to_beat = balances[places - 1] if len(balances) >= places else 0

    def __missing__(self, mine: int) -> float:
        first, second = 1.0, 0.0
        for balance, swing in self._others:
            lead = mine - balance
            beats = 0.5 + 0.5 * lead / hypot(lead, swing)
            first, second = first * beats, second * beats + first * (1 - beats)
        chance = self[mine] = first + second if self._two_places else first
        return chance


def _search(position: Position, line: str, names: Sequence[str], throws: Throws) -> Table:
    """Clear the felt, and then add the bet or spread that helps most. Before the last roll, add a second."""
    table, swings = _bare(position.table, line), [1 + other.swing for other in position.opponents]
    after = balances_after([table, *(other.table for other in position.opponents)], throws)
    chances = [_Chance(zip(others, swings, strict=True), position.places) for _, *others in after]
    mine, counts = [balances[0] for balances in after], [count for _, count in throws]

    def balances_with(stakes: Sequence[Stake]) -> list[int]:
        balances = mine
        for stake in stakes:
            returns = zip(balances, _returns(stake.bet, table.point, throws), strict=True)
            balances = [balance + int(stake.amount * gain) for balance, gain in returns]
        return balances

    def value(stakes: Sequence[Stake]) -> float:
        rows = zip(counts, chances, balances_with(stakes), strict=True)
        return sum([count * chance[balance] for count, chance, balance in rows]) - _LEAST_GAIN * len(stakes)

    for _ in range(2 if position.rolls_left == 1 else 1):
        choices: list[Sequence[Stake]] = [(), *_spreads(table, names)]
        for name in names:
            targets = zip(mine, chances, _returns(name, table.point, throws), strict=True)
            choices += [(Stake(name, stake),) for stake in _stakes(table, name, targets)]
        if not (best := max(choices, key=value)):
            break
        mine = balances_with(best)
        for stake in best:
            table = apply(table, stake).after
            if not table.is_working(HOUSE.bets[stake.bet]):
                table = apply(table, Call(stake.bet, "on")).after
    return table


def _spreads(table: Table, names: Sequence[str]) -> Iterator[Sequence[Stake]]:
    """Yield each spread that is made of these bets, at a few sizes up to the whole rail."""
    for parts in _SPREADS:
        if all(name in names and name not in table.bets for name in parts):
            most = min(table.rail / sum(parts.values()), HOUSE.maximum / max(parts.values()))
            for share in _SPREAD_SHARES:
                stakes = [
                    Stake(name, int(most * share * part) // _step(name) * _step(name))
                    for name, part in parts.items()
                ]
                if all(stake.amount >= HOUSE.minimum for stake in stakes):
                    yield stakes


def _step(name: str) -> int:
    """Return the amount of which a proper stake on a bet is a multiple."""
    return (6 if name in ("place-6", "place-8") else 5) * DOLLAR


def _stakes(table: Table, name: str, targets: Iterable[tuple[int, _Chance, float]]) -> Iterator[int]:
    """Yield the stakes worth trying: shares of the most, and the least that takes the lead on a throw."""
    bet = HOUSE.bets[name]
    if why_closed(table, bet):
        return
    limit = table.odds_limit(bet) if bet.flat else HOUSE.maximum
    most = min(limit - table.bets.get(name, 0), table.rail)
    step = _step(name)
    stakes = {int(most * share) // step * step for share in _SHARES}
    for balance, chance, gain in targets:
        if gain > 0 and balance <= chance.to_beat:
            stakes.add(ceil((chance.to_beat - balance + 2 * DOLLAR) / gain / step) * step)
    least = -(-HOUSE.minimum_for(bet) // step) * step
    yield from (stake for stake in sorted({max(stake, least) for stake in stakes}) if stake <= most)
