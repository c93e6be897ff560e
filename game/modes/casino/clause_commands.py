"""Turns one clause, such as "press the 6 a unit", into commands."""

from collections.abc import Sequence

from game.modes.casino import commands as ask
from game.modes.casino.clauses import CALLS, Clause
from game.modes.casino.dealer_calls import (
    NUMBER_BETS,
    PressBy,
    bets_to_press,
    just_arrived,
    press_unit,
    step_size,
    winners_still_up,
)
from game.modes.casino.named_bets import SPREADS, ambiguous, group_bets
from game.modes.commands import Command, PlaceChip
from game.rules import shortcuts
from game.rules.bets import BetKind
from game.rules.legality import check
from game.rules.money import DOLLAR, dollars, plain
from game.rules.moves import Call, Stake, TakeDown, Working
from game.rules.refusal import Refused
from game.rules.table import Step, Table

_WHAT_COMES_DOWN = 'Say what comes down, as in "take 6", "take inside" or "take all".'
_SHARED = ("three-way craps", "hop")
"""The groups, apart from the spreads, for which players name the sum."""
_FILLED_IN = (*SPREADS, "hardways", "iron cross")
"""The groups whose name alone asks for the bets that are missing."""


def commands_for(table: Table, clause: Clause, last_roll: Step | None, alone: bool) -> Sequence[Command]:
    """Return the commands of a clause, or raise Refused. `alone` is whether it is the whole line."""
    if clause.units == 0:
        raise Refused("Say how many units, from 1 up.")
    clause = _with_implied_bets(table, clause, last_roll, alone)
    verb, bets, word = clause.verb, clause.named.bets, clause.named.word
    if clause.multiple is not None or (word.endswith("odds") and verb == "bet"):
        _check_modifiers(clause, "full", "max")
        return _odds(table, clause, last_roll)
    if verb in CALLS:
        _check_modifiers(clause)
        return _call(table, clause)
    if verb == "make" or "to" in clause.modifiers:
        _check_modifiers(clause, "to", "minimum")
        return _set_to(table, clause, bets)
    if verb == "bet":
        _check_modifiers(clause, "minimum")
        number = just_arrived(last_roll)
        if not word and bets == [f"place-{number}"] and f"come-{number}" in table.bets:
            raise ambiguous(
                f'Your come bet has just gone there: say "odds on the {number}" or "place the {number}".'
            )
        return _bet(table, clause)
    if verb in ("take", "down", "regress"):
        _check_modifiers(clause, "half")
        return _take(table, clause, bets)
    _check_modifiers(
        clause, *(("half", "full") if verb == "press" else ()), *(["max"] * word.endswith("odds"))
    )
    return _press(table, clause, bets)


def _check_modifiers(clause: Clause, *usable: str) -> None:
    """Refuse a word that would be ignored. "Half", "full" and the like stand in place of an amount."""
    sizes = clause.modifiers - {"each", "total", "to", "it"}
    unused = clause.modifiers - {"each", "total", "it", *usable} or (
        sizes if clause.sized or len(sizes) > 1 else ()
    )
    if unused:
        raise Refused(
            f'What does "{min(unused)}" mean there? Say the bet and its amount in dollars.', "ambiguous"
        )


def _with_implied_bets(table: Table, clause: Clause, last_roll: Step | None, alone: bool) -> Clause:
    """Fill in the bets, and the verb, of a clause that leaves them unsaid; or ask what is meant."""
    verb, (bets, word, _, _), modifiers = clause.verb, clause.named, clause.modifiers
    if word == "everything" and (
        verb in ("press", "regress", "make") or (clause.sized and verb not in CALLS)
    ):
        numbers = [name for name in bets if table.house.bets[name].kind in NUMBER_BETS]
        return (
            clause
            if verb == "bet"
            else clause.about(shortcuts.or_refuse(numbers, "You have no number bets up."))
        )
    if bets or word or clause.multiple is not None:
        return clause
    if verb == "bet" and "full" in modifiers:
        raise ambiguous('Say "full odds" or "full press".')
    if verb == "bet" and clause.amount is None and (clause.units or "half" in modifiers):
        clause = clause._replace(verb=(verb := "press"))
    winners = winners_still_up(table, last_roll)
    if "it" in modifiers and len(winners) > 1:
        raise ambiguous(f"Name the bet: {' or '.join(table.house.bets[name].title for name in winners)}.")
    if verb in ("press", "parlay", "make") or (verb == "double" and clause.sized):
        won = bets_to_press(table, last_roll, (), must_have_won=False) if clause.sized else []
        return clause.about([each.bet for each in won])
    if verb == "bet":
        return clause
    if alone and "it" in modifiers and winners:
        return clause.about(winners)
    comes_down = verb in ("take", "down")
    if comes_down and not (clause.units or modifiers - {"it"}):
        raise Refused(_WHAT_COMES_DOWN, "ambiguous")
    if "it" in modifiers or not alone:
        raise Refused('Which bet? Name it in each call, or say "everything".', "ambiguous")
    if (comes_down or verb == "regress") and (clause.sized or "half" in modifiers):
        return clause.about(group_bets(table, "across", are_up=True))
    return clause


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
    if word == "everything" and "each" in clause.modifiers:
        raise Refused('Name the bets, as in "across 15 each".', "ambiguous")
    if word == "iron cross" and (amount or 0) >= 3 * table.house.minimum and "each" not in clause.modifiers:
        raise ambiguous('Say "iron cross" alone, or an amount and "each".')
    if word in SPREADS and "pass" in table.bets and (amount is None or "each" in clause.modifiers):
        bets = [name for name in bets if name != f"place-{table.point}"]  # The line covers the point.
    if word == "iron cross" or (word in _FILLED_IN and not clause.sized):
        missing = [name for name in bets if name not in table.bets and _counterpart(name) not in table.bets]
        bets = shortcuts.or_refuse(missing, 'Those bets are up already. To raise them, say "press".')
    for name in bets:
        number = rows[name].number
        has_dont = f"dont-come-{number}" in table.bets or (
            number == table.point and "dont-pass" in table.bets
        )
        if rows[name].kind is BetKind.LAY and word == "lay" and has_dont:
            said = plain(amount or table.house.minimum)
            raise ambiguous(f'Say "${said} odds on the {number}", or "{name} {said}" for a separate lay bet.')
    if word in SPREADS and (amount is None or "each" in clause.modifiers) and not clause.units:
        numbers = [rows[name].number or 0 for name in bets]
        return shortcuts.spread(table, numbers, table.house.minimum if amount is None else amount)
    # A dealer turns a place bet into the buy bet that is asked for, and the other way round.
    turned = [name for name in bets if word in ("place", "buy") and _counterpart(name) in table.bets]
    if not clause.sized:
        return [
            ask.MoveStack(_counterpart(name), name)
            if name in turned
            else PlaceChip(
                name, max(shortcuts.proper_stake(table, rows[name], 0), step_size(table, rows[name]))
            )
            for name in bets
        ]
    amounts = _amounts(table, clause, bets)
    # One amount for the 5 and the 6 cannot suit both, so the dealer rounds it as a chip.
    mixed = len({shortcuts.stake_multiple(table, rows[name]) for name in bets}) > 1 and all(amounts.values())
    stakes = (
        (PlaceChip if mixed and word not in SPREADS else Stake)(name, cents)
        for name, cents in amounts.items()
    )
    return [*(TakeDown(_counterpart(name)) for name in turned), *stakes]


