"""`craps replay --json`: one object per move."""

import json
from collections.abc import Iterator
from functools import lru_cache

from game.arcade.game import ArcadeGame
from game.chatter.remarks import choose_chatter
from game.records.reader import Record
from game.rules.dice import FACES
from game.rules.moves import Roll
from game.rules.refusal import Refused

_ROLLED = {(a, b): f'true, "dice": [{a}, {b}]' for a in FACES for b in FACES}


def json_lines(record: Record) -> Iterator[str]:
    """Play a record, and yield a line for each move with the state after it.

    The lines are put together from cached parts: `json.dumps` would take longer than the move itself.
    """
    game = record.game
    play, tally = game.play, game.tally
    arcade = game if isinstance(game, ArcadeGame) else None
    for line, move in record:
        try:
            step = play(move, False)
        except Refused as refusal:
            result, chatter = f'false, "error": {json.dumps(str(refusal))}', "[]"
        else:
            result = _ROLLED[move.dice] if type(move) is Roll else "true"
            keys = choose_chatter(step, tally)
            chatter = _keys(*keys) if keys else "[]"
        table = game.table
        yield (
            f'{{"line": {line}, "ok": {result}, "point": {table.point or "null"}, "rail": {table.rail}, '
            f'"bets": {_bets(*table.bets.items())}, "balance": {table.balance}, '
            f'"over": {"false" if table.ending is None else "true"}, "chatter": {chatter}'
            f"{_run(arcade) if arcade else ''}}}\n"
        )


@lru_cache(maxsize=1024)
def _bets(*bets: tuple[str, int]) -> str:
    return json.dumps(dict(bets))


@lru_cache(maxsize=1024)
def _keys(*keys: str) -> str:
    return json.dumps(keys)


def _run(game: ArcadeGame) -> str:
    run = game.run
    fields = {
        "room": run.room,
        "score": run.score,
        "target": run.target,
        "total": run.total,
        "lives": run.lives,
        "offer": [charm.name for charm in run.offer],
    }
    return f", {json.dumps(fields)[1:-1]}"
