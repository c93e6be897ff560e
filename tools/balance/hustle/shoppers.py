"""Ways to shop. Each takes a run in the shop, and returns it at the next table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import log
from random import Random

from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.effects import TableRule, Stat
from game.modes.hustle.engine.legality import check, legal_moves
from game.modes.hustle.engine.moves import Buy, HustleMove, LeaveShop, Paint, Reorder, Reroll, Sell
from game.modes.hustle.engine.pieces import DICE
from game.modes.hustle.engine.run import Run, open_table
from game.modes.hustle.engine.wares import Offer
from game.rules.dice import FACES
from tools.balance.hustle.choosers import futures, play_outs

Shopper = Callable[[Run, Random], Run]

TRIAL_TABLES = 50
_LONGEST_TABLE = 24
_NO_TARGET = 10**18
_FORESIGHT = 2
"""Charms that grow are judged as they may stand this many tables on."""
_GROWING = (Stat.POINTS, Stat.HARD_POINTS, Stat.DODGES, Stat.DOUBLES, Stat.SEVEN_OUTS, Stat.BOSSES)
_FAIR_GAIN, _EARLY_GAIN = 0.015, 0.04
"""The least growth of the score that is worth a dollar: with every slot filled, and before."""
_CHARM_MONEY = 5


def first_things(run: Run, rng: Random) -> Run:
    """Buy whatever comes first, for as long as the money lasts."""
    while move := next((move for move in legal_moves(run) if isinstance(move, (Buy, Paint))), None):
        run = apply(run, move).after
    return apply(run, LeaveShop()).after


def wise(run: Run, rng: Random, charms: bool = True) -> Run:
    """Buy the best simulated gain for each dollar, trading charms up, and reroll with money to spare."""
    judge = _Judge(run, rng)
    while True:
        numbers = [
            n for n, offer in enumerate(run.offers, 1) if offer and (charms or offer.ware.kind != "charm")
        ]
        gains = {number: _best_deal(run, number, judge)[0] for number in numbers}
        for number in sorted(numbers, key=gains.__getitem__, reverse=True):
            if gains[number] > 0:
                gain, after = _best_deal(run, number, judge)
                run = after if gain > _least_gain(run) else run
        if run.cash < run.reroll_price + _CHARM_MONEY:
            return apply(run, LeaveShop()).after
        run = apply(run, Reroll()).after


def _least_gain(run: Run) -> float:
    if run.cleared + 1 >= len(run.edition.targets):
        return 0
    return _EARLY_GAIN if len(run.build.charms) < run.build.slots else _FAIR_GAIN


def collector(build: Sequence[str]) -> Shopper:
    """A shopper who is offered the next charm of a build at its usual price, and buys no other charm."""

    def shop(run: Run, rng: Random) -> Run:
        if len(run.build.charms) < len(build):
            charm = run.edition.charms[build[len(run.build.charms)]]
            run = replace(run, offers=(Offer(charm, charm.price), *run.offers[1:]))
            if check(run, Buy(1)):
                return apply(run, LeaveShop()).after
            run = apply(run, Buy(1)).after
        return wise(run, rng, charms=False)

    return shop


class _Judge:
    """Rates builds by playing tables with no boss and no target, all on the same dice."""

    def __init__(self, run: Run, rng: Random) -> None:
        self._futures = futures(rng, TRIAL_TABLES, _LONGEST_TABLE)
        played = run.cleared + run.counts.get(Stat.LIVES_LOST, 0)
        ahead = max(0, min(_FORESIGHT, len(run.edition.targets) - 1 - run.cleared))
        self._grown = {stat: run.counts.get(stat, 0) * (played + ahead) // played for stat in _GROWING}
        self._known: dict[object, float] = {}

    def strength(self, run: Run) -> float:
        """The mean logarithm of the score."""
        build = run.build
        reads = {effect.per for charm in build.charms for effect in charm.effects}
        purse = run.cash * (Stat.CASH in reads), run.counts.get(Stat.SOLD, 0) * (Stat.SOLD in reads)
        key = tuple(charm.id for charm in build.charms), build.dice, frozenset(build.chips.items()), purse
        if key not in self._known:
            modifiers, table = open_table(run.setup, 1, None, build, run.cash, {**run.counts, **self._grown})
            table.target = _NO_TARGET
            scores = [ending.score for ending in play_outs(modifiers, table, self._futures)]
            floor = 1 + sum(scores) / len(scores) / 20
            self._known[key] = sum(log(score + floor) for score in scores) / len(scores)
        return self._known[key]


def _best_deal(run: Run, number: int, judge: _Judge) -> tuple[float, Run]:
    """The best way to take an offer: its gain for each dollar, and the run after it."""
    after = max(_deals(run, number, judge), key=judge.strength, default=run)
    return (judge.strength(after) - judge.strength(run)) / max(run.cash - after.cash, 1), after


def _deals(run: Run, number: int, judge: _Judge) -> Iterator[Run]:
    offer = run.offers[number - 1]
    if offer and offer.ware.kind == "face":
        for side in FACES:
            die = min(DICE, key=lambda die: run.build.dice[die - 1][side - 1].finish != "plain")
            yield from _tried(run, Paint(number, die, side))
    elif offer and offer.ware.kind == "charm":
        for roomy in _with_room(run, judge):
            for bought in _tried(roomy, Buy(number)):
                yield from _placings(bought)
    else:
        yield from _tried(run, Buy(number))


def _with_room(run: Run, judge: _Judge) -> list[Run]:
    """The run with a free slot: as it is, or having sold one of the two charms that it would miss least."""
    if len(run.build.charms) < run.build.slots:
        return [run]
    sales = [apply(run, Sell(slot)).after for slot in range(1, run.build.slots + 1)]
    return sorted(sales, key=judge.strength)[-2:]


def _placings(run: Run) -> Iterator[Run]:
    """The run, and where it holds a mirror, the run with the mirror in each other slot."""
    yield run
    for slot, charm in enumerate(run.build.charms, 1):
        if charm.effects[0].kind is TableRule.COPIES_LEFT:
            for to in range(2, len(run.build.charms) + 1):
                yield from _tried(run, Reorder(slot, to))


def _tried(run: Run, move: HustleMove) -> list[Run]:
    return [] if check(run, move) else [apply(run, move).after]
