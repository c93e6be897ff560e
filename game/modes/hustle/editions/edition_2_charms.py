"""The charms of edition 2."""

from dataclasses import replace

from game.modes.hustle.editions.wording import written_amount
from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.effects import WHOLE, Effect, EffectKind, Moment, Stat, TableRule
from game.modes.hustle.engine.wares import Charm, Rarity

_PRICES: dict[Rarity, int] = {"common": 4, "uncommon": 6, "rare": 8}
LEVEL_MARKUP = 5
"""A charm's second level costs this much more than the charm."""


def _charm(id: str, name: str, rarity: Rarity, sentence: str, *parts: Effect | TableRule) -> Charm:
    """Make a charm. Each {} in its sentence shows one effect's amount, in order. Those double at level 2."""
    effects = tuple(Effect(part) if isinstance(part, TableRule) else part for part in parts)
    count, price = sentence.count("{}"), _PRICES[rarity]
    first = Charm(id, name, sentence.format(*map(written_amount, effects[:count])), effects, rarity, price)
    if not count:
        return first
    doubled = (*map(_doubled, effects[:count]), *effects[count:])
    words = sentence.format(*map(written_amount, doubled[:count]))
    return replace(first, next_level=Charm(id, name, words, doubled, rarity, 2 * price + LEVEL_MARKUP, 2))


def _doubled(effect: Effect) -> Effect:
    """Double what an effect adds, so that +3 becomes +6 and ×2 becomes ×3."""
    unchanged = WHOLE if effect.multiplies and not effect.per else 0
    return effect._replace(amount=2 * effect.amount - unchanged)


def _pot(amount: int, when: int = 0, per: Stat | None = None) -> Effect:
    return Effect(do.add_pot, amount, when, per)


def _heat(amount: int, when: int = 0) -> Effect:
    return Effect(do.add_heat, amount, when)


def _start_heat(amount: int, per: Stat | None = None, every: int = 1) -> Effect:
    return Effect(do.extra_heat, amount, per=per, every=every)


def _times(amount: int, when: int = 0) -> Effect:
    return Effect(do.multiply_payout, amount, when)


def _growing(amount: int, per: Stat, base: int = WHOLE) -> Effect:
    return Effect(do.multiply_payout, amount, per=per, base=base)


def _share(percent: int, when: int) -> Effect:
    return Effect(do.add_share, percent, when)


def _on_ride(kind: EffectKind, amount: int) -> Effect:
    return Effect(kind, amount, at=Moment.RIDE)


# fmt: off
_POT = (
    _charm("cherries", "Cherries", "common", "A double adds {} to the pot.", _pot(130, on.DOUBLE)),
    _charm("snake", "Snake", "common", "A throw with a 1 in it adds {} to the pot.", _pot(90, on.HAS_ONE)),
    _charm("magnet", "Magnet", "common", "A nudged throw adds {} to the pot.", _pot(100, on.NUDGED)),
    _charm("bullseye", "Bullseye", "common", "Missing the point by one or two adds {} to the pot.",
           _pot(150, on.NEAR)),
    _charm("beer", "Beer Mug", "common", "A 6 or an 8 adds {} to the pot.", _pot(80, on.SIX_OR_EIGHT)),
    _charm("domino", "Domino", "common", "Dice that are one pip apart add {} to the pot.",
           _pot(100, on.ADJACENT)),
    _charm("piggy-bank", "Piggy Bank", "common", "Making the point adds {} to the pot and earns $1.",
           _pot(80, on.MADE), Effect(do.add_cash, 1, on.MADE)),
    _charm("key", "Brass Key", "common", "Setting the point adds {} to the pot.", _pot(110, on.SETS_POINT)),
    _charm("owl", "Owl", "common", "An odd total adds {} to the pot.", _pot(60, on.ODD)),
    _charm("candle", "Candle", "common", "Each throw adds {} to the pot for every throw in it.",
           _pot(12, per=Stat.POT_AGE)),
    _charm("feather", "Feather", "common",
           "A throw that you keep adds {} to the pot for each nudge you hold.",
           _pot(16, on.KEPT, Stat.NUDGES_LEFT)),
    _charm("acorn", "Acorn", "uncommon", "Each throw adds {} to the pot for every point made this run.",
           _pot(3, per=Stat.POINTS)),
    _charm("black-cat", "Black Cat", "uncommon",
           "Each throw adds {} to the pot for every seven-out dodged this run.", _pot(5, per=Stat.DODGES)),
    _charm("honeycomb", "Honeycomb", "uncommon", "Each throw adds {} to the pot for every chip you own.",
           _pot(30, per=Stat.CHIPS)),
    _charm("top-hat", "Top Hat", "uncommon",
           "Each throw adds 20 to the pot, and {} more for every $1 you hold.",
           Effect(do.add_pot, 5, per=Stat.CASH, base=20)),
    _charm("kettle", "Kettle", "uncommon", "Each throw adds {} to the pot for every Heat you have by then.",
           _pot(3, per=Stat.HEAT)),
    _charm("snowball", "Snow Globe", "rare", "A throw that misses the point makes the pot {}.",
           Effect(do.multiply_pot, 125, on.MISSED)),
    _charm("staircase", "Staircase", "uncommon", "A total one away from the last makes the pot {}.",
           Effect(do.multiply_pot, 200, on.STEP)),
    _charm("boomerang", "Boomerang", "rare", "After the whole pot is scored, {}% of it comes back.",
           Effect(do.refill_pot, 50)),
    _charm("harmonica", "Harmonica", "common",
           "A 7 or an 11 that scores with no point on adds {} to the pot, and the pot stays.",
           _pot(130, on.NATURAL), Effect(do.refill_pot, WHOLE, on.NATURAL)),
)

