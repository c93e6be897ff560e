"""Edition 1. It is frozen: records, codes and scores depend on every figure here."""

from game.modes.hustle.editions.edition_1_charms import CHARMS, FEATS
from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.edition import CHARM_PLACES, Draws, Edition, Prize, RunSetup, ShopVisit
from game.modes.hustle.engine.effects import Effect, TableRule
from game.modes.hustle.engine.pieces import (
    HONEST_DIE,
    Boss,
    FaceFinish,
    Finish,
    Room,
    Shooter,
    StakeLevel,
    die_of,
)
from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.engine.wares import FacePaint, NumberChip, Offer
from game.rules.dice import FACES

_WORTH = {2: 30, 3: 20, 4: 15, 5: 10, 6: 5, 7: 20, 8: 5, 9: 10, 10: 15, 11: 20, 12: 30}
_CHIP_WORTH = {2: 90, 3: 50, 4: 30, 5: 25, 6: 20, 8: 20, 9: 25, 10: 30, 11: 50, 12: 90}
_RARITY_WEIGHTS = {"common": 10, "uncommon": 7, "rare": 3}
_FINISH_WEIGHTS: dict[Finish, int] = {"plain": 2, "gold": 3, "fire": 3, "jade": 3, "wild": 1}
_FINISH_PRICES = {"plain": 2, "gold": 5, "fire": 5, "jade": 4, "wild": 6}


def _offers(visit: ShopVisit) -> tuple[Offer, ...]:
    """Lay out three charms that are open and not held, two chips and a die face."""
    setup, held = visit.setup, [charm.id for charm in visit.build.charms]
    weights = {charm.id: _RARITY_WEIGHTS[charm.rarity] for charm in setup.open_charms}
    ids = Draws(setup, f"charms:{visit.label}").several(weights, CHARM_PLACES, held)
    charms, draws = [setup.edition.charms[id] for id in ids], Draws(setup, f"wares:{visit.label}")
    chips, finish = sorted(draws.several(dict.fromkeys(_CHIP_WORTH, 1), 2)), draws.pick(_FINISH_WEIGHTS)
    pips = draws.pick(dict.fromkeys(FACES, 1)) if finish == "plain" else 0
    return (
        *(Offer(charm, charm.price + setup.stake_level.markup) for charm in charms),
        *(Offer(NumberChip(total, _WORTH[total], _CHIP_WORTH[total]), 3) for total in chips),
        Offer(FacePaint(finish, _FINISHES[finish], pips), _FINISH_PRICES[finish]),
    )


