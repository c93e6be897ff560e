"""Edition 2. Once it is released it is frozen: records, codes and scores depend on every figure here."""

from game.modes.hustle.editions import edition_2_shop as shop
from game.modes.hustle.editions.edition_1 import FIRST
from game.modes.hustle.editions.edition_2_charms import CHARMS
from game.modes.hustle.editions.edition_2_goals import CHALLENGES, FEATS
from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.edition import Draws, Edition, Prize, RunSetup, Wager
from game.modes.hustle.engine.effects import Effect, Moment, TableRule
from game.modes.hustle.engine.pieces import HONEST_DIE, Boss, Room, Shooter, StakeLevel, die_of
from game.modes.hustle.engine.table_state import TableState

_TIERS = (1, 1, 2, 2, 3)
"""The tiers of the bosses before the House, by room. Endless play has those of tiers 2 and 3."""


def _boss_at(setup: RunSetup, room: int) -> Boss:
    """Draw a room's boss. None comes twice before the House."""
    bosses = setup.edition.bosses
    if room == len(_TIERS) + 1:
        return bosses["the-house"]
    if room > len(_TIERS):
        pool = [id for id, boss in bosses.items() if boss.tier in (2, 3)]
        lap, place = divmod(room - len(_TIERS) - 2, len(pool))
        label = f"endless:{lap}"
    else:
        tier = _TIERS[room - 1]
        pool, place = [id for id, boss in bosses.items() if boss.tier == tier], room - 1 - _TIERS.index(tier)
        label = f"tier:{tier}"
    return bosses[Draws(setup, label).several(dict.fromkeys(pool, 1), place + 1)[-1]]


def _prizes(table: TableState, passed: bool) -> tuple[Prize, ...]:
    return () if passed else (Prize("lost", 4),)


def _boss(tier: int, id: str, sentence: str, *effects: Effect) -> Boss:
    return Boss(id, FIRST.bosses[id].name, sentence, effects, tier)


# fmt: off
_BOSSES = (
    _boss(1, "conductor", "The train leaves early: you have 3 throws fewer.", Effect(do.extra_throws, -3)),
    _boss(1, "duchess", "An odd total adds nothing to the pot, even with charms. You get 2 more throws.",
          Effect(TableRule.ODD_ADDS_NOTHING), Effect(do.extra_throws, 2)),
    _boss(1, "commodore", "Everything goes down: a payout on a total over 7 is only ×0.4.",
          Effect(do.multiply_payout, 40, on.OVER_SEVEN)),
    _boss(1, "judge", "He fines cheats: a payout on a nudged throw is only ×0.4.",
          Effect(do.multiply_payout, 40, on.NUDGED)),
    _boss(2, "widow", "Your first charm is dead to her: it does nothing here.",
          Effect(TableRule.FIRST_CHARM_OFF)),
    _boss(2, "butcher", "A throw that misses the point chops a third off the pot, before charms add.",
          Effect(do.multiply_pot, 67, on.MISSED)),
    _boss(2, "fortune-teller", "A 3, 4, 10 or 11 that misses the point is a seven-out. She has foreseen it.",
          *(Effect(TableRule.LOSING_TOTAL, total) for total in (3, 4, 10, 11))),
    _boss(2, "torch-singer", "A total lower than the last cools your Heat by a quarter.",
          Effect(do.multiply_heat, 75, on.FALLING)),
    _boss(3, "banker", "He charges interest: each throw raises the target by 5%.",
          Effect(do.multiply_target, 105)),
    _boss(3, "clockmaker", "All in good time: with three throws or fewer in the pot, a payout is ×0.25.",
          Effect(do.multiply_payout, 25, on.SHORT_POT)),
    _boss(3, "aviator", "Thin air: after the whole pot is scored, your Heat is halved.",
          Effect(do.multiply_heat, 50, at=Moment.POT_EMPTIED)),
    _boss(3, "prizefighter", "He ties your hands: you have 2 nudges fewer, and only the left die turns.",
          Effect(do.extra_nudges, -2), Effect(TableRule.NO_NUDGE_RIGHT)),
    Boss("the-house", "The House",
         "Win 3 rounds, each from an empty pot. It gets a nudge a round, to spoil your point or make a 7.",
         (Effect(do.arm_house, 1), Effect(do.arm_house, 1, at=Moment.RIDE),
          Effect(do.extra_throws, 2, at=Moment.RIDE)), tier=4, rounds=3),
)

_SHOOTERS = (
    FIRST.shooters["kid"],
    Shooter("sailor", "The Sailor", "His nudges roll over between 6 and 1, but he has only 11 throws.",
            (Effect(TableRule.NUDGES_WRAP), Effect(do.extra_throws, -1)), (HONEST_DIE, HONEST_DIE), 0, 3),
    Shooter("heiress", "The Heiress", "Starts with $2 and a gold six, but only 2 lives.",
            (), (die_of(1, 2, 3, 4, 5, 6, last="gold"), HONEST_DIE), 2, 2),
    Shooter("professor", "The Professor", "A die shaved to 2-2-3-4-5-5 and a wild 6, but only 2 nudges.",
            (Effect(do.extra_nudges, -1),),
            (die_of(2, 2, 3, 4, 5, 5), die_of(1, 2, 3, 4, 5, 6, last="wild")), 0, 3),
    Shooter("granny", "Granny", "Takes her time: 16 throws, but only 2 nudges.",
            (Effect(do.extra_throws, 4), Effect(do.extra_nudges, -1)), (HONEST_DIE, HONEST_DIE), 0, 3),
)

_STAKE_RULES = (
    Effect(TableRule.NO_NUDGE_BACK),
    Effect(do.extra_throws, -1, at=Moment.RIDE),
    Effect(do.add_cash, -1, on.DODGED),
    Effect(TableRule.BUST_COSTS_LIFE),
)
_STAKES = (
    StakeLevel("1", "Penny Ante", "The game as it comes.", ()),
    StakeLevel("2", "Two Bits", "A seven-out gives no nudge back.", _STAKE_RULES[:1]),
    StakeLevel("3", "Sawbuck", "Also, a ride gives one throw fewer.", _STAKE_RULES[:2]),
    StakeLevel("4", "C-Note", "Also, dodging a seven-out costs $1 if you have it.", _STAKE_RULES[:3]),
    StakeLevel("5", "The Whole Roll", "Also, a ride that falls short costs a life.", _STAKE_RULES),
)
# fmt: on

SECOND = Edition(
    number=2,
    throws=12,
    nudges=3,
    worth=FIRST.worth,
    chip_worth={},
    targets=(90, 230, 900, 2400, 6400, 11_000, 22_000, 28_000, 52_000, 70_000, 130_000, 400_000),
    endless=(160, 15),
    rooms=FIRST.rooms,
    reroll_price=2,
    offers=shop.offers,
    prizes=_prizes,
    boss_at=_boss_at,
    charms=CHARMS,
    finishes=shop.FINISHES,
    bosses={boss.id: boss for boss in _BOSSES},
    shooters={shooter.id: shooter for shooter in _SHOOTERS},
    stakes=_STAKES,
    feats=FEATS,
    wager=Wager(purses=(5, 8, 12, 17, 25), throws=2, bust=1),
    chip_share=shop.CHIP_SHARE,
    pockets=2,
    hard_door=shop.hard_door,
    challenges=CHALLENGES,
    finale_room=Room("the-house", "The Vault"),
    ends_hopeless_tables=False,
    wild_takes_best_score=True,
    effects_fire_on_seven_out=True,
    dice_per_table=True,
)
