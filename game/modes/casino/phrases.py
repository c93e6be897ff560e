"""Reading what a player says to a dealer, such as "place 6 12", "inside 66" or "odds"."""

import re
from collections.abc import Sequence

from game.modes.casino import commands as ask
from game.modes.casino.dealer_calls import PressBy
from game.modes.commands import Command, Leave, PlaceChip, RollDice, Undo
from game.rules import shortcuts
from game.rules.money import parse_amount, quoted
from game.rules.moves import Call, Stake, TakeDown, Working
from game.rules.refusal import Refused
from game.rules.table import Table

PHRASES: dict[str, Command] = {
    "": RollDice(),
    "undo": Undo(),
    "clear": ask.TakeAllDown(),
    "repeat": ask.RepeatBets(),
    "same bet": ask.RepeatBets(),
    "double": ask.DoubleBets(),
    "press": ask.PressBets(),
    "parlay": ask.PressBets(PressBy.PARLAY),
    "regress": ask.Regress(),
    "working": ask.WorkComeOut(on=True),
    "not working": ask.WorkComeOut(on=False),
    "my odds": ask.TakeOdds(),
    "odds": ask.FullOdds(),
    "full odds": ask.FullOdds(),
    "off": ask.ToggleAllBets(on=False),
    "bets off": ask.ToggleAllBets(on=False),
    "on": ask.ToggleAllBets(on=True),
    "bets on": ask.ToggleAllBets(on=True),
    "cash-out": Leave(),
}
_NICKNAMES = {
    "line": "pass",
    "pass-line": "pass",
    "dont": "dont-pass",
    "yo": "eleven",
    "aces": "two",
    "boxcars": "twelve",
    "any-seven": "any-7",
}
_CALLS: dict[str, Working] = {"on": "on", "off": "off", "auto": "auto"}


def parse_call(table: Table, words: Sequence[str]) -> Command | None:
    """The command that these words stand for, or None if they are not for the dealer."""
    if (line := " ".join(words)) in PHRASES:
        return PHRASES[line]
    if command := _press_odds_or_move(table, line):
        return command
    first, *rest = words
    spreads = {"inside": shortcuts.INSIDE, "outside": shortcuts.OUTSIDE, "across": table.house.numbers}
    if first in spreads:
        if rest:
            return ask.PlaceTotal(spreads[first], _amount(rest))
        return ask.PlaceEach(spreads[first], table.house.minimum)
    if first in ("layout", "save"):
        if len(rest) != 1 or rest[0] not in ask.SLOTS:
            raise Refused(f'Say which layout, as in "{first} 1": there are {", ".join(ask.SLOTS)}.')
        return ask.PutDownLayout(rest[0]) if first == "layout" else ask.SaveLayout(rest[0])
    if first == "odds":
        return Stake("dont-pass-odds" if _only_dont(table) else "pass-odds", _amount(rest))
    if first in ("take", *_CALLS):
        return _take_or_call(table, first, rest)
    bet, amount = find_bet(table, rest if first == "bet" else words)
    if bet is None:
        return None
    return (
        Stake(bet, _amount(amount))
        if amount
        else PlaceChip(bet, table.house.minimum_for(table.house.bets[bet]))
    )


def _press_odds_or_move(table: Table, line: str) -> Command | None:
    """A press, a multiple of odds, either of them as a favorite, a move or a put."""
    usual, said = line.startswith("always "), line.removeprefix("always ")
    if press := re.fullmatch(r"(?:press )?(?:by |in |a )*(unit|half|full|parlay)(?: press)?", said):
        return (ask.SetFavoritePress if usual else ask.PressBets)(PressBy(press[1]))
    if multiple := re.fullmatch(r"(?:odds )?(100|[1-9]\d?) ?[x×](?: odds)?", said):
        return (ask.SetFavoriteOdds if usual else ask.TakeOdds)(int(multiple[1]))
    if usual or said.startswith("press "):
        raise Refused('Say it like "press half", "always press unit" or "always odds 2x".')
    if move := re.fullmatch(r"move (.+) to (.+)", line):
        return ask.MoveStack(_named(table, move[1]), _named(table, move[2]))
    if put := re.fullmatch(r"put (\d+) (.+)", line):
        return Stake(f"come-{put[1]}", _amount(put[2].split()))
    return None


def _named(table: Table, text: str) -> str:
    """A bet's name. A bare number is its place bet."""
    bet, rest = find_bet(table, ["place", text] if text.isdecimal() else text.split())
    if bet is None or rest:
        raise Refused(f'This table has no bet called {quoted(text)}: "help bets" lists them.', "not-offered")
    return bet


def find_bet(table: Table, words: Sequence[str]) -> tuple[str | None, Sequence[str]]:
    """The bet of this table that the words begin with, and the words after it."""
    for count in range(min(len(words), 4), 0, -1):
        name = "-".join(words[:count]).replace("'", "").replace("’", "")
        if (name := _NICKNAMES.get(name, name)) in table.house.bets:
            if count == len(words) and count > 1 and words[-1].isdecimal() and words[-2].endswith("come"):
                continue  # "come 10" is ten dollars in the Come; the bet on the 10 is "come-10".
            return name, words[count:]
    return None, words


def _take_or_call(table: Table, verb: str, words: Sequence[str]) -> Command | None:
    bet, amount = find_bet(table, words)
    if bet is not None and verb == "take":
        return TakeDown(bet, _amount(amount) if amount else None)
    return Call(bet, _CALLS[verb]) if bet is not None and not amount else None


def _only_dont(table: Table) -> bool:
    return "dont-pass" in table.bets and "pass" not in table.bets


def _amount(words: Sequence[str]) -> int:
    figures = [word for word in words if word not in ("for", "dollars")]
    if sum(any(map(str.isdigit, word)) for word in figures) > 1:
        raise Refused(f"{quoted(' '.join(words))} is more than one amount: make one bet on a line.")
    return parse_amount(" ".join(figures))
