"""The chatter: which remarks a move earns, and the wordings of each."""

from game.rules.events import Won
from game.rules.game import Tally
from game.rules.moves import Stake
from game.rules.round import Verdict
from game.rules.table import Ending, Step

_LONG_SHOT = 15
_ENDINGS = {Ending.BUSTED: "busted", Ending.NOT_ENOUGH: "not-enough"}
_ROLLS = {1: "first-roll", 30: "settling-in", 100: "hundred-rolls"}
_MARATHON = 250
_AGAIN, _POINT, _WON = Verdict.AGAIN, Verdict.POINT, Verdict.WON


def choose_chatter(step: Step, tally: Tally) -> list[str]:
    """The keys of the remarks that a move earns, most important first. `tally` has counted the move.

    >>> import random
    >>> from game.rules.game import CrapsGame
    >>> game = CrapsGame("fiver", random.Random(4))
    >>> choose_chatter(game.bet("pass", 7500), game.tally)
    ['going-for-broke']
    """
    before, move, after, _, verdict = step
    house = before.house
    if verdict is None:
        if type(move) is not Stake or not house.own_money:
            return []
        staked, balance = sum(after.bets.values()), after.balance
        if staked * 4 >= balance * 3:
            return ["going-for-broke"] if house.classic or (staked - move.amount) * 4 < balance * 3 else []
        return ["take-a-chance"] if house.classic and staked * 100 < balance * 7 else []
    if after.ending is not None:
        return [_ENDINGS[after.ending]] if after.ending in _ENDINGS else []

    keys = []
    if net := after.balance - before.balance:
        if house.own_money:
            keys = _on_balance(before.balance, after.balance, tally, house.classic)
        if key := _on_streak(tally.streak) or _on_result(step, net):
            keys.append(key)
    elif verdict is _POINT and house.classic and tally.rolls % 4 == 0 and after.point not in (5, 9):
        keys.append("kind-point" if after.point in (6, 8) else "tough-point")
    if after.hand % 10 == 0 and after.hand:
        keys.append("long-hand" if after.hand == 10 else "monster-hand")
    if tally.rolls in _ROLLS or tally.rolls % _MARATHON == 0:
        keys.append(_ROLLS.get(tally.rolls, "marathon"))
    return keys


def _on_balance(old: int, new: int, tally: Tally, classic: bool) -> list[str]:
    """Return the remarks for a balance that has crossed a threshold, such as double the start."""
    start = tally.start
    if new > 5 * start and (classic or old <= 5 * start):
        return ["up-big"]
    if new > old:
        if old < 2 * start <= new:
            return ["doubled"]
        if old <= start < new and tally.rolls >= 20 and tally.streak >= 2:
            return ["back-in-front"]
        return ["big-win"] if new * 4 >= old * 5 else []
    if new * 10 <= start < old * 10:
        return ["last-chips"]
    if new * 2 <= start < old * 2:
        return ["halved"]
    return ["big-loss"] if new * 4 <= old * 3 else []


def _on_streak(streak: int) -> str | None:
    if streak % 3:
        return None
    if streak > 0:
        return "three-wins" if streak == 3 else "hot-streak"
    return "three-losses" if streak == -3 else "cold-streak"


def _on_result(step: Step, net: int) -> str | None:
    """Return the remark for what the roll did to this player, whichever side they bet on."""
    before, _, _, events, verdict = step
    if net > 0:
        for event in events:
            if type(event) is Won and event.net >= _LONG_SHOT * event.stake:
                return "long-shot"
    if verdict is _AGAIN or verdict is _POINT:
        return None
    right, wrong, coming_out = "pass" in before.bets, "dont-pass" in before.bets, before.point is None
    if verdict is _WON:
        if net > 0:
            return None if not right else "natural" if coming_out else "point-made"
        return "dont-lost" if wrong else None
    if net > 0:
        return "dont-won" if wrong and not coming_out else None
    if coming_out:
        return "crapped-out" if right else None
    return "short-hand" if before.hand == 1 else "sevened-out"


