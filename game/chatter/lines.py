"""The wordings of each remark. The first of a key is the first that is said.

A line must be true whenever its key fires, and never hints that a number is due or that a system works.
"""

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