def _counterpart(name: str) -> str:
    """Return the buy bet on a place bet's number, or the place bet on a buy bet's; otherwise nothing."""
    kind, _, number = name.partition("-")
    return {"place": f"buy-{number}", "buy": f"place-{number}"}.get(kind, "")


def _odds(table: Table, clause: Clause, last_roll: Step | None) -> Sequence[Command]:
    bets, word, _, numbered = clause.named
    if bets and not all(table.house.bets[name].flat for name in bets):
        raise Refused('A multiple goes with the odds, as in "2x odds".')
    some = tuple(bets) if numbered or word != "odds" else ()
    if clause.multiple is not None:
        if not 1 <= clause.multiple <= 100:
            raise Refused("A multiple of odds is from 1x to 100x.")
        return [ask.TakeOdds(clause.multiple, some)]
    if not clause.sized:
        return [ask.FullOdds(some)]
    if "each" not in clause.modifiers and not numbered and len(bets) > 1:
        if number := table.house.bets[bets[0]].number or just_arrived(last_roll):
            which = f'"$20 odds on the {number}"' + (' or "$20 line odds"' if "pass-odds" in bets else "")
            raise Refused(f'Say which odds, as in {which}, or add "each".', "ambiguous")
        bets = bets[:1]
    return [Stake(name, cents) for name, cents in _amounts(table, clause, bets).items()]


def _call(table: Table, clause: Clause) -> Sequence[Command]:
    verb, (bets, word, _, _), rows = clause.verb, clause.named, table.house.bets
    if clause.sized:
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
    if clause.sized:
        takes = [TakeDown(name, cents) for name, cents in _amounts(table, clause, bets).items()]
        if clause.units:  # "Down a unit" leaves alone the bets that are at the minimum.
            return [take for take in takes if not check(table, take)] or takes
        return takes
    if "half" in clause.modifiers:
        halves = {name: table.bets.get(name, 0) // 2 for name in bets}
        return [
            ask.SetTo(name, half and shortcuts.proper_stake(table, rows[name], half))
            for name, half in halves.items()
        ]
    if clause.verb == "regress":
        return _set_to(table, clause._replace(modifiers=frozenset(["minimum"])), bets)
    if clause.named.word == "everything":
        return [ask.TakeAllDown()]
    return [TakeDown(name) for name in sorted(bets, key=lambda name: rows[name].flat is None)]


def _set_to(table: Table, clause: Clause, bets: Sequence[str]) -> Sequence[Command]:
    rows = table.house.bets
    if "minimum" in clause.modifiers and not bets:
        return [ask.Regress()]
    if "minimum" in clause.modifiers:
        stakes = {name: name in table.bets and shortcuts.proper_stake(table, rows[name], 0) for name in bets}
    elif not bets or not clause.sized:
        raise Refused('Say the bet and what it should come to, as in "make the 6 $30".')
    else:
        stakes = _amounts(table, clause, bets)
        if len({shortcuts.stake_multiple(table, rows[name]) for name in stakes}) > 1:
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
    if clause.sized and clause.verb != "press":
        raise ambiguous(f'Say "{clause.verb}" with no amount, or "press" with one.')
    if clause.verb == "double" and (not bets or clause.named.word == "everything"):
        return [ask.DoubleBets()]
    if clause.amount is not None or (clause.units or 1) > 1:
        return [Stake(name, cents) for name, cents in _amounts(table, clause, bets).items()]
    odds = [name for name in bets if table.house.bets[name].kind in (BetKind.ODDS, BetKind.LAY_ODDS)]
    if odds and clause.modifiers & {"full", "max"}:
        return [ask.FullOdds(tuple(odds))]
    ways = {"parlay": PressBy.PARLAY, "double": PressBy.FULL, "half": PressBy.HALF, "full": PressBy.FULL}
    by = next((ways[word] for word in (clause.verb, *sorted(clause.modifiers)) if word in ways), None)
    return [ask.PressBets(PressBy.UNIT if clause.units else by, tuple(bets))]
