"""What edition 2 gives a player to come back for: its challenges, and the feats that unlock things."""

from game.modes.hustle.editions.wording import feat
from game.modes.hustle.engine import conditions as on
from game.modes.hustle.engine import effects as do
from game.modes.hustle.engine.effects import Effect, Moment, Stat, TableRule
from game.modes.hustle.engine.pieces import Challenge, Die, Feat, die_of


def _dice(*pips: int) -> tuple[Die, Die]:
    return die_of(*pips), die_of(*pips)


def _win(opens: str, name: str, sentence: str, only: str = "") -> Feat:
    return Feat(opens, name, sentence, Stat.WON_STAKE, 1, only)


# fmt: off
_CHALLENGES = (
    (Challenge("wrong-way", "Wrong Way", "Start with Don't Pass: you want sevens. Targets are ×2.5.", (),
               ("black-sheep",), targets=250), "skull-ring"),
    (Challenge("clean-hands", "Clean Hands", "Start with no nudges, but with a Halo, 3 more throws and $6.",
               (Effect(do.extra_nudges, -3), Effect(do.extra_throws, 3)), ("halo",), cash=6), "feather"),
    (Challenge("across-the-board", "Across the Board",
               "A chip on every number, but a made point pays half. Targets are ×2.",
               (Effect(do.multiply_payout, 50, on.MADE),), chips=(4, 5, 6, 8, 9, 10), targets=200), "bridge"),
    (Challenge("graveyard-shift", "Graveyard Shift",
               "Start with Tombstone. A made point pays a quarter, and targets are ×3.",
               (Effect(do.multiply_payout, 25, on.MADE),), ("tombstone",), targets=300), "raven"),
    (Challenge("short-fuse", "Short Fuse", "Start with a Match. A table has 6 throws, and a ride gives 6.",
               (Effect(do.extra_throws, -6), Effect(do.extra_throws, 4, at=Moment.RIDE)), ("match",)),
     "whistle"),
    (Challenge("low-road", "Low Road", "Both dice read 1-1-2-2-3-4. Start with a Snake. Targets are ×8.", (),
               ("snake",), _dice(1, 1, 2, 2, 3, 4), targets=800), "lantern"),
    (Challenge("traveling-light", "Traveling Light", "You have two slots fewer, but payouts are ×1.5.",
               (Effect(do.multiply_payout, 150),), slots=-2), "shadow"),
    (Challenge("in-hock", "In Hock", "Start with $20, but every purse holds $8 less.",
               (Effect(do.add_purse, -8),), cash=20), "ledger"),
    (Challenge("butterfingers", "Butterfingers", "You have 5 nudges, but each uses up a throw.",
               (Effect(do.extra_nudges, 2), Effect(TableRule.NUDGE_COSTS_THROW))), "oil-can"),
    (Challenge("long-shots", "Long Shots", "Both dice read 1-1-2-5-6-6. Start with Crapless. Targets are ×3.",
               (), ("joker",), _dice(1, 1, 2, 5, 6, 6), targets=300), "joker"),
    (Challenge("deal-with-the-devil", "Deal with the Devil", "Start with Devil and Poison. Targets are ×3.",
               (), ("devil", "poison"), targets=300), "poison"),
    (Challenge("one-life", "One Life", "Lose one table and the run is over. You start with $8.", (),
               cash=8, lives=-2), "phoenix"),
)

CHALLENGES = {challenge.id: challenge for challenge, _ in _CHALLENGES}

