"""The charms of edition 1, and the feats that unlock half of them."""

from game.modes.hustle.editions.wording import feat, written_amount
from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.effects import WHOLE, Effect, Stat, TableRule
from game.modes.hustle.engine.wares import Charm, Rarity


def _charm(id: str, name: str, rarity: Rarity, price: int, sentence: str, *effects: Effect) -> Charm:
    """Make a charm, writing its effects' amounts into the {} of its sentence."""
    return Charm(id, name, sentence.format(*map(written_amount, effects)), effects, rarity, price)


def _pot(amount: int, when: int = 0, per: Stat | None = None) -> Effect:
    return Effect(do.add_pot, amount, when, per)


def _heat(amount: int, when: int = 0) -> Effect:
    return Effect(do.add_heat, amount, when)


def _times(amount: int, when: int = 0) -> Effect:
    return Effect(do.multiply_payout, amount, when)


def _growing(amount: int, per: Stat) -> Effect:
    return Effect(do.multiply_payout, amount, per=per, base=WHOLE)


# fmt: off
_POT = (
    _charm("cherries", "Cherries", "common", 4, "A double adds {} to the pot.", _pot(150, on.DOUBLE)),
    _charm("snake", "Snake", "common", 4, "A throw with a 1 in it adds {} to the pot.",
           _pot(120, on.HAS_ONE)),
    _charm("anchor", "Anchor", "common", 4, "A total lower than the last adds {} to the pot.",
           _pot(100, on.FALLING)),
    _charm("magnet", "Magnet", "common", 4, "A nudged throw adds {} to the pot.", _pot(180, on.NUDGED)),
    _charm("bullseye", "Bullseye", "common", 4, "Missing the point by one or two adds {} to the pot.",
           _pot(250, on.NEAR)),
    _charm("beer", "Beer Mug", "common", 4, "A 6 or an 8 adds {} to the pot.", _pot(100, on.SIX_OR_EIGHT)),
    _charm("domino", "Domino", "common", 4, "Dice that are one pip apart add {} to the pot.",
           _pot(150, on.ADJACENT)),
    _charm("piggy-bank", "Piggy Bank", "common", 4, "Making the point earns ${} and adds {} to the pot.",
           Effect(do.add_cash, 1, on.MADE), _pot(180, on.MADE)),
    _charm("sunflower", "Sunflower", "common", 5, "A total of 9 or more adds its worth {} more times.",
           _pot(5, on.HIGH, Stat.WORTH)),
    _charm("key", "Brass Key", "common", 5, "A total that sets the point adds its worth {} more times.",
           _pot(6, on.SETS_POINT, Stat.WORTH)),
    _charm("owl", "Owl", "uncommon", 5, "An odd total adds its worth {} more times.",
           _pot(5, on.ODD, Stat.WORTH)),
    _charm("candle", "Candle", "common", 5, "A throw adds {} for each throw that is in the pot.",
           _pot(18, per=Stat.POT_AGE)),
    _charm("feather", "Feather", "common", 4, "A throw that you keep adds {} for each nudge you hold.",
           _pot(15, on.KEPT, Stat.NUDGES_LEFT)),
    _charm("acorn", "Acorn", "common", 5, "Every throw adds {} for each point made this run.",
           _pot(3, per=Stat.POINTS)),
    _charm("black-cat", "Black Cat", "uncommon", 6, "Every throw adds {} for each seven dodged this run.",
           _pot(5, per=Stat.DODGES)),
    _charm("honeycomb", "Honeycomb", "uncommon", 5, "Every throw adds {} for each chip you own.",
           _pot(12, per=Stat.CHIPS)),
    _charm("top-hat", "Top Hat", "uncommon", 5, "Every throw adds 20, and {} for each $1 you hold.",
           Effect(do.add_pot, 3, per=Stat.CASH, base=20)),
    _charm("kettle", "Kettle", "uncommon", 6, "Every throw adds {} to the pot for each Heat.",
           _pot(3, per=Stat.HEAT)),
    _charm("snowball", "Snow Globe", "rare", 7, "A throw that misses the point makes the pot {}.",
           Effect(do.multiply_pot, 150, on.MISSED)),
    _charm("boomerang", "Boomerang", "rare", 7, "After a payout, {}% of the pot comes back.",
           Effect(do.refill_pot, 70)),
)

