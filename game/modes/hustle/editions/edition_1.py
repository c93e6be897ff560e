"""Edition 1. It is frozen: records, codes and scores depend on every figure here."""

from game.modes.hustle.editions.edition_1_charms import CHARMS, FEATS
from game.modes.hustle.engine import marks as on
from game.modes.hustle.engine.parts import (
    Die,
    Edition,
    Effect,
    EffectHolder,
    EffectKind,
    Face,
    Finish,
    Prices,
    Room,
    Shooter,
    StakeLevel,
    Stock,
)


def _piece(id: str, name: str, sentence: str, *effects: Effect) -> EffectHolder:
    return EffectHolder(id, name, sentence, effects)


def _die(*pips: int, last: Finish = "plain") -> Die:
    return (*map(Face, pips[:-1]), Face(pips[-1], last))


_HONEST = _die(1, 2, 3, 4, 5, 6)
_GILDED = _die(1, 2, 3, 4, 5, 6, last="gold")

# fmt: off
_BOSSES = (
    _piece("commodore", "The Commodore", "A nudge can only turn a die down.", Effect(EffectKind.NO_UP)),
    _piece("widow", "The Widow", "With a point on, 3 and 11 lose the pot as a 7 does.",
           Effect(EffectKind.DEADLY, 3), Effect(EffectKind.DEADLY, 11)),
    _piece("judge", "The Judge", "A nudged throw pays half.", Effect(EffectKind.TIMES, 50, on.NUDGED)),
    _piece("conductor", "The Conductor", "The train leaves early: two throws fewer.",
           Effect(EffectKind.THROWS, -2)),
    _piece("duchess", "The Duchess", "Odd totals are worth nothing.", Effect(EffectKind.ODD_WORTHLESS)),
    _piece("butcher", "The Butcher", "Each nudge chops a quarter off the pot.",
           Effect(EffectKind.POT_TIMES, 75, on.NUDGED)),
    _piece("fortune-teller", "The Fortune Teller", "She names your point: 4 if you throw low, 10 if high.",
           Effect(EffectKind.FORETELLS)),
    _piece("banker", "The Banker", "Each nudge raises the target by a tenth.",
           Effect(EffectKind.TARGET_TIMES, 110, on.NUDGED)),
    _piece("aviator", "The Aviator", "A nudge can only turn a die up.", Effect(EffectKind.NO_DOWN)),
    _piece("clockmaker", "The Clockmaker", "You get one more throw, but each nudge uses one up.",
           Effect(EffectKind.SLOW_NUDGE), Effect(EffectKind.THROWS, 1)),
    _piece("torch-singer", "The Torch Singer", "A total lower than the last cools Heat by 1.",
           Effect(EffectKind.HEAT, -1, on.FALLING)),
    _piece("prizefighter", "The Prizefighter", "He guards his right: only the left die turns.",
           Effect(EffectKind.NO_RIGHT)),
)

_SHOOTERS = (
    Shooter("kid", "The Kid", "Honest dice, 12 throws and 3 nudges.", (), (_HONEST, _HONEST), 0, 3),
    Shooter("sailor", "The Sailor", "Has 4 nudges that roll over between 6 and 1, but only 11 throws.",
            (Effect(EffectKind.WRAPS), Effect(EffectKind.NUDGES, 1), Effect(EffectKind.THROWS, -1)),
            (_HONEST, _HONEST), 0, 3),
    Shooter("heiress", "The Heiress", "Starts with $8 and two gold sixes, but only 2 lives.",
            (), (_GILDED, _GILDED), 8, 2),
    Shooter("professor", "The Professor", "One die is shaved to 2-2-3-4-5-5, and the other's 6 is wild.",
            (), (_die(2, 2, 3, 4, 5, 5), _die(1, 2, 3, 4, 5, 6, last="wild")), 0, 3),
    Shooter("granny", "Granny", "Takes her time: 15 throws, but only 2 nudges.",
            (Effect(EffectKind.THROWS, 3), Effect(EffectKind.NUDGES, -1)), (_HONEST, _HONEST), 0, 3),
)

_FINISHES: dict[Finish, EffectHolder] = {
    "plain": _piece("plain", "New Pips", "Paint this number over any side of a die."),
    "gold": _piece("gold", "Gold Face", "A pay with this side up is ×2.", Effect(EffectKind.TIMES, 200)),
    "fire": _piece("fire", "Fire Face", "This side adds 1 Heat when it lands.", Effect(EffectKind.HEAT, 1)),
    "jade": _piece("jade", "Jade Face", "This side adds 30 to the pot when it lands.",
                   Effect(EffectKind.POT, 30)),
    "wild": _piece("wild", "Wild Face", "This side makes your point if it can, and never a seven-out."),
}
# fmt: on

FIRST = Edition(
    number=1,
    throws=12,
    nudges=3,
    slots=5,
    worth={2: 30, 3: 20, 4: 15, 5: 10, 6: 5, 7: 20, 8: 5, 9: 10, 10: 15, 11: 20, 12: 30},
    chip_worth={2: 90, 3: 50, 4: 30, 5: 25, 6: 20, 8: 20, 9: 25, 10: 30, 11: 50, 12: 90},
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
    prices=Prices(
        chip=3,
        faces={"plain": 2, "gold": 5, "fire": 5, "jade": 4, "wild": 6},
        reroll=2,
        reroll_step=1,
        cleared=5,
        lost=3,
        most_for_spares=5,
        throws_a_dollar=2,
    ),
    stock=Stock(
        charms=3,
        chips=2,
        faces=1,
        rarities={"common": 10, "uncommon": 7, "rare": 3},
        finishes={"plain": 2, "gold": 3, "fire": 3, "jade": 3, "wild": 1},
    ),
    charms=CHARMS,
    finishes=_FINISHES,
    bosses={boss.id: boss for boss in _BOSSES},
    shooters={shooter.id: shooter for shooter in _SHOOTERS},
    stakes=(
        StakeLevel("Penny Ante", "The game as it comes.", 100, 0, 0, 0),
        StakeLevel("Two Bits", "Targets are a quarter higher.", 125, 0, 0, 0),
        StakeLevel("Sawbuck", "Charms also cost $1 more.", 125, 1, 0, 0),
        StakeLevel("C-Note", "You also have one throw fewer.", 125, 1, -1, 0),
        StakeLevel("The Whole Roll", "Targets are half as high again, with one life fewer.", 150, 1, -1, -1),
    ),
    feats=FEATS,
)
