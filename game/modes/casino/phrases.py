"""Turns what a player says to a dealer, such as "66 inside" or "press the 6 and 8", into a command.

A line that has two fair readings, or a word that would be ignored, is refused with a question.
"""

import re
from collections.abc import Sequence

from game.modes.casino import commands as ask
from game.modes.casino.clause_commands import commands_for
from game.modes.casino.clauses import read_clause, split_clauses
from game.modes.casino.dealer_calls import PressBy, just_arrived, odds_behind
from game.modes.casino.named_bets import BET_WORDS, DIGITS, ambiguous, find_bets
from game.modes.casino.vocabulary import PhraseToken, Role, tokens_of, unknown_word, words_at
from game.modes.commands import BetTogether, Command, Leave, PlaceChip, RollDice, Undo
from game.rules import shortcuts
from game.rules.money import parse_amount
from game.rules.moves import BuyIn, Call, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.table import Step, Table

_SET_PHRASES: dict[str, Command] = {
    "shoot, throw, roll em, roll them, roll it, roll the dice, throw the dice, shoot em, shoot them, "
    "shoot it, throw em, dice are out, dice out, let em roll, lets roll": RollDice(),
    "undo, undo that, oops, cancel, cancel that, never mind, scratch that": Undo(),
    "repeat, same, same bet, same bets, same again, same thing, again, back up, put it back up, "
    "put em back up, put them back up, put me back up, put everything back up": ask.RepeatBets(),
    "clear, take me down": ask.TakeAllDown(),
    "my odds": ask.TakeOdds(),
    "max, the max, take the max, give me the max": ask.FullOdds(),
    "cash-out, cash me out, color up, color me up, color in, color coming in": Leave(),
}
PHRASES = {said: command for sayings, command in _SET_PHRASES.items() for said in sayings.split(", ")}
"""The phrases that are recognized whole."""
_FLAT_BETS = re.compile(r"(dont-)?(pass|come)(-\d+)?")


def parse_call(table: Table, line: str, rolls: Sequence[Step] = ()) -> Command | None:
    """Return the command for a line, None if it is not meant for a dealer, or raise Refused.

    The recent `rolls` tell what a phrase such as "press it to 30" or "same come bet" is about.
    """
    if not line:
        return RollDice()
    if command := (
        PHRASES.get(re.sub(r"[,.!'’]|,? please", "", line))
        or _fixed_form(table, line)
        or _idiom(table, re.sub(r"[.!]+$|,? please", "", line), rolls)
    ):
        return command
    first = line.split()[0]
    tokens = [] if first == "roll" else tokens_of(line, table.point)
    if not tokens or tokens[0] == PhraseToken(Role.UNKNOWN, first):
        return None
    _check_known(table, tokens)
    behind = re.search(r"behind (?:the )?(?:\d|four|five|six|eight|nine|ten)", line) and "odds" not in line
    if behind and any(f"dont-come-{each.value}" in table.bets for each in tokens if each.role in DIGITS):
        raise ambiguous('Say "odds" for your don\'t come bet, or name a lay bet, as in "lay-10 30".')
    if line.replace(" ", "").isdecimal() and (len(tokens) == 1 or max(each.value for each in tokens) <= 12):
        raise Refused('Digits alone are not a bet. Say it like "pass 10" or "place 6 12".')
    return _move(table, tokens) or _together(_commands(table, tokens, rolls[-1] if rolls else None))


def _commands(table: Table, tokens: Sequence[PhraseToken], last_roll: Step | None) -> list[Command]:
    commands, made = list[Command](), list[str]()
    parts = split_clauses(table, tokens)
    for part in parts:
        clause = read_clause(table, part)
        if clause.verb == "working" and not (clause.named.bets or clause.named.word):
            clause = clause.about(made)  # As in "66 inside, working".
        commands += (found := commands_for(table, clause, last_roll, alone=len(parts) == 1))
        if clause.verb == "bet":  # The next clause may speak of these bets as being up.
            made = [each.bet for each in found if isinstance(each, Stake | PlaceChip)] or clause.named.bets
            table = table.with_bets({**dict.fromkeys(made, 0), **table.bets})
    return commands