_HEAT = (
    _charm("chili", "Chili", "common", 5, "Making the point adds {} more Heat.", _heat(4, on.MADE)),
    _charm("rocket", "Rocket", "common", 5, "A throw with a 6 in it adds {} Heat.", _heat(2, on.HAS_SIX)),
    _charm("lantern", "Lantern", "common", 5, "A total of 5 or less adds {} Heat.", _heat(2, on.LOW)),
    _charm("bellows", "Bellows", "common", 5, "Nudging a die up adds {} Heat.", _heat(6, on.UP)),
    _charm("parrot", "Parrot", "common", 4, "The same total twice running adds {} Heat.",
           _heat(4, on.REPEAT)),
    _charm("horseshoe", "Horseshoe", "common", 4, "A 7 or an 11 with no point on adds {} Heat.",
           _heat(10, on.NATURAL)),
    _charm("match", "Match", "common", 4, "Heat starts {} higher, and a seven-out cools it no further.",
           Effect(do.extra_heat, 5)),
    _charm("ladder", "Ladder", "uncommon", 6, "A total higher than the last adds {} Heat.",
           _heat(2, on.RISING)),
    _charm("anvil", "Anvil", "uncommon", 6, "A double adds {} Heat.", _heat(4, on.DOUBLE)),
    _charm("lightning", "Lightning", "uncommon", 5, "Dodging a seven adds {} Heat.", _heat(10, on.DODGED)),
    _charm("thermos", "Thermos", "uncommon", 5, "Heat starts {} higher, and a seven-out does not cool it.",
           Effect(do.extra_heat, 5), Effect(TableRule.KEEPS_HEAT)),
    _charm("raven", "Raven", "uncommon", 6, "Heat starts {} higher for each seven-out this run.",
           Effect(do.extra_heat, 2, per=Stat.SEVEN_OUTS)),
    _charm("cigar", "Cigar", "uncommon", 7, "Heat starts 1 higher for every 2 doubles thrown this run.",
           Effect(do.extra_heat, 1, per=Stat.DOUBLES, every=2)),
    _charm("trophy", "Trophy", "uncommon", 6, "Heat starts {} higher for each boss beaten.",
           Effect(do.extra_heat, 2, per=Stat.BOSSES)),
    _charm("locomotive", "Locomotive", "rare", 7, "Every throw adds {} Heat.", _heat(1)),
    _charm("dynamite", "Dynamite", "rare", 7, "A 2, a 3 or a 12 doubles your Heat.",
           Effect(do.multiply_heat, 200, on.CRAPS)),
)

_TIMES = (
    _charm("clover", "Clover", "common", 5, "A payout on an odd total is {}.", _times(300, on.ODD)),
    _charm("scales", "Scales", "common", 5, "A payout on an even total is {}.", _times(200, on.EVEN)),
    _charm("glove", "White Glove", "common", 5, "A payout on a nudged throw is {}.", _times(250, on.NUDGED)),
    _charm("watch", "Pocket Watch", "common", 5, "A payout in a table's last three throws is {}.",
           _times(250, on.LATE)),
    _charm("flask", "Hip Flask", "common", 5, "With one nudge left or none, every payout is {}.",
           _times(250, on.FEW_NUDGES)),
    _charm("ticket", "Pawn Ticket", "common", 5, "Payouts gain {} for each charm sold this run.",
           _growing(10, Stat.SOLD)),
    _charm("hammer", "Hammer", "uncommon", 6, "A point made with a double pays {}.",
           _times(500, on.MADE | on.DOUBLE)),
    _charm("halo", "Halo", "uncommon", 6, "A point made without a nudge pays {}.",
           _times(400, on.MADE | on.KEPT)),
    _charm("comet", "Comet", "uncommon", 6, "A point made at the first try pays {}.",
           _times(500, on.MADE | on.FIRST_TRY)),
    _charm("compass", "Compass", "uncommon", 6, "A payout on a 4 or a 10 is {}.",
           _times(400, on.FOUR_OR_TEN)),
    _charm("hourglass", "Hourglass", "uncommon", 6, "A payout gains {} for each throw that is in the pot.",
           _growing(20, Stat.POT_AGE)),
    _charm("rabbit", "White Rabbit", "uncommon", 6, "A payout gains {} for each throw you have left.",
           _growing(20, Stat.THROWS_LEFT)),
    _charm("bell", "Desk Bell", "uncommon", 6, "A payout gains {} for each earlier one at the table.",
           _growing(40, Stat.TABLE_PAYOUTS)),
    _charm("heart", "Heart", "uncommon", 6, "Payouts gain 50%, and {} more for each life you have lost.",
           Effect(do.multiply_payout, 50, per=Stat.LIVES_LOST, base=150)),
    _charm("paintbrush", "Paintbrush", "uncommon", 6, "Payouts gain {} for each painted side of your dice.",
           _growing(15, Stat.PAINTED)),
    _charm("diamond", "Diamond", "rare", 7, "Every payout is {}.", _times(200)),
    _charm("crown", "Crown", "rare", 7, "Payouts gain {} for each point made with a double this run.",
           _growing(25, Stat.HARD_POINTS)),
)

