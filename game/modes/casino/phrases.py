"""Turns what a player says to a dealer, such as "66 inside" or "press the 6 and 8", into a command."""

import re
from collections.abc import Sequence

from game.modes.casino import commands as ask
from game.modes.casino.clauses import CALLS, Clause, read_clause, split_clauses
from game.modes.casino.dealer_calls import PressBy, bets_to_press, press_unit, step_size, winners_still_up
from game.modes.casino.named_bets import (
    SPREADS,
    ambiguous,
    find_bets,
    spread_numbers,
)
from game.modes.casino.vocabulary import Role, Token, tokens_of, unknown_word, words_at
from game.modes.commands import BetTogether, Command, Leave, PlaceChip, RollDice, Undo
from game.rules import shortcuts
from game.rules.bets import BetKind
from game.rules.legality import check
from game.rules.money import DOLLAR, dollars, parse_amount, plain
from game.rules.moves import BuyIn, Call, Stake, TakeDown, Working
from game.rules.refusal import Refused
from game.rules.table import Step, Table

_SET_PHRASES: dict[str, Command] = {
    "shoot, throw, roll em, roll them, roll it, roll the dice, throw the dice": RollDice(),
    "undo, oops, cancel, never mind, scratch that": Undo(),
    "repeat, same, same bet, same bets, same again, again, back up, put it back up": ask.RepeatBets(),
    "my odds": ask.TakeOdds(),
    "cash-out, cash me out, color up, color me up, color in, color coming in": Leave(),
}
PHRASES = {said: command for sayings, command in _SET_PHRASES.items() for said in sayings.split(", ")}
"""The phrases that are recognized whole."""
_WHAT_COMES_DOWN = 'Say what comes down, as in "take 6", "take inside" or "take all".'
_SHARED = ("three-way craps", "hop")
"""The groups, apart from the spreads, for which players name the sum."""


def parse_call(table: Table, words: Sequence[str], last_roll: Step | None = None) -> Command | None:
    """Return the command for these words, None if they are not meant for a dealer, or raise Refused.

    `last_roll` tells which bets have just won, for a phrase such as "press it to 30".
    """
    line = " ".join(words)
    if not line:
        return RollDice()
    if command := PHRASES.get(re.sub(r"[,.!'’]|,? please", "", line)) or _fixed_form(table, line):
        return command
    if words[0] == "roll":
        return None
    tokens = tokens_of(line, table.point)
    if not tokens or (tokens[0].role is Role.UNKNOWN and tokens[0].text == words[0]):
        return None
    _check_known(table, tokens)
    if line.replace(" ", "").isdecimal() and (len(tokens) == 1 or max(each.value for each in tokens) <= 12):
        raise Refused('Digits alone are not a bet. Say it like "pass 10" or "place 6 12".')
    if re.fullmatch(r"(take|pull) (it|that) (down|off)", line):
        won = winners_still_up(table, last_roll)
        return BetTogether(tuple(map(TakeDown, shortcuts.or_refuse(won, _WHAT_COMES_DOWN))))
    commands: list[Command] = []
    for part in split_clauses(table, tokens):
        clause = read_clause(table, part)
        commands += (found := _commands(table, clause, last_roll))
        if clause.verb == "bet":  # The next clause may speak of these bets as being up.
            made = [each.bet for each in found if isinstance(each, Stake)] or _made_by(table, clause)
            table = table.with_bets({**dict.fromkeys(made, 0), **table.bets})
    if len(commands) == 1:
        return commands[0]
    moves = tuple(each for each in commands if isinstance(each, Stake | TakeDown | Call))
    return BetTogether(moves) if len(moves) == len(commands) else ask.SeveralCalls(tuple(commands))


def _made_by(table: Table, clause: Clause) -> list[str]:
    """Return the bets that a betting clause makes. A spread leaves out a point that the line covers."""
    covered = f"place-{table.point}" if clause.named.word in SPREADS and "pass" in table.bets else None
    return [name for name in clause.named.bets if name != covered]


def bets_named(table: Table, text: str, are_up: bool = False) -> list[str]:
    """Return the bets that some words name, such as "the hard 8", or raise Refused."""
    tokens = tokens_of(text, table.point)
    _check_known(table, tokens)
    return shortcuts.or_refuse(
        find_bets(table, tokens, are_up, may_have_amount=False).bets, 'Name a bet: "help bets" lists them.'
    )


def _check_known(table: Table, tokens: Sequence[Token]) -> None:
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
    if first == "move":
        source, _, target = rest.partition(" to ")
        pair = [*bets_named(table, source, are_up=True), *bets_named(table, target)] if target else []
        if len(pair) != 2:
            raise Refused('Move one bet at a time, as in "move 6 to 10".')
        return ask.MoveStack(*pair)
    put = re.fullmatch(r"put (?:the )?(\d\d?) (?:for )?(\$?\d[\d.,]*)", line)
    return parse_call(table, ["come", "the", put[1], put[2]]) if put else None


