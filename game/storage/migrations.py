"""Creates the tables of a blank save, and upgrades a save from an older version."""

from collections.abc import Callable
from sqlite3 import Connection

from game.storage import games, version1
from game.storage.schema import (
    APPLICATION_ID,
    PROGRESS,
    SETTINGS,
    TABLES,
    VERSION,
    DamagedSave,
    version_of,
    write_document,
)
from game.storage.totals import Totals


def migrate(sql: Connection) -> None:
    """Bring a save up to the current version. Call it inside a transaction, so that it is atomic."""
    version = version_of(sql)
    if version == VERSION:
        return
    for step in MIGRATIONS[version - 1 :] if version else [_create]:
        step(sql)
    sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    sql.execute(f"PRAGMA user_version = {VERSION}")


def _create(sql: Connection) -> None:
    there = {name for (name,) in sql.execute("SELECT name FROM sqlite_master")}
    for name, statement in TABLES.items():
        if name not in there:
            sql.execute(statement)
    write_document(sql, SETTINGS, {})
    write_document(sql, PROGRESS, {})
    Totals().write(sql)


def _from_version_1(sql: Connection) -> None:
    """Keep the actions as they are, and read, check and rewrite everything else."""
    settings, progress = version1.read_settings(sql), version1.read_progress(sql)
    old = [version1.read_game(sql, columns) for columns in sql.execute("SELECT * FROM games").fetchall()]
    if sql.execute("SELECT games FROM lifetime").fetchall() != [(len(old),)]:
        raise DamagedSave
    for dropped in ("VIEW ranked", "TABLE games", "TABLE lifetime", "TABLE settings"):
        sql.execute(f"DROP {dropped}")
    _create(sql)
    write_document(sql, SETTINGS, settings)
    write_document(sql, PROGRESS, progress)
    for row, summary in sorted(old, key=lambda game: game[0].turn):
        games.add(sql, row, (), summary)


MIGRATIONS: list[Callable[[Connection], None]] = [_from_version_1]
"""The step that leads from each version to the next."""
