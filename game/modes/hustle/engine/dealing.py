"""What a run is dealt: targets, bosses and offers. All follow from its terms, and none touch the dice."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple, TypeVar

from game.modes.hustle.engine.parts import (
    WHOLE,
    Charm,
    Edition,
    EffectHolder,
    Finish,
    Room,
    Shooter,
    StakeLevel,
)
from game.rules.dice import FACES

TABLES_A_ROOM = 2

_T = TypeVar("_T")


@dataclass(frozen=True)
class RunSetup:
    """All that decides a run, but for the dice and the player."""

    edition: Edition
    stake: int
    shooter: Shooter
    unlocked: frozenset[str]
    """The charms in the shop besides the opening ones."""
    key: str = ""
    """Public, and the source of the offers and bosses: the seal."""

    @property
    def level(self) -> StakeLevel:
        """The stake's rules."""
        return self.edition.stakes[self.stake - 1]


class NumberChip(NamedTuple):
    """A chip for a number, which raises its worth for the run."""

    total: int


class FacePaint(NamedTuple):
    """Paint for a side of a die: a finish over its pips, or plain with other pips."""

    finish: Finish
    pips: int = 0


class Offer(NamedTuple):
    """Something for sale."""

    ware: Charm | NumberChip | FacePaint
    price: int


class _Stream:
    """Draws that follow from a run's key and a label, on any Python."""

    def __init__(self, terms: RunSetup, label: str) -> None:
        self._prefix = f"hustle:{terms.edition.number}:{terms.key}:{label}"
        self._drawn = 0

    def pick(self, weights: Mapping[_T, int]) -> _T:
        digest = sha256(f"{self._prefix}:{self._drawn}".encode()).digest()
        self._drawn += 1
        ticket = int.from_bytes(digest, "big") % sum(weights.values())
        for choice, weight in weights.items():
            ticket -= weight
            if ticket < 0:
                return choice
        raise AssertionError("The ticket is below the sum of the weights.")

    def several(self, weights: Mapping[_T, int], count: int, skip: Collection[_T] = ()) -> list[_T]:
        """Different choices. Skipping one leaves the other draws as they are, so friends see like shops."""
        left, chosen = dict(weights), list[_T]()
        while len(chosen) < count:
            choice = self.pick(left)
            del left[choice]
            if choice not in skip:
                chosen.append(choice)
        return chosen


def room_at(edition: Edition, stage: int) -> Room:
    """The room of a table, from 1. Endless play goes round the rooms again."""
    return edition.rooms[(stage - 1) // TABLES_A_ROOM % len(edition.rooms)]


def boss_at(terms: RunSetup, stage: int) -> EffectHolder | None:
    """The boss of a room's last table. None comes again until all have been met."""
    if stage % TABLES_A_ROOM:
        return None
    bosses = terms.edition.bosses
    lap, place = divmod(stage // TABLES_A_ROOM - 1, len(bosses))
    return bosses[_Stream(terms, f"bosses:{lap}").several(dict.fromkeys(bosses, 1), place + 1)[-1]]


def target_at(terms: RunSetup, stage: int) -> int:
    """A table's target, to two figures."""
    targets, (growth, step) = terms.edition.targets, terms.edition.endless
    target = targets[min(stage, len(targets)) - 1]
    for beyond in range(stage - len(targets)):
        target = target * (growth + step * beyond) // WHOLE
    target = target * terms.level.targets // WHOLE
    return round(target, 2 - len(str(target)))


def offers_at(terms: RunSetup, visit: str, held: Collection[str]) -> tuple[Offer, ...]:
    """What the shop lays out: charms that are open and not held, then chips, then die faces."""
    edition, markup = terms.edition, terms.level.markup
    stock, prices = edition.stock, edition.prices
    closed = set(edition.locked) - terms.unlocked
    weights = {id: stock.rarities[charm.rarity] for id, charm in edition.charms.items() if id not in closed}
    charms = _Stream(terms, f"charms:{visit}").several(weights, stock.charms, held)
    stream = _Stream(terms, f"wares:{visit}")
    chips = stream.several(dict.fromkeys(edition.chip_worth, 1), stock.chips)
    coats = [
        FacePaint(finish, stream.pick(dict.fromkeys(FACES, 1)) if finish == "plain" else 0)
        for finish in stream.several(stock.finishes, stock.faces)
    ]
    return (
        *(Offer(edition.charms[id], edition.charms[id].price + markup) for id in charms),
        *(Offer(NumberChip(total), prices.chip) for total in sorted(chips)),
        *(Offer(coat, prices.faces[coat.finish]) for coat in coats),
    )
