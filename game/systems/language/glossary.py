"""What each word means, in a sentence for the editor."""

from game.rules.house import House

MEANINGS = {
    "when": "Starts a condition: the line acts only while it holds.",
    ":": "Ends the conditions. What to do comes next.",
    ",": "Adds another thing to do on this line.",
    "and": "Adds another condition. All of them must hold.",
    "or": "Adds another number. Any of them will do.",
    "not": "Turns the next condition round.",
    "keep": "Puts a bet up if it is not up already.",
    "make": "Puts a bet up, raises it or lowers it, to exactly an amount.",
    "press": "Raises a bet that is up: it doubles, unless you give an amount to add.",
    "take": "Takes a bet down.",
    "move": "Carries one bet's stake to another bet.",
    "to": "The bet that gets the stake comes next.",
    "on": 'Calls bets on, so that they work on the come-out too. After "point": a point is on.',
    "off": 'Calls bets off, so that they neither win nor lose. After "point": this is a come-out.',
    "auto": "Takes a call back: the bets work as they usually do.",
    "set": 'Sets a counter to a number. After "point": the last roll set the point.',
    "add": "Adds a number to a counter. A counter starts at 0.",
    "leave": "Ends the visit. Line and come bets are played out, and the rest come down.",
    "point": "The puck: on, off, on some number, just set or just made.",
    "made": "The last roll made the point.",
    "rolled": "What the last roll was.",
    "hard": "A pair that makes 4, 6, 8 or 10.",
    "seven-out": "The last roll ended the shooter's hand.",
    "new": "A new shooter, who has not rolled yet.",
    "shooter": "A new shooter, who has not rolled yet.",
    "won": "The last roll won any of these bets.",
    "lost": "The last roll lost any of these bets.",
    "it": "Whichever bet has just won, or lost.",
    "except": "Leaves out the bets on the point's number.",
    "max": "As much as the table allows.",
    "win": "Exactly what the last roll won on that bet: a parlay.",
    "half-win": "Half of what the last roll won on that bet, rounded up.",
    "by": "Makes the amounts a ladder. A counter picks the rung, and 0 is the first.",
    "profit": "Dollars won since you sat down; below zero if you are behind.",
    "hand-profit": "Dollars won since the last seven-out.",
    "drawdown": "Dollars under your highest balance.",
    "hand": "How many times this shooter has rolled.",
    "count": "How many of some bets are up.",
    "stake": "The dollars on some bets.",
    "wins": "How often some bets have won under this shooter.",
    "odds": "The odds behind every line and come bet that has its number.",
    "inside": "Place bets on 5, 6, 8 and 9.",
    "outside": "Place bets on 4, 5, 9 and 10.",
    "across": "Place bets on every number.",
    "comes": "Your come bets: the one in the box, and those on numbers.",
    "dont-comes": "Your don't come bets: the one in the box, and those on numbers.",
    "hard-ways": "Hard 4, 6, 8 and 10.",
    "buys": "Buy bets on every number.",
    "lays": "Lay bets against every number.",
    "=": "Is exactly.",
    "!=": "Is anything but.",
    ">=": "Is at least.",
    "<=": "Is at most.",
    ">": "Is more than.",
    "<": "Is less than.",
}
_ENDINGS = {
    "u": "So many units. A unit is the table's minimum, unless you set another.",
    "x": "So many times the flat bet.",
}


def meaning_of(word: str, house: House) -> str:
    """Explain a word. A plain number or a counter needs no explaining."""
    if word in house.bets:
        return f"{house.bets[word].title}: wins {house.bets[word].wins}."
    if word.endswith("-"):
        return "Its number comes next."
    return _ENDINGS.get(word[-1], "") if word[:-1].lstrip("-").isdigit() else MEANINGS.get(word, "")