_HEAT = (
    _charm("chili", "Chili", "common", "Making the point adds {} more Heat.", _heat(3, on.MADE)),
    _charm("rocket", "Rocket", "common", "A throw with a 6 in it adds {} Heat.", _heat(2, on.HAS_SIX)),
    _charm("lantern", "Lantern", "common", "A total of 5 or less adds {} Heat.", _heat(2, on.LOW)),
    _charm("bellows", "Bellows", "common", "Nudging a die up adds {} Heat.", _heat(3, on.UP)),
    _charm("parrot", "Parrot", "common", "The same total twice running adds {} Heat.", _heat(4, on.REPEAT)),
    _charm("horseshoe", "Horseshoe", "common", "A 7 or an 11 that scores with no point on adds {} Heat.",
           _heat(6, on.NATURAL)),
    _charm("match", "Match", "common", "Heat starts {} higher, and a seven-out cools it no further.",
           _start_heat(3)),
    _charm("pendulum", "Pendulum", "common", "A total on the other side of 7 from the last adds {} Heat.",
           _heat(2, on.SWING)),
    _charm("ladder", "Ladder", "uncommon", "A total higher than the last adds {} Heat.", _heat(2, on.RISING)),
    _charm("anvil", "Anvil", "uncommon", "A double adds {} Heat.", _heat(3, on.DOUBLE)),
    _charm("lightning", "Lightning", "uncommon", "Dodging a seven-out adds {} Heat.", _heat(8, on.DODGED)),
    _charm("raven", "Raven", "uncommon", "Heat starts {} higher for each seven-out at earlier tables.",
           _start_heat(2, Stat.SEVEN_OUTS)),
    _charm("cigar", "Cigar", "uncommon", "Heat starts {} higher for every 3 doubles at earlier tables.",
           _start_heat(1, Stat.DOUBLES, 3)),
    _charm("trophy", "Trophy", "uncommon", "Heat starts {} higher for each boss beaten.",
           _start_heat(2, Stat.BOSSES)),
    _charm("elephant", "Elephant", "uncommon",
           "Heat starts {} higher for every 2 Heat that you ended the last table with.",
           _start_heat(1, Stat.LAST_HEAT, 2)),
    _charm("locomotive", "Locomotive", "rare", "Each throw adds {} Heat.", _heat(1)),
    _charm("dynamite", "Dynamite", "uncommon", "A 2, a 3 or a 12 makes your Heat {}.",
           Effect(do.multiply_heat, 175, on.CRAPS)),
)

