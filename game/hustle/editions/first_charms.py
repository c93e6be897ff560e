"""The charms of edition 1."""

from game.hustle.engine import marks as on
from game.hustle.engine.parts import WHOLE, Charm, Does, Effect, Rarity, Stat
from game.hustle.figures import times

_MULTIPLYING = (Does.TIMES, Does.POT_TIMES, Does.HEAT_TIMES)


def _charm(id: str, name: str, rarity: Rarity, price: int, sentence: str, *effects: Effect) -> Charm:
    """Each {} of the sentence takes an effect's amount."""
    amounts = [times(e.amount) if e.does in _MULTIPLYING else e.amount for e in effects]
    return Charm(id, name, sentence.format(*amounts), effects, rarity, price)


def _pot(amount: int, when: int = 0, per: Stat | None = None) -> Effect:
    return Effect(Does.POT, amount, when, per)


def _heat(amount: int, when: int = 0) -> Effect:
    return Effect(Does.HEAT, amount, when)


def _times(amount: int, when: int = 0) -> Effect:
    return Effect(Does.TIMES, amount, when)


def _growing(amount: int, per: Stat) -> Effect:
    return Effect(Does.TIMES, amount, per=per, base=WHOLE)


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
           Effect(Does.CASH, 1, on.MADE), _pot(180, on.MADE)),
    _charm("sunflower", "Sunflower", "common", 5, "A total of 9 or more adds its worth {} more times.",
           _pot(5, on.HIGH, Stat.WORTH)),
    _charm("key", "Brass Key", "common", 5, "A total that sets the point adds its worth {} more times.",
           _pot(6, on.SETS, Stat.WORTH)),
    _charm("owl", "Owl", "uncommon", 5, "An odd total adds its worth {} more times.",
           _pot(5, on.ODD, Stat.WORTH)),
    _charm("candle", "Candle", "common", 5, "A throw adds {} for each throw that is in the pot.",
           _pot(18, per=Stat.AGE)),
    _charm("feather", "Feather", "common", 4, "A throw that you keep adds {} for each nudge you hold.",
           _pot(15, on.KEPT, Stat.NUDGES_LEFT)),
    _charm("acorn", "Acorn", "common", 5, "Every throw adds {} for each point made this run.",
           _pot(3, per=Stat.POINTS)),
    _charm("black-cat", "Black Cat", "uncommon", 6, "Every throw adds {} for each seven dodged this run.",
           _pot(5, per=Stat.DODGES)),
    _charm("honeycomb", "Honeycomb", "uncommon", 5, "Every throw adds {} for each chip you own.",
           _pot(12, per=Stat.CHIPS)),
    _charm("top-hat", "Top Hat", "uncommon", 5, "Every throw adds 20, and {} for each $1 you hold.",
           Effect(Does.POT, 3, per=Stat.CASH, base=20)),
    _charm("kettle", "Kettle", "uncommon", 6, "Every throw adds {} to the pot for each Heat.",
           _pot(3, per=Stat.HEAT)),
    _charm("snowball", "Snow Globe", "rare", 7, "A throw that misses the point makes the pot {}.",
           Effect(Does.POT_TIMES, 150, on.MISSED)),
    _charm("boomerang", "Boomerang", "rare", 7, "After a pay, {}% of the pot comes back.",
           Effect(Does.CARRY, 70)),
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
           Effect(Does.START_HEAT, 5)),
    _charm("ladder", "Ladder", "uncommon", 6, "A total higher than the last adds {} Heat.",
           _heat(2, on.RISING)),
    _charm("anvil", "Anvil", "uncommon", 6, "A double adds {} Heat.", _heat(4, on.DOUBLE)),
    _charm("lightning", "Lightning", "uncommon", 5, "Dodging a seven adds {} Heat.", _heat(10, on.DODGED)),
    _charm("thermos", "Thermos", "uncommon", 5, "Heat starts {} higher, and a seven-out does not cool it.",
           Effect(Does.START_HEAT, 5), Effect(Does.KEEPS_HEAT)),
    _charm("raven", "Raven", "uncommon", 6, "Heat starts {} higher for each seven-out this run.",
           Effect(Does.START_HEAT, 2, per=Stat.SEVEN_OUTS)),
    _charm("cigar", "Cigar", "uncommon", 7, "Heat starts 1 higher for every 2 doubles thrown this run.",
           Effect(Does.START_HEAT, 1, per=Stat.DOUBLES, every=2)),
    _charm("trophy", "Trophy", "uncommon", 6, "Heat starts {} higher for each boss beaten.",
           Effect(Does.START_HEAT, 2, per=Stat.BOSSES)),
    _charm("locomotive", "Locomotive", "rare", 7, "Every throw adds {} Heat.", _heat(1)),
    _charm("dynamite", "Dynamite", "rare", 7, "A 2, a 3 or a 12 doubles your Heat.",
           Effect(Does.HEAT_TIMES, 200, on.CRAPS)),
)

