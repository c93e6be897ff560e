"""The stickman's calls: each wording is both a caption and a clip in ``sounds/voice``.

A main call is true at every table, whatever is bet. The calls ``pay-*``, ``new-shooter`` and
``coming-out`` follow a main call. After changing a wording, run ``tools/sound/make_voice.py``.
"""

import re

PHRASES: dict[str, tuple[str, ...]] = {
    # The come-out roll decides the round.
    "natural-7": ("Seven! Front line winner!", "Seven, a natural!", "Winner, winner, lucky seven!"),
    "natural-11": ("Yo eleven! Front line winner!", "Eleven, a natural!", "Eleven! Pay the line!"),
    "craps-2": ("Two, craps! Snake eyes!", "Two, craps. Line away.", "Snake eyes, two! Take the line."),
    "craps-3": ("Three, craps. Line away.", "Three, craps. Take the line."),
    "craps-12": ("Twelve, craps! Double six!", "Twelve, craps! It's midnight!", "Twelve, craps. Line away."),
    # The point is set. Only a crapless table has points of 2, 3, 11 and 12.
    "point-2": ("Snake eyes! The point is two.", "Two! Mark the two."),
    "point-3": ("Ace-deuce! The point is three.", "Three! Mark the three."),
    "point-4": ("Little Joe! The point is four.", "Easy four. Mark the four!"),
    "point-5": ("Five! The point is five.", "No field five. That's the point."),
    "point-6": ("Easy six. The point is six.", "Six! Mark the six."),
    "point-8": ("Easy eight. The point is eight.", "Eight! Mark the eight."),
    "point-9": ("Nine! The point is nine.", "Nine! Mark the nine."),
    "point-10": ("Big ten! The point is ten.", "Easy ten. Mark the ten!"),
    "point-11": ("Yo eleven! That's the point.", "Eleven is the point!"),
    "point-12": ("Boxcars! The point is twelve.", "Twelve is the point!"),
    "point-hard-4": ("Hard four! The point is four.", "The point is four, the hard way!"),
    "point-hard-6": ("The point is six, the hard way!", "A hard six. That's the point."),
    "point-hard-8": ("The point is eight, the hard way!", "A hard eight. That's the point."),
    "point-hard-10": ("A hard ten. That's the point.", "The point is ten, the hard way!"),
    # The point is made.
    "made-2": ("Two! Snake eyes, a winner!", "Two! Front line winner!"),
    "made-3": ("Winner, three! Pay the line!", "Three! Front line winner!"),
    "made-4": ("Little Joe! Four is a winner!", "Easy four! Pay the line!"),
    "made-5": ("Five! Front line winner!", "Winner, five! Pay the line!"),
    "made-6": ("Six! Front line winner!", "Easy six! Pay the line!"),
    "made-8": ("Eight! Front line winner!", "Easy eight! Pay the line!"),
    "made-9": ("Nine! Front line winner!", "Winner, nine! Pay the line!"),
    "made-10": ("Ten! Front line winner!", "Big ten! Pay the line!"),
    "made-11": ("Yo eleven! That's a winner!", "Eleven! Front line winner!"),
    "made-12": ("Winner, twelve! Pay the line!", "Twelve! Front line winner!"),
    "made-hard-4": ("Four the hard way, a winner!", "Hard four! Front line winner!"),
    "made-hard-6": ("Six the hard way, a winner!", "A hard six! Front line winner!"),
    "made-hard-8": ("Winner! Eight, the hard way!", "A hard eight! Front line winner!"),
    "made-hard-10": ("Ten the hard way, a winner!", "Hard ten! Front line winner!"),
    # The point is on, and the roll decides nothing for the line.
    "roll-2": ("Two, snake eyes!", "Two, a pair of aces."),
    "roll-3": ("Three, a little three!", "Three, a two and a one."),
    "roll-4": ("Four, Little Joe!", "Four, easy four.", "Four, the easy way."),
    "roll-5": ("Five, no field five.", "Five, fever five!", "Five, and still alive!"),
    "roll-6": ("Six, easy six.", "Six, the easy way.", "Six came easy."),
    "roll-8": ("Eight, easy eight.", "Eight, the easy way.", "An easy eight!"),
    "roll-9": ("Nine, center field nine.", "Nine, doing fine!", "Nine, keep them rolling."),
    "roll-10": ("Ten, big ten!", "Ten, easy ten.", "Ten, the easy way."),
    "roll-11": ("Yo eleven!", "Eleven, six and five."),
    "roll-12": ("Twelve, boxcars!", "Twelve, it's midnight!"),
    "roll-hard-4": ("Four, the hard way!", "Hard four, a pair of deuces!"),
    "roll-hard-6": ("Six, the hard way!", "Six, a pair of threes!"),
    "roll-hard-8": ("Eight, the hard way!", "Eight, a square pair!"),
    "roll-hard-10": ("Ten, the hard way!", "Double fives! A hard ten!"),
    "seven-out": ("Seven out! Line away.", "Seven out. Take the line.", "Seven out! That's the hand."),
    # Calls that follow a main call.
    "pay-field": ("Pay the field.", "Winner in the field!"),
    "pay-double": ("Double the field!", "The field pays double!"),
    "pay-triple": ("Triple the field!", "The field pays triple!"),
    "pay-hard-way": ("Pay the hard way!", "The hard way wins!"),
    "pay-dont": ("The don't side wins.", "Pay behind the line."),
    "new-shooter": ("New shooter!", "New shooter, coming out!", "Next shooter, please!"),
    "coming-out": ("Coming out!", "The dice are coming out!", "Place your bets!"),
}


def clip_name(phrase: str) -> str:
    """Return the stem of a wording's clip: ``"Yo eleven!"`` gives ``"yo-eleven"``."""
    return "-".join(re.findall(r"[a-z0-9]+", phrase.lower().replace("'", "")))
