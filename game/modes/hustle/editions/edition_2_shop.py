"""What edition 2 sells besides charms, how it lays out its shop, and what lies behind its doors."""

from collections.abc import Collection, Mapping

from game.modes.hustle.editions.edition_2_charms import LEVEL_MARKUP
from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.edition import CHARM_PLACES, Draws, HardDoor, RunSetup, ShopVisit
from game.modes.hustle.engine.effects import Effect, TableRule
from game.modes.hustle.engine.pieces import FaceFinish, Finish, Hazard
from game.modes.hustle.engine.wares import (
    Build,
    Charm,
    CharmLevel,
    FacePaint,
    Offer,
    PlaceBetChip,
    Trick,
    Upgrade,
    Ware,
)
from game.rules.dice import FACES

CHIP_SHARE = {4: 70, 5: 50, 6: 40, 8: 40, 9: 50, 10: 70}
_RARITY_WEIGHTS = {"common": 10, "uncommon": 7, "rare": 4}
_PRIZE_WEIGHTS = {"charm": 5, "nudge": 2, "throw": 2, "slot": 1, "face": 2}
_FIRST_UPGRADE_STAGE = 3
"""Before this table, a cheaper ware takes the upgrade's place."""


def _raised(hundredths: int) -> Effect:
    return Effect(do.multiply_target, hundredths, at=do.Moment.TABLE_OPENS)


def _hazard(id: str, name: str, sentence: str, effect: Effect) -> Hazard:
    """Make a hazard with a higher target too. Without that, the hard door is always the better one."""
    return Hazard(id, name, f"{sentence} The target is ×1.5.", (effect, _raised(150)))


# fmt: off
FINISHES: dict[Finish, FaceFinish] = {
    "plain": FaceFinish("plain", "New Pips", "Paint this number over any side of a die.", ()),
    "gold": FaceFinish("gold", "Gold Face",
                       "If you throw this side, any payout is ×2, even if you then nudge it.",
                       (Effect(do.multiply_payout, 200),)),
    "fire": FaceFinish("fire", "Fire Face",
                       "If you throw this side, it adds 1 Heat, even if you then nudge it.",
                       (Effect(do.add_heat, 1),)),
    "jade": FaceFinish("jade", "Jade Face",
                       "If you throw this side, it adds 40 to the pot, even if you then nudge it.",
                       (Effect(do.add_pot, 40),)),
    "wild": FaceFinish("wild", "Wild Face", "This side lands as the number that scores or adds most.", ()),
}

TRICKS = (
    Trick("flip", "Flip", "Turn one die over: 1 and 6, 2 and 5, or 3 and 4 trade places.", (), 2, True),
    Trick("copy", "Twins", "Turn one die to match the other.", (), 2, True),
    Trick("rethrow", "Second Toss", "Throw one die again. It costs no throw.", (), 2, True),
    Trick("no-roll", "No Roll", "Call the throw off. It costs no throw.", (), 2),
    Trick("puck", "Move the Puck", "Move your point to the 4, 5, 6, 8, 9 or 10 just thrown.", (), 3),
    Trick("hot", "Hot Dice", "Double your Heat, before the throw is scored.", (), 5),
)

UPGRADES = (
    Upgrade("slot", "Extra Slot", "Hold one more charm.", (), 16, 1, slots=1),
    Upgrade("nudge", "Quick Fingers", "One more nudge at every table.", (Effect(do.extra_nudges, 1),), 11, 3),
    Upgrade("throw", "Long Arm", "One more throw at every table.", (Effect(do.extra_throws, 1),), 10, 4),
    Upgrade("pocket", "Deep Pocket", "Hold one more trick.", (), 5, 1, pockets=1),
    Upgrade("life", "Second Wind", "Get a lost life back.", (), 15, 1, restores_life=True),
)

HAZARDS = (
    Hazard("high-limit", "High Limit", "The target is ×2.5.", (_raised(250),)),
    _hazard("closing-time", "Closing Time", "You have 3 throws fewer.", Effect(do.extra_throws, -3)),
    _hazard("watchful-eye", "Watchful Eye", "You have 2 nudges fewer.", Effect(do.extra_nudges, -2)),
    _hazard("sticky-felt", "Sticky Felt", "You cannot nudge a seven-out away.", Effect(TableRule.NO_DODGE)),
    _hazard("rake", "The Rake", "A payout on an even total is halved.",
            Effect(do.multiply_payout, 50, on.EVEN)),
    _hazard("cold-table", "Cold Table", "A throw with a 1 in it cools your Heat by a quarter.",
            Effect(do.multiply_heat, 75, on.HAS_ONE)),
)
# fmt: on