def _commands(table: Table, clause: Clause, last_roll: Step | None) -> Sequence[Command]:
    verb, bets = clause.verb, clause.named.bets
    if (
        verb == "bet"
        and not bets
        and clause.amount is None
        and (clause.units or clause.modifiers & {"half", "full"})
    ):
        verb = "press"  # As in "half" or "a unit".
    if clause.multiple is not None or (clause.named.word.endswith("odds") and verb == "bet"):
        return _odds(table, clause)
    if clause.units == 0:
        raise Refused("Say how many units, from 1 up.")
    if verb in CALLS:
        return _call(table, clause)
    if (
        verb in ("press", "parlay", "double", "make")
        and not bets
        and (clause.amount is not None or clause.units)
    ):
        bets = [won.bet for won in bets_to_press(table, last_roll, (), must_have_won=False)]
    elif verb in ("take", "down", "regress") and not bets and (clause.amount is not None or clause.units):
        if not (clause.units or clause.modifiers):
            raise Refused(_WHAT_COMES_DOWN)
        bets = bets_named(table, "numbers", are_up=True)
    elif clause.named.word == "everything" and verb in ("press", "regress"):
        bets = shortcuts.or_refuse(
            [name for name in bets if table.house.bets[name].stays], "You have no number bets up."
        )
    if verb == "make" or "to" in clause.modifiers:
        return _set_to(table, clause, bets)
    if verb == "bet":
        return _bet(table, clause)
    if verb in ("take", "down", "regress"):
        return _take(table, clause, bets)
    return _press(table, clause._replace(verb=verb), bets)


def _amounts(table: Table, clause: Clause, bets: Sequence[str]) -> dict[str, int]:
    """Return the amount for each bet: the same for all, or a share if the player has named a sum."""
    rows, word, amount = table.house.bets, clause.named.word, clause.amount
    if amount is None:
        return {name: (clause.units or 1) * press_unit(table, rows[name]) for name in bets}
    if len(bets) == 1 or "each" in clause.modifiers:
        return dict.fromkeys(bets, amount)
    if word in SPREADS or ("total" in clause.modifiers and all(name.startswith("place") for name in bets)):
        shares = shortcuts.spread_sum(table, [rows[name].number or 0 for name in bets], amount)
        return {move.bet: move.amount for move in shares if isinstance(move, Stake)}
    share, left_over = divmod(amount, len(bets) * DOLLAR)
    if "total" in clause.modifiers or word in _SHARED:
        if left_over:
            each = f'For that much on every one, say "{plain(amount)} each".'
            raise Refused(
                f"{dollars(amount)} does not split into whole dollars over {len(bets)} bets. {each}"
            )
        return dict.fromkeys(bets, share * DOLLAR)
    if word in ("hardways", "all tall small") and amount and not left_over:
        raise ambiguous(f'Say "{plain(amount)} each" or "{plain(amount)} total".')
    return dict.fromkeys(bets, amount)


def _bet(table: Table, clause: Clause) -> Sequence[Command]:
    rows, (bets, word, _, _), amount = table.house.bets, clause.named, clause.amount
    if not bets:
        raise Refused(f'Say which bet, as in "field {plain(max(amount or 0, table.house.minimum))}".')
    if word in SPREADS and bets == bets_named(table, f"{word} numbers"):
        numbers = spread_numbers(table, word)
        if clause.units:
            return [Stake(*each) for each in _amounts(table, clause, _made_by(table, clause)).items()]
        if amount is None or "each" in clause.modifiers:
            return [ask.PlaceEach(numbers, table.house.minimum if amount is None else amount)]
        return [ask.PlaceTotal(numbers, amount)]
    if amount is None and not clause.units:
        return [
            PlaceChip(name, max(table.house.minimum_for(rows[name]), step_size(table, rows[name])))
            for name in bets
        ]
    amounts = _amounts(table, clause, bets)
    # One amount for the 5 and the 6 cannot suit both, so the dealer rounds it as a chip.
    mixed = len({shortcuts.unit(table, rows[name]) for name in bets}) > 1 and all(amounts.values())
    return [(PlaceChip if mixed else Stake)(name, cents) for name, cents in amounts.items()]


def _odds(table: Table, clause: Clause) -> Sequence[Command]:
    bets, word, _, numbered = clause.named
    if bets and not all(table.house.bets[name].flat for name in bets):
        raise Refused('A multiple goes with the odds, as in "2x odds".')
    some = tuple(bets) if numbered or word != "odds" else ()
    if clause.multiple is not None:
        if not 1 <= clause.multiple <= 100:
            raise Refused("A multiple of odds is from 1x to 100x.")
        return [ask.TakeOdds(clause.multiple, some)]
    if clause.amount is None and not clause.units:
        return [ask.FullOdds(some)]
    if "each" not in clause.modifiers and not numbered and len(bets) > 1:
        if table.house.bets[bets[0]].number:
            number = table.house.bets[bets[0]].number
            raise Refused(f'Say which odds, as in "$20 odds on the {number}", or add "each".', "ambiguous")
        bets = bets[:1]
    return [Stake(name, cents) for name, cents in _amounts(table, clause, bets).items()]