def _together(commands: Sequence[Command]) -> Command:
    if len(commands) == 1:
        return commands[0]
    moves = tuple(each for each in commands if isinstance(each, Stake | TakeDown | Call))
    return BetTogether(moves) if len(moves) == len(commands) else ask.SeveralCalls(tuple(commands))


def bets_named(table: Table, text: str, are_up: bool = False) -> list[str]:
    """Return the bets that some words name, such as "the hard 8", or raise Refused."""
    tokens = tokens_of(text, table.point)
    _check_known(table, tokens)
    if extra := [each.text for each in tokens if each.role not in (*BET_WORDS, *DIGITS, Role.AND)]:
        raise Refused(f'What does "{extra[0]}" mean there? Name only the bet.', "ambiguous")
    return shortcuts.or_refuse(
        find_bets(table, tokens, are_up, may_have_amount=False).bets, 'Name a bet: "help bets" lists them.'
    )


def _check_known(table: Table, tokens: Sequence[PhraseToken]) -> None:
    for token in tokens:
        if token.text in ("roll", "undo", "repeat", "same", "move", "save", "layout", "always", "cash"):
            raise Refused(f'"{token.text}" has to start a line of its own.')
        if token.role is Role.UNKNOWN:
            raise unknown_word(token.text, words_at(table.house))


def _fixed_form(table: Table, line: str) -> Command | None:
    """Read a favorite, a layout, a buy-in, a move or a put, each of which has its words in one order."""
    first, _, rest = line.partition(" ")
    if first == "always":
        if press := re.fullmatch(
            r"(?:press )?(?:by |in |a |one |1 )*(unit|half|full|parlay)(?: press)?", rest
        ):
            return ask.SetFavoritePress(PressBy(press[1]))
        if multiple := re.fullmatch(r"(?:odds )?(100|[1-9]\d?) ?[x×](?: odds)?", rest):
            return ask.SetFavoriteOdds(int(multiple[1]))
        raise Refused('Say it like "always press unit" or "always odds 2x".')
    if first in ("layout", "save"):
        if (slot := rest.removeprefix("layout ")) not in ask.SLOTS:
            raise Refused(f'Say which layout, as in "{first} 1": there are {", ".join(ask.SLOTS)}.')
        return ask.PutDownLayout(slot) if first == "layout" else ask.SaveLayout(slot)
    if buy_in := re.fullmatch(r"(?:buy[ -]?in|rebuy)\b(?: for)?(.*?)(?: dollars)?", line):
        return BuyIn(parse_amount(buy_in[1]))
    if first in ("move", "switch"):
        source, _, target = rest.partition(" to ")
        pair = [*bets_named(table, source, are_up=True), *bets_named(table, target)] if target else []
        if len(pair) != 2:
            raise Refused('Move one bet at a time, as in "move 6 to 10".')
        return ask.MoveStack(*pair)
    put = re.fullmatch(r"put (?:the )?(\d\d?) (?:for )?(\$?\d[\d.,]*)", line)
    return parse_call(table, f"come the {put[1]} {put[2]}") if put else None


def _move(table: Table, tokens: Sequence[PhraseToken]) -> Command | None:
    """Read "six to the eight", which moves a bet although it does not say so."""
    said = tokens[1:] if tokens[0].text in ("take", "make") else tokens
    if (
        len(said) != 3
        or said[0].role not in DIGITS
        or said[1].text != "to"
        or said[2].role is not Role.NUMBER
    ):
        return None
    return _fixed_form(table, f"move the {said[0].value} to the {said[2].value}")


