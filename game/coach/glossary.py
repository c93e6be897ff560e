"""The words of craps and what they mean, in the order in which a newcomer meets them."""

import re
from typing import NamedTuple

from game.rules.money import DOLLAR, dollars


class Term(NamedTuple):
    """A word or phrase of the game, and its meaning."""

    word: str
    meaning: str
    also: tuple[str, ...] = ()
    """Other names for it."""

    @property
    def names(self) -> tuple[str, ...]:
        """All its names, in lower case."""
        return self.word.lower(), *self.also


_OFF = "A bet that is off stays on the table, but the next roll cannot win or lose it."
# fmt: off
GLOSSARY = (
    Term("Pass line", "The main bet. A first roll of 7 or 11 wins. A 2, 3 or 12 loses. Any other "
         "must come again before a 7.",
         ("pass", "front line", "the line", "line bet", "line away")),
    Term("Point", "The number that a first roll sets. The pass line wins if it comes again before a 7.",
         ("mark the",)),
    Term("Come-out", "The first roll of a round. It wins, loses or sets the point.", ("coming out",)),
    Term("Natural", "A 7 or 11 on a round's first roll. The pass line wins."),
    Term("Craps", "A 2, 3 or 12. On a round's first roll, the pass line loses."),
    Term("Puck", "The marker that sits ON the point, and says OFF while there is none."),
    Term("Seven-out", "A 7 before the point. The pass line and the bets on numbers lose."),
    Term("Shooter", "Whoever throws the dice. A shooter keeps them until a 7 comes before the point."),
    Term("Hand", "All the rolls of one shooter's turn with the dice."),
    Term("7:6", "How a bet pays. 7:6 wins $7.00 for every $6.00 bet, and 1:1 wins as much as you bet.",
         ("price", "ratio", "even money", "1:1")),
    Term("House edge", "The share of a bet that the casino keeps on average. 1.41% is $1.41 of $100.00.",
         ("edge",)),
    Term("Odds", "An extra bet that wins or loses with your pass line bet. The casino keeps none of it.",
         ("true odds", "free odds")),
    Term("Full odds", "As much on odds as the table allows.", ("max odds",)),
    Term("Place bet", "A bet on one number. It wins each time that number rolls, until a 7 takes it.",
         ("placing",)),
    Term("Field", "A bet on the next roll alone. It wins on 2, 3, 4, 9, 10, 11 or 12."),
    Term("Bankroll", "The money that you bring to the table."),
    Term("Rail", "The ledge where you keep your chips, and so the money that you have not bet."),
    Term("Felt", "The cloth on the table, with a printed spot for each bet.", ("layout",)),
    Term("Minimum", "The least that you may bet on the pass line, a number or the field."),
    Term("Unit", "The step that a bet goes up in, so that it wins whole dollars: $6.00 on the 6 and 8."),
    Term("Bets off", _OFF, ("called off", "is off", "are off")),
    Term("Working", "A working bet is one that the next roll can win or lose."),
    Term("Hard way", "A 4, 6, 8 or 10 thrown as a pair. You can bet that the pair comes before a 7.",
         ("hardway", "hard", "square pair")),
    Term("Easy way", "A 4, 6, 8 or 10 thrown with two different faces.", ("easy",)),
    Term("Yo", "Eleven. It is called that so that nobody hears \"seven\"."),
    Term("Snake eyes", "A 2: both dice show one.", ("aces",)),
    Term("Ace-deuce", "A 3: a one and a two."),
    Term("Little Joe", "A 4."),
    Term("Fever five", "A 5. It is also called \"no field\", since the field loses on it.", ("no field",)),
    Term("Center field", "A 9, which is printed in the middle of the field."),
    Term("Boxcars", "A 12: both dice show six.", ("midnight",)),
    Term("Stickman", "The dealer who calls each roll and pushes the dice back with a stick."),
    Term("Come bet", "Like a pass line bet, but made in mid-round. It gets a point of its own.",
         ("come odds",)),
    Term("Don't pass", "The opposite of the pass line: it wins when a 7 comes before the point.",
         ("don't", "dark side", "don't come")),
    Term("Bar 12", "On a first roll of 12, a don't bet is returned and does not win.", ("bar",)),
    Term("Flat bet", "A pass line or come bet itself, apart from its odds.", ("flat",)),
    Term("3-4-5× odds", "The most odds allowed: 3 times your bet on 4 or 10, 4 on 5 or 9, and 5 on 6 or 8.",
         ("3-4-5",)),
    Term("Buy bet", "A bet on one number that is paid fairly, less a 5% fee.", ("buy",)),
    Term("Lay bet", "A bet that a 7 comes before a number. It risks more than it wins.", ("lay",)),
    Term("Commission", "The 5% fee on a buy or lay bet.", ("vig", "vigorish")),
    Term("Press", "To raise a bet that has just won. A parlay presses it by all that it won.", ("parlay",)),
    Term("Regress", "To bring a bet down to a smaller amount."),
    Term("Inside", "The numbers 5, 6, 8 and 9. Outside is 4, 5, 9 and 10, and across is all of them.",
         ("outside", "across")),
    Term("Big 6", "A bet on the 6 (or Big 8, on the 8) that pays less than placing it.", ("big 8",)),
    Term("Proposition", "A bet in the middle of the table, mostly on one roll. It pays well but costs a lot.",
         ("prop", "one-roll bet")),
    Term("Horn", "One roll on 2, 3, 11 and 12 together. World adds the 7.", ("world", "whirl", "horn high")),
    Term("C & E", "One roll on craps and eleven together. Hi-lo is the 2 and the 12.", ("c and e", "hi-lo")),
    Term("Hop", "A bet that the next roll shows two exact faces."),
    Term("Small, tall and all", "Bets that 2 to 6, or 8 to 12, or all ten of them, roll before any 7.",
         ("tall", "all tall small", "bonus")),
    Term("Fire bet", "A bet that the shooter makes at least four different points.", ("fire",)),
    Term("Crapless", "A table where every first roll but 7 sets the point, even 2, 3, 11 and 12."),
    Term("Seal", "A fingerprint of a game's dice, made before you bet, that proves them unchanged.",
         ("sealed", "seed")),
)
# fmt: on
_AT_CRAPLESS = {
    "Pass line": "The main bet. Here a first roll of 7 wins, and any other must come again before a 7.",
    "Come-out": "The first roll of a round. Here a 7 wins, and any other total sets the point.",
    "Natural": "A 7 on a round's first roll. The pass line wins.",
}
_IN_A_SENTENCE = {
    **dict.fromkeys(("called off", "is off", "are off"), ("Off", _OFF)),
    "mark the": ("Mark", "To put the white marker on the number that must come again before a 7."),
    "line away": ("Line away", "The pass line has lost, and its chips are taken away."),
    "front line": ("Front line", "Another name for the pass line, the main bet."),
    "line bet": ("Line bet", "Your bet on the pass line."),
    "the line": ("The line", "Short for the pass line, the main bet."),
}
"""Names that need a heading or a meaning of their own when they are met in a sentence."""
_PRICE = re.compile(r"(\d+):(\d+)")