# The first wording of a key is said first. A wording must be true whenever its key fires,
# and never hints that a number is due or that a system works.
LINES: dict[str, tuple[str, ...]] = {
    # The wager and the end of the money.
    "going-for-broke": (
        "Oh, you're going for broke, huh?",
        "That's most of what you own. I'll hold my breath.",
        "Somebody fetch the boss. We have a plunger.",
        "I hope you kept the bus fare in your shoe.",
        "Bold! My stick is trembling.",
        "That much? The felt is starting to sag.",
    ),
    "take-a-chance": (
        "Aw c'mon, take a chance!",
        "Careful now, don't hurt your wrist.",
        "I've found more than that under the table.",
        "Is that the bet, or the tip?",
        "Making it last, I see. My feet thank you.",
        "Hold on, I'll fetch my magnifying glass.",
        "One toe in the water. Very sensible.",
        "The boss slept right through that one.",
        "Your accountant would be proud.",
        "Small bet, same dice.",
        "I'll try not to sneeze on it.",
        "No need to call the armored car, then.",
    ),
    "busted": (
        "Sorry, you busted!",
        "That was the last of it. Thanks for the company.",
        "Cleaned out. At least the pockets are lighter.",
    ),
    "not-enough": (
        "You do not have enough money to continue playing.",
        "That won't cover a bet. Keep it as a souvenir.",
        "Under the minimum, friend. That's the night.",
    ),
    # The balance against the start.
    "up-big": (
        "You're up big. Now's the time to cash in your chips!",
        "Over five times your money. The cashier is that way.",
        "You're way ahead, and the door isn't locked.",
        "Leave now and you can tell this story for years.",
        "The boss is sweating. A fine moment to cash in.",
    ),
    "doubled": (
        "You've doubled your money. Try to look humble.",
        "Twice what you came with. Need a bigger pocket?",
        "Doubled up! The boss just put down his sandwich.",
    ),
    "back-in-front": (
        "And just like that, you're ahead.",
        "Nose in front! Enjoy the view.",
        "You're in the black. It suits you.",
        "More than you came with. Not everyone can say so.",
    ),
    "halved": (
        "Half of it's gone. What's left is still yours.",
        "That stack has lost some weight.",
        "Rough going. There's no shame in a walk.",
    ),
    "last-chips": (
        "Down to the crumbs, friend.",
        "I can count that stack from here.",
        "Those chips look lonely.",
    ),
    "big-win": (
        "Now that's a payday!",
        "Give me a moment, I need both hands for this.",
        "They heard that one in the counting room.",
        "Stack them high!",
    ),
    "big-loss": (
        "Oof. That one left a mark.",
        "I'll rake these away quietly.",
        "That was a big bite. Take a breath.",
        "I only hold the stick, I swear.",
    ),
    # Streaks.
    "three-wins": (
        "Three wins running!",
        "That's three in a row. Act natural.",
        "A hat trick! Somebody throw a hat.",
        "Three straight. You make it look like a job.",
        "Win, win, win. I'm getting hoarse.",
    ),
    "hot-streak": (
        "Is something burning? Oh, it's you.",
        "Another! I've run out of fingers on this hand.",
        "What a run! Frame it, the dice won't remember.",
        "My paying arm needs a holiday.",
        "People are leaving the slots to watch this.",
    ),
    "three-losses": (
        "Three losses running. It's nothing personal.",
        "That's three. I'd have a word with the dice.",
        "Three in a row, and not the good kind.",
        "Somebody left a window open. Feel that chill?",
    ),
    "cold-streak": (
        "I've met warmer penguins.",
        "The dice owe nobody, and tonight they're proving it.",
        "This is hard to watch, and I'm paid to watch.",
        "A cold spell. It's a fine time to stretch your legs.",
    ),
    # The last result.
    "natural": (
        "One roll, one win. Why make it complicated?",
        "Straight out of the gate!",
        "Quickest money in the building.",
        "Didn't even wake the puck.",
        "No point, no waiting, no complaints.",
        "Paid before your drink arrived.",
    ),
    "crapped-out": (
        "Well, they did name the game after it.",
        "Over before it started.",
        "Craps. Yes, you may say it too.",
        "Tripped on the doorstep.",
        "At least it was quick.",
    ),
    "point-made": (
        "There it is! Just what you ordered.",
        "You've made your point.",
        "Home before the seven. Lovely.",
        "Signed, sealed and paid.",
        "That number came back like an old friend.",
        "Puck off, chips on. My favorite order.",
        "And the line goes wild!",
    ),
    "sevened-out": (
        "There's the seven. Nobody invited it.",
        "Big Red strikes again.",
        "Six ways to roll it, and it only needed one.",
        "All hands end. That one just did.",
        "Don't look at me. I was rooting for you.",
        "And the rake comes out. Sorry, friend.",
        "The seven never knocks first.",
    ),
    "short-hand": (
        "Point, seven. The shortest story ever told.",
        "Two rolls! The dice weren't even warm.",
        "Hello and goodbye, shooter.",
        "I've had sneezes last longer than that hand.",
    ),
    "dont-won": (
        "The table groans, and you get paid.",
        "A win on the dark side. Smile quietly.",
        "Somebody has to love that seven.",
        "Bad for the shooter, good for you.",
    ),
    "dont-lost": (
        "Everybody's cheering. Well, nearly everybody.",
        "Good for the shooter, bad for you.",
        "The dark side has its dark days.",
    ),
    "long-shot": (
        "The long shot lands!",
        "Well, I'll be. It actually came in.",
        "That bet grew up fast.",
    ),
    "kind-point": (
        "Five ways to make it. Points don't come kinder.",
        "As points go, that's a friendly one.",
        "Five ways for you, six for the seven. A close race.",
    ),
    "tough-point": (
        "Three ways to make it, six to miss. Chin up.",
        "You picked the steep path.",
        "That's a stubborn number. Ask it nicely.",
    ),
    # The rolls so far.
    "long-hand": (
        "Ten rolls, and the same shooter.",
        "Ten rolls in. This hand has legs.",
        "That's ten throws without a seven-out.",
        "Ten rolls. The shooter is getting comfortable.",
    ),
    "monster-hand": (
        "This shooter is going to need a chair.",
        "Still the same hand! I've aged.",
        "They'll be telling this hand at the bar.",
    ),
    "first-roll": ("And we're off!", "First roll of the night. Welcome in.", "The dice are awake."),
    "settling-in": (
        "Thirty rolls. You're practically a regular.",
        "Thirty rolls in. Shall I take your coat?",
    ),
    "hundred-rolls": ("One hundred rolls! I'd bake a cake.", "That's a hundred. Same arm, too."),
    "marathon": (
        "We don't keep clocks here, but it's been a while.",
        "Hundreds of rolls. Have you had any water?",
        "You've outlasted two of my shifts.",
    ),
}
