"""Reads and writes moves as the lines of a record."""

import re
from collections.abc import Iterable
from functools import cache

from game.modes.night.moves import ONE_WORD_MOVES, SeatMove, read_seat
from game.modes.playthrough import write_move as write_move
from game.modes.registry import MODES
from game.records.header import Header
from game.rules.catalog import bet_names
from game.rules.dice import Dice
from game.rules.money import parse_amount, plain, quoted
from game.rules.moves import BuyIn, Call, CashOut, Move, Roll, Stake, TakeDown
from game.rules.refusal import Refused

HEADER_WORDS = ("table", "bankroll", "option", "seal", "seed")

_EXAMPLES = {
    "bet": "bet pass 10",
    "take": "take place-6 6",
    "on": "on place-6",
    "off": "off place-6",
    "auto": "auto place-6",
    "roll": "roll 6 4",
    "buy-in": "buy-in 100",
    "cash-out": "cash-out",
}
_SEAT_EXAMPLES = {"join": "join 1 500 Ann", **{word: f"@1 {word}" for word in ONE_WORD_MOVES}}
_ON_A_BET = ("bet", "take", "on", "off", "auto")
_AS_TYPED = str.maketrans("\u2010\u2011–—−", "-----", "'’‘")
_bet_names = cache(bet_names)


def read_move(words: list[str]) -> Move | None:
    """Read a move from its words, or raise Refused. A `roll` without faces gives None.

    >>> read_move(["BET", "Don't-Pass", "$10.5"])
    Stake(bet='dont-pass', amount=1050)
    """
    verb = words[0].lower().translate(_AS_TYPED)
    if verb.startswith("@"):
        return _read_seat_move(words)
    match verb, *(_hyphenated(words[1:]) if verb in _ON_A_BET else words[1:]):
        case ["roll"]:
            return None
        case ["roll", first, second]:
            return Roll((_read_die(first), _read_die(second)))
        case ["bet", name, *amount] if amount:
            return Stake(_read_bet(name), parse_amount(" ".join(amount)))
        case ["take", name, *amount]:
            return TakeDown(_read_bet(name), parse_amount(" ".join(amount)) if amount else None)
        case ["on" | "off" | "auto", name]:
            return Call(_read_bet(name), "on" if verb == "on" else "off" if verb == "off" else "auto")
        case ["buy-in", *amount] if amount:
            return BuyIn(parse_amount(" ".join(amount)))
        case ["cash-out"]:
            return CashOut()
        case [word] if word in ONE_WORD_MOVES:
            return ONE_WORD_MOVES[word]
    if verb in HEADER_WORDS:
        raise Refused(f"The {verb} line is late: header lines come before the first move.")
    examples = _EXAMPLES | _SEAT_EXAMPLES
    for mode in MODES.values():
        examples = {**mode.own_moves, **examples}
        if verb in mode.own_moves and (move := mode.read_move([verb, *map(str.lower, words[1:])])):
            return move
    if verb in examples:
        raise Refused(f'{quoted(" ".join(words))} cannot be read: write it like "{examples[verb]}".')
    hint = (
        _nearest(verb, (*examples, *HEADER_WORDS))
        or f"A move is one of {', '.join(_EXAMPLES)}, or one of its table's."
    )
    raise Refused(f"{quoted(words[0])} is an unknown word. {hint}")


def _read_seat_move(words: list[str]) -> SeatMove:
    seat, rest = read_seat(words[0][1:]), words[1:]
    if not rest or rest[0].startswith("@") or rest[0].lower() in ("roll", "join"):
        raise Refused(
            f'A seat is followed by a move of its own, as in "@{seat} bet pass 10". A roll has no seat.'
        )
    move = read_move(rest)
    assert move is not None
    return SeatMove(seat, move)


def _hyphenated(words: list[str]) -> list[str]:
    """Join the words of a bet's name, as in `place 6 12`. In `come 6`, the number stays an amount."""
    plain_words = [word.lower().translate(_AS_TYPED) for word in words]
    for count in range(min(len(words), 4), 1, -1):
        if _hop_in_order("-".join(plain_words[:count])) in _bet_names():
            is_amount = count == len(words) and "-".join(plain_words[: count - 1]) in _bet_names()
            if not (is_amount and words[-1].isdecimal()):
                return ["-".join(words[:count]), *words[count:]]
    return words


def _hop_in_order(name: str) -> str:
    hop = re.fullmatch(r"hop-(\d)-(\d)", name)
    return f"hop-{min(hop.groups())}-{max(hop.groups())}" if hop else name


def _read_die(word: str) -> int:
    if word not in ("1", "2", "3", "4", "5", "6"):
        raise Refused(f"{quoted(word)} is not a face: a die shows 1 to 6.")
    return int(word)


def _read_bet(word: str) -> str:
    name = _hop_in_order(word.lower().translate(_AS_TYPED))
    if name not in _bet_names():
        hint = _nearest(name, _bet_names()) or '"craps odds" lists the bets.'
        raise Refused(f"No table has a bet called {quoted(word)}. {hint}")
    return name


def _nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    close = get_close_matches(word, known, 1, 0.75)
    return f'Did you mean "{close[0]}"?' if close else None


def read_dice(text: str) -> tuple[Dice, ...]:
    """Read a list of rolls, or raise Refused with the reason.

    >>> read_dice("3-1, 1-3")
    ((3, 1), (1, 3))
    """
    rolls = []
    for throw in text.strip().removesuffix(",").split(","):
        faces = [face.strip() for face in throw.translate(_AS_TYPED).split("-")]
        if len(faces) != 2:
            raise Refused(f"{quoted(throw)} is not a roll: write rolls like 3-1,1-3.")
        rolls.append((_read_die(faces[0]), _read_die(faces[1])))
    return tuple(rolls)


def write_dice(rolls: Iterable[Dice]) -> str:
    """Write a list of rolls as `read_dice` reads it."""
    return ",".join(f"{first}-{second}" for first, second in rolls)


def write_record(header: Header, moves: Iterable[str] = ()) -> str:
    """Write a header, a blank line and the moves' lines."""
    fields = {
        "table": header.table,
        "bankroll": None if header.bankroll is None else plain(header.bankroll),
        **{f"option {option}": value for option, value in header.options.items()},
        "seal": header.seal,
        "seed": header.seed,
    }
    lines = [f"{name} {value}" for name, value in fields.items() if value is not None]
    return "\n".join([*lines, "", *moves, ""])
