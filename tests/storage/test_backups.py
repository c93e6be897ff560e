"""A backup opens as it was, whatever a killed game has left beside it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.session.session import Session
from game.storage.store import Store
from tests.folders import copy_folder
from tests.records.players import play_iron_cross
from tests.storage.make_fixture import SAVES, contents
from tools.iron_cross import RICH


def records(folder):
    with closing(Store(folder)) as store:
        found = [store.export(entry.id) for entry in store.entries(0, 99)]
        assert (store.notice, store.trouble) == (None, None)
        return found


def play_on(folder, rolls, killed=None):
    """`killed` gets the folder as it is while the game is still open, which is all that a kill leaves."""
    with closing(Store(folder)) as store:
        entry = store.unfinished()
        play_iron_cross(
            Session.resume(store, entry.id) if entry else Session.new(store, "casino", RICH), rolls
        )
        if killed:
            copy_folder(folder, killed)


def kill_in_mid_commit(folder, killed):
    """Leave a journal that is waiting to be rolled back, beside a file that the commit has half changed."""
    with closing(sqlite3.connect(folder / "craps.db", isolation_level=None)) as sql:
        sql.executescript("PRAGMA cache_size = 1; BEGIN; PRAGMA user_version = 2; DELETE FROM actions")
        sql.execute("UPDATE summaries SET summary = zeroblob(200000)")
        copy_folder(folder, killed)
    assert (killed / "craps.db-journal").read_bytes()[0]


@pytest.mark.parametrize("rolls", [1, 10])
@pytest.mark.parametrize("in_mid_commit", [False, True])
@pytest.mark.parametrize("copied", ["*", "craps.db"])
def test_a_backup_copied_over_a_killed_game_opens_as_it_was(tmp_path, rolls, in_mid_commit, copied):
    folder, backup, killed = (tmp_path / name for name in ("save", "backup", "killed"))
    play_on(folder, 5)
    copy_folder(folder, backup)
    play_on(folder, rolls, None if in_mid_commit else killed)
    if in_mid_commit:
        kill_in_mid_commit(folder, killed)
    for file in backup.glob(copied):
        shutil.copy(file, killed)
    assert records(killed) == records(backup) != records(folder)


def test_a_commit_that_was_cut_short_is_rolled_back(tmp_path):
    play_on(tmp_path / "save", 5)
    kill_in_mid_commit(tmp_path / "save", tmp_path / "killed")
    assert records(tmp_path / "killed") == records(tmp_path / "save")


def test_a_backup_copied_under_an_open_window_is_used_at_once(tmp_path, store):
    session = play_iron_cross(Session.new(store, "casino"), 3)
    shutil.copy(SAVES / "version-1.db", tmp_path / "craps.db")
    session.roll()
    assert (store.lifetime().games, store.export(session.id), store.notice) == (8, session.record(), None)


def version_1_killed(tmp_path, *commits):
    """The folder of a game of version 1 that was killed with its last commit still in its log."""
    (folder := tmp_path / "old").mkdir()
    with closing(sqlite3.connect(shutil.copy(SAVES / "version-1.db", folder / "craps.db"))) as sql:
        for commit in commits:
            sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            sql.executescript(commit)
        return copy_folder(folder, tmp_path / "killed")


def test_the_log_of_a_killed_game_of_version_1_is_kept(tmp_path):
    killed = version_1_killed(tmp_path, "REPLACE INTO settings VALUES ('volume', '3')")
    with closing(Store(killed)) as store:
        assert (store.get("volume"), store.lifetime().games, store.notice) == (3, 7, None)
    assert not list(killed.glob("*-wal"))


@pytest.mark.parametrize("version", [1, 2])
def test_the_log_of_version_1_is_not_applied_to_a_backup(tmp_path, version):
    killed = version_1_killed(
        tmp_path,
        "DELETE FROM games WHERE ending IS NOT NULL; VACUUM",
        "DELETE FROM games WHERE turn = (SELECT min(turn) FROM games)",
    )
    (backup := tmp_path / "backup").mkdir()
    shutil.copy(SAVES / "version-1.db", backup / "craps.db")
    if version == 2:
        Store(backup).close()
    shutil.copy(backup / "craps.db", killed)
    expected = json.loads((SAVES / "version-1.json").read_text(encoding="utf-8"))
    with closing(Store(killed)) as store:
        assert [game["record"] for game in contents(store)["games"]] == [
            g["record"] for g in expected["games"]
        ]
        assert store.notice is None