_TIMES = (
    _charm("clover", "Clover", "common", 5, "An odd total pays {}.", _times(300, on.ODD)),
    _charm("scales", "Scales", "common", 5, "An even total pays {}.", _times(200, on.EVEN)),
    _charm("glove", "White Glove", "common", 5, "A nudged throw pays {}.", _times(250, on.NUDGED)),
    _charm("watch", "Pocket Watch", "common", 5, "The last three throws of a table pay {}.",
           _times(250, on.LATE)),
    _charm("flask", "Hip Flask", "common", 5, "With one nudge left or none, every pay is {}.",
           _times(250, on.DRY)),
    _charm("ticket", "Pawn Ticket", "common", 5, "Pays gain {} for each charm sold this run.",
           _growing(10, Stat.SOLD)),
    _charm("hammer", "Hammer", "uncommon", 6, "A point made with a double pays {}.",
           _times(500, on.MADE | on.DOUBLE)),
    _charm("halo", "Halo", "uncommon", 6, "A point made without a nudge pays {}.",
           _times(400, on.MADE | on.KEPT)),
    _charm("comet", "Comet", "uncommon", 6, "A point made at the first try pays {}.",
           _times(500, on.MADE | on.FIRST_TRY)),
    _charm("compass", "Compass", "uncommon", 6, "A 4 or a 10 pays {}.", _times(400, on.FOUR_OR_TEN)),
    _charm("hourglass", "Hourglass", "uncommon", 6, "A pay gains {} for each throw that is in the pot.",
           _growing(20, Stat.AGE)),
    _charm("rabbit", "White Rabbit", "uncommon", 6, "A pay gains {} for each throw you have left.",
           _growing(20, Stat.THROWS_LEFT)),
    _charm("bell", "Desk Bell", "uncommon", 6, "A pay gains {} for each pay before it at the table.",
           _growing(40, Stat.TABLE_PAYS)),
    _charm("heart", "Heart", "uncommon", 6, "Pays are ×1.5, and gain {} for each life you have lost.",
           Effect(Does.TIMES, 50, per=Stat.LIVES_LOST, base=150)),
    _charm("paintbrush", "Paintbrush", "uncommon", 6, "Pays gain {} for each painted side of your dice.",
           _growing(15, Stat.PAINTED)),
    _charm("diamond", "Diamond", "rare", 7, "Every pay is {}.", _times(200)),
    _charm("crown", "Crown", "rare", 7, "Pays gain {} for each point made with a double this run.",
           _growing(25, Stat.HARD_POINTS)),
)

_RULES = (
    _charm("umbrella", "Umbrella", "uncommon", 5, "Dodging a seven needs no nudge, and adds {} to the pot.",
           _pot(300, on.DODGED), Effect(Does.FREE_DODGE)),
    _charm("tombstone", "Tombstone", "uncommon", 6, "A seven-out pays the pot {}, and your Heat stays.",
           _times(500, on.SEVEN_OUT), Effect(Does.SEVEN_PAYS), Effect(Does.KEEPS_HEAT)),
    _charm("ace", "Sleeve Ace", "uncommon", 5, "Gives {1} more nudges; pays gain {0} for each you hold.",
           _growing(15, Stat.NUDGES_LEFT), Effect(Does.NUDGES, 2)),
    _charm("coffee", "Black Coffee", "uncommon", 5, "You have {} more throws at every table.",
           Effect(Does.THROWS, 4)),
    _charm("oil-can", "Oil Can", "rare", 6, "A nudge adds {} Heat, and making the point wins one back.",
           _heat(3, on.NUDGED), Effect(Does.NUDGE, 1, on.MADE)),
    _charm("wishbone", "Wishbone", "rare", 7, "Any double makes the point, and pays {}.",
           _times(250, on.MADE | on.DOUBLE), Effect(Does.DOUBLES_MAKE)),
    _charm("mirror", "Mirror", "rare", 7, "Copies the charm on its left.", Effect(Does.COPIES)),
)
# fmt: on

CHARMS = {charm.id: charm for charm in (*_POT, *_HEAT, *_TIMES, *_RULES)}