def _plain(text: str) -> str:
    """Text in lower case, without hyphens or apostrophes."""
    return " ".join(re.sub("['’]", "", text.lower()).replace("-", " ").split())


_BY_NAME = {_plain(name): term for term in GLOSSARY for name in term.names}
_SPELLINGS = {_plain(name): name for term in GLOSSARY for name in (*term.also, term.word)}
_ANY_NAME = re.compile(
    rf"\b(\d+:\d+|{'|'.join(map(re.escape, sorted(_BY_NAME, key=len, reverse=True)))})s?\b"
)


def look_up(word: str) -> Term | None:
    """Find a term by any of its names, in any letter case, singular or plural.

    >>> look_up("House Edges").word, look_up("place").word, look_up("9:5").word, look_up("banana")
    ('House edge', 'Place bet', '7:6', None)
    """
    name = _PRICE.sub("7:6", _plain(word)).removeprefix("the ")
    tries = name, name.removesuffix("s"), f"{name} bet", f"the {name}", name.replace("comeout", "come out")
    return next((_BY_NAME[each] for each in tries if each in _BY_NAME), None)


def terms_in(text: str, crapless: bool = False) -> list[Term]:
    """List the terms that a text uses, in its order, each under the name that the text gives it.

    >>> [term.word for term in terms_in("Yo eleven! Front line winner!")]
    ['Yo', 'Front line']
    >>> terms_in("It pays 2:1.")[0].meaning
    'The bet wins $2.00 for every $1.00 that you put on it.'
    """
    return list(dict.fromkeys(_as_named(name, crapless) for name in _ANY_NAME.findall(_plain(text))))


def _as_named(name: str, crapless: bool) -> Term:
    if price := _PRICE.fullmatch(name):
        win, stake = (dollars(int(part) * DOLLAR) for part in price.groups())
        return Term(name, f"The bet wins {win} for every {stake} that you put on it.")
    if name in _IN_A_SENTENCE:
        return Term(*_IN_A_SENTENCE[name])
    term, spelling = _BY_NAME[name], _SPELLINGS[name]
    meaning = _AT_CRAPLESS.get(term.word, term.meaning) if crapless else term.meaning
    return Term(spelling[0].upper() + spelling[1:], meaning)
