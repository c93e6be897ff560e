"""One game as rows of the save: each function is a job for `Database.run`."""

import time
from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from zlib import crc32

from game.conduct.summary import Standing, Summarizer, write_summary
from game.records.notation import read_dice, write_dice, write_record
from game.records.reader import Record
from game.storage.entries import Claim, Saved, Setup
from game.storage.schema import Damaged
from game.storage.standby import NEXT_TURN, token

_PROGRESS = ("revision", "played", *Standing._fields, "summary")
_COLUMNS, _MARKS = ", ".join(_PROGRESS), ", ".join("?" * len(_PROGRESS))
_INSERT = f"""INSERT INTO games (turn, id, header, seed, script, practice, checksum, {_COLUMNS})
    VALUES ({NEXT_TURN}, ?, ?, ?, ?, ?, ?, {_MARKS})"""
_UPDATE = f"""UPDATE games SET turn = {NEXT_TURN}, checksum = checksum + ?, ({_COLUMNS}) = ({_MARKS})
    WHERE id = ?"""
_ADD_ACTION = "INSERT INTO actions VALUES (?, ?, ?)"


def add_game(sql: Connection, setup: Setup, actions: Sequence[str], summarizer: Summarizer) -> Claim:
    """Write a game whole, under a new id."""
    id, revision = token(), token()
    fixed = write_record(setup.header), setup.seed, write_dice(setup.script)
    checksum = _checksum([fixed, *enumerate(actions)])
    sql.execute(_INSERT, (id, *fixed, setup.practice, checksum, *_progress(revision, summarizer)))
    sql.executemany(_ADD_ACTION, ((id, *row) for row in enumerate(actions)))
    return Claim(id, revision)


def advance_game(
    sql: Connection, claim: Claim, actions: Sequence[str], summarizer: Summarizer
) -> Claim | None:
    """Write the actions made or taken back. None, with nothing changed, if the claim no longer holds."""
    # A game written back from the standby may have a new id, but keeps its revision.
    found = sql.execute("SELECT id FROM games WHERE id = ? AND revision = ?", claim).fetchone()
    found = found or sql.execute("SELECT id FROM games WHERE revision = ?", (claim.revision,)).fetchone()
    if found is None:
        return None
    id, revision, count = found[0], token(), len(actions)
    beyond = "FROM actions WHERE game = ? AND number = ?"
    if undone := sql.execute(f"SELECT number, moves {beyond}", (id, count)).fetchall():
        sql.execute(f"DELETE {beyond}", (id, count))
        change = -_checksum(undone)
    else:
        (last,) = sql.execute(
            "SELECT coalesce(max(number), -1) FROM actions WHERE game = ?", (id,)
        ).fetchone()
        added = list(enumerate(actions[last + 1 :], last + 1))
        sql.executemany(_ADD_ACTION, ((id, *row) for row in added))
        change = _checksum(added)
    sql.execute(_UPDATE, (change, *_progress(revision, summarizer), id))
    return Claim(id, revision)


def read_game(sql: Connection, id: int) -> Saved:
    """Read a game whole, or raise ValueError with the reason."""
    query = "SELECT header, seed, script, checksum, revision, ending FROM games WHERE id = ?"
    game = sql.execute(query, (id,)).fetchone()
    if game is None:
        raise ValueError("It is no longer in the save file.")
    header, seed, script, checksum, revision, ending = game
    actions = sql.execute(
        "SELECT number, moves FROM actions WHERE game = ? ORDER BY number", (id,)
    ).fetchall()
    if checksum != _checksum([(header, seed, script), *actions]):
        if sql.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged
        raise ValueError("Its moves are damaged.")
    setup = Setup(Record(header.split("\n")).header, seed, read_dice(script) if script else ())
    return Saved(Claim(id, revision), setup, [moves for _, moves in actions], ending is not None)


def _checksum(rows: Iterable[tuple[object, ...]]) -> int:
    """SQLite does not notice a changed letter or a lost row. This is a sum, so that an undo can subtract."""
    return sum(crc32("\t".join(map(str, row)).encode()) for row in rows)


def _progress(revision: int, summarizer: Summarizer) -> tuple[object, ...]:
    standing = summarizer.standing()
    return revision, time.time(), *standing, standing.ending and write_summary(summarizer.summary())