def _idiom(table: Table, line: str, rolls: Sequence[Step]) -> Command | None:
    """Read a saying whose meaning is more than that of its words."""

    def read(words: str) -> Command:
        if command := parse_call(table, words, rolls):
            return command
        raise unknown_word(words.split()[0], words_at(table.house))

    if found := re.fullmatch(r"(?:collect|pay me)(?:,| and| then)+ (press.*)", line):
        return read(found[1])
    if found := re.fullmatch(
        r"(?:leave|keep) (?:the|my) \w+(?:,| and)+ ((?:press|take) (?:the|my) .+)", line
    ):
        return read(found[1])
    if found := re.fullmatch(r"(.+ across),? (?:including|with) the point", line):
        # A sum that counts the point is shared over it anyway; one that does not is asked about.
        command = read(found[1])
        if not isinstance(command, BetTogether) or len(command.moves) != len(table.house.numbers):
            raise Refused('That leaves out the point. Name a sum for every number, or add "place the point".')
        return command
    if found := re.fullmatch(r"(?:drop|here'?s) (\$?\d+)(?:,| and)+ (.+ (?:to|look like) .+)", line):
        # Chips dropped to make up a press come from the rail, like the rest of it.
        command, number = read(found[2]), f"place-{found[1]}"
        if not isinstance(command, ask.SetTo) or (number in table.bets and command.bet != number):
            raise ambiguous('Say "take down" for a bet, or only what the bet should come to.')
        return command
    if found := re.fullmatch(r"down(?:,| and| with)+ ((?:\S+ )?odds)", line):
        number = f"{just_arrived(rolls[-1] if rolls else None)}"
        source = next((name for name in (f"place-{number}", f"buy-{number}") if name in table.bets), None)
        if source and f"come-{number}" in table.bets:
            if found[1] == "odds":
                return ask.MoveStack(source, f"come-odds-{number}")
            return read(f"take {source}, {found[1]} on the {number}")
    if (found := re.fullmatch(r"(.+?),? with ((?:\S+ ){0,2})(?:odds|behind(?: it)?)", line)) and re.search(
        r"pass|line|come|don|dc|dp|put", found[1]
    ):
        return _with_odds(table, read(found[1]), f"{found[2]}odds")
    if found := re.fullmatch(r"(?:2|two)[ -]way (.+ (?:each|apiece))", line):
        return ask.SeveralCalls((read(found[1]),), "Only your half is booked: the dealers take no tips here.")
    if found := re.fullmatch(r"same ([^,]+?)(?: again)?|(?:put )?([^,]+) back up|put ([^,]+) back", line):
        return _put_back(table, found[1] or found[2] or found[3], rolls)
    return None


def _with_odds(table: Table, flat: Command, odds: str) -> Command:
    """Book a flat bet, and its odds too if it has its number."""
    if not isinstance(flat, Stake | PlaceChip) or not _FLAT_BETS.fullmatch(flat.bet):
        raise Refused('Odds go with one line or come bet, as in "come 15 with 30 odds".', "ambiguous")
    table = table.with_bets({flat.bet: 0, **table.bets})
    if behind := odds_behind(table, flat.bet):
        _check_known(table, tokens := tokens_of(f"{odds} on the {behind.number or table.point}", table.point))
        return ask.SeveralCalls((flat, *_commands(table, tokens, None)))
    _check_known(table, tokens_of(odds, table.point))
    when = "the point is set" if flat.bet.endswith("pass") else "it has moved to a number"
    return ask.SeveralCalls((flat,), f"No odds yet: ask for them once {when}.")


def _put_back(table: Table, text: str, rolls: Sequence[Step]) -> Command:
    """Make the named bets again, as they were on the last roll that had any of them."""
    names = bets_named(table, text)
    names += [name.replace("place", "buy") for name in names if name.startswith("place")]
    layouts = (
        {name: step.before.bets[name] for name in names if name in step.before.bets}
        for step in reversed(rolls)
    )
    layout = shortcuts.or_refuse(
        next(filter(None, layouts), {}), "No recent roll had that bet: say its amount."
    )
    stakes = [Stake(name, stake) for name, stake in layout.items() if name not in table.bets]
    return _together(shortcuts.or_refuse(stakes, "That is up already."))
