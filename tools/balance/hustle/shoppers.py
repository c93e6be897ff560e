"""Ways to shop. Each takes a run in the shop, and returns it when it has finished buying."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import log
from random import Random
from typing import NamedTuple

from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.edition import boss_at
from game.modes.hustle.engine.effects import Stat, TableRule
from game.modes.hustle.engine.legality import check
from game.modes.hustle.engine.moves import Buy, HustleMove, Paint, Reorder, Reroll, Sell
from game.modes.hustle.engine.run import Run, open_table
from game.modes.hustle.engine.wager import bust_purse, purse_of
from game.modes.hustle.engine.wares import Build, Charm, Offer
from game.modes.hustle.view.earnings import charm_earnings
from game.modes.hustle.view.shop import OfferView, offers
from game.rules.dice import FACES
from tools.balance.hustle.playouts import Playouts, Style, futures

Shopper = Callable[[Run, Random], Run]

TRIAL_TABLES = 40
_STYLE = Style(2, 0, 0)
_FORESIGHT = 2
"""Charms that grow are judged as they may stand this many tables on."""
_GROWING = (
    *(Stat.POINTS, Stat.HARD_POINTS, Stat.DODGES, Stat.DOUBLES),
    *(Stat.SEVEN_OUTS, Stat.BOSSES, Stat.RIDES_WON),
)
_FAIR_GAIN, _EARLY_GAIN = 0.012, 0.04
"""The least growth of the score that is worth a dollar: with every slot filled, and before."""
_DOLLAR_GAIN = 0.01
"""What the judge gives for a dollar that a later table will pay."""
_LIFE_GAIN = 0.4
_REROLL_RESERVE = 8


class Deal(NamedTuple):
    """A way to take an offer, and its gain in the logarithm of the score for each dollar."""

    rate: float
    moves: tuple[HustleMove, ...]


def wise(run: Run, rng: Random) -> Run:
    """Buy the best simulated gain for each dollar, and reroll with money to spare."""
    judge = _Judge(run, rng)
    run = _shop(run, judge.deals)
    return _against_widow(run, lambda: judge.weakest_slots(run.build)[0])


def by_the_cards(run: Run, rng: Random) -> Run:
    """Shop as `wise` does, but by the gain that each card shows. Order charms only against the Widow."""
    run = _shop(run, lambda run: [_shown_deal(run, view) for view in offers(run) if view])
    return _against_widow(run, lambda: min(charm_earnings(run), key=lambda one: one.last_table).slot)


def _shop(run: Run, deals: Callable[[Run], list[Deal]]) -> Run:
    last_shop = run.cleared + 1 >= len(run.edition.targets)
    while True:
        least = 0 if last_shop else _EARLY_GAIN if len(run.build.charms) < 4 else _FAIR_GAIN
        best = max(deals(run), key=lambda deal: deal.rate, default=None)
        if best and best.rate > least:
            for move in best.moves:
                run = apply(run, move).after
        elif trick := _spare_trick(run):
            run = apply(run, trick).after
        elif run.cash >= run.reroll_price + (4 if last_shop else _REROLL_RESERVE):
            run = apply(run, Reroll()).after
        else:
            return run


def _spare_trick(run: Run) -> Buy | None:
    """Once the slots are full, buy a trick with money that nothing else is worth."""
    tricks = (Buy(n) for n, offer in enumerate(run.offers, 1) if offer and offer.ware.kind == "trick")
    return next((buy for buy in tricks if len(run.build.charms) >= 5 and not check(run, buy)), None)


def _against_widow(run: Run, weakest: Callable[[], int]) -> Run:
    boss = boss_at(run.setup, run.cleared + 1)
    if boss and boss.effects[0].kind is TableRule.FIRST_CHARM_OFF and run.build.charms and weakest() > 1:
        return apply(run, Reorder(weakest(), 1)).after
    return run


def _swap(run: Run, number: int, slot: int, to: int) -> tuple[HustleMove, ...]:
    last = len(run.build.charms)
    return Sell(slot), Buy(number), *([Reorder(last, to)] if to != last else [])


_NO_DEAL = Deal(-1, ())
_UNSHOWN_GAIN = 15
"""The percentage that the card reader guesses for an upgrade, which shows none."""


def _shown_deal(run: Run, view: OfferView) -> Deal:
    gain = _UNSHOWN_GAIN if view.kind == "upgrade" and "pocket" not in view.picture.sprite else view.gain
    moves: tuple[HustleMove, ...] = (Buy(view.number),)
    cost = view.price
    if view.refusal and view.refusal.code == "held":
        return _NO_DEAL
    if view.swaps:
        slot = max(view.swaps, key=lambda swap: swap.gain or 0).slot
        moves, cost = _swap(run, view.number, slot, slot), cost - run.build.charms[slot - 1].sale_price
    elif view.refusal:
        return _NO_DEAL
    elif view.targets:
        moves = (min(view.targets, key=lambda target: target.before.finish != "plain").move,)
    if gain is None or gain <= 0 or cost > run.cash:
        return _NO_DEAL
    return Deal(log(1 + gain / 100) / max(cost, 2), moves)


class _Judge:
    """Rates builds by playing tables with no boss and no target, all on the same dice."""

    def __init__(self, run: Run, rng: Random) -> None:
        self._run, self._futures = run, futures(rng, TRIAL_TABLES)
        self._tables_left = len(run.edition.targets) - 1 - run.cleared
        played, ahead = len(run.history), max(0, min(_FORESIGHT, self._tables_left))
        self._counts = {
            **run.counts,
            **{s: run.counts.get(s, 0) * (played + ahead) // played for s in _GROWING},
        }
        self._known: dict[object, float] = {}
        self._rejected: set[Offer] = set()

    def strength(self, build: Build) -> float:
        """Return the mean logarithm of the score, with a little for the dollars that the build earns."""
        charms = tuple((charm.id, charm.level) for charm in build.charms)
        key = charms, build.dice, frozenset(build.chips.items()), len(build.upgrades) and _ids(build)
        if key not in self._known:
            modifiers, table = open_table(
                self._run.setup, 1, None, build, min(4, self._run.cash), self._counts
            )
            scores, dollars = Playouts(modifiers).scores(table, _STYLE, self._futures)
            dollars += 0.8 * purse_of(modifiers, table, 1) + 0.2 * bust_purse(modifiers, table)
            floor = 1 + sum(scores) / len(scores) / 20
            mean_log = sum(log(score + floor) for score in scores) / len(scores)
            self._known[key] = mean_log + _DOLLAR_GAIN * dollars * self._tables_left
        return self._known[key]

    def weakest_slots(self, build: Build) -> list[int]:
        """List the slots, starting with the one whose charm would be missed least."""
        charms = build.charms
        without = {n: replace(build, charms=charms[: n - 1] + charms[n:]) for n in range(1, len(charms) + 1)}
        return sorted(without, key=lambda slot: -self.strength(without[slot]))

    def deals(self, run: Run) -> list[Deal]:
        """List the best way to take each offer. One that has shown no gain is not tried again."""
        found = []
        for number, offer in enumerate(run.offers, 1):
            if offer and offer.ware.kind != "trick" and offer not in self._rejected:
                found.append(
                    max(self._ways(run, number, offer), key=lambda deal: deal.rate, default=_NO_DEAL)
                )
                if found[-1].rate <= 0:
                    self._rejected.add(offer)
        return found

    def _ways(self, run: Run, number: int, offer: Offer) -> Iterator[Deal]:
        ware, build, now = offer.ware, run.build, self.strength(run.build)
        if isinstance(ware, Charm):
            yield from self._charm_ways(run, number, ware, offer.price)
            return
        moves: list[Buy | Paint] = [Buy(number)]
        if ware.kind == "face":
            plain = (1 if build.dice[0][side - 1].finish == "plain" else 2 for side in FACES)
            moves = [Paint(number, die, side) for side, die in zip(FACES, plain, strict=True)]
        for move in moves:
            if not check(run, move):
                after = ware.add_to(build, move)
                gain = self.strength(after) - now + _LIFE_GAIN * ware.lives
                if after.slots > build.slots and self._tables_left > 0:
                    weakest = self.weakest_slots(build)[0]
                    gain = now - self.strength(
                        replace(build, charms=build.charms[: weakest - 1] + build.charms[weakest:])
                    )
                yield Deal(gain / max(offer.price, 2), (move,))

    def _charm_ways(self, run: Run, number: int, charm: Charm, price: int) -> Iterator[Deal]:
        build, held = run.build, run.build.charms
        full = len(held) >= build.slots
        if any(other.id == charm.id for other in held):
            return
        for slot in [n for n in self.weakest_slots(build) if not check(run, Sell(n))][:2] if full else [0]:
            others = held[: slot - 1] + held[slot:] if slot else held
            cost, last = price - (held[slot - 1].sale_price if slot else 0), len(others) + 1
            if cost > run.cash:
                continue
            for to in (
                range(1, last + 1)
                if _minds_order(charm)
                else (last, 1)
                if any(map(_minds_order, others))
                else (last,)
            ):
                after = replace(build, charms=(*others[: to - 1], charm, *others[to - 1 :]))
                moves = (
                    *([Sell(slot)] if slot else []),
                    Buy(number),
                    *([Reorder(last, to)] if to != last else []),
                )
                yield Deal((self.strength(after) - self.strength(build)) / max(cost, 2), moves)


def _ids(build: Build) -> tuple[str, ...]:
    return tuple(upgrade.id for upgrade in build.upgrades)


def _minds_order(charm: Charm) -> bool:
    effect = charm.effects[0]
    kinds = TableRule.COPIES_LEFT, TableRule.COPIES_RIGHT, do.multiply_pot, do.multiply_heat
    return effect.kind in kinds or effect.per is Stat.HEAT
