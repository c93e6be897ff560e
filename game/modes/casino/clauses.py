"""Splits the tokens of a line into clauses, and reads the verb, the bets and the amount of each."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.modes.casino.named_bets import BET_WORDS, DIGITS, SPREADS, NamedBets, ambiguous, find_bets
from game.modes.casino.vocabulary import PhraseToken, Role
from game.rules.refusal import Refused
from game.rules.table import Table

CALLS = ("off", "on", "working", "auto")
_SIZES = (Role.AMOUNT, Role.UNITS, Role.MULTIPLE)
_ONE_VERB = {
    frozenset(("take", "off")): "down",
    frozenset(("on", "working")): "working",
    frozenset(("parlay", "press")): "parlay",
    frozenset(("down", "regress")): "regress",
}


class Clause(NamedTuple):
    """One thing that the player asks for. At most one of `amount`, `units` and `multiple` is set."""

    verb: str
    named: NamedBets
    modifiers: frozenset[str]
    amount: int | None
    units: int | None
    multiple: int | None

    @property
    def sized(self) -> bool:
        """Whether the clause has an amount, in dollars or in units."""
        return self.amount is not None or bool(self.units)

    def about(self, bets: list[str]) -> "Clause":
        """Return the same request about these bets."""
        return self._replace(named=self.named._replace(bets=bets))


def split_clauses(table: Table, tokens: Sequence[PhraseToken]) -> list[list[PhraseToken]]:
    """Split a line at each "and" or comma that starts a new request."""
    groups = groupby(tokens, lambda token: token.role is Role.AND)
    first, *others = (list(piece) for is_and, piece in groups if not is_and)
    parts = [first]
    for piece in others:
        borrowed = [] if _has(piece, Role.VERB, *BET_WORDS) else _with_role(parts[-1], Role.VERB, Role.KIND)
        if _starts_a_clause(table, parts[-1], piece, borrowed):
            parts.append([*borrowed, *piece])
        else:
            parts[-1] += [PhraseToken(Role.AND, "and"), *piece]
    return [each for part in parts for each in _bet_then_working(table, part)]


def _bet_then_working(table: Table, tokens: list[PhraseToken]) -> list[list[PhraseToken]]:
    """Split "66 inside working" into the bet and the call. "6 and 8 working" is only a call."""
    *bet, last = tokens
    if last.text != "working" or not bet or _verb(bet) != "bet" or not _has_size(table, bet):
        return [tokens]
    with suppress(Refused):
        if not read_clause(table, tokens).sized:
            return [tokens]
    return [bet, [last]]


def _with_role(tokens: Sequence[PhraseToken], *roles: Role) -> list[PhraseToken]:
    return [token for token in tokens if token.role in roles]


def _has(tokens: Sequence[PhraseToken], *roles: Role) -> bool:
    return bool(_with_role(tokens, *roles))


def _starts_a_clause(
    table: Table, left: list[PhraseToken], right: list[PhraseToken], borrowed: list[PhraseToken]
) -> bool:
    """Tell "pass 10 and field 5", which is two requests, from "hard 6 and hard 8 5", which is one."""
    left_sized, right_sized = _has_size(table, left), _has_size(table, [*borrowed, *right])
    about_bets_up = _verb(left) != "bet"
    if _has(right, Role.VERB):
        return right[0].role is Role.VERB or about_bets_up or left_sized or left[-1].text.endswith("odds")
    if left_sized and right_sized:
        return True
    if about_bets_up:
        if right[0].text in ("place", "buy", "lay") and [each.role for each in right[1:2]] == [Role.NUMBER]:
            return True  # In "press the 6 and buy the 4", "buy" is a verb.
        names_nothing = not _has(left, *BET_WORDS, *DIGITS)
        return _has(right, *BET_WORDS) and (right_sized or names_nothing or _has(right, Role.MODIFIER))
    if any(token.text.endswith("odds") for token in (*left, *right)):
        return _has(right, *BET_WORDS) or right_sized
    amount_first = next(t for t in (*left, *right) if t.role is not Role.VERB).role in (*_SIZES, Role.FIGURE)
    return left_sized and not amount_first and _has(right, *BET_WORDS)


def _has_size(table: Table, tokens: Sequence[PhraseToken]) -> bool:
    try:
        return _has(tokens, *_SIZES) or read_clause(table, tokens).amount is not None
    except Refused:
        return False


def _verb(tokens: Sequence[PhraseToken]) -> str:
    """Return a clause's verb. Two words may make one, as in "take it off"."""
    verbs = {token.text for token in _with_role(tokens, Role.VERB)}
    for weak in ("bet", "make", "take"):
        if len(verbs) > 1 and frozenset(verbs) not in _ONE_VERB:
            verbs.discard(weak)
    if len(verbs) > 1 and frozenset(verbs) not in _ONE_VERB:
        raise Refused("That is two calls at once: put a comma between them.")
    return _ONE_VERB.get(frozenset(verbs)) or next(iter(verbs), "bet")


def read_clause(table: Table, tokens: Sequence[PhraseToken]) -> Clause:
    """Read one clause, or raise Refused."""
    verb, sizes = _verb(tokens), _with_role(tokens, *_SIZES)
    modifiers = frozenset(token.text for token in _with_role(tokens, Role.MODIFIER))
    if len(sizes) > 1:
        raise Refused("That is more than one amount: put a comma between two bets.")
    if verb == "take" and _means_taking_odds(table, tokens):
        verb = "bet"
    may_have_amount = not sizes and verb not in (*CALLS, "parlay", "double")
    sets_a_sum = (verb == "make" or "to" in modifiers) and modifiers.isdisjoint(("each", "minimum"))
    adds_to_a_group = sets_a_sum and any(token.text in SPREADS for token in tokens)
    about_odds = any(token.text.endswith("odds") for token in tokens) and verb in ("make", "press")
    named = find_bets(table, tokens, verb != "bet" and not (adds_to_a_group or about_odds), may_have_amount)
    size = {token.role: token.value for token in sizes}
    amount = size.get(Role.AMOUNT, named.amount)
    return Clause(verb, named, modifiers, amount, size.get(Role.UNITS), size.get(Role.MULTIPLE))


def _means_taking_odds(table: Table, tokens: Sequence[PhraseToken]) -> bool:
    """At a table "take odds" asks for more of them, while in a record "take" brings a bet down."""
    said = [token.text for token in tokens if token.role is Role.KIND and token.text.endswith("odds")]
    if any(token.text in ("full", "max") for token in tokens) or _has(tokens, Role.MULTIPLE):
        return bool(said) or _has(tokens, Role.MULTIPLE)
    if not said or not any(table.house.bets[name].flat for name in table.bets):
        return bool(said)
    if said == ["odds"]:
        raise ambiguous('Say "odds" to add to them, or "odds down".')
    return False