def _paint(finish: Finish, pips: int = 0) -> FacePaint:
    return FacePaint(finish, FINISHES[finish], pips)


_CHIPS = {Offer(PlaceBetChip(total, share), 4): 1 for total, share in CHIP_SHARE.items()}
_FACES = {
    **{Offer(_paint("plain", pips), 2): 1 for pips in FACES},
    Offer(_paint("gold"), 7): 6,
    Offer(_paint("fire"), 5): 6,
    Offer(_paint("jade"), 5): 6,
    Offer(_paint("wild"), 7): 2,
}
_CHIPS_AND_FACES = dict.fromkeys(_CHIPS, 4) | _FACES
_TRICKS = {Offer(trick, trick.price): 1 for trick in TRICKS}


def offers(visit: ShopVisit) -> tuple[Offer, ...]:
    """Lay out three charms, a chip or a face, a trick and an upgrade. None is what a reroll replaced.

    Once the slots are nearly full, the third charm is a level for one that is held. Chips and faces fill in
    for tricks and upgrades that the run does not have yet.
    """
    setup, build = visit.setup, visit.build
    gone = [*visit.replaced, *build.charms]
    weights = {charm.id: _RARITY_WEIGHTS[charm.rarity] for charm in setup.open_charms}
    skipped = [ware.id for ware in gone if isinstance(ware, Charm)]
    ids = Draws(setup, f"charms:{visit.label}").several(weights, CHARM_PLACES, skipped)
    laid = [Offer(setup.edition.charms[id], setup.edition.charms[id].price) for id in ids]

    def draw(place: str, stock: Mapping[Offer, int]) -> Offer | None:
        return _draw(Draws(setup, f"{place}:{visit.label}"), stock, [*gone, *(offer.ware for offer in laid)])

    if len(build.charms) >= build.slots - 1 and (level := draw("level", _levels(build))):
        laid[-1] = level
    upgrades = _upgrades(build, visit.lost_life) if visit.stage >= _FIRST_UPGRADE_STAGE else {}
    for place, stock in (("dice", {}), ("trick", _TRICKS if build.pockets else {}), ("upgrade", upgrades)):
        offer = draw(place, stock) or draw(place, _CHIPS_AND_FACES)
        assert offer
        laid.append(offer)
    return tuple(laid)


def _draw(draws: Draws, stock: Mapping[Offer, int], gone: Collection[Ware]) -> Offer | None:
    left = {offer: weight for offer, weight in stock.items() if offer.ware not in gone}
    return draws.pick(left) if left else None


def _levels(build: Build) -> dict[Offer, int]:
    return {Offer(CharmLevel(c.next_level), c.price + LEVEL_MARKUP): 1 for c in build.charms if c.next_level}


def _upgrades(build: Build, lost_life: bool) -> dict[Offer, int]:
    return {
        Offer(upgrade, upgrade.price): 1
        for upgrade in UPGRADES
        if build.upgrades.count(upgrade) < upgrade.most
        and (build.pockets or not upgrade.pockets)
        and (lost_life or not upgrade.restores_life)
    }


def hard_door(setup: RunSetup, stage: int, build: Build) -> HardDoor:
    """Draw a table's hazard, and its prize: a charm at level 2, a lasting upgrade or a gold face."""
    draws = Draws(setup, f"door:{stage}")
    hazard, kind = draws.pick(dict.fromkeys(HAZARDS, 1)), draws.pick(_PRIZE_WEIGHTS)
    if kind == "charm":
        levels = {c.id: c.next_level for c in setup.open_charms if c.next_level and c.rarity != "rare"}
        (id,) = draws.several(dict.fromkeys(levels, 1), 1, [charm.id for charm in build.charms])
        return HardDoor(hazard, levels[id])
    upgrade = next((one for one in UPGRADES if one.id == kind and build.upgrades.count(one) < one.most), None)
    return HardDoor(hazard, upgrade or _paint("gold"))