_PAYOUTS = (
    _charm("clover", "Clover", "common", "A payout on an odd total is {}.", _times(225, on.ODD)),
    _charm("glove", "White Glove", "common", "A payout on a nudged throw is {}.", _times(200, on.NUDGED)),
    _charm("watch", "Pocket Watch", "common", "A payout that leaves you two throws or fewer is {}.",
           _times(200, on.LATE)),
    _charm("flask", "Hip Flask", "common", "A payout is {} when you are down to one nudge or none.",
           _times(200, on.FEW_NUDGES)),
    _charm("ticket", "Pawn Ticket", "common", "Payouts gain {} for each charm sold this run.",
           _growing(20, Stat.SOLD)),
    _charm("hammer", "Hammer", "uncommon", "A point made with a double pays {}.",
           _times(400, on.MADE | on.DOUBLE)),
    _charm("halo", "Halo", "uncommon", "A point made without a nudge pays {}.",
           _times(350, on.MADE | on.KEPT)),
    _charm("comet", "Comet", "uncommon", "A point made on the throw after it is set pays {}.",
           _times(500, on.MADE | on.FIRST_TRY)),
    _charm("compass", "Compass", "uncommon", "A payout on a 4 or a 10 is {}.", _times(400, on.FOUR_OR_TEN)),
    _charm("turtle", "Turtle", "uncommon", "A payout is {} if five throws or more are in the pot.",
           _times(300, on.LONG_POT)),
    _charm("hourglass", "Hourglass", "uncommon", "A payout gains {} for each throw that is in the pot.",
           _growing(20, Stat.POT_AGE)),
    _charm("rabbit", "White Rabbit", "uncommon", "A payout gains {} for each throw you have left.",
           _growing(20, Stat.THROWS_LEFT)),
    _charm("bell", "Desk Bell", "uncommon", "A payout gains {} for each earlier one at the table.",
           _growing(30, Stat.TABLE_PAYOUTS)),
    _charm("heart", "Heart", "uncommon", "Payouts gain 50%, and {} more for each life you have lost.",
           _growing(50, Stat.LIVES_LOST, 150)),
    _charm("paintbrush", "Paintbrush", "uncommon", "Payouts gain {} for each painted side of your dice.",
           _growing(20, Stat.PAINTED)),
    _charm("torch", "Fire Bet", "uncommon", "Payouts gain {} for each different point made at the table.",
           _growing(45, Stat.DIFFERENT_POINTS)),
    _charm("abacus", "True Odds", "uncommon", "A point made on 4 or 10 pays {}, and on 5 or 9 {}.",
           _times(400, on.MADE | on.FOUR_OR_TEN), _times(250, on.MADE | on.FIVE_OR_NINE)),
    _charm("crown", "Crown", "rare", "Payouts gain {} for each point made with a double this run.",
           _growing(25, Stat.HARD_POINTS)),
    _charm("metronome", "Metronome", "common", "A payout on every third throw of a table is {}.",
           _times(250, on.THIRD)),
    _charm("wheat", "Field Bet", "uncommon",
           "Missing the point with a total under 5 or over 8 scores {}% of the pot. The pot stays.",
           _share(100, on.MISSED | on.FIELD)),
    _charm("boxcar", "Boxcar", "common",
           "Missing the point with a 6 on a die scores {}% of the pot. The pot stays.",
           _share(120, on.MISSED | on.HAS_SIX)),
)

_WAGER = (
    _charm("tightrope", "Tightrope", "common", "Once you have let it ride, payouts at that table are {}.",
           _times(250, on.RIDING)),
    _charm("champagne", "Champagne", "uncommon", "Payouts gain {} for each purse won on a ride this run.",
           _growing(20, Stat.RIDES_WON)),
    _charm("whistle", "Whistle", "common", "Letting it ride gives {} more throws than usual.",
           _on_ride(do.extra_throws, 3)),
    _charm("fox", "Fox", "common", "Letting it ride adds {} Heat and gives back a spent nudge.",
           _on_ride(do.add_heat, 6), _on_ride(do.return_nudge, 1)),
    _charm("phoenix", "Phoenix", "uncommon", "A ride that falls short pays ${} more.",
           Effect(do.add_purse, 5, at=Moment.BUST)),
    _charm("cash-register", "Cash Register", "common", "Every purse holds ${} more.",
           Effect(do.add_purse, 3)),
    _charm("ledger", "Ledger", "common", "A purse gains ${} for every $4 you hold, counting up to $20.",
           Effect(do.add_purse, 1, per=Stat.SAVINGS)),
)

_DRAWBACKS = (
    _charm("devil", "Devil", "uncommon", "Payouts are {}, but you cannot nudge a seven-out away.",
           _times(300), TableRule.NO_DODGE),
    _charm("ball-and-chain", "Ball and Chain", "common", "Payouts are {}, but you have one nudge fewer.",
           _times(200), Effect(do.extra_nudges, -1)),
    _charm("poison", "Poison", "uncommon", "Payouts are {}, but you have 3 throws fewer.",
           _times(275), Effect(do.extra_throws, -3)),
    _charm("loan-shark", "Loan Shark", "uncommon", "Payouts are {}, but every purse holds $4 less.",
           _times(250), Effect(do.add_purse, -4)),
    _charm("telescope", "Telescope", "uncommon",
           "A made point pays {}, but a low total sets it on 4, and a high one on 10.",
           _times(250, on.MADE), TableRule.POINT_IS_4_OR_10),
)