def _call(table: Table, clause: Clause) -> Sequence[Command]:
    verb, (bets, word, _, _), rows = clause.verb, clause.named, table.house.bets
    if clause.amount is not None or clause.units:
        raise Refused(f'A bet is called {verb} whole. To lower it, say it like "take $6 from the 8".')
    if not bets or word == "everything":
        return [
            ask.ToggleAllBets(verb == "on") if verb in ("on", "off") else ask.WorkComeOut(verb == "working")
        ]

    def working(name: str) -> Working:
        if verb == "on" and table.calls.get(name) == "off" and table.point and word != name:
            return "auto"  # Back to normal. A record's own "on place-6" also covers the come-out.
        return "off" if verb == "off" else "auto" if verb == "auto" else "on"

    if verb == "auto" and any(not rows[name].off_on_come_out and name not in table.calls for name in bets):
        raise Refused('That bet works unless you call it "off".')
    return [Call(name, working(name)) for name in bets]


def _take(table: Table, clause: Clause, bets: Sequence[str]) -> Sequence[Command]:
    rows = table.house.bets
    if clause.amount is not None or clause.units:
        takes = [TakeDown(name, cents) for name, cents in _amounts(table, clause, bets).items()]
        if clause.units:  # "Down a unit" leaves alone the bets that are at the minimum.
            return [take for take in takes if not check(table, take)] or takes
        return takes
    if "half" in clause.modifiers:
        halves = {name: table.bets.get(name, 0) // 2 for name in bets or bets_named(table, "numbers", True)}
        return [
            ask.SetTo(name, half and shortcuts.proper_stake(table, rows[name], half))
            for name, half in halves.items()
        ]
    if clause.verb == "regress":
        return _set_to(table, clause._replace(modifiers=frozenset(["minimum"])), bets)
    if not bets and clause.verb == "take" and not clause.named.word:
        raise Refused(_WHAT_COMES_DOWN)
    if not bets or clause.named.word == "everything":
        return [ask.TakeAllDown()]
    return [TakeDown(name) for name in sorted(bets, key=lambda name: rows[name].flat is None)]


def _set_to(table: Table, clause: Clause, bets: Sequence[str]) -> Sequence[Command]:
    rows = table.house.bets
    if "minimum" in clause.modifiers and not bets:
        return [ask.Regress()]
    if "minimum" in clause.modifiers:
        stakes = {name: name in table.bets and shortcuts.proper_stake(table, rows[name], 0) for name in bets}
    elif not bets or (clause.amount is None and not clause.units):
        raise Refused('Say the bet and what it should come to, as in "make the 6 $30".')
    else:
        stakes = _amounts(table, clause, bets)
        if len({shortcuts.unit(table, rows[name]) for name in stakes}) > 1:
            stakes = {
                name: shortcuts.proper_stake(table, rows[name], cents) for name, cents in stakes.items()
            }
    is_sum = clause.named.word in SPREADS and clause.modifiers.isdisjoint(("each", "minimum"))
    if not is_sum and (direction := {"press": 1, "down": -1, "regress": -1}.get(clause.verb)):
        staked = table.bets.get(bets[0], 0)
        stakes = shortcuts.or_refuse(
            {
                name: stake
                for name, stake in stakes.items()
                if (stake - table.bets.get(name, 0)) * direction > 0
            },
            f'{rows[bets[0]].title} is at {dollars(staked)}. Say "make" to move a bet either way.',
        )
    return [ask.SetTo(name, stake) for name, stake in stakes.items()]


def _press(table: Table, clause: Clause, bets: Sequence[str]) -> Sequence[Command]:
    if clause.verb == "double" and (not bets or clause.named.word == "everything"):
        return [ask.DoubleBets()]
    if clause.amount is not None or (clause.units or 1) > 1:
        return [Stake(name, cents) for name, cents in _amounts(table, clause, bets).items()]
    odds = [name for name in bets if table.house.bets[name].kind in (BetKind.ODDS, BetKind.LAY_ODDS)]
    if odds and "full" in clause.modifiers:
        return [ask.FullOdds(tuple(odds))]
    ways = {"parlay": PressBy.PARLAY, "double": PressBy.FULL, "half": PressBy.HALF, "full": PressBy.FULL}
    by = next((ways[word] for word in (clause.verb, *sorted(clause.modifiers)) if word in ways), None)
    return [ask.PressBets(PressBy.UNIT if clause.units else by, tuple(clause.named.bets and bets))]