_RULES = (
    _charm("umbrella", "Umbrella", "uncommon", 5, "Dodging a seven needs no nudge, and adds {} to the pot.",
           _pot(300, on.DODGED), Effect(TableRule.FREE_DODGE)),
    _charm("tombstone", "Tombstone", "uncommon", 6,
           "A seven-out scores the pot {} and keeps your Heat, but adds to neither.",
           _times(500, on.SEVEN_OUT), Effect(TableRule.SEVEN_OUT_PAYS), Effect(TableRule.KEEPS_HEAT)),
    _charm("ace", "Sleeve Ace", "uncommon", 5, "Gives {1} more nudges; payouts gain {0} for each you hold.",
           _growing(15, Stat.NUDGES_LEFT), Effect(do.extra_nudges, 2)),
    _charm("coffee", "Black Coffee", "uncommon", 5, "You have {} more throws at every table.",
           Effect(do.extra_throws, 4)),
    _charm("oil-can", "Oil Can", "rare", 6, "A nudge adds {} Heat, and making the point wins one back.",
           _heat(3, on.NUDGED), Effect(do.return_nudge, 1, on.MADE)),
    _charm("wishbone", "Wishbone", "rare", 7, "Any double makes the point, and pays {}.",
           _times(250, on.MADE | on.DOUBLE), Effect(TableRule.DOUBLES_MAKE_POINT)),
    _charm("mirror", "Mirror", "rare", 7, "Copies the charm on its left.", Effect(TableRule.COPIES_LEFT)),
)
# fmt: on

CHARMS = {charm.id: charm for charm in (*_POT, *_HEAT, *_TIMES, *_RULES)}


FEATS = (
    feat("key", "Opening Doors", "Set {} points in a run.", Stat.POINTS_SET, 15),
    feat("domino", "Next Door", "Play {} throws whose dice are one pip apart.", Stat.ADJACENTS, 25),
    feat("owl", "Odd Hours", "Be paid on an odd total {} times in a run.", Stat.ODD_PAYS, 18),
    feat("feather", "Light Fingers", "Clear {} tables with all your nudges in hand.", Stat.CLEAN_CLEARS, 3),
    feat("honeycomb", "Busy Bee", "Own {} chips.", Stat.CHIPS, 8),
    feat("top-hat", "Swell", "Leave a table with ${}.", Stat.TOP_CASH, 25),
    feat("kettle", "On the Boil", "Reach {} Heat.", Stat.TOP_HEAT, 20),
    feat("snowball", "Avalanche", "Build a pot of {}.", Stat.TOP_POT, 1500),
    feat("lantern", "Lying Low", "Play {} totals of 5 or less in a run.", Stat.LOWS, 30),
    feat("bellows", "Things Are Looking Up", "Nudge a die up {} times in a run.", Stat.NUDGES_UP, 15),
    feat("parrot", "Say That Again", "Repeat the last total {} times in a run.", Stat.REPEATS, 18),
    feat("anvil", "The Hard Way", "Make {} points with a double in a run.", Stat.HARD_POINTS, 6),
    feat("lightning", "Artful Dodger", "Dodge {} sevens in a run.", Stat.DODGES, 12),
    feat("raven", "Nevermore", "Take {} seven-outs in a run.", Stat.SEVEN_OUTS, 6),
    feat("cigar", "Seeing Double", "Play {} doubles in a run.", Stat.DOUBLES, 22),
    feat("trophy", "Giant Killer", "Beat {} bosses in a run.", Stat.BOSSES, 5),
    feat("dynamite", "Playing with Fire", "Reach {} Heat.", Stat.TOP_HEAT, 45),
    feat("flask", "Running on Empty", "Clear {} tables with no nudge left.", Stat.DRY_CLEARS, 3),
    feat("ticket", "Regular Customer", "Sell {} charms in a run.", Stat.SOLD, 7),
    feat("comet", "Straight Back", "Make {} points at the first try in a run.", Stat.FIRST_TRIES, 10),
    feat("compass", "The Long Way Round", "Make the point 4 or 10 {} times.", Stat.OUTSIDE_POINTS, 7),
    feat("rabbit", "No Time to Lose", "Clear a table with {} throws to spare.", Stat.TOP_SPARE_THROWS, 10),
    feat("bell", "Ring It Up", "Be paid {} times at one table.", Stat.TOP_PAYS, 6),
    feat("heart", "Back from the Brink", "Beat a boss on your last life.", Stat.COMEBACKS, 1),
    feat("paintbrush", "Old Master", "Have {} painted sides on your dice.", Stat.PAINTED, 8),
    feat("crown", "Crowned", "Clear all {} tables.", Stat.CLEARED, 12),
    feat("coffee", "Last Gasp", "Clear {} tables on their last throw.", Stat.LAST_GASPS, 3),
    feat("oil-can", "Well Oiled", "Nudge {} times in a run.", Stat.NUDGES, 30),
    feat("wishbone", "Overkill", "Score {} times the target with one throw.", Stat.TOP_OVERKILL, 8),
    feat("mirror", "Six Figures", "Score {} with one throw.", Stat.TOP_PAY, 100_000),
    feat("sailor", "Sea Legs", "Clear {} tables in a run.", Stat.CLEARED, 6),
    feat("heiress", "Window Shopping", "Reroll the shop {} times in a run.", Stat.REROLLS, 5),
    feat("professor", "A Theory of Dice", "Have {} painted sides on your dice.", Stat.PAINTED, 6),
    feat("granny", "All in Good Time", "Keep one pot going for {} throws.", Stat.TOP_AGE, 10),
)