FEATS = (
    feat("key", "Opening Doors", "Pass the tables behind {} hard doors in a run.", Stat.HARD_DOORS, 5),
    feat("domino", "Next Door", "Play {} throws with dice one pip apart in a run.", Stat.ADJACENTS, 50),
    feat("owl", "Odd Hours", "Score on an odd total {} times in a run.", Stat.ODD_PAYS, 45),
    feat("honeycomb", "Busy Bee", "Own {} chips.", Stat.CHIPS, 5),
    feat("top-hat", "Swell", "Leave a table with ${}.", Stat.TOP_CASH, 35),
    feat("bellows", "Things Are Looking Up", "Nudge a die up {} times in a run.", Stat.NUDGES_UP, 28),
    feat("parrot", "Say That Again", "Repeat the last total {} times in a run.", Stat.REPEATS, 25),
    feat("anvil", "The Hard Way", "Make {} points with a double in a run.", Stat.HARD_POINTS, 10),
    feat("lightning", "Artful Dodger", "Dodge {} seven-outs in a run.", Stat.DODGES, 20),
    feat("cigar", "Seeing Double", "Play {} doubles in a run.", Stat.DOUBLES, 35),
    feat("flask", "Running on Empty", "Take {} purses with no nudge left in a run.", Stat.DRY_CLEARS, 8),
    feat("ticket", "Regular Customer", "Sell {} charms in a run.", Stat.SOLD, 8),
    feat("comet", "Straight Back", "Make {} points at the first try in a run.", Stat.FIRST_TRIES, 15),
    feat("compass", "The Long Way Round", "Make {} points on a 4 or a 10 in a run.", Stat.OUTSIDE_POINTS,
          12),
    feat("rabbit", "No Time to Lose", "Take a purse with {} throws to spare.", Stat.TOP_SPARE_THROWS, 13),
    feat("bell", "Ring It Up", "Score {} times at one table.", Stat.TOP_PAYS, 10),
    feat("heart", "Back from the Brink", "Beat {} bosses on your last life in a run.", Stat.COMEBACKS, 2),
    feat("paintbrush", "Old Master", "Have {} painted sides on your dice.", Stat.PAINTED, 8),
    feat("coffee", "Last Gasp", "Take {} purses with no throw left in a run.", Stat.LAST_GASPS, 5),
    feat("wishbone", "Overkill", "Score {} times the target with one throw.", Stat.TOP_OVERKILL, 50),
    feat("champagne", "Going for Broke", "Win {} purses on a ride in a run.", Stat.RIDES_WON, 10),
    feat("loan-shark", "Easy Come", "Fall short on {} rides in a run.", Stat.BUSTS, 3),
    feat("elephant", "White Heat", "Reach {} Heat.", Stat.TOP_HEAT, 300),
    feat("turtle", "All in Good Time", "Keep one pot going for {} throws.", Stat.TOP_AGE, 14),
    feat("metronome", "Little and Often", "Score a share of the pot {} times in a run.", Stat.PARTIAL_PAYS,
          25),
    feat("third-die", "Sleight of Hand", "Use {} tricks in a run.", Stat.TRICKS, 8),
    feat("crystal-ball", "On Fire", "Make {} different points at one table.", Stat.TOP_DIFFERENT_POINTS, 5),
    feat("mask", "Untouched", "Win a run without losing a life.", Stat.FLAWLESS_WINS, 1),
    _win("crown", "Crowned", "Win a run as Granny.", "granny"),
    feat("trophy", "Two Bits", "Win a run at stake {} or higher.", Stat.WON_STAKE, 2),
    feat("spider", "Sawbuck", "Win a run at stake {} or higher.", Stat.WON_STAKE, 3),
    feat("telescope", "C-Note", "Win a run at stake {} or higher.", Stat.WON_STAKE, 4),
    feat("spur", "The Whole Roll", "Win a run at stake {}.", Stat.WON_STAKE, 5),
    *(_win(opens, one.name, f"Win the challenge {one.name}.", one.id) for one, opens in _CHALLENGES),
    _win("sailor", "Sea Legs", "Win a run."),
    _win("heiress", "Shore Leave", "Win a run as the Sailor.", "sailor"),
    _win("professor", "Old Money", "Win a run as the Heiress.", "heiress"),
    _win("granny", "A Theory of Dice", "Win a run as the Professor.", "professor"),
)
# fmt: on
