"""A damaged save is repaired whether or not SQLite lets its list of tables be edited. Apple's does not."""

import os
import sqlite3
from contextlib import closing

import pytest

from game.rules.moves import CashOut
from game.session.session import Session
from game.storage.store import Store
from tests.records.players import play_iron_cross


@pytest.fixture(params=["ours", "Apple's"])
def sqlite(request, monkeypatch):
    def ignore_writable_schema(action, name, *_):
        ignored = action == sqlite3.SQLITE_PRAGMA and name == "writable_schema"
        return sqlite3.SQLITE_IGNORE if ignored else sqlite3.SQLITE_OK

    def defensive(*args, connect=sqlite3.connect, **options):
        connection = connect(*args, **options)
        if hasattr(connection, "setconfig"):  # From Python 3.12.
            connection.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE)
        else:
            connection.set_authorizer(ignore_writable_schema)
        return connection

    if request.param == "Apple's":
        monkeypatch.setattr(sqlite3, "connect", defensive)


def cut_last_page(path):
    os.truncate(path, path.stat().st_size - 4096)


def garble(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new))


SPOILERS = {
    "no last page": cut_last_page,
    "a garbled table": garble(b"CREATE TABLE games", b"CREATE TABLD games"),
    "a garbled column": garble(b"moves TEXT", b"moves(TEXT"),
    "a garbled index": garble(b"by_turngames", b"by_tornhames"),
    "a garbled header": garble(b"SQLite format 3", b"SQLite formal 3"),
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_six_of_six_games_are_kept(sqlite, tmp_path, window, spoil):
    with closing(Store(tmp_path)) as store:
        store.put("volume", 3)
        sessions = [play_iron_cross(Session.new(store, "casino"), 3) for _ in range(6)]
        for session in sessions:
            session.play(CashOut())
        records = {session.id: session.record() for session in sessions}
    with closing(sqlite3.connect(tmp_path / "craps.db")) as sql:
        sql.execute("CREATE INDEX last_page ON games (revision)")
    spoil(tmp_path / "craps.db")
    store = window()
    assert "damaged" in store.notice and store.get("volume") == 3
    assert {entry.id: store.export(entry.id) for entry in store.entries(0, 9)} == records
