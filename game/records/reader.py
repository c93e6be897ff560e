"""Reads a record: its header at once, and then its moves one at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from game.modes.night.moves import read_join
from game.modes.seeds import read_seed
from game.records.decoding import LONGEST_LINE, TOO_LONG, Unreadable
from game.records.header import Header, read_table, start
from game.records.notation import HEADER_WORDS, read_move
from game.records.sealed import seeded_roll
from game.rules.money import parse_amount, quoted
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused

_NO_TABLE = 'The table line is missing: a record starts with one, such as "table casino".'


class Record:
    """A record that is being read. Raises Unreadable, here or while iterating, at the first bad line.

    >>> record = Record(["table fiver", "bet pass 5", "roll 3 4  # a natural"])
    >>> [(line, record.game.play(move).net) for line, move in record]
    [(2, 0), (3, 500)]
    """

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines: Iterator[tuple[int, str]] = enumerate(lines, 1)
        self.line_of: dict[str, int] = {}
        """The number of each header line, by its name, such as "seed" or "option odds"."""
        self.header, end = self._read_header()
        try:
            self.game = start(self.header)
            """The game before its first move. The caller plays the moves on it."""
        except ValueError as error:
            limits = (self.line_of.get(f"option {name}", 0) for name in ("minimum", "maximum"))
            raise Unreadable(max(limits) or end, error) from None

    def __iter__(self) -> Iterator[tuple[int, Move]]:
        """Yield each move with its line's number. A bare `roll` gets the seed's dice for the game's next."""
        seed, mode = self.header.seed, self.header.mode
        for number, line in self._lines:
            try:
                moves = read_line(line)
            except ValueError as error:
                raise Unreadable(number, error) from None
            for move in moves:
                if move is not None:
                    yield number, move
                elif seed is not None:
                    yield number, Roll(seeded_roll(seed, mode.seed_position(self.game)))
                else:
                    raise Unreadable(number, 'A roll without faces needs a seed line: or write "roll 6 4".')

    def _read_header(self) -> tuple[Header, int]:
        """Read up to the first move. Also return its line's number, or the header's last if there is none."""
        header, end = None, 1
        for number, line in self._lines:
            try:
                if not (words := _words(line)):
                    continue
                end = number
                if words[0].lower() not in HEADER_WORDS:
                    # A misspelled header line is to blame before the one that it leaves missing.
                    read_line(line)
                    self._lines = chain([(number, line)], self._lines)
                    break
                name = " ".join(words[: 2 if words[0].lower() == "option" else 1]).lower()
                if name in self.line_of:
                    raise Refused(f"The {name} line is repeated: it is already on line {self.line_of[name]}.")
                header = _with_line(header, words)
                self.line_of[name] = number
            except ValueError as error:
                raise Unreadable(number, error) from None
        if header is None:
            raise Unreadable(end, _NO_TABLE)
        return header, end


def _words(line: str) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise Refused(TOO_LONG)
    text = line.partition("#")[0]
    if "\ufffd" in text or "\0" in text:
        raise Refused("The line is not text: save the record as UTF-8 or UTF-16.")
    return text.lstrip("\ufeff").split()


@lru_cache(maxsize=1024)
def read_line(line: str) -> tuple[Move | None, ...]:
    """The move on a line, if any. None is a `roll` without faces. Cached, as games repeat their lines."""
    words = _words(line)
    return (read_join(line) or read_move(words),) if words else ()


def _with_line(header: Header | None, words: list[str]) -> Header:
    """Add one line to a header, or raise ValueError if it is not valid at this table."""
    word, value = words[0].lower(), " ".join(words[1:])
    if not value:
        raise Refused(f"The {word} line has no value.")
    if word == "table":
        return Header(read_table(value))
    if header is None:
        raise Refused(f"The {word} line is too early. {_NO_TABLE}")
    if word == "seed":
        return replace(header, seed=read_seed(value))
    if word == "seal":
        if not re.fullmatch("[0-9a-fA-F]{64}", value):
            raise Refused(f"{quoted(value)} is not a seal: a seal is 64 hex digits.")
        return replace(header, seal=value.lower())
    if word == "bankroll":
        bankroll = parse_amount(value)
        start(Header(header.table, bankroll))
        return replace(header, bankroll=bankroll)
    option, _, setting = value.lower().partition(" ")
    if not setting:
        raise Refused('An option has a name and a value, as in "option odds 10".')
    header.mode.check_option(option, setting)
    return replace(header, options={**header.options, option: setting})


def read_action(action: str) -> list[Move]:
    """Read the moves of one saved action, whose rolls carry their faces, or raise ValueError."""
    moves = [move for line in action.split("\n") for move in read_line(line) if move is not None]
    if not moves:
        raise Refused(f"{quoted(action)} is not a whole move.")
    return moves
