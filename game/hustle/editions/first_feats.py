"""The feats of edition 1. Each is done within one run, won or lost. A code holds the charms in this order."""

from game.hustle.engine.parts import Feat, Stat


def _feat(opens: str, name: str, sentence: str, stat: Stat, goal: int) -> Feat:
    return Feat(opens, name, sentence.format(f"{goal:,}"), stat, goal)


FEATS = (
    _feat("key", "Opening Doors", "Set {} points in a run.", Stat.POINTS_SET, 15),
    _feat("domino", "Next Door", "Play {} throws whose dice are one pip apart.", Stat.ADJACENTS, 25),
    _feat("owl", "Odd Hours", "Be paid on an odd total {} times in a run.", Stat.ODD_PAYS, 18),
    _feat("feather", "Light Fingers", "Clear {} tables with all your nudges in hand.", Stat.CLEAN_CLEARS, 3),
    _feat("honeycomb", "Busy Bee", "Own {} chips.", Stat.CHIPS, 8),
    _feat("top-hat", "Swell", "Leave a table with ${}.", Stat.TOP_CASH, 25),
    _feat("kettle", "On the Boil", "Reach {} Heat.", Stat.TOP_HEAT, 20),
    _feat("snowball", "Avalanche", "Build a pot of {}.", Stat.TOP_POT, 1500),
    _feat("lantern", "Lying Low", "Play {} totals of 5 or less in a run.", Stat.LOWS, 30),
    _feat("bellows", "Things Are Looking Up", "Nudge a die up {} times in a run.", Stat.NUDGES_UP, 15),
    _feat("parrot", "Say That Again", "Repeat the last total {} times in a run.", Stat.REPEATS, 18),
    _feat("anvil", "The Hard Way", "Make {} points with a double in a run.", Stat.HARD_POINTS, 6),
    _feat("lightning", "Artful Dodger", "Dodge {} sevens in a run.", Stat.DODGES, 12),
    _feat("raven", "Nevermore", "Take {} seven-outs in a run.", Stat.SEVEN_OUTS, 6),
    _feat("cigar", "Seeing Double", "Play {} doubles in a run.", Stat.DOUBLES, 22),
    _feat("trophy", "Giant Killer", "Beat {} bosses in a run.", Stat.BOSSES, 5),
    _feat("dynamite", "Playing with Fire", "Reach {} Heat.", Stat.TOP_HEAT, 45),
    _feat("flask", "Running on Empty", "Clear {} tables with no nudge left.", Stat.DRY_CLEARS, 3),
    _feat("ticket", "Regular Customer", "Sell {} charms in a run.", Stat.SOLD, 7),
    _feat("comet", "Straight Back", "Make {} points at the first try in a run.", Stat.FIRST_TRIES, 10),
    _feat("compass", "The Long Way Round", "Make the point 4 or 10 {} times.", Stat.OUTSIDE_POINTS, 7),
    _feat("rabbit", "No Time to Lose", "Clear a table with {} throws to spare.", Stat.TOP_SPARE_THROWS, 10),
    _feat("bell", "Ring It Up", "Be paid {} times at one table.", Stat.TOP_PAYS, 6),
    _feat("heart", "Back from the Brink", "Beat a boss on your last life.", Stat.COMEBACKS, 1),
    _feat("paintbrush", "Old Master", "Have {} painted sides on your dice.", Stat.PAINTED, 8),
    _feat("crown", "Crowned", "Clear all {} tables.", Stat.CLEARED, 12),
    _feat("coffee", "Last Gasp", "Clear {} tables on their last throw.", Stat.LAST_GASPS, 3),
    _feat("oil-can", "Well Oiled", "Nudge {} times in a run.", Stat.NUDGES, 30),
    _feat("wishbone", "Overkill", "Score {} times the target with one throw.", Stat.TOP_OVERKILL, 8),
    _feat("mirror", "Six Figures", "Score {} with one throw.", Stat.TOP_PAY, 100_000),
    _feat("sailor", "Sea Legs", "Clear {} tables in a run.", Stat.CLEARED, 6),
    _feat("heiress", "Window Shopping", "Reroll the shop {} times in a run.", Stat.REROLLS, 5),
    _feat("professor", "A Theory of Dice", "Have {} painted sides on your dice.", Stat.PAINTED, 6),
    _feat("granny", "All in Good Time", "Keep one pot going for {} throws.", Stat.TOP_AGE, 10),
)
