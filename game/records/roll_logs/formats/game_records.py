"""A game's own record, used as a roll log."""

import re

from game.records.decoding import Unreadable
from game.records.reader import Record
from game.records.roll_logs.formats.text import lines_of
from game.records.roll_logs.log import MOST_ROLLS, NO_ROLLS, TOO_MANY, LoggedRoll, RollLog, as_faces
from game.rules.moves import Roll
from game.rules.refusal import Refused

_SAMPLED_CHARACTERS = 50_000


def is_record(text: str) -> bool:
    """Whether it starts as `table casino` does, and has a line that starts with `roll`."""
    commands = (line.text.partition("#")[0].strip() for line in lines_of(text[:_SAMPLED_CHARACTERS]))
    first = next(filter(None, commands), "")
    return bool(re.fullmatch(r"(?i)table\s+[a-z]+", first) and re.search(r"(?im)^[^\S\n]*roll\b", text))


def read_record(text: str) -> RollLog:
    """The rolls that the record's game accepts."""
    rolls: list[LoggedRoll] = []
    try:
        record = Record(line.text for line in lines_of(text))
        for _, move in record:
            if not record.game.check(move):
                record.game.play(move)
                if isinstance(move, Roll) and (roll := as_faces(*move.dice)):
                    rolls.append(roll)
            if len(rolls) > MOST_ROLLS:
                raise Refused(TOO_MANY, "log")
    except Unreadable as error:
        raise Refused(str(error), "log") from None
    if not rolls:
        raise Refused("No rolls were found in the record.", NO_ROLLS)
    return RollLog(tuple(rolls), "a game's record")