_RULES = (
    _charm("black-sheep", "Don't Pass", "rare",
           "With a point on, 7 makes it and pays {}, and the point's own number is the seven-out.",
           _times(200, on.MADE), TableRule.DONT_PASS),
    _charm("twin-moons", "Come Bet", "uncommon",
           "A 4, 5, 6, 8, 9 or 10 that misses becomes a second point. Making either adds {} more Heat.",
           _heat(2, on.MADE), TableRule.SECOND_POINT),
    _charm("lighthouse", "Lighthouse", "uncommon", "Making the point leaves it on, and pays {}.",
           _times(200, on.MADE), TableRule.POINT_STAYS_ON),
    _charm("joker", "Crapless", "uncommon",
           "2, 3, 11 and 12 can be points too. Making a point on one pays {}.",
           _times(800, on.MADE | on.HORN), TableRule.CRAPLESS),
    _charm("horn", "Horn Bet", "uncommon", "2, 3, 11 and 12 make any point, and then pay {}.",
           _times(250, on.MADE | on.HORN), TableRule.HORN_MAKES_POINT),
    _charm("lasso", "Lasso", "uncommon",
           "The total one above your point also makes it. A made point pays {}.",
           _times(200, on.MADE), TableRule.NEXT_MAKES_POINT),
    _charm("crystal-ball", "Crystal Ball", "uncommon",
           "4 and 10 make each other's point, as do 5 and 9, and 6 and 8. A made point pays {}.",
           _times(200, on.MADE), TableRule.OPPOSITE_MAKES_POINT),
    _charm("wishbone", "Wishbone", "rare", "Any double makes the point, and then pays {}.",
           _times(225, on.MADE | on.DOUBLE), TableRule.DOUBLES_MAKE_POINT),
    _charm("tombstone", "Tombstone", "uncommon", "A seven-out scores the pot {}, and your Heat stays.",
           _times(350, on.SEVEN_OUT), TableRule.SEVEN_OUT_PAYS, TableRule.KEEPS_HEAT),
    _charm("skull-ring", "Skull Ring", "uncommon", "A seven-out adds {} Heat instead of cooling it.",
           _heat(10, on.SEVEN_OUT), TableRule.KEEPS_HEAT),
    _charm("safe", "Safe", "uncommon", "A seven-out adds {} to the pot instead of taking it.",
           _pot(350, on.SEVEN_OUT), TableRule.KEEPS_POT),
    _charm("thermos", "Thermos", "uncommon", "Heat starts {} higher, and a seven-out does not cool it.",
           _start_heat(3), TableRule.KEEPS_HEAT),
    _charm("spider", "Spider", "uncommon",
           "A seven-out uses no throw. Payouts gain {} for each seven-out so far at the table.",
           _growing(100, Stat.TABLE_SEVEN_OUTS), Effect(do.extra_throws, 1, on.SEVEN_OUT, at=Moment.THROW)),
    _charm("scarecrow", "Scarecrow", "common",
           "A 6 and a 1 together are never a seven-out, and add {} to the pot.",
           _pot(300, on.HAS_ONE | on.HAS_SIX), TableRule.SIX_ONE_IS_SAFE),
    _charm("umbrella", "Umbrella", "uncommon", "Dodging a seven-out needs no nudge, and adds {} to the pot.",
           _pot(150, on.DODGED), TableRule.FREE_DODGE),
    _charm("third-die", "Third Die", "uncommon",
           "Each throw's left die becomes a spare, which a nudge can swap in. Nudges add {} Heat.",
           _heat(2, on.NUDGED), TableRule.THIRD_DIE),
    _charm("spur", "Spur", "common", "A nudge turns a die two pips instead of one, and adds {} Heat.",
           _heat(3, on.NUDGED), TableRule.NUDGES_BY_TWO),
    _charm("ferris-wheel", "Ferris Wheel", "uncommon",
           "You have {} more nudges, and all turn between 6 and 1.",
           Effect(do.extra_nudges, 2), TableRule.NUDGES_WRAP),
    _charm("ace", "Sleeve Ace", "uncommon",
           "One more nudge a table. Payouts gain {} for each nudge you hold.",
           _growing(25, Stat.NUDGES_LEFT), Effect(do.extra_nudges, 1)),
    _charm("oil-can", "Oil Can", "rare", "A nudge adds {} Heat, and making the point gives a spent one back.",
           _heat(1, on.NUDGED), Effect(do.return_nudge, 1, on.MADE)),
    _charm("coffee", "Black Coffee", "uncommon", "You have {} more throws at every table.",
           Effect(do.extra_throws, 4)),
    _charm("bridge", "Bridge", "uncommon",
           "Chips also cover their opposites, such as 4 and 10. A share of the pot pays {}.",
           _times(250, on.PARTIAL), TableRule.CHIPS_COVER_OPPOSITE),
    _charm("mask", "Mask", "uncommon",
           "Payouts are {}. No door's or boss's rule holds, except the House's.",
           _times(150), TableRule.IGNORES_OBSTACLE),
    _charm("mirror", "Mirror", "rare", "Copies the charm on its left, at level 1.", TableRule.COPIES_LEFT),
    _charm("shadow", "Shadow", "rare", "Copies the charm on its right, at level 1.", TableRule.COPIES_RIGHT),
)
# fmt: on

CHARMS = {charm.id: charm for charm in (*_POT, *_HEAT, *_PAYOUTS, *_WAGER, *_DRAWBACKS, *_RULES)}