def _prizes(table: TableState, cleared: bool) -> tuple[Prize, ...]:
    """Pay $5, and up to $5 more: $1 for each spare nudge and for every two spare throws."""
    if not cleared:
        return (Prize("lost", 3),)
    for_nudges = min(table.nudges, 5)
    for_throws = min(table.throws // 2, 5 - for_nudges)
    prizes = Prize("cleared", 5), Prize("nudges", for_nudges), Prize("throws", for_throws)
    return tuple(prize for prize in prizes if prize.amount)


def _boss_at(setup: RunSetup, room: int) -> Boss:
    """Draw a room's boss. None comes again until all have been met."""
    bosses = setup.edition.bosses
    lap, place = divmod(room - 1, len(bosses))
    return bosses[Draws(setup, f"bosses:{lap}").several(dict.fromkeys(bosses, 1), place + 1)[-1]]


def _boss(id: str, name: str, sentence: str, *effects: Effect) -> Boss:
    return Boss(id, name, sentence, effects)


def _finish(id: str, name: str, sentence: str, *effects: Effect) -> FaceFinish:
    return FaceFinish(id, name, sentence, effects)


_GILDED = die_of(1, 2, 3, 4, 5, 6, last="gold")

# fmt: off
_BOSSES = (
    _boss("commodore", "The Commodore", "A nudge can only turn a die down.", Effect(TableRule.NO_NUDGE_UP)),
    _boss("widow", "The Widow", "With a point on, 3 and 11 lose the pot as a 7 does.",
           Effect(TableRule.LOSING_TOTAL, 3), Effect(TableRule.LOSING_TOTAL, 11)),
    _boss("judge", "The Judge", "A payout on a nudged throw is halved.",
          Effect(do.multiply_payout, 50, on.NUDGED)),
    _boss("conductor", "The Conductor", "The train leaves early: two throws fewer.",
           Effect(do.extra_throws, -2)),
    _boss("duchess", "The Duchess", "An odd total adds nothing of its own to the pot; charms still add.",
           Effect(TableRule.ODD_WORTHLESS)),
    _boss("butcher", "The Butcher", "Each nudge chops a quarter off the pot.",
           Effect(do.multiply_pot, 75, on.NUDGED)),
    _boss("fortune-teller", "The Fortune Teller", "She names your point: 4 if you throw low, 10 if high.",
           Effect(TableRule.POINT_IS_4_OR_10)),
    _boss("banker", "The Banker", "Each nudge raises the target by a tenth.",
           Effect(do.multiply_target, 110, on.NUDGED)),
    _boss("aviator", "The Aviator", "A nudge can only turn a die up.", Effect(TableRule.NO_NUDGE_DOWN)),
    _boss("clockmaker", "The Clockmaker", "You get one more throw, but each nudge uses one up.",
           Effect(TableRule.NUDGE_COSTS_THROW), Effect(do.extra_throws, 1)),
    _boss("torch-singer", "The Torch Singer", "A total lower than the last cools Heat by 1.",
           Effect(do.add_heat, -1, on.FALLING)),
    _boss("prizefighter", "The Prizefighter", "He guards his right: only the left die turns.",
           Effect(TableRule.NO_NUDGE_RIGHT)),
)

_SHOOTERS = (
    Shooter("kid", "The Kid", "Honest dice, 12 throws and 3 nudges.", (), (HONEST_DIE, HONEST_DIE), 0, 3),
    Shooter("sailor", "The Sailor", "Has 4 nudges that roll over between 6 and 1, but only 11 throws.",
            (Effect(TableRule.NUDGES_WRAP), Effect(do.extra_nudges, 1), Effect(do.extra_throws, -1)),
            (HONEST_DIE, HONEST_DIE), 0, 3),
    Shooter("heiress", "The Heiress", "Starts with $8 and two gold sixes, but only 2 lives.",
            (), (_GILDED, _GILDED), 8, 2),
    Shooter("professor", "The Professor", "One die is shaved to 2-2-3-4-5-5, and the other's 6 is wild.",
            (), (die_of(2, 2, 3, 4, 5, 5), die_of(1, 2, 3, 4, 5, 6, last="wild")), 0, 3),
    Shooter("granny", "Granny", "Takes her time: 15 throws, but only 2 nudges.",
            (Effect(do.extra_throws, 3), Effect(do.extra_nudges, -1)), (HONEST_DIE, HONEST_DIE), 0, 3),
)

_FINISHES: dict[Finish, FaceFinish] = {
    "plain": _finish("plain", "New Pips", "Paint this number over any side of a die."),
    "gold": _finish("gold", "Gold Face", "When this side lands, any payout is ×2, even after a nudge.",
                    Effect(do.multiply_payout, 200)),
    "fire": _finish("fire", "Fire Face", "This side adds 1 Heat when it lands, except in a seven-out.",
                    Effect(do.add_heat, 1)),
    "jade": _finish("jade", "Jade Face", "This side adds 30 to the pot when it lands.",
                   Effect(do.add_pot, 30)),
    "wild": _finish("wild", "Wild Face",
                    "This side makes your point if it can, or else adds the most to the pot."),
}

_FEWER_THROWS = (Effect(do.extra_throws, -1),)
_STAKES = (
    StakeLevel("1", "Penny Ante", "The game as it comes.", ()),
    StakeLevel("2", "Two Bits", "Targets are a quarter higher.", (), targets=125),
    StakeLevel("3", "Sawbuck", "Charms also cost $1 more.", (), targets=125, markup=1),
    StakeLevel("4", "C-Note", "You also have one throw fewer.", _FEWER_THROWS, targets=125, markup=1),
    StakeLevel("5", "The Whole Roll", "Targets are half as high again, with one life fewer.", _FEWER_THROWS,
               targets=150, markup=1, lives=-1),
)
# fmt: on

FIRST = Edition(
    number=1,
    throws=12,
    nudges=3,
    worth=_WORTH,
    chip_worth=_CHIP_WORTH,
    targets=(100, 300, 900, 2400, 5500, 11_000, 20_000, 32_000, 48_000, 64_000, 86_000, 100_000),
    endless=(160, 10),
    rooms=(
        Room("pool-hall", "The Pool Hall"),
        Room("night-train", "The Night Train"),
        Room("riverboat", "The Riverboat"),
        Room("speakeasy", "The Speakeasy"),
        Room("grand-salon", "The Grand Salon"),
        Room("airship", "The Airship"),
    ),
    reroll_price=2,
    offers=_offers,
    prizes=_prizes,
    boss_at=_boss_at,
    charms=CHARMS,
    finishes=_FINISHES,
    bosses={boss.id: boss for boss in _BOSSES},
    shooters={shooter.id: shooter for shooter in _SHOOTERS},
    stakes=_STAKES,
    feats=FEATS,
)
