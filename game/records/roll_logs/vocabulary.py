"""The words that players write beside their rolls, and the names that they give to columns and keys."""

import re
from enum import Enum, auto
from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TOTAL_WORDS = {
    **dict(
        zip(
            ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"],
            range(2, 13),
            strict=True,
        )
    ),
    **{"snakeeyes": 2, "aces": 2, "acedeuce": 3, "littlejoe": 4, "bigred": 7, "niner": 9, "nina": 9},
    **{"yo": 11, "yoleven": 11, "yoeleven": 11, "boxcars": 12, "midnight": 12},
}
_MONTH_NAMES = (
    "jan january januar janv ene gen",
    "feb february februar févr fév fev",
    "mar march mär märz mrz mars mrt",
    "apr april avr abr",
    "may mai mei mag",
    "jun june juni juin giu",
    "jul july juli juil lug",
    "aug august août ago",
    "sep sept september",
    "oct october okt",
    "nov november",
    "dec december dez déc dic",
)
MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}

ROLL_WORDS = _words(
    "roll rolls rolled rolling threw throw throws thrown tossed toss shot shoots dice comeout numbers"
)
"""The numbers after one of these are rolls."""
CONNECTIVES = _words("a an and then another next followed by finally again with was came first second")
PREPOSITIONS = _words("at about after around before for from in of since till to until")
"""A lone number after one of these is likelier to be a time or an amount than a roll."""
CALLS = _words(
    "out so pso point pt made set on off hit win winner won lose loser loss lost natural craps crap "
    "field pass line come hard easy way frontline established new shooter w l p co"
)
"""What is said of a roll. It does not interrupt a list of them."""
OUTCOMES = _words("win won lose loss lost")
POINT_WORDS = _words("point pt")
ORDER_WORDS = _words("new next first second third last")
SEVEN_OUT_WORDS = _words("out so pso x")
"""What may stand for the 7 that ends a hand."""
NO_ROLL_WORDS = _words("noroll nodice cocked void voided deleted undone canceled cancelled invalid")
NOT_MISSPELLINGS = _words("to for even yes you night right light our")
"""Ordinary words that are nearly the name of a total."""
TALLY_TITLES = _words(
    "tally tallies summary count counts frequency frequencies distribution stats statistics times"
)
ROW_NUMBER_WORDS = _words("# roll throw toss no nr num number n i id index row wurf")
"""What the name of a column that numbers the rolls is made of."""
NUMBERED_THINGS = _words(
    "shooter hand turn round game session day night part table seat player trip ep episode week page"
)
"""The number after one of these says which one."""
SUMMARIES = _words(
    "total totals subtotal sum count counts tally frequency frequencies distribution summary stats "
    "statistics average avg mean median mode max min longest shortest best worst most least "
    "srr ratio sevens hardways "
    "points shooters hands players length hot cold expected histogram"
)
BETS = _words(
    "bet bets betting wager wagered stake place placed press pressed buy bought buyin lay laid odds "
    "paid pays payout bankroll balance profit net cash cashed cashout up down minimum "
    "tip tipped unit units chips"
)
REMARKS = _words("note notes comment comments remark remarks date time duration version id age")
UNITS = _words(
    "rolls throws tosses shooters hands points passes players people times hours hour hrs minutes mins min "
    "dollars dollar bucks usd eur euro euros units chips "
    "twos threes fours fives sixes sevens eights nines tens elevens twelves"
)
"""The number before one of these is a count or an amount."""


class Heading(Enum):
    """What the name of a column, or a JSON key, says that it holds."""

    BLANK = auto()
    DIE = auto()
    TOTAL = auto()
    ROLL = auto()
    NTH_ROLL = auto()
    """`Roll 3`, in a row that is one shooter's."""
    SHOOTER = auto()
    """`Shooter 3`, over that shooter's rolls."""
    SESSION = auto()
    """`Friday` or `Session 3`, over the rolls of many shooters."""
    OTHER = auto()
    UNKNOWN = auto()


ROLL_HEADINGS = (Heading.DIE, Heading.TOTAL, Heading.ROLL, Heading.NTH_ROLL)

_DIE = "(?:die|dice|face|cube|würfel|wuerfel|dado|dé|dobbelsteen)"
_ROLL = "(?:roll|throw|toss|wurf|tirada|lanzamiento|lancer|lancio|worp)"
_TOTAL = "(?:total|tot|sum|summe|suma|somme|somma|soma|totale|totaal|augen|augenzahl|augensumme|pips)"
_HEADINGS = {
    Heading.DIE: rf"(?:d|{_DIE})(?:[1-3ab]|one|two)|die|"
    rf"(?:first|second|1st|2nd|left|right|red|white|green|blue){_DIE}",
    Heading.TOTAL: rf"(?:dice|{_ROLL})?{_TOTAL}s?(?:rolled|ofdice)?|(?:dice|roll)(?:value|result)s?",
    Heading.ROLL: rf"{_DIE}s?|(?:dice|all|the|my|shooter|hand)?(?:{_ROLL}(?:e?s)?|rolled|faces)"
    r"(?:sequence|history|log|list)?"
    r"|würfe|thrown|numbers?(?:rolled|thrown)?|results?|outcomes?|values?|sequence|history|ergebnis|resultado|résultat",
    Heading.NTH_ROLL: rf"(?:{_ROLL}|r)#?\d{{1,3}}|#?\d{{1,3}}|"
    rf"(?:\d+(?:st|nd|rd|th)|first|second|third|last|final){_ROLL}?"
    r"|comeout(?:rolls?)?|(?:point|other|next|subsequent)rolls",
    Heading.SHOOTER: r"(?:shooter|hand|player|turn|s)#?\d{1,3}",
    Heading.SESSION: r"(?:session|day|night|game|table|trip|week|set)#?\d{1,3}|\d{4,8}|"
    r"(?:mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(?:day)?(?:night|am|pm|\d+)?",
}
_OTHER = (
    SUMMARIES | BETS | REMARKS | NUMBERED_THINGS | OUTCOMES | UNITS - {"rolls", "throws", "tosses"}
) | _words(
    "# % no nr num n index idx i row seq of per since point pt puck amount money wins losses winnings rail "
    "timestamp ts name who casino dealer streak freq hits seen running cumulative meta "
    "datum zeit einsatz punkt"
)


def words_in(name: str) -> list[str]:
    """The words of a name, in lower case. `rollCount` is two."""
    return re.findall(r"[^\W\d_]+|[#%]", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


@lru_cache(maxsize=4096)
def heading_of(name: str) -> Heading:
    """What a name says, whatever its case, spacing and remarks in brackets.

    >>> [heading_of(name).name for name in ("Die 1", "diceTotal", "Roll #", "Total bet", "Ann")]
    ['DIE', 'TOTAL', 'OTHER', 'OTHER', 'UNKNOWN']
    """
    if not name.strip():
        return Heading.BLANK
    if re.search("[$€£%]", name):
        return Heading.OTHER
    plain = re.sub(r"\(.*\)|[\s_.:'\"*/-]", "", name.lower())
    for heading, pattern in _HEADINGS.items():
        if re.fullmatch(pattern, plain):
            return heading
    return Heading.OTHER if _OTHER.intersection(words_in(name)) else Heading.UNKNOWN
