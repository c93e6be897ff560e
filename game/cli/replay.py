"""A game's moves as `craps replay` prints them: in words, or one JSON object for each."""

import json
from collections.abc import Iterator

from game.records.reader import Record
from game.rules.dice import FACES
from game.rules.moves import Move, Roll
from game.rules.refusal import Refused

_ROLLED = {(a, b): f'true, "dice": [{a}, {b}]' for a in FACES for b in FACES}


def accepted(line: int, move: Move, fields: str) -> str:
    """Return the JSON line for a move that was made."""
    return f'{{"line": {line}, "ok": {_ROLLED[move.dice] if type(move) is Roll else "true"}, {fields}}}\n'


def refused(line: int, refusal: Refused, fields: str) -> str:
    """Return the JSON line for a move that was refused."""
    return f'{{"line": {line}, "ok": false, "error": {json.dumps(str(refusal))}, {fields}}}\n'


def json_lines(record: Record) -> Iterator[str]:
    """Play a record, and yield a line for each move with the state after it."""
    play, fields = record.game.play, record.header.mode.report(record.game).fields
    for line, move in record:
        try:
            step = play(move, False)
        except Refused as refusal:
            yield refused(line, refusal, fields(None))
        else:
            yield accepted(line, move, fields(step))


def transcript(record: Record) -> Iterator[str]:
    """Play a record, and yield its description in words, line by line."""
    report = record.header.mode.report(record.game)
    yield f"{report.opening()}\n"
    for line, move in record:
        try:
            step = record.game.play(move, undoable=False)
        except Refused as refusal:
            yield f"Refused, line {line}: {refusal}\n"
        else:
            yield "\n    ".join(report.describe(step)) + "\n"
    yield "\n" + "\n".join(report.closing()) + "\n"
