"""Builds a new save in memory from everything that can still be read in a damaged one."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.modes.playthrough import within_limits
from game.modes.summary import write_summary
from game.records.rebuild import begin
from game.storage import games, version1
from game.storage.connections import SAVE_ERRORS, connect, snapshot
from game.storage.entries import read_setup
from game.storage.first_page import repair_first_page
from game.storage.migrations import migrate
from game.storage.rows import GameMetadata, GameRow, figures_of, random_id, unpack
from game.storage.schema import (
    IRREPLACEABLE,
    SETTINGS,
    DamagedSave,
    checksum,
    read_document,
    write_document,
)
from game.storage.totals import Totals

_UNREADABLE = (*SAVE_ERRORS, ValueError, TypeError, LookupError, RecursionError)
_ID_SCANS = (
    "id FROM games NOT INDEXED",
    "id FROM games NOT INDEXED ORDER BY id DESC",
    "id FROM games ORDER BY turn",
)


class Salvage(NamedTuple):
    """The rebuilt save, and a sentence that says what was lost. It is empty if nothing was."""

    memory: Connection
    losses: str


class _SalvagedGame(NamedTuple):
    row: GameRow
    actions: games.NumberedActions
    summary: str | None


def blank() -> Connection:
    """An empty save in memory."""
    memory = connect(":memory:")
    migrate(memory)
    return memory


def salvage_file(path: Path) -> Salvage:
    """Salvage a file without changing it."""
    with suppress(*SAVE_ERRORS), snapshot(path) as copy:
        repair_first_page(copy)
        with closing(connect(copy)) as source:
            return salvage(source)
    return Salvage(blank(), "Nothing in it could be read.")


def salvage(source: Connection) -> Salvage:
    """Keep whatever passes its checksum, and recompute damaged figures from the moves."""
    memory, ids, found = blank(), set(_ids(source)), []
    for id in ids:
        with suppress(*_UNREADABLE):
            found.append(_read_game(source, id))
    for game in sorted(found, key=lambda game: game.row.turn):
        games.add(memory, *game)
    expected = len(ids)
    with suppress(*_UNREADABLE):
        expected = Totals.read(source).sums["games"]
    missing = expected - len(found)
    lost = [f"{missing:,} game{'' if missing == 1 else 's'}"] if missing > 0 else []
    for name in IRREPLACEABLE:
        if (document := _read_document(source, name)) is not None:
            write_document(memory, name, document)
        else:
            lost.append("the settings" if name == SETTINGS else "what was unlocked")
    if not found and len(lost) >= len(IRREPLACEABLE):
        return Salvage(memory, "Nothing in it could be read.")
    return Salvage(memory, f"Lost: {', '.join(lost)}." if lost else "")


def _ids(source: Connection) -> Iterator[int]:
    """The ids of the games. A scan stops at the first bad page, so several scans are tried."""
    for way in _ID_SCANS:
        with suppress(*SAVE_ERRORS):
            yield from (id for (id,) in source.execute(f"SELECT {way}"))


def _read_document(source: Connection, name: str) -> dict[str, Any] | None:
    for table in ("documents", "spares"):
        with suppress(*_UNREADABLE):
            return read_document(source, name, table)
    with suppress(*_UNREADABLE):
        return version1.read_settings(source) if name == SETTINGS else version1.read_progress(source)
    return None


def _read_game(source: Connection, id: int) -> _SalvagedGame:
    columns = source.execute("SELECT * FROM games WHERE id = ?", (id,)).fetchone()
    actions: games.NumberedActions = []
    with suppress(*SAVE_ERRORS):
        actions = games.read_actions(source, id)
    try:
        row, summary = _read_row(source, columns)
    except DamagedSave:
        return _rebuild_game(columns, actions)
    if checksum(row.header, row.seed, row.script) + games.checksum_of(actions) == row.moves_checksum:
        return _SalvagedGame(row, actions, summary)
    if row.figures.ending and summary:
        return _SalvagedGame(row, [], summary)  # It can no longer be watched, but keeps its place in History.
    raise DamagedSave


def _read_row(source: Connection, columns: Sequence[Any]) -> tuple[GameRow, str | None]:
    if len(columns) == version1.COLUMNS:
        return version1.read_game(source, columns)
    row = unpack(columns)
    with suppress(*SAVE_ERRORS):
        return row, games.read_summary_of(source, row)
    return row, None


def _rebuild_game(columns: Sequence[Any], actions: games.NumberedActions) -> _SalvagedGame:
    """Rebuild a game whose row fails its checksum from its moves. Valid metadata is kept."""
    metadata = GameMetadata(time.time(), practice=False)
    if len(columns) == version1.COLUMNS:
        id, _, turn, header, seed, script, moves_checksum, _, kept = version1.unchecked_row(columns)
    else:
        id, _, turn, _, _, _, header, text, _, seed, script, moves_checksum = columns
        kept = metadata
        with suppress(*_UNREADABLE):
            kept = GameMetadata(*json.loads(text)[1])
    if checksum(header, seed, script) + games.checksum_of(actions) != moves_checksum:
        raise DamagedSave
    setup = read_setup(header, seed, script)
    summary = begin(setup.header, [within_limits(moves) for _, moves in actions]).summarizer.summary()
    metadata = kept if kept.is_valid() else metadata
    metadata = metadata._replace(practice=bool(metadata.practice) or setup.practice)
    turn = turn if isinstance(turn, int) else 0
    row = GameRow(id, random_id(), turn, header, seed, script, moves_checksum, figures_of(summary), metadata)
    return _SalvagedGame(row, actions, write_summary(summary))
