"""Bad files and bad disks: the game goes on, the player is told, and nothing is overwritten."""

import errno
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.moves import CashOut
from game.session.session import Session
from game.storage import database
from game.storage.store import Store
from tests.records.players import play_iron_cross
from tools.iron_cross import RICH

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX users, limits and open files that move")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "LOCK_TIMEOUT", 0.01)
    monkeypatch.setattr(database, "CLOSING_TIMEOUT", 0.01)
    monkeypatch.setattr(database, "RETRY_INTERVAL", 0)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with closing(Store(tmp_path_factory.mktemp("original"))) as store:
        store.put("volume", 3)
        play_iron_cross(Session.new(store, "casino", RICH, seed="save"), 200)
    return store.folder / "craps.db"


@pytest.fixture
def save(original, tmp_path):
    """A closed save with one unfinished game of 200 rolls."""
    return Path(shutil.copy(original, tmp_path))


def other_program(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def plays_on(store):
    """A whole game, and History, work."""
    session = play_iron_cross(Session.new(store, "casino"), 3)
    session.play(CashOut())
    store.put("volume", 9)
    assert (store.entries(0, 1)[0].id, store.get("volume")) == (session.id, 9)
    assert (store.export(session.id), store.summary(session.id)) == (session.record(), session.summary())
    return session


def foreign_database(save):
    save.unlink()
    with other_program(save) as other:
        other.execute("CREATE TABLE games (name)")


SPOILERS = {
    "cut at a page": lambda save: os.truncate(save, 8192),
    "cut in the last page": lambda save: os.truncate(save, save.stat().st_size - 512),
    "cut in the header": lambda save: os.truncate(save, 50),
    "text": lambda save: save.write_text("A letter that was kept in the wrong place. ".ljust(4096)),
    "zeros": lambda save: save.write_bytes(bytes(8192)),
    "foreign": foreign_database,
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_damaged_file_is_set_aside_untouched(save, window, spoil):
    (earlier := save.with_name("craps-damaged-1.db")).write_text("from last time")
    spoil(save)
    spoiled, store = save.read_bytes(), window()
    assert "craps-damaged-2.db" in store.notice
    assert (save.with_name("craps-damaged-2.db").read_bytes(), earlier.read_text()) == (
        spoiled,
        "from last time",
    )
    rescued = store.lifetime().games
    assert rescued or "Nothing in it could be read" in store.notice or "Lost: 1 game" in store.notice
    plays_on(store)
    assert store.saving and window().lifetime().games == rescued + 1


def test_an_empty_file_is_a_new_save(save, window):
    save.write_bytes(b"")
    plays_on(store := window())
    assert store.saving and store.notice is None


@posix
def test_damage_found_in_mid_game_loses_no_move_of_it_in_either_window(save, window):
    stores = window(), window()
    sessions = [play_iron_cross(Session.new(store, "casino"), 2) for store in stores]
    with other_program(save) as other:
        other.execute("DROP TABLE actions")
    for session in sessions:
        session.roll()
    assert "damaged" in stores[0].notice and len(list(save.parent.glob("craps-damaged-*.db"))) == 1
    assert [window().export(session.id) for session in sessions] == [session.record() for session in sessions]


@posix
def test_a_folder_deleted_in_mid_game_is_made_again(store, window):
    session = play_iron_cross(Session.new(store, "casino"), 2)
    shutil.rmtree(store.folder)
    session.roll()
    assert window().export(session.id) == session.record()


def test_a_damaged_file_that_another_program_holds_is_said_to_be_in_use(save, window, monkeypatch):
    def held(*_):
        fault = PermissionError(errno.EACCES, "The file is being used by another process")
        fault.winerror = 32
        raise fault

    with other_program(save) as other:
        other.execute("DELETE FROM documents WHERE name = 'totals'")
        with monkeypatch.context() as patch:
            if os.name == "posix":
                patch.setattr(Path, "rename", held)
            store = window()
            session = plays_on(store)
            assert "in use" in store.trouble
    assert (store.lifetime().games, store.saving) == (2, True)
    assert window().export(session.id) == session.record()


def test_a_save_on_a_network_share_works(tmp_path):
    """A share allows no write-ahead log, and on Windows its path is one that SQLite refuses as a URI."""
    unc = f"//?/{tmp_path}" if os.name == "nt" else f"/{tmp_path}"
    with closing(Store(Path(unc))) as store:
        plays_on(store)
        assert store.saving
        assert sorted(path.name for path in tmp_path.iterdir()) == ["craps.db", "craps.db-journal"]


@pytest.mark.parametrize(("frame", "flushed"), [(60, 1), (0, 0)])
def test_a_macs_drive_is_flushed_while_that_fits_in_a_frame(store, monkeypatch, frame, flushed):
    monkeypatch.setattr(database, "FRAME", frame)
    plays_on(store)
    assert store.database.run(lambda sql: sql.execute("PRAGMA fullfsync").fetchone()) == (flushed,)


def test_a_newer_file_is_left_alone(save, window):
    with other_program(save) as newer:
        newer.execute("PRAGMA user_version = 999")
    before, store = save.read_bytes(), window()
    assert "newer version" in store.notice and "newer version" in store.trouble
    store.notice = None
    plays_on(store)
    assert (store.saving, store.notice, store.lifetime().games) == (False, None, 1)
    store.close()
    assert save.read_bytes() == before and not list(save.parent.glob("*damaged*"))


def test_a_file_that_a_newer_game_takes_over_is_left_alone(save, store):
    session = Session.resume(store, store.unfinished().id)
    with other_program(save) as newer:
        newer.execute("PRAGMA user_version = 999")
        before = save.read_bytes()
        session.roll()
        assert save.read_bytes() == before
    assert "newer version" in store.trouble and store.unfinished().rolls == 201


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_locked_file_gets_everything_once_it_is_free(save, window, lock):
    with other_program(save) as other:
        other.execute(f"BEGIN {lock}")
        store = window()
        assert (store.lifetime().games, store.notice) == (1, None)
        session = plays_on(store)
        assert "locked" in store.trouble
    store.close()
    later = window()
    assert (later.lifetime().games, later.get("volume"), later.lifetime().rolls) == (2, 9, 203)
    assert later.export(session.id) == session.record()


def test_a_lock_in_mid_game_loses_nothing(save, window):
    store = window()
    doomed, session = plays_on(store), Session.resume(store, store.unfinished().id)
    with other_program(save) as other:
        other.execute("BEGIN IMMEDIATE")
        play_iron_cross(session, 2)
        store.delete(doomed.id)
        assert not store.saving
    session.roll()
    assert store.saving and session.notice is None
    assert [(entry.id, entry.rolls) for entry in window().entries(0, 9)] == [(session.id, 203)]
    assert window().export(session.id) == store.export(session.id)


def test_a_file_damaged_during_a_lock_makes_way_for_what_was_played(save, store, window):
    with other_program(save) as other:
        other.executescript("BEGIN IMMEDIATE; DROP TABLE actions")
        session = plays_on(store)
        other.execute("COMMIT")
    play_iron_cross(Session.new(store, "casino"), 1)
    assert store.saving and "damaged" in store.notice
    assert window().export(session.id) == session.record()


def test_a_game_moved_on_by_another_window_during_a_lock_is_kept_twice(save, window):
    mine, theirs = (Session.resume(store, store.unfinished().id) for store in (window(), window()))
    with other_program(save) as other:
        other.execute("BEGIN IMMEDIATE")
        mine.roll()
    play_iron_cross(theirs, 5)
    mine.roll()
    assert [(entry.id, entry.rolls) for entry in window().entries(0, 9)] == [(mine.id, 202), (theirs.id, 205)]
    assert Session.resume(window(), mine.id).record() == mine.record()
    assert all(entry.practice for entry in window().entries(0, 9)) and mine.practice


@posix
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o444, 0o555), (0o666, 0o555)])
def test_a_read_only_save_is_still_read(save, file_mode, folder_mode):
    """File modes mean nothing to root, so root becomes another user for a moment."""
    me = os.geteuid()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(save, folder)
        (folder / save.name).chmod(file_mode)
        folder.chmod(folder_mode)
        os.seteuid(me or 65534)
        try:
            with closing(Store(folder)) as store:
                Session.resume(store, store.unfinished().id).roll()
                plays_on(store)
                assert (store.lifetime().games, store.lifetime().rolls, store.notice) == (2, 204, None)
                assert "read-only" in store.trouble
        finally:
            os.seteuid(me)
        assert (folder / save.name).read_bytes() == save.read_bytes()


def test_a_folder_that_cannot_be_made(save):
    with closing(Store(save / "inside-a-file")) as store:
        plays_on(store)
        assert "cannot be opened" in store.trouble


@posix
def test_a_full_disk_gets_everything_once_there_is_room(save, window, tmp_path):
    """The system refuses to let any file grow past 100 bytes, as it would with no blocks left."""
    import resource

    store, limits = window(), resource.getrlimit(resource.RLIMIT_FSIZE)
    session = Session.new(store, "casino", dice=[(2, 2)], record=tmp_path / "game.craps")
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        play_iron_cross(session, 20)
        trouble, games = store.trouble, store.lifetime().games
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "full" in trouble and games == 2 and store.notice is None
    recorded = (tmp_path / "game.craps").read_text()
    assert (
        "record file" in session.notice and recorded.endswith("\n") and session.record().startswith(recorded)
    )
    session.roll()
    assert store.saving and (window().export(session.id), window().lifetime().games) == (session.record(), 2)
