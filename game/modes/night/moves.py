"""The moves that a table of several players adds to a record, and what a player's name may be."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from game.modes.playthrough import write_move
from game.rules.money import dollars, parse_amount, plain, quoted
from game.rules.moves import ModeMove, Move
from game.rules.refusal import Refused

LONGEST_NAME = 40

_JOIN = re.compile(r"[\s\ufeff]*join\s+([^\s#]+)\s+([^\s#]+)(\s.*)", re.IGNORECASE | re.DOTALL)
_COMMENT = re.compile(r"\s#(\s.*)?$", re.DOTALL)
"""After a name, a comment starts at a # that stands alone. Any other # is part of the name."""
_QUOTED = re.compile(r'\s*("(?:[^"\\]|\\.)*")\s*(#.*)?', re.DOTALL)
_JOINERS = "\u200c\u200d"
"""The invisible characters that some scripts and emoji need."""


class NightMove(ModeMove):
    """A move that needs a table with seats."""

    __slots__ = ()
    elsewhere = "only the party and tournament tables have seats"


@dataclass(frozen=True, slots=True)
class Join(NightMove):
    """Take a seat with this many cents."""

    seat: int
    amount: int
    name: str

    @property
    def line(self) -> str:
        needs_quotes = _COMMENT.search(f" {self.name}") or self.name.startswith('"')
        name = json.dumps(self.name, ensure_ascii=False) if needs_quotes else self.name
        return f"join {self.seat} {plain(self.amount)} {name}"

    @property
    def attempt(self) -> str:
        return f"take seat {self.seat} with {dollars(self.amount)}"


@dataclass(frozen=True, slots=True)
class SeatMove(NightMove):
    """A move made by the player in one seat."""

    seat: int
    move: Move

    @property
    def line(self) -> str:
        return f"@{self.seat} {write_move(self.move)}"

    @property
    def attempt(self) -> str:
        return f"play for seat {self.seat}"


@dataclass(frozen=True, slots=True)
class PassDice(NightMove):
    """Decline to shoot, and hand the dice to the next seat."""

    line, attempt = "pass-dice", "pass the dice"


@dataclass(frozen=True, slots=True)
class SecretTurn(NightMove):
    """Hide this turn's bets from the other players until the roll."""

    line, attempt = "secret", "bet in secret"
    elsewhere = "only a tournament has turns"


@dataclass(frozen=True, slots=True)
class EndTurn(NightMove):
    """Finish betting, and let the next seat bet."""

    line, attempt = "end-turn", "end a turn"
    elsewhere = "only a tournament has turns"


ONE_WORD_MOVES = {move.line: move for move in (PassDice(), SecretTurn(), EndTurn())}


def same_name(one: str, other: str) -> bool:
    """Whether two names differ in letter case at most."""
    return one.casefold() == other.casefold()


def name_problem(name: str) -> str | None:
    """Return why a text cannot be a player's name, as the end of a sentence, or None if it can."""
    if not name.strip(_JOINERS).strip():
        return "a player needs a name"
    if len(name) > LONGEST_NAME:
        return f"a name has at most {LONGEST_NAME} characters, and this has {len(name):,}"
    if any(_is_control(char) for char in name):
        return f"the name {quoted(name)} has a character that cannot be shown"
    return "a name cannot begin or end with a space" if name != name.strip() else None


def _is_control(char: str) -> bool:
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return char == "\ufffd" or (hidden and char not in _JOINERS)


def read_seat(word: str) -> int:
    """Read a seat's number, or raise Refused. The table decides whether it has such a seat."""
    if not re.fullmatch("[0-9]{1,4}", word):
        raise Refused(f"{quoted(word)} is not a seat: seats are numbered from 1.")
    return int(word)


def read_join(line: str) -> Join | None:
    """Read a whole `join` line, keeping the name as it is written. Any other line gives None.

    >>> read_join("JOIN 2 $300 Bob #1   # a comment")
    Join(seat=2, amount=30000, name='Bob #1')
    """
    if not (found := _JOIN.fullmatch(line)):
        return None
    name = _COMMENT.sub("", found[3]).replace("\t", " ")
    if in_quotes := _QUOTED.fullmatch(found[3]):
        with suppress(ValueError):
            name = json.loads(in_quotes[1])
    return Join(read_seat(found[1]), parse_amount(found[2]), name.strip()) if name.strip() else None
